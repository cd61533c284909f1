"""A child who cannot read plays a whole game by the pictures."""

from e2e.table import hurried, layout_faults

# Nothing that is drawn as letters can be seen. Screen readers keep their text.
HIDE_WORDS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`*, ::before, ::after {
    -webkit-text-fill-color: transparent !important; text-shadow: none !important; }
    svg text { display: none; }`);
  document.adoptedStyleSheets = [sheet];
}"""
PICTURED = ":is(.offer button, #main.primary):has(svg):enabled:not([data-resting])"


def test_a_helped_seat_finishes_a_game_with_every_word_hidden(new_context, visit, axe):
    phone = new_context(viewport={"width": 360, "height": 640}, has_touch=True)
    page = visit("#/new?rules=family", hurried(phone.new_page()))
    page.tap("[data-do=computer][data-value='1']")
    page.tap("#small-hands-0")
    page.tap("[data-do=even-game]")
    page.tap("[data-do=handicap][data-value='2']")
    assert axe(page) == []
    page.tap("dialog .primary")
    # One seed for every run, so that the game is sure to have choices in it.
    page.evaluate("() => { crypto.getRandomValues = (bytes) => bytes.fill(7); }")
    page.tap("[data-do=start]")
    page.evaluate(HIDE_WORDS)
    choices = 0
    while page.wait_for_selector(f"#end, {PICTURED}").get_attribute("id") != "end":
        if page.locator("#end").count():
            break
        pictures = page.locator(".offer button")
        if shown := pictures.count():
            assert shown <= 2 and page.locator(".offer .deed").count() == shown
            assert page.locator("[data-action]:visible").count() == shown
            if not choices:
                assert (axe(page), layout_faults(page)) == ([], [])
            choices += 1
            pictures.nth(choices % shown).tap()
        elif page.locator("#main[data-action=throw] .small-sticks").count():
            page.tap("#main")
    assert choices > 1
    assert "2 horses already home" in page.locator("#end").text_content()
    assert axe(page) == []

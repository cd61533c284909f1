"""The reading pages in a browser: no axe finding, no sideways scrolling, and a way to the game."""

import pytest

from tools.pages.contents import PAGES, languages
from yut.core.i18n import MAIN_LANGUAGES

# Whatever spills out of the window, or is cut off by a box that it is in.
SPILLS = """() => [...document.querySelectorAll("html, body *:not(svg *)")]
  .filter((part) => part.getBoundingClientRect().right > innerWidth + 1
    || (part.clientWidth && part.scrollWidth > part.clientWidth + 1))
  .map((part) => part.outerHTML.slice(0, 80))"""
TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size; }"


@pytest.mark.long
@pytest.mark.parametrize("language", languages())
def test_every_page_is_accessible_and_fits(page, site_url, axe, language):
    # The other languages have the same markup, so only their words' lengths are in doubt.
    thorough = language in MAIN_LANGUAGES
    for name in PAGES:
        page.goto(f"{site_url}read/{language}/{name}.html")
        page.evaluate("document.fonts.ready")
        # Tables are folded at the first width and whole at the second.
        for scheme, width in (("light", 320), ("dark", 1280)) if thorough else ():
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 568})
            assert axe(page) == [], (name, scheme)
        for size in ("100%", "200%"):
            page.evaluate(TEXT_SIZE, size)
            for width in (320, 568, 640, 1280) if thorough else (320,):
                page.set_viewport_size({"width": width, "height": 568})
                assert page.evaluate(SPILLS) == [], (name, size, width)


def test_reading_needs_no_python_and_leaves_a_game_as_it_was(visit, site_url, wait_ready):
    page = visit("#/daily?date=2026-01-01")
    page.click("[data-action=throw]")
    page.click("[data-action=bank]")
    page.wait_for_selector("[data-total]:not([data-total='0'])")
    total = page.get_attribute("[data-total]", "data-total")

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{site_url}read/en/index.html")
    page.get_by_role("link", name="Tips for Daily").click()
    page.get_by_role("link", name="한국어").click()
    page.get_by_role("heading", name="오늘의 윷 요령").wait_for()
    assert page.get_attribute("html", "lang") == "ko"
    assert [url for url in fetched if "pyodide" in url or url.endswith(".js")] == []

    page.get_by_role("link", name="오늘의 윷 시작").click()
    wait_ready(page).wait_for_selector("[data-action=throw]")
    assert page.url == f"{site_url}#/daily"
    page.goto(f"{site_url}read/en/daily.html")
    page.get_by_role("link", name="Back to the game").first.click()
    wait_ready(page).wait_for_selector("main.home")
    visit("#/daily?date=2026-01-01")
    assert page.get_attribute("[data-total]", "data-total") == total

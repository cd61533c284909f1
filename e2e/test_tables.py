"""Whole games, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

import yut
from e2e.steady import seeded
from e2e.table import READY, SIZES, hurried, layout_faults, position, saved_record

# Where a finger goes next: the board first, and the list of moves for what is not on it.
NEXT_TAP = """() => {
  if (document.querySelector("#end")) return "end";
  const wanted = ["#question .move", ".spot", "[data-action]"];
  const control = wanted.map(selector => document.querySelector(selector)).find(Boolean);
  if (!control || control.hasAttribute("disabled")) return null;
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = control.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


@pytest.mark.parametrize(
    ("link", "slot", "size"),
    [
        ("play?seed=e2e&seats=you,auntie", "family", "upright"),
        ("play?rules=augments&seed=e2e&seats=you,grandma", "augments", "sideways"),
        ("play?rules=yoot&seed=e2e&seats=you,uncle,cousin,sage", "yoot", "desktop"),
        ("play?rules=nyout&seed=e2e&seats=you,grandpa,cousin&dice=yes", "nyout", "upright"),
        ("tables?table=1", "tables", "sideways"),
    ],
)
def test_a_game_by_touch(new_context, visit, axe, link, slot, size):
    width, height = SIZES[size]
    context = new_context(has_touch=True, viewport={"width": width, "height": height})
    page = visit(f"#/{link}", hurried(seeded(context.new_page())))
    for _ in range(600):
        spot = page.wait_for_function(NEXT_TAP).json_value()
        assert layout_faults(page) == []
        if spot == "end":
            break
        page.touchscreen.tap(*spot)
    game = yut.Game.load(saved_record(page, slot))
    assert game.winner is not None
    assert position(page) == game.position
    expect(page.locator("#end")).to_contain_text(f"By {game.state.lead(game.winner)} step")
    assert axe(page) == []


def test_a_game_by_keyboard_roles_and_names_alone(page, visit):
    visit("", hurried(seeded(page)))

    def tab_to(role, name):
        target = page.get_by_role(role, name=name).last
        for _ in range(30):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {name}")

    tab_to("link", "Set up your own game")
    page.keyboard.press("Enter")
    tab_to("switch", "The computer plays this seat")
    page.keyboard.press("Enter")
    tab_to("button", "Start")
    page.keyboard.press("Enter")
    throw = page.get_by_role("button", name="Throw", exact=True)
    moves = page.get_by_role("list", name="Your moves").get_by_role("button")
    rematch = page.get_by_role("button", name="Rematch")
    for turn in range(600):
        throw.or_(moves).or_(rematch).first.wait_for()
        # A resting control gets the focus when its rest ends.
        page.wait_for_function("() => document.activeElement !== document.body")
        if rematch.count():
            break
        if moves.count() > 1 and turn % 3 == 0:
            page.keyboard.press("ArrowRight" if turn % 2 else "ArrowDown")
        entering = turn % 4 == 0 and moves.filter(has_text="new horse").count()
        page.keyboard.press("e" if entering else "Space")
    expect(page.get_by_role("heading", level=2)).to_be_focused()
    expect(page.locator("#live")).to_contain_text("win")


def test_the_lesson_by_clicking(page, visit):
    visit("", hurried(page))
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("link", name="New to Yut?").click()
    while page.wait_for_selector(READY).get_attribute("id") != "end":
        page.locator("[data-action]").click()
    page.get_by_role("button", name="Play Cousin").click()
    expect(page).to_have_title("The porch")

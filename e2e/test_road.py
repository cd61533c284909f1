"""A run of the road, by touch and in Korean."""

import pytest
from playwright.sync_api import expect

from e2e.table import hurried, layout_faults, position

# The middle of the main button once it plays something, or "end" when the game is over.
NEXT_TAP = """() => {
  if (document.querySelector("#end")) return "end";
  const playable = document.querySelector("[data-action]:enabled");
  const main = playable && document.querySelector("#main:enabled:not([data-resting])");
  const box = main?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


def play_out(page):
    while (spot := page.wait_for_function(NEXT_TAP).json_value()) != "end":
        page.touchscreen.tap(*spot)


def tap(page, action):
    control = page.locator(f"[data-action^='{action}']:visible").first
    expect(control).not_to_have_attribute("data-resting", "")
    control.tap()


@pytest.mark.long
@pytest.mark.browser_context_args(
    has_touch=True, locale="ko-KR", viewport={"width": 320, "height": 568}
)
def test_a_run_with_a_reload_in_a_game_and_one_in_the_market(page, visit, wait_ready, axe):
    visit("#/road?seed=e2e", hurried(page, auto_move=False))
    road = page.locator("[data-road]")
    expect(page.locator("h1")).to_have_text("설날 아침")
    tap(page, "take")
    expect(page.locator("#door-1")).to_be_visible()
    assert axe(page) == []
    tap(page, "visit")
    tap(page, "throw")
    page.wait_for_selector("[data-action]:enabled")
    assert layout_faults(page) == []
    before = position(page)
    page.reload()
    assert position(wait_ready(page)) == before

    play_out(page)
    tap(page, "next")
    tap(page, "buy")
    expect(page.locator(".stamp")).to_have_text("팔림")
    expect(page.locator(".stall")).to_be_focused()
    assert axe(page) == []
    market = page.locator("main").text_content()
    page.reload()
    assert wait_ready(page).locator("main").text_content() == market

    while road.get_attribute("data-road") not in ("won", "lost"):
        tap(page, "leave")
        tap(page, "visit")
        play_out(page)
        tap(page, "next")
        page.wait_for_selector("main.road")
    expect(page.get_by_text("새 채비가 열렸어요")).to_be_visible()


def test_back_closes_the_bag_and_only_then_leaves_the_road(page, visit):
    visit("#/")
    page.evaluate("location.hash = '#/road?seed=e2e'")
    bag, dialog = page.get_by_role("button", name="My bag"), page.get_by_role("dialog")
    for _twice in range(2):
        bag.click()
        expect(dialog).to_be_visible()
        page.evaluate("history.back()")
        expect(dialog).to_be_hidden()
        expect(bag).to_be_visible()
        assert page.url.endswith("#/road")
    page.go_back()
    expect(page.locator("main.home")).to_be_visible()

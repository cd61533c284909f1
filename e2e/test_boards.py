"""The boards of five and six corners, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from e2e.playing import PLAY
from e2e.table import SIZES, hurried, layout_faults, position

# The targets that would not take a tap on any part of the horse or spot that they stand for.
MISSED = """targets => targets.filter(target => {
  const box = target.getBoundingClientRect();
  return [[0, 0], [-9, 0], [9, 0], [0, -9], [0, 9]].some(([x, y]) =>
    document.elementFromPoint(box.x + box.width / 2 + x, box.y + box.height / 2 + y) !== target);
}).map(target => target.id)"""


@pytest.fixture
def phone(new_context):
    width, height = SIZES["upright"]
    return hurried(
        new_context(has_touch=True, viewport={"width": width, "height": height}).new_page()
    )


@pytest.mark.parametrize(("corners", "mark"), [(5, "seoul"), (6, "busan")])
def test_four_sides_finish_a_game(phone, visit, axe, corners, mark):
    rules = f"corners={corners}&mark={mark}&seats=you,cousin,auntie,grandma&seed=phone"
    page = visit(f"#/play?{rules}&position=11,12/3,w/w,w/w,w do,gae,geol", phone)
    expect(page.locator("#place-15")).to_be_attached()
    assert page.locator(".target").evaluate_all(MISSED) == []
    assert layout_faults(page) == []
    assert axe(page) == []
    page.locator("#place-15").tap()
    page.locator('[data-action="do:11-12"]').wait_for()
    assert position(page).startswith("11,15/")
    page.evaluate(PLAY, 400)
    expect(page.locator("#end li b").filter(has_text="4th")).to_be_visible()
    assert layout_faults(page) == []


def test_a_board_is_chosen_and_every_station_takes_its_own_taps(phone, visit, axe):
    page = visit("#/new", phone)
    page.get_by_role("button", name="House rules").tap()
    page.get_by_role("button", name="Six corners About").tap()
    page.get_by_role("button", name="station 27", exact=True).tap()
    expect(page.get_by_role("button", name="station 27: Pond")).to_be_visible()
    page.locator(".house-board").evaluate("board => board.scrollIntoView({ block: 'center' })")
    assert page.locator(".house-board button").evaluate_all(MISSED) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe(page) == []

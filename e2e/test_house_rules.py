"""Setting up a family's own game, and how it ends."""

import pytest
from playwright.sync_api import expect

from e2e.table import SIZES, layout_faults, with_settings

SMALL = """() => [...document.querySelectorAll("main :is(button, input, select)")]
  .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 43.5)
  .map(control => control.id || control.textContent)"""


def phone(new_context, size):
    width, height = SIZES[size]
    context = new_context(has_touch=True, viewport={"width": width, "height": height})
    return with_settings(context.new_page(), speed="instant")


def test_squares_are_placed_by_touch_kept_and_played(new_context, visit, axe, wait_ready):
    page = visit("#/new", phone(new_context, "upright"))
    page.get_by_role("switch", name="Teams").tap()
    page.get_by_label("Members of team 1").fill("Ari, Bo")
    page.get_by_role("button", name="House rules").tap()
    page.get_by_role("button", name="the centre", exact=True).tap()
    expect(page.get_by_role("status").filter(has_text="A square cannot be on")).to_be_visible()
    page.get_by_role("button", name="station 9", exact=True).tap()
    page.get_by_label("A name for these rules").fill("Kims")
    page.get_by_role("button", name="Keep", exact=True).tap()
    assert page.evaluate(SMALL) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe(page) == []
    page.reload()
    expect(wait_ready(page).get_by_role("button", name="House rules")).to_contain_text("Kims")
    page.get_by_role("button", name="Start", exact=True).tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ari's turn")
    assert "Pond: station 9." in page.locator("[data-position]").get_attribute("aria-label")


@pytest.mark.parametrize("size", ["upright", "sideways"])
def test_the_end_card_keeps_its_buttons_in_reach(new_context, visit, axe, size):
    link = "#/play?seats=you,you,you,you&position=0,h,h,h/3,w,w,w/9,h,w,w/w,w,w,w do"
    page = visit(link, phone(new_context, size))
    page.locator('[data-action="do:0-h"]').tap()
    expect(page.locator("#end li b").filter(has_text="4th")).to_be_visible()
    assert layout_faults(page) == []
    assert axe(page) == []
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("dialog img")).to_be_visible()

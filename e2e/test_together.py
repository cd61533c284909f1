"""From Home to a family's first throw."""

import pytest
from playwright.sync_api import expect

import yut


@pytest.mark.browser_context_args(has_touch=True, viewport={"width": 360, "height": 640})
def test_home_to_the_first_throw_in_three_taps(page, visit, axe):
    visit("")
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)
    for role, name in (("link", "Together"), ("button", "4"), ("button", "Throw")):
        control = page.get_by_role(role, name=name)
        expect(control).to_be_in_viewport(ratio=1)
        assert axe(page) == []
        expect(control).not_to_have_attribute("data-resting", "")
        control.tap()
    board = page.locator("[data-position]")
    assert page.evaluate("location.hash") == "#/together/play"
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    saved = page.evaluate("JSON.parse(localStorage['yutnori:together:main']).data")
    assert [seat["who"] for seat in saved["seats"]] == ["you"] * 4
    assert yut.Game.load(saved["record"]).history[0].drawn
    expect(board).to_be_visible()

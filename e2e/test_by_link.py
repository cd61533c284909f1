"""Whole games by link, between browser profiles that share nothing else.

`new_context` fails a test on any request that leaves the origin.
"""

from itertools import count

import pytest

from e2e.playing import TAKE_TURN
from e2e.steady import seeded
from e2e.table import hurried, layout_faults, position

KAKAOTALK = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/11.0"
ACTION = "[data-action]:enabled"
# What a page comes to rest on, once it has shown all that has arrived.
SETTLED = f"{ACTION}, [data-link], [data-do=my-seat], #main[data-do=send], #end"


@pytest.fixture
def profile(new_context, wait_ready):
    seeds = count(1)

    def make(link, **options):
        small = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
        context = new_context(**small, permissions=["clipboard-read", "clipboard-write"], **options)
        page = hurried(seeded(context.new_page(), next(seeds)), auto_move=False, sound=False)
        page.goto(link)
        return wait_ready(page)

    return make


def link_of(page):
    return page.locator("[data-link]").get_attribute("data-link")


def open_link(page, link):
    page.evaluate("location.hash = '#/apart'")
    page.wait_for_selector("#pasted")
    page.goto(link)
    page.wait_for_selector(SETTLED, state="attached")


def take_turn(page):
    while page.wait_for_selector(f"{ACTION}, [data-link]") and page.locator(ACTION).count():
        assert page.locator("[data-link]").count() == 0
        page.locator(ACTION).first.click()
    return link_of(page)


def take_turn_by_script(page):
    return page.evaluate(TAKE_TURN)


def play_legs(pages, link, legs=200, take=take_turn_by_script):
    """Each page in turn, until the game is won."""
    for leg in range(legs):
        open_link(page := pages[leg % len(pages)], link)
        if page.locator("#end").count():
            break
        link = take(page)
    return link


def assert_same_end(pages, link):
    for page in pages:
        open_link(page, link)
        page.wait_for_selector("#end")
        assert page.locator("[data-link]").count() == 0
    assert len({position(page) for page in pages}) == 1


def test_two_sides_finish_with_one_seat_moved_and_then_carried_on(profile, site_url, axe):
    host = profile(site_url + "#/apart?rules=family&horses=2")
    host.fill("#name", "Mina")
    host.wait_for_selector("[data-link*='by=Mina']")
    host.click("[data-do=qr]")
    host.wait_for_selector(".qr svg path", state="attached")
    assert axe(host) == []
    host.keyboard.press("Escape")
    guest = profile(link_of(host), locale="ko-KR")
    assert "Mina 님이 윷놀이에 초대했어요" in guest.inner_text("main")
    assert axe(guest) == []

    link = play_legs([host, guest], link_of(guest), 3, take_turn)
    assert layout_faults(host) == [] and axe(host) == []
    host.click("#main")
    host.click("[data-do=sent]")
    host.wait_for_selector("[data-link]", state="detached")
    assert host.evaluate("navigator.clipboard.readText()").endswith(f"Next up: Blue.\n{link}")

    moved = profile(link, user_agent=KAKAOTALK)
    moved.click("[data-do=my-seat]")
    assert axe(moved) == []
    moved.click("[data-do=take-seat]")
    link = link_of(moved)
    open_link(host, link)
    assert "another browser, and lost a turn." in host.inner_text("#page-notices")
    link = take_turn_by_script(host)

    moved.click("[data-do=menu]")
    moved.click("[data-do=carry-seat]")
    assert axe(moved) == []
    moved.click("[data-do=carry-seat][data-value=copy]")
    tablet = profile(moved.evaluate("navigator.clipboard.readText()"))
    assert axe(tablet) == []
    tablet.click("[data-do=bring-seat][data-value=yes]")
    assert "secret" not in tablet.url
    link = play_legs([tablet, host], link)
    assert_same_end([host, moved, tablet], link)
    assert len(link.partition("#")[2]) < 500


def test_three_sides_finish(profile, site_url, axe):
    host = profile(site_url + "#/apart/new")
    host.click("[data-do=players][data-value='3']")
    assert axe(host) == []
    host.click("[data-do=start]")
    first = profile(link_of(host))
    second = profile(link_of(first))
    link = play_legs([host], link_of(second), 1)
    open_link(first, link)
    guests = [first, second] if first.locator(ACTION).count() else [second, first]
    assert_same_end([host, *guests], play_legs([*guests, host], link))
    host.evaluate("location.hash = '#/apart'")
    host.wait_for_selector(".link-games")
    assert axe(host) == []

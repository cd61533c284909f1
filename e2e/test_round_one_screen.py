"""A family at one screen: a tablet lying flat, and a phone in large text."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.table import hurried, layout_faults, open_afresh, position, small_text, with_settings

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
FOUR = "#/play?seats=you,you,you,you"
# Long enough for everyone to throw both ways and to move.
SHORT_GAME = f"{FOUR}&seed=t3&horses=2&position=6,h/8,h/9,h/11,h -"
# The way up the page is for whoever sits at each edge.
UP = {"bottom": (0, -1), "right": (-1, 0), "top": (0, 1), "left": (1, 0)}
SETTLED = """() => !document.querySelector("[data-resting], #ahead")
  && document.querySelector("[data-action]:enabled, #end")"""


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, selector):
    page.touchscreen.tap(*middle(page, selector))


def flick(page, selector, across, down):
    (x, y), fingers = middle(page, selector), page.context.new_cdp_session(page)
    for kind, far in (("touchStart", 0), ("touchMove", 40), ("touchMove", 90), ("touchEnd", None)):
        points = [] if far is None else [{"x": x + across * far, "y": y + down * far}]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    fingers.detach()


def turns(page):
    """Yields whenever someone may act, until the game ends. Each time, something must be played."""
    while page.wait_for_function(SETTLED) and not page.locator("#end").count():
        told = page.evaluate_handle("document.querySelector('#live').lastChild")
        yield
        page.wait_for_function(
            "told => document.querySelector('#live').lastChild != told", arg=told
        )


def move_on_the_board(page):
    tap(page, ".spot.chosen")
    if page.locator("#question").count():
        page.wait_for_function(SETTLED)
        tap(page, "#question .move")


def way_up(page, selector):
    """Where the top of an element points, on the screen."""
    up = page.locator(selector).first.evaluate(
        """box => {
          let turn = 0;
          for (; box; box = box.parentElement)
            turn += parseFloat(getComputedStyle(box).rotate) || 0;
          return [Math.sin(turn * Math.PI / 180), -Math.cos(turn * Math.PI / 180)];
        }"""
    )
    return tuple(map(round, up))


def test_four_people_play_by_touch_from_the_four_edges_of_a_tablet(new_context, visit, axe):
    page = visit(SHORT_GAME, hurried(new_context(**TABLET).new_page(), auto_move=False))
    tap(page, "#do-layout")
    page.wait_for_function(SETTLED)
    before = position(page)
    tap(page, "[data-edge=top] .idle-mat")
    flick(page, "[data-edge=left] .idle-mat", 1, 0)
    assert position(page) == before
    assert axe(page) == []
    done, ways = set(), {edge: cycle(("flick", "tap")) for edge in UP}
    for _ in turns(page):
        edge = page.locator("[data-edge]:has(#main)").get_attribute("data-edge")
        assert (edge, layout_faults(page), small_text(page, 13)) == (edge, [], [])
        assert way_up(page, "#main") == way_up(page, ".turned") == UP[edge]
        way = next(ways[edge]) if page.locator("[data-action=throw]").count() else "move"
        if way == "flick":
            flick(page, "#mat", *UP[edge])
        elif way == "tap":
            tap(page, "#mat")
        else:
            if (edge, way) == ("left", "move") and (edge, way) not in done:
                assert axe(page) == []
            move_on_the_board(page)
        done.add((edge, way))
    assert done == {(edge, way) for edge in UP for way in ("flick", "tap", "move")}
    assert way_up(page, "#end") == way_up(page, "#main")
    assert axe(page) == []
    tap(page, "#do-layout")
    expect(page.locator("[data-edge]")).to_have_count(0)


def test_a_hand_that_rests_on_the_tablet_stops_no_throw_or_move(new_context, visit):
    page = visit(SHORT_GAME, hurried(new_context(**TABLET).new_page(), auto_move=False))
    tap(page, "#do-layout")
    page.wait_for_function(SETTLED)
    fingers = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    x, y = middle(page, "[data-edge=top] .idle-mat")
    resting = {"x": x, "y": y, "id": 0}
    touch("touchStart", resting)
    done, throws = [], cycle(("flick", "tap"))
    for _ in turns(page):
        if {*done} == {"flick", "tap", "move"}:
            break
        done.append(next(throws) if page.locator("[data-action=throw]").count() else "move")
        x, y = middle(page, ".spot.chosen" if done[-1] == "move" else "#mat")
        touch("touchStart", resting, finger := {"x": x, "y": y, "id": 1})
        for far in (40, 90) if done[-1] == "flick" else ():
            touch("touchMove", resting, finger := {**finger, "y": y - far})
        touch("touchEnd", finger)
    before = position(page)
    touch("touchEnd")
    assert (position(page), {*done}) == (before, {"flick", "tap", "move"})


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_daily_in_large_text_keeps_its_buttons_in_view(new_context, visit, locale):
    page = new_context(reduced_motion="reduce", locale=locale).new_page()
    visit("#/daily", with_settings(page, text="large"))
    for _ in range(2):
        for width, height in ((320, 568), (360, 640), (568, 320)):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator(".daily-controls")).to_be_in_viewport(ratio=1)
        page.dispatch_event("[data-action=throw]", "click")


def test_a_game_in_large_korean_text_needs_no_scrolling(new_context, visit, axe):
    page = visit(
        SHORT_GAME, hurried(new_context(locale="ko-KR", **PHONE).new_page(), auto_move=False)
    )
    for control in ("#do-menu", "[data-do=settings]", "[data-value='text:large']", "#do-close"):
        page.tap(control)
    for n, _ in enumerate(turns(page)):
        assert (layout_faults(page), small_text(page, 18)) == ([], [])
        assert n > 1 or axe(page) == []
        if page.locator("[data-action=throw]").count():
            tap(page, "#mat")
        else:
            move_on_the_board(page)
    assert (layout_faults(page), small_text(page, 18), axe(page)) == ([], [], [])


STATES = [
    (f"{FOUR}&position=1,19,22,w/4,w,w,h/7,7,w,w/w,w,h,h back,do,geol,mo", ["#place-0"]),
    ("#/play?seats=you,you&position=3,9,w,w/5,5,w,h gae,yut", ["#do-hint", "#banner"]),
    ("#/play?seats=you,you&position=3,9,w,w/5,5,w,h gae,yut", ["#do-layout"]),
    ("#/play?rules=augments&seats=you,you", []),
    ("#/play?rules=yoot&seats=you,you,you,you,you,you", []),
    ("#/play?rules=nyout&seats=you,you&position=5,5,w,w/3,8,w,w gae,yut", []),
    ("#/play?seats=you,you&position=0,h,h,h/w,w,w,w do", ["#main"]),
    ("#/lesson", []),
    ("#/new?rules=family", ["#seat-0 [data-do=real-sticks]", "[data-do=start]"]),
]


@pytest.mark.parametrize(("text", "least"), [("usual", 13), ("large", 18)])
def test_no_text_at_the_table_is_under_the_least_size(new_context, visit, text, least):
    page = new_context(reduced_motion="reduce", **PHONE).new_page()
    visit("", with_settings(page, auto_move=False, text=text))
    for link, clicks in STATES:
        open_afresh(page, link)
        for control in clicks:
            page.dispatch_event(control, "click")
        assert (link, layout_faults(page), small_text(page, least)) == (link, [], [])


def test_text_is_large_at_once_on_a_device_whose_own_is(page, visit):
    devtools = page.context.new_cdp_session(page)
    for px, size in ((16, "usual"), (20, "large")):
        page.goto("about:blank")
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": px}})
        expect(visit("#/").locator("html")).to_have_attribute("data-text", size)

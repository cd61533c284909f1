"""With full motion: the screen says only what has been shown, and only what is seen acts."""

import random

import pytest
from playwright.sync_api import expect

import yut
from e2e.table import SIZES, position, saved_record, with_settings
from tools.film import STOP_TIME

PHONE = {"viewport": dict(zip(("width", "height"), SIZES["upright"], strict=True))}
# The first throw of this seed is Yut.
YUT_FIRST = "#/play?seed=t17&seats=you,you"
LIVE = "[data-action]:enabled"


@pytest.fixture
def phone(new_context, visit):
    """A phone whose clock stands still until `wait` turns it, so a busy machine changes nothing."""

    def open_link(link, **settings):
        page = new_context(has_touch=True, **PHONE).new_page()
        visit("#/", with_settings(page, auto_move=False, **settings))
        page.evaluate(STOP_TIME)
        page.evaluate("link => { location.hash = link }", link)
        page.wait_for_selector("main:not(.home)")
        # A screen that had to be fetched rests.
        while page.locator("[data-resting]").count():
            wait(page, 50)
        return page

    return open_link


def wait(page, ms):
    page.evaluate("async ms => { for (; ms > 0; ms -= 50) await turn(50) }", ms)


def wait_for(page, selector):
    for _ in range(400):
        if page.locator(selector).count():
            return
        wait(page, 100)
    pytest.fail(f"{selector} never came")


def middle(page, selector, across=0.5, down=0.5):
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def double_tap(page, spot, gap=150):
    page.touchscreen.tap(*spot)
    wait(page, gap)
    page.touchscreen.tap(spot[0] + 3, spot[1] - 3)


def played(page, slot="family"):
    return [str(each.action) for each in yut.Game.load(saved_record(page, slot)).history]


def test_nothing_tells_the_result_while_the_sticks_are_in_the_air(phone):
    page = phone("#/play?seed=t1&seats=you,you&position=3,w,w,w/4,5,6,w -")
    game = yut.Game(seed="t1", position=position(page))
    game.play("throw")
    page.tap("[data-action=throw]")
    wait(page, 450)
    assert page.inner_text("#main") == "Skip"
    assert page.locator("#call, .tile, .spot, .move, .shout").count() == 0
    # Scripts know already, and wait.
    assert position(page) == game.position
    ahead = page.locator("[data-action]")
    assert sorted(each.get_attribute("data-action") for each in ahead.all()) == sorted(
        game.actions()
    )
    assert page.locator(f"{LIVE}, [data-action]:visible").count() == 0
    wait_for(page, LIVE)
    assert page.inner_text("#main").startswith("Catch")


@pytest.mark.parametrize("how", ["tap", "key"])
def test_input_during_the_last_hop_before_a_draft_picks_no_card(phone, how):
    page = phone("#/play?rules=augments&seed=s1&seats=you,grandma")
    wait_for(page, "#ahead [data-action^=pick]")
    assert page.locator("#draft").count() == 0
    if how == "tap":
        double_tap(page, middle(page, "#board"))
    else:
        page.keyboard.press("Space")
        page.keyboard.press("Space")
    expect(page.locator(".augment-card")).to_have_count(3)
    assert sum(action.startswith("pick") for action in played(page, "augments")) == 1


def wait_until_gone(page, selector):
    page.evaluate("async gone => { while (document.querySelector(gone)) await turn(50) }", selector)


@pytest.mark.parametrize(
    ("link", "real_sticks"),
    [
        ("#/play?seed=z0&seats=you,you&position=7,2,w,w/4,12,w,w -", False),
        ("#/play?rules=augments&seed=s1&seats=you,grandma", False),
        ("#/new?rules=family", True),
    ],
    ids=["move", "draft", "real-sticks"],
)
def test_what_an_animation_reveals_by_itself_rests_for_taps_and_keys(phone, link, real_sticks):
    page = phone(link)
    if real_sticks:
        for control in (
            "[data-do=teams]",
            "#seat-0 [data-do=real-sticks]",
            "#seat-1 [data-do=real-sticks]",
            "[data-do=start]",
        ):
            page.tap(control)
            wait(page, 500)
        page.tap("#fell-nak")
        wait_for(page, "#ahead [data-action='throw:do']")
    elif "augments" in link:
        wait_for(page, "#ahead [data-action^=pick]")
    else:
        page.tap("[data-action=throw]")
    wait_until_gone(page, "#ahead")
    wait(page, 50)
    told = page.inner_html("#live")
    spot = middle(page, ".augment-card, #fell-gae, #main")
    page.touchscreen.tap(*spot)
    page.keyboard.press("Space")
    page.keyboard.press("e")
    assert (page.inner_html("#live"), page.locator(LIVE).count()) == (told, 0)
    wait(page, 400)
    page.touchscreen.tap(*spot)
    assert page.inner_html("#live") != told


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_slow_second_tap_leaves_a_puzzles_verdict_up(phone, speed):
    page = phone("#/practice/puzzle", speed=speed)
    wait_for(page, "#main[data-do=confirm]:enabled")
    spot = middle(page, "#main")
    page.touchscreen.tap(*spot)
    wait(page, 600)
    page.touchscreen.tap(*spot)
    wait_for(page, "#main:enabled")
    assert page.get_attribute("#main", "data-do") in ("again", "onward")


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_double_tap_on_an_answer_plays_nothing_under_it(phone, speed):
    page = phone("#/play?rules=nyout&seats=you,you&position=7,7,w,w/18,w,w,w do,gae", speed=speed)
    page.tap("#place-9")
    wait(page, 500)
    double_tap(page, middle(page, "#question .move", 0.1, 0.9))
    assert played(page, "nyout") == ["gae:7-9"]


@pytest.mark.parametrize("how", ["tap", "Space"])
def test_a_double_tap_on_start_enters_no_real_throw(phone, how):
    page = phone("#/new?rules=family")
    page.tap("#seat-0 [data-do=real-sticks]")
    wait(page, 500)
    if how == "tap":
        double_tap(page, middle(page, "[data-do=start]", 0.4))
        assert page.locator("#pad [data-resting]").count()
    else:
        page.press("[data-do=start]", how)
        expect(page.locator("#fell-do")).to_be_focused()
        page.keyboard.press(how)
    assert played(page) == []


def test_a_finger_that_went_down_on_skip_does_not_play_what_came_under_it(phone):
    page = phone("#/play?seats=you,you&position=w,w,w,w/w,w,w,w mo,mo")
    page.click("#main")
    page.mouse.down()
    wait(page, 2000)
    page.mouse.up()
    assert position(page) == "5,w,w,w/w,w,w,w mo"


def test_a_flick_and_a_hold_throw_what_the_button_would(phone):
    page = phone(YUT_FIRST)
    x, y = middle(page, "#mat", 0.3)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y - 120, steps=3)
    page.mouse.up()
    wait_for(page, LIVE)
    assert position(page).endswith(" yut")
    page.hover("#main")
    page.mouse.down()
    wait_for(page, "#sticks[data-held]")
    page.wait_for_timeout(300)
    page.mouse.up()
    assert position(page).endswith(" gae,yut")
    assert played(page) == ["throw", "throw"]


# Notes, for each change of position or total, what the page showed when the input went down.
WATCH = """() => {
  window.faults = []; window.acted = 0;
  const state = () => {
    const { position, total } = document.querySelector("[data-position], [data-total]").dataset;
    return [position, total, document.querySelector("#live").lastChild?.textContent].join();
  };
  let down, before, last = { at: -1e9 };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, event => {
    const control = event.target.closest("[data-action], [data-do]");
    down = {
      type, at: turned(), x: event.clientX, y: event.clientY,
      showing: !!document.querySelector("#ahead"),
      seen: type == "keydown" || !!control?.checkVisibility({ opacityProperty: true }),
    };
  }, true);
  for (const type of ["click", "keydown"]) {
    addEventListener(type, () => { before = state(); }, true);
    addEventListener(type, () => {
      if (state() == before) return;
      acted++;
      if (down.showing || !down.seen) faults.push(["unseen", down]);
      if (down.x && down.x == last.x && down.y == last.y && down.at - last.at < 300) {
        faults.push(["second half", down]);
      }
      last = down;
    });
  }
}"""


@pytest.mark.parametrize(
    "link",
    ["#/play?rules=augments&seed=e2e&seats=you,grandma", "#/daily?date=2026-01-01", "#/lesson"],
)
def test_random_double_taps_and_keys_play_only_what_was_seen(phone, link):
    page, whim = phone(link), random.Random(link)
    page.evaluate(WATCH)
    spots = """() => [...document.querySelectorAll(
      ".spot, .move, .augment-card, #main:not([data-do=peek]), [id^=daily-]:is(button)"
    )].map(each => each.getBoundingClientRect()).filter(box => box.width && box.right < innerWidth)
      .map(box => [box.x + box.width / 2, box.y + box.height / 2])"""
    for _ in range(22):
        spot = whim.choice(page.evaluate(spots) or [(160, 300)])
        if whim.random() < 0.3:
            for key in whim.choices(["Space", "Enter", "e", "ArrowRight"], k=2):
                page.keyboard.press(key)
        else:
            page.touchscreen.tap(*spot)
            wait(page, whim.choice((0, 50, 250)))
            page.touchscreen.tap(*spot)
        wait(page, whim.choice((50, 400, 900)))
    assert page.evaluate("faults") == []
    assert page.evaluate("acted") >= 3

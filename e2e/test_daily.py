"""Daily in the browser."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.table import HURRY
from yut.daily.best import best
from yut.play.daily import Daily

SAMPLE = json.loads(
    (Path(__file__).parent.parent / "tests/samples/daily-1.json").read_text("utf-8")
)
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
SHORT_DAY = "2028-02-29"
NAME = "<b>할머니</b>"


def total(page):
    return int(page.locator("[data-total]").get_attribute("data-total"))


def legal(page):
    controls = page.locator("[data-action]")
    return sorted(controls.evaluate_all("all => all.map(control => control.dataset.action)"))


def press(page, action):
    """Without a pointer, so that no pause guards against a double tap."""
    page.locator(f"[data-action={action}]").dispatch_event("click")


def finish(page):
    while actions := legal(page):
        press(page, actions[0])
    page.locator("[data-do=line]").first.wait_for()


def settle(page):
    page.wait_for_function("() => document.getAnimations().every(a => a.playState != 'running')")


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_a_run_by_clicking_then_a_challenge_to_a_friend(page, visit, wait_ready, new_context):
    day = datetime(2028, 2, 29, 12, tzinfo=UTC)
    page.clock.install(time=day)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    visit("#/daily").evaluate(HURRY)
    model = Daily(SHORT_DAY)
    for n, action in enumerate(best(SHORT_DAY).richest.actions):
        page.click(f"[data-action={action}]")
        model.play(action)
        if n == 5:
            page.reload()
            wait_ready(page).evaluate(HURRY)
        assert (total(page), legal(page)) == (model.total, sorted(model.actions()))
    expect(page.get_by_text("A perfect run")).to_be_visible()
    assert total(page) == 92

    page.get_by_role("button", name="Share result").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(model.share_text())
    page.get_by_label("Your name").fill(NAME)
    page.get_by_role("button", name="Enter the ranking").click()
    expect(page.locator(".daily-ranking .own bdi")).to_have_text(NAME)
    page.get_by_role("button", name="Challenge a friend").click()
    link = page.evaluate("navigator.clipboard.readText()").split()[-1]

    friend = new_context(timezone_id="Pacific/Honolulu").new_page()
    friend.clock.install(time=day.replace(hour=1))
    friend.goto(link)
    wait_ready(friend)
    expect(friend.get_by_role("heading", level=1)).to_contain_text(SHORT_DAY)
    expect(friend.get_by_text(f"Beat {NAME}'s 92")).to_be_visible()
    finish(friend)
    friend.get_by_role("button", name=NAME).click()
    expect(friend.get_by_role("dialog")).to_contain_text("Stage 1, goal 8")


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_a_run_by_keyboard_is_announced_and_keeps_the_focus(page, visit):
    visit("#/daily?date=2026-01-01").evaluate(HURRY)
    page.keyboard.press("Space")
    expect(page.locator("#live p")).to_have_text(["Geol, plus 3. 3 this turn."])
    page.locator("#daily-bank[data-action]").press("Enter")
    expect(page.locator("#daily-throw")).to_be_focused()
    page.get_by_role("button", name="How to play").press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="How to play")).to_be_focused()
    page.locator("#daily-throw").focus()
    while actions := legal(page):
        page.keyboard.press("b" if "bank" in actions else "Space")
    expect(page.locator("#live p").last).to_contain_text(f"with a total of {total(page)}.")
    page.get_by_role("button", name="Play again").press("Enter")
    assert (total(page), legal(page)) == (0, ["throw"])
    assert page.evaluate("document.activeElement != document.body")


@pytest.mark.browser_context_args(reduced_motion="reduce")
def test_play_needs_no_scrolling_and_the_throw_button_never_moves(page, visit):
    page.add_init_script("""localStorage["yutnori:daily-player:main"] =
        '{"v":1,"data":{"name":"","odds":true}}'""")
    visit(SAMPLE["link"].replace("by=", "by=" + "W" * 21))
    sizes = [{"width": 320, "height": 568}, {"width": 568, "height": 320}]
    places = set()
    for n, action in enumerate(best("2026-01-01").richest.actions[:-1]):
        press(page, action)
        page.set_viewport_size(size := sizes[n // 3 % 2])
        spill, box = page.evaluate(
            """() => [
                document.documentElement.scrollWidth > innerWidth ||
                document.documentElement.scrollHeight > innerHeight,
                JSON.stringify(document.getElementById("daily-throw").getBoundingClientRect()),
            ]"""
        )
        assert not spill, (n, size)
        places.add(box)
    assert len(places) == len(sizes)


@pytest.mark.parametrize("colours", ["light", "dark"])
def test_every_screen_is_accessible(page, visit, axe, colours):
    def check():
        settle(page)
        assert axe(page) == []
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        cut_off = page.evaluate(
            """() => [...document.querySelectorAll("main :is(button, a, td, h2)")]
                .filter(part => part.getBoundingClientRect().right > innerWidth + 1)
                .map(part => part.outerHTML.slice(0, 80))"""
        )
        page.evaluate("document.documentElement.style.fontSize = ''")
        assert cut_off == []

    page.emulate_media(color_scheme=colours, reduced_motion="reduce")
    page.set_viewport_size({"width": 360, "height": 640})
    visit(SAMPLE["link"])
    page.get_by_role("button", name="Show odds").click()
    for action in ("throw", "throw", "throw", "bank"):
        press(page, action)
        if action == "bank" or page.locator(".clears").count():
            check()
    page.get_by_role("button", name="How to play").click()
    check()
    page.keyboard.press("Escape")
    finish(page)
    page.get_by_label("Your name").fill("Mina")
    page.keyboard.press("Enter")
    check()
    page.get_by_role("button", name="Mina").click()
    check()
    page.keyboard.press("Escape")
    for name, title in (("History", "Daily history"), ("Ranking", "Daily ranking")):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        if name == "Ranking":
            page.get_by_role("button", name="All time").click()
        check()


def test_two_tabs_share_one_run(page, visit):
    link = "#/daily?date=2026-01-01"
    visit(link)
    other = visit(link, page.context.new_page())
    for tab, action in ((page, "throw"), (other, "bank"), (page, "throw"), (other, "bank")):
        # What another tab brings rests first.
        tab.locator(f"[data-action={action}]:enabled").dispatch_event("click")
        if action == "bank":
            expect(page.locator("[data-total]")).to_have_attribute("data-total", str(total(other)))
    assert total(page) == total(other) == 6


@pytest.mark.browser_context_args(timezone_id="America/New_York", reduced_motion="reduce")
def test_the_calendar_through_a_clock_change_and_midnight(page, visit):
    # 00:30 on the day that clocks go forward, which is 23 hours long.
    page.clock.install(time=datetime(2027, 3, 14, 5, 30, tzinfo=UTC))
    visit("#/daily")
    finish(page)
    expect(
        page.get_by_text("in 22 h 30 min").or_(page.get_by_text("in 22 h 29 min"))
    ).to_be_visible()
    page.clock.fast_forward("22:31:00")
    page.get_by_role("link", name="Play today's throws").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("2027-03-15")
    press(page, "throw")
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_text("still counts for 2027-03-15")).to_be_visible()
    finish(page)
    expect(page.get_by_text("2 days")).to_be_visible()


def test_bad_input_gets_a_message_and_a_game_and_results_stay(page, visit):
    page.clock.install(time=NOON)
    damaged = {**SAMPLE["storage"], "yutnori:daily-run:2026-12-25": '{"v":1,"da'}
    page.add_init_script(f"Object.assign(localStorage, {json.dumps(damaged)})")
    visit("#/daily")
    for link, why in (
        ("#/daily", "damaged save"),
        ("#/daily?date=2026-02-30", "has no day"),
        (SAMPLE["link"][:-6], "cut off"),
    ):
        page.evaluate("link => { location.hash = link }", link)
        expect(page.get_by_role("status").filter(has_text=why)).to_be_visible()
        assert legal(page) == ["throw"]
    page.evaluate("location.hash = '#/daily/history'")
    expect(page.locator(".daily-days a")).to_have_text(["2026-12-24", "2026-12-23"])


def test_a_flick_on_the_mat_throws_and_nothing_is_offered_before_the_sticks_land(page, visit):
    page.clock.install(time=NOON)
    visit("#/daily?date=2026-01-01")
    page.clock.pause_at(NOON.replace(hour=13))
    box = page.locator(".daily-toss").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 120, steps=3)
    page.mouse.up()
    expect(page.locator("#ahead [data-action=bank]")).to_be_attached()
    expect(page.locator("#daily-bank")).to_contain_text("Throw first")
    page.clock.run_for(2000)
    expect(page.locator("#daily-bank[data-action]")).to_contain_text("+3")

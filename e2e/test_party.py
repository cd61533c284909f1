"""Whole evenings in a real browser, the sticks alone, and what comes out of the printer."""

import re
import struct
from itertools import product

import pytest

from e2e.playing import PLAY
from e2e.steady import seeded
from e2e.table import hurried, position
from yut.core.names import LONGEST_NAME

FAMILY = "할머니, 할아버지, 엄마, 아빠\n이모, 삼촌, 고모, 민아, 준호, 서연, <b>도윤"
SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True},
    "television": {"viewport": {"width": 1920, "height": 1080}},
}
# The page clips what is too wide, so it does not scroll to show it.
PAST_THE_EDGE = """() => [...document.querySelectorAll("main *, dialog *")]
  .filter(each => each.textContent.includes("WWWW") && !each.closest(".visually-hidden"))
  .filter(each => {
    const { left, right } = each.getBoundingClientRect();
    return left < 0 || right > innerWidth;
  })
  .map(each => each.outerHTML.slice(0, 80))"""


@pytest.fixture(params=SCREENS)
def page(request, new_context):
    options = SCREENS[request.param]
    context = new_context(locale="ko-KR", reduced_motion="reduce", **options)
    return hurried(seeded(context.new_page()), sound=False)


def press(page, name, value=None):
    control = f'[data-do="{name}"]' + ("" if value is None else f'[data-value="{value}"]')
    tap(page, control)


def tap(page, selector):
    page.locator(selector).last.click()


def gather(page, teams):
    page.fill("#names", FAMILY)
    press(page, "make-teams")
    for _ in range(abs(teams - 3)):
        press(page, "more" if teams > 3 else "fewer")
    tap(page, 'a[href$="at=rules"]')
    press(page, "house-option", "horses:2")


def throw_for_start(page):
    page.wait_for_selector(".first-throw")
    while page.locator('[data-action="throw"]').count():
        page.evaluate("document.querySelector('[data-action]').click()")
    tap(page, "#go")
    page.wait_for_selector("[data-position]", state="attached")


def play_out(page):
    page.evaluate(PLAY, 2000)
    press(page, "score")
    page.wait_for_selector(".party-actions")


def fits(page):
    """Nothing is ever too wide, and a television has no need to scroll."""
    wide, tall = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    size = page.viewport_size
    return wide <= size["width"] and (size["width"] < 1000 or tall <= size["height"])


def take_picture(page, axe):
    tap(page, 'a[href$="at=awards"]')
    page.wait_for_selector("#go:enabled")
    assert all(team.locator("li").count() for team in page.locator(".honours").all())
    assert "<b>도윤" in page.inner_text("main")
    assert axe(page) == [] and fits(page)
    press(page, "picture")
    with page.expect_download() as download:
        press(page, "save-file")
    png = download.value.path().read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    assert (png[:4], width) == (b"\x89PNG", 1080) and height > 1000


def test_a_best_of_three_with_squares(page, visit, wait_ready, axe):
    visit("#/party", page)
    gather(page, 2)
    press(page, "house-preset", "lively")
    press(page, "task-squares")
    assert axe(page) == []
    tap(page, ".party-actions a")
    press(page, "start")
    throw_for_start(page)
    page.evaluate(PLAY, 7)
    page.wait_for_timeout(1000)
    before = position(page)
    page.reload()
    assert position(wait_ready(page)) == before
    assert "pond=27" in page.evaluate("JSON.stringify(localStorage)")
    play_out(page)
    assert axe(page) == [] and fits(page)
    while not page.locator("#champions").count():
        tap(page, 'a[href*="game="]')
        throw_for_start(page)
        play_out(page)
    wins = [tile.get_attribute("data-wins") for tile in page.locator("[data-wins]").all()]
    assert wins in (["2", "0"], ["2", "1"])
    press(page, "forfeit")
    assert re.search("[가-힣]", page.inner_text("#card"))
    press(page, "close")
    take_picture(page, axe)


def test_a_knockout_of_five_teams(page, visit, wait_ready, axe):
    visit("#/party", page)
    gather(page, 5)
    tap(page, ".party-actions a")
    assert axe(page) == [] and fits(page)
    press(page, "start")
    assert page.locator(".bye").count() == 3
    for match in ("of8-2", "of4-1", "of4-2", "third", "final"):
        if match in ("of4-1", "third"):
            press(page, "by-hand", match)
            press(page, "finisher")
        else:
            tap(page, f'a[href$="game={match}"]')
            throw_for_start(page)
            play_out(page)
        if match == "of4-1":
            before = page.inner_text(".bracket")
            page.reload()
            assert wait_ready(page).inner_text(".bracket") == before
    assert page.locator(".entrant.through").count() == 5
    assert axe(page) == [] and fits(page)
    take_picture(page, axe)
    assert page.locator(".place-badge").all_inner_texts() == ["1등", "2등", "3등", "4등", "5등"]


def test_a_held_key_undoes_one_result_and_one_back_leaves_the_party(new_context, visit):
    page = visit("#/", new_context(reduced_motion="reduce").new_page())
    page.evaluate("location.hash = '#/party'")
    page.fill("#names", FAMILY)
    for name in ("make-teams", "more", "more", "start"):
        press(page, name)
    for match in ("of8-2", "of4-1"):
        press(page, "by-hand", match)
        press(page, "finisher")
    winners = page.locator(".entrant.through")
    assert winners.count() == 2
    page.wait_for_selector("html:not(:has([data-resting]))")
    for _held in range(5):
        page.keyboard.down("u")
    assert winners.count() == 1
    page.evaluate("history.back()")
    page.wait_for_selector("main.home")


def test_the_sticks_alone(new_context, visit, axe):
    page = visit("#/sticks", new_context(viewport={"width": 320, "height": 568}).new_page())
    page.keyboard.press("Space")
    assert page.wait_for_selector("#call b").bounding_box()["height"] > 60
    press(page, "tab", "odds")
    press(page, "batch", 1000)
    page.wait_for_selector("text=1,000 throws")
    assert axe(page) == [] and fits(page)


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_each_sheet_prints_on_one_page_and_a_game_prints_its_board(new_context, visit, axe, locale):
    page = visit("#/print", new_context(locale=locale, color_scheme="dark").new_page())
    assert axe(page) == []
    page.emulate_media(media="print")
    for size, landscape in product(("A4", "Letter"), (False, True)):
        assert pages_in(page.pdf(format=size, landscape=landscape)) == 4
    spills = "sheets => sheets.filter(sheet => sheet.scrollHeight > sheet.clientHeight + 2).length"
    assert page.eval_on_selector_all(".leaf > div", spills) == 0
    # A4 upright, since the board is smaller on a page in landscape.
    page.set_viewport_size({"width": 794, "height": 1123})
    page.evaluate("location.hash = '#/play?seats=you,you'")
    assert page.wait_for_selector("[data-position]").bounding_box()["width"] > 500
    assert not page.locator('[data-action="throw"]').is_visible()
    assert [pages_in(page.pdf(format="A4", landscape=turn)) for turn in (False, True)] == [1, 1]


def test_teams_print_without_controls_and_the_longest_name_fits(new_context, visit):
    size = {"width": 360, "height": 640}
    page = visit("#/party", seeded(new_context(viewport=size, reduced_motion="reduce").new_page()))
    page.fill("#names", FAMILY)
    press(page, "make-teams")
    press(page, "fewer")
    press(page, "team", 0)
    page.fill("#team-name", "W" * LONGEST_NAME)
    press(page, "close")
    assert fits(page)
    page.emulate_media(media="print")
    printed = page.locator(":is(button, a):visible").all()
    assert [each.get_attribute("data-do") for each in printed] == ["series", *["person"] * 11]
    page.emulate_media(media="screen")
    press(page, "start")
    page.wait_for_selector(".first-throw")
    found = page.evaluate(PAST_THE_EDGE)
    throw_for_start(page)
    found += page.evaluate(PAST_THE_EDGE)
    page.evaluate("location.hash = location.hash.replace(/&?game=[^&]*/, '')")
    for _ in range(2):
        page.wait_for_selector(".score-tiles")
        press(page, "by-hand")
        found += page.evaluate(PAST_THE_EDGE)
        press(page, "finisher", 0)
        found += page.evaluate(PAST_THE_EDGE)
    tap(page, 'a[href$="at=awards"]')
    page.wait_for_selector("#go:enabled")
    found += page.evaluate(PAST_THE_EDGE)
    assert found == []

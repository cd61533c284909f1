"""Playing in Korean, as a browser that asks for it would."""

import re

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

from e2e.table import READY, layout_faults, position, with_settings
from tools import messages
from yut.core.i18n import LANGUAGES
from yut.features.lesson.model import STEPS
from yut.play.daily import Daily

pytestmark = pytest.mark.browser_context_args(
    locale="ko-KR", viewport={"width": 320, "height": 568}
)


def english(page):
    return re.findall("[A-Za-z]{2,}", page.locator("main").inner_text())


def play_to_the_end(page):
    for played in range(300):
        page.wait_for_selector(READY, state="attached")
        assert (english(page), layout_faults(page)) == ([], [])
        if page.locator("#end").count():
            return played
        page.locator(READY).first.dispatch_event("click")
    pytest.fail("The game never ended")


def test_the_home_screen_follows_the_browser(visit, axe):
    page = visit("")
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page).to_have_title("윷놀이")
    assert axe(page) == []


def test_the_lesson_and_a_daily_run(page, visit, axe):
    visit("", with_settings(page, speed="instant"))
    page.get_by_role("link", name="배우기").click()
    page.get_by_role("link", name="윷놀이가 처음이세요?").click()
    assert play_to_the_end(page) == len(STEPS)
    expect(page.locator("#end")).to_contain_text("내가 이겼어요!")

    page.evaluate("location.hash = '#/daily?date=2026-01-05'")
    expect(page.get_by_role("button", name="챙기기")).to_be_disabled()
    run = Daily("2026-01-05")
    while not run.over:
        action = "bank" if run.stacked >= 8 else "throw"
        page.locator(f"[data-action={action}]").dispatch_event("click")
        run.play(action)
        assert english(page) == []
    expect(page.locator(".daily-score")).to_have_text(f"총점 {run.total}")
    assert axe(page) == []


def test_a_board_game_with_a_change_of_language_in_it(page, visit, axe):
    with_settings(page, speed="instant", auto_move=False)
    visit("#/play?seed=abc&horses=2&seats=you,you", page)
    page.get_by_role("button", name="던지기").click()
    before = position(page)

    page.get_by_role("button", name="메뉴").click()
    page.get_by_role("button", name="설정").click()
    page.get_by_text("English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("(Red|Blue)'s turn"))
    page.get_by_text("한국어").click()
    page.get_by_role("button", name="닫기").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("(빨강|파랑) 차례"))
    assert position(page) == before

    play_to_the_end(page)
    expect(page.locator("#end")).to_contain_text(re.compile("(빨강|파랑) 승리!"))
    assert axe(page) == []


def test_the_fonts_have_every_korean_letter_that_is_shipped(built_site):
    fonts = built_site.glob("assets/*.woff2")
    cut = {chr(code) for path in fonts for code in TTFont(path).getBestCmap()}
    catalogue = messages.read(messages.LOCALE / "ko.po")
    texts = ["".join(message.string) for message in catalogue if message.id]
    texts += (path.read_text("utf-8") for path in built_site.glob("read/ko/*.html"))
    assert set("".join(texts)) - cut <= {"\n", *"".join(LANGUAGES.values())}

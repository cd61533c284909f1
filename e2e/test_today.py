"""Today's table in two browser profiles that share nothing but links."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from yut.core.slices import finish
from yut.features.today.model.scoring import marks_of
from yut.play.computer import choose
from yut.play.today.game import PLAYER, RIVAL, new_game

# A day whose games are short.
DATE = "2026-10-27"
NOON = datetime(2026, 10, 27, 12, tzinfo=UTC)
_OFFERED = """([position, action]) =>
    document.querySelector("[data-position]").dataset.position == position
    && document.querySelector(`[data-action="${action}"]`)"""


def profile(new_context, **options):
    context = new_context(viewport={"width": 390, "height": 844}, **options)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.add_init_script("""delete Navigator.prototype.share;
        if (location.host) localStorage["yutnori:settings:main"] ??=
            '{"v":1,"data":{"speed":"instant","auto_move":false}}'""")
    page = context.new_page()
    page.clock.install(time=NOON)
    return page


def play(page, who, midway=lambda: None):
    """Play as a computer player would. Returns the score that CPython gives the same game."""
    game = new_game(DATE)
    while game.winner is None:
        action = choose(game, who if game.turn == PLAYER else RIVAL)
        if game.turn == PLAYER:
            page.wait_for_function(_OFFERED, arg=[game.position, action])
            if 15 < len(game.history) < 20 and action == "throw":
                midway()
            page.locator(f'[data-action="{action}"]').dispatch_event("click")
        game.play(action)
    return finish(marks_of(game)).per_decision


def copied(page, name):
    page.get_by_role("button", name=name).click()
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.long
def test_two_players_compare_the_days_game_by_link(new_context, site_url, wait_ready, axe):
    jun = profile(new_context)
    jun.goto(site_url + "#/today")
    wait_ready(jun)
    assert axe(jun) == []
    his = play(jun, "cousin", midway=lambda: (jun.reload(), wait_ready(jun)))
    jun.get_by_role("button", name="See my score").click()
    expect(jun.locator(".daily-score b")).to_have_text(f"{his:.2f}")
    assert copied(jun, "Share result").endswith(f"Lost to Grandma\n{site_url}#/today?date={DATE}")
    jun.get_by_label("Your name").fill("Jun")
    link = copied(jun, "Challenge a friend").split()[-1]
    assert f"{his:.2f}" not in link

    mina = profile(new_context, locale="ko-KR", color_scheme="dark")
    mina.goto(link + ".")
    wait_ready(mina)
    mina.locator("#banner", has_text=f"{his:.2f}").wait_for()
    hers = play(mina, "grandma")
    assert hers < his
    mina.get_by_role("button", name="내 성적 보기").click()
    mina.locator(".daily-duel", has_text=f"{his - hers:.2f}").wait_for()
    mina.locator("#daily-name").fill("민아")
    mina.keyboard.press("Enter")
    mina.locator(".daily-ranking bdi", has_text="윷도사").wait_for()
    order = mina.locator(".daily-ranking bdi").all_inner_texts()
    assert order.index("윷도사") < order.index("민아") < order.index("Jun")
    expect(mina.get_by_role("heading", name="오늘의 한 수")).to_be_visible()
    assert axe(mina) == []

    answer = copied(mina, "도전장 보내기").split()[-1]
    jun.goto(answer)
    jun.get_by_text(f"민아 gave up {his - hers:.2f} less than you.").wait_for()
    jun.get_by_role("button", name="민아").click()
    jun.get_by_role("dialog").get_by_role("link", name="Review the whole game").click()
    expect(jun).to_have_url(re.compile("#/replay"))

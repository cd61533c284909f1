"""The party, a game by link, Today's table and the review, in WebKit and in Firefox."""

import json

import pytest

from e2e.by_contract import ACTION
from e2e.playing import PLAY, TAKE_TURN
from e2e.table import HURRY, settings_script
from tests.features.by_link.phones import Phone
from tools.firefox import open_firefox
from yut.core.slices import finish
from yut.features.today.model.scoring import marks_of
from yut.play.computer import choose
from yut.play.today.game import PLAYER, RIVAL, new_game

pytestmark = pytest.mark.long

SHORT_DAY = "2026-01-19"
REVIEW_LINK = 'main a[href^="#/replay"]'
# How far down the page the link stands each time that the page changes.
WATCH_LINK = f"""void new MutationObserver(() => {{
  const box = document.querySelector('{REVIEW_LINK}')?.getBoundingClientRect();
  if (box) (window.heights ??= []).push(box.y + scrollY);
}}).observe(document, {{ subtree: true, childList: true }})"""
SAVE_SETTINGS = settings_script(speed="instant", auto_move=False)


class Player:
    """What is done alike in both browsers."""

    def __init__(self, browser):
        self.browser = browser

    def read(self, selector, what):
        self.browser.wait_for(selector)
        return self.browser.evaluate(f"document.querySelector({json.dumps(selector)}).{what}")

    def go(self, link):
        self.browser.evaluate(f"location.hash = {json.dumps(link[link.index('#') :])}")

    def tap(self, selector):
        self.browser.wait_for(f"html:not(:has([data-resting])) :is({selector})")
        self.read(selector, "scrollIntoView({ block: 'center' })")
        self.browser.click(selector)

    def press(self, name):
        self.tap(f'[data-do="{name}"]')

    def fits(self):
        return self.read("html", "scrollWidth <= innerWidth")


def check_party(player):
    browser = player.browser
    player.go("#/party")
    player.read("#names", "value = '할머니, 민아, 준호, 서연'")
    player.read("#names", "dispatchEvent(new Event('input', { bubbles: true }))")
    player.press("make-teams")
    player.tap('a[href$="at=rules"]')
    player.tap('[data-value="horses:2"]')
    player.tap(".party-actions a")
    player.press("start")
    browser.wait_for(".first-throw")
    while browser.has("[data-action=throw]"):
        player.read("[data-action=throw]", "click()")
    player.tap("#go")
    browser.wait_for("[data-position]")
    browser.evaluate(f"({PLAY})(2000)")
    player.press("score")
    browser.wait_for('[data-wins="1"]')
    while not browser.has("#champions"):
        player.press("by-hand")
        player.press("finisher")
    player.tap('a[href$="at=awards"]')
    assert "할머니" in player.read("main:has(#go:enabled)", "textContent")
    assert player.fits()
    player.press("picture")
    player.read("dialog img", "decode()")
    assert player.read("dialog img", "naturalWidth") == 1080
    player.read("dialog [data-do=close]", "click()")


def check_game_by_link(player):
    """The other phone runs on CPython, so each checks every throw that the other made."""
    browser, friend = player.browser, Phone()
    player.go("#/apart?rules=family&horses=2")
    link = player.read("[data-link]", "dataset.link")
    while link := friend.open(link).play():
        player.go("#/apart")
        browser.wait_for("#pasted")
        player.go(link)
        if player.read(f"{ACTION}, [data-link], #end", "id") == "end":
            break
        link = browser.evaluate(f"({TAKE_TURN})()")
    assert browser.has("#end") and friend.says("Review")
    position = player.read("[data-position]", "dataset.position")
    assert position == friend.host.attribute("data-position")
    assert player.fits()


def check_todays_table_and_review(player):
    player.go(f"#/today?date={SHORT_DAY}")
    game = new_game(SHORT_DAY)
    while game.winner is None:
        action = choose(game, RIVAL)
        if game.turn == PLAYER:
            offered = f'html:has([data-position="{game.position}"]) [data-action="{action}"]'
            player.read(f"{offered}:enabled", "click()")
        game.play(action)
    player.browser.evaluate(WATCH_LINK)
    player.tap("[data-do=result]:enabled")
    score = f"{finish(marks_of(game)).per_decision:.2f}"
    assert player.read(".daily-score b", "textContent") == score
    assert player.fits()

    # The computers finish one by one, and must not push the link from under a finger.
    player.browser.wait_for(f"html:not(:has(.playing)) {REVIEW_LINK}")
    assert player.browser.evaluate("Math.max(...heights) - Math.min(...heights)") < 2
    player.tap(REVIEW_LINK)
    opened_at = player.read(".review [type=range]", "value")
    board = player.read("#picture", "innerHTML")
    player.tap("#key-moment:enabled")
    assert player.read("[type=range]", "value") != opened_at
    assert player.read("#picture", "innerHTML") != board
    assert player.fits()


def check_all(browser):
    browser.evaluate(HURRY)
    for check in (check_party, check_game_by_link, check_todays_table_and_review):
        check(Player(browser))


def test_in_webkit(webkit):
    window = webkit()
    window.evaluate(SAVE_SETTINGS)
    window.wait_for("[data-image]")
    check_all(webkit())


def test_in_firefox(site_url):
    with open_firefox(quick=True) as firefox:
        firefox.open(site_url + "notices.txt")
        firefox.evaluate(SAVE_SETTINGS)
        firefox.open(site_url)
        firefox.wait_for("[data-ready]")
        check_all(firefox)
        assert firefox.errors == []

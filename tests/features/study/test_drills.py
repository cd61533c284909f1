"""Puzzles by theme, and the level that follows the player."""

import pytest

from tests.fake_host import open_app
from yut.ai.sage import appraise
from yut.core.slices import finish
from yut.features.study.model.drills import DRILLS, THEMES, Try, find_drill, level_of, next_level
from yut.features.study.model.puzzles import puzzle_game
from yut.shared.coach.model.grades import ranked
from yut.shared.coach.model.themes import theme_of


@pytest.mark.parametrize(("theme", "level"), list(zip(THEMES, (1, 3, 2, 4, 2), strict=True)))
def test_a_puzzle_has_its_theme_its_level_and_one_answer(theme, level):
    state = puzzle_game(finish(find_drill(theme, level, 1))).state
    chances = finish(appraise(state))
    best, second, *_ = ranked(chances)
    assert (theme_of(state, best, second), level_of(state, chances)) == (theme, level)
    assert chances[best] - chances[second] >= 0.015


def test_the_level_rises_after_two_right_and_falls_after_a_miss():
    tries, levels = (), []
    for number, mark in enumerate("-+++++++++++-+-"):
        tries += (Try(0, number, next_level(tries, None), mark == "+"),)
        levels.append(next_level(tries, None))
    assert levels == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5, 4, 4, 3]
    assert [next_level((), rank) for rank in (None, -15, -6, 1)] == [1, 2, 3, 4]


def test_one_puzzle_after_another():
    app, host = open_app("#/practice/theme?theme=catch")
    host.wait()
    _, reloaded = open_app(host.route, host.storage)
    reloaded.wait()
    assert reloaded.attribute("data-position") == host.attribute("data-position")
    positions = set()
    for level, shown in ((1, False), (1, False), (2, True), (1, False)):
        assert f"Level {level}" in host.text()
        positions.add(host.attribute("data-position"))
        if shown:
            app.press("reveal")
        app.act(str(ranked(app.screen.chances)[0]))
        assert ("That's the one!" in host.text()) is not shown
        app.press("onward")
        host.wait()
    assert len(positions) == 4
    assert [each.right for each in app.store.get(DRILLS, "catch")] == [True, True, False, True]
    app.open("#/practice/theme?theme=nonsense")
    assert "Catch or run Level 1 · 3 solved" in host.text()


def test_the_verdict_waits_for_the_move_and_a_key_only_finishes_the_show():
    app, host = open_app("#/practice/theme?theme=catch")
    host.reduced_motion = False
    host.wait()
    app.act(str(ranked(app.screen.chances)[0]))
    assert ("That's the one!" in host.text(), "Next one" in host.text()) == (False, False)
    quiz = app.screen
    app.key(" ")
    assert ("That's the one!" in host.text(), app.screen) == (True, quiz)

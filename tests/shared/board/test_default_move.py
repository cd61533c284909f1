"""Steps left, and the move that stands ready."""

import pytest

from tests.playing import sit
from yut import Game, analyse, choose
from yut.shared.board.model.story import places


@pytest.mark.parametrize(
    ("rules", "horse", "steps"),
    [
        *[("family", "w", 21), ("family", "5", 12), ("family", "10", 7), ("family", "0<1", 1)],
        *[("nyout", "15", 6), ("nyout", "20", 11), ("nyout", "20<21", 17), ("nyout", "24<15", 21)],
    ],
)
def test_steps_left_follow_the_heading(rules, horse, steps):
    assert Game(rules, position=f"h,h,h,h/{horse},h,h,h -").state.lead(0) == steps


def test_a_horse_that_need_only_reach_0_has_a_step_less():
    assert Game(position="h,h/19,w -", finish="touch").state.lead(0) == 1 + 20


def test_places_follow_the_heading():
    game = Game("nyout", position="h,h,h/20<21,h,h/7,h,h -")
    assert places(game.state) == [(1, 0, 0), (2, 2, 14), (3, 1, 17)]


def test_from_15_the_way_home_stands_ready_and_the_cross_is_no_shortcut():
    app, host = sit("15,h,h,h/w,w,w,w gae", "nyout")
    assert str(app.screen.cursor.action) == "gae:15-17"
    assert "Detour" in host.text()
    assert "Shortcut" not in host.text()
    assert "shortcut begins" not in sit("13,h,h,h/w,w,w,w gae", "nyout")[1].text()


def test_the_leading_bead_is_the_one_nearest_home():
    app, _ = sit("12,23<24,h,h/w,w,w,w gae", "nyout")
    assert str(app.screen.cursor.action) == "gae:12-14"


@pytest.mark.parametrize("relative", ["auntie", "grandma"])
def test_relatives_know_that_the_cross_from_15_is_the_long_way(relative):
    assert choose(Game("nyout", position="15,h,h,h/w,w,w,w do"), relative) == "do:15-16"


@pytest.mark.parametrize(
    ("rules", "position", "win"),
    [
        ("family", "19,h,h,h/w,w,w,w do,gae", "gae:19-h"),
        ("family", "19,19,h,h/w,w,w,w back,geol", "geol:19-h"),
        ("yoot", "18,h,h,h/w,w,w,w do,gae,geol", "geol:18-h"),
        ("nyout", "22,22,h,h/w,w,w,w do,yut", "yut:22-h"),
    ],
)
def test_a_move_that_wins_at_once_is_the_default_and_the_hint(rules, position, win):
    game = Game(rules, position=position)
    assert sum(chance == 1 for chance in analyse(game).values()) > 1
    assert choose(game, "sage") == win
    app, host = sit(position, rules)
    assert str(app.screen.cursor.action) == win
    app.key("ArrowDown")
    assert str(app.screen.cursor.action) != win
    app.key("h")
    host.wait()
    assert str(app.screen.cursor.action) == win

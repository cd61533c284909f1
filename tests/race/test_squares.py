"""The squares' events and refusals, and the landing hook. Whole cases are in examples.jsonl."""

from unittest.mock import patch

import pytest

from yut import BadPosition, Game, YutError
from yut.race import events as ev
from yut.race.board import WAIT
from yut.race.options import CHOICES
from yut.race.rules import RULE_SETS, Rules
from yut.race.squares import SQUARES, Landing
from yut.ui.house_rules import option_line, option_words, options_that_apply, rules_in_force

CAUGHT, CATCH = ev.Caught(0, 1, 9, 1), ev.ThrowEarned(0, "catch")


@pytest.mark.parametrize(
    ("square", "position", "after_moved"),
    [
        ("pond", "7,7,w/w,w,w", [ev.Landed(0, "pond", 9, WAIT, 2, 0), ev.TurnBegan(1)]),
        ("foal", "7,9,w/w,w,w", [ev.Landed(0, "foal", 9, 9, 2, 1), ev.TurnBegan(1)]),
        ("foal", "7,h,h/w,w,w", [ev.TurnBegan(1)]),
        ("leap", "7,22,22/w,w,w", [ev.Landed(0, "leap", 9, 22, 1, 2), ev.TurnBegan(1)]),
        ("leap", "7,w/22,w", [ev.Landed(0, "leap", 9, 22, 1, 0), ev.Caught(0, 1, 22, 1), CATCH]),
        (
            "again",
            "7,w/9,w",
            [CAUGHT, CATCH, ev.Landed(0, "again", 9, 9, 1, 0), ev.ThrowEarned(0, "square")],
        ),
    ],
)
def test_a_square_says_what_it_did(square, position, after_moved):
    assert list(Game(position=f"{position} gae", **{square: 9}).play("gae:7-9")[1:]) == after_moved


def test_a_back_do_from_the_centre_can_leap_straight_back():
    game = Game(position="22,w/w,w back", leap=21)
    assert game.play("back:22-21")[1] == ev.Landed(0, "leap", 21, 22, 1, 0)


@pytest.mark.parametrize(
    ("options", "position", "play", "then"),
    [
        ({"leap": 26}, "25,h/w,w do,back", "do:25-26", "back:22-21"),
        ({"back_enters": 19}, "w,h/w,w back,back", "back:w-19", "back:19-18"),
        ({"back_enters": 1}, "w,w/w,w back,back", "back:w-1", "back:1-0"),
        ({"back_from_0": 19}, "1,h/w,w back,back,back", "back:1-0 back:0-19", "back:19-18"),
    ],
)
def test_a_horse_put_there_by_a_rule_has_a_positions_trail(options, position, play, then):
    game = Game(position=position, **options)
    for action in play.split():
        game.play(action)
    assert game.actions() == [then]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        *(({"pond": at}, "corner or the centre") for at in (0, 5, 10, 15, "22")),
        ({"pond": 9, "leap": "9"}, "Two squares"),
        ({"foal": 29}, "from 1 to 28"),
        ({"again": True}, "from 1 to 28"),
        ({"rules": "yoot", "pond": 9}, "no option “pond” in yoot"),
    ],
)
def test_a_bad_square(options, says):
    with pytest.raises(YutError, match=says):
        Game(**options)


@pytest.mark.parametrize("square", ["pond", "leap"])
def test_no_horse_rests_on_a_pond_or_a_leap(square):
    with pytest.raises(BadPosition, match="none stays"):
        Game(position="w,w/9,w -", **{square: 9})


def test_only_a_game_that_uses_something_new_is_version_2():
    assert Game(pond="none", back_enters=False, nak=True).record().startswith("yut record 1\n")
    assert Game(catch_throws=False).record().startswith("yut record 2\n")


def test_a_rule_set_can_have_its_own_landings():
    def slide(rules, at):
        return Landing("slide", sends_to=4) if at == 9 else None

    with patch.dict(RULE_SETS, slides=Rules("slides", lands=slide)):
        game = Game("slides", position="7,w,w,w/4,w,w,w gae")
    game.play("gae:7-9")
    assert game.position == "4,w,w,w/w,w,w,w -"
    assert rules_in_force(game.rules) == [("Slide", "")]


def test_every_option_has_its_words():
    for option in CHOICES:
        assert option_line(option)
        assert option in SQUARES or len(option_words(option)[1]) == len(CHOICES[option])
    without = options_that_apply(Game(back_do=False).rules)
    assert [option for option in without if option.startswith("back_")] == ["back_do"]
    assert rules_in_force(Game(again=4).rules)[-1] == ("Once more", "Stop here, and throw again.")

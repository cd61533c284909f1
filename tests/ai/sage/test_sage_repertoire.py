"""Sage under rules that nobody has taught it."""

from dataclasses import dataclass, replace

import pytest

import yut
from yut.ai import sage
from yut.ai.sage.coverage import name_for, quick_plays
from yut.race.augments import AUGMENTS
from yut.race.board import CROSS, WAIT
from yut.race.options import CHOICES
from yut.race.rules import AUGMENTED, FAMILY, RULE_SETS, YOOT, Rules
from yut.race.squares import Landing


def swamp(rules, at):
    return Landing("swamp", sends_to=WAIT) if at == 5 else None


@dataclass(frozen=True)
class Windy(Rules):
    wind: int = 0


UNTAUGHT = {
    "a landing hook": (Rules("new", lands=swamp), "duel"),
    "a new field": (Windy("new", wind=1), "duel"),
    "another shortcut": (Rules("new", track=CROSS), "duel"),
    "yoot with a pond": (replace(YOOT, name="new", pond=3), "yoot"),
    "seven horses": (Rules("new", seatings=((2, 2, 7),), horses=7), "duel"),
    "drafts for three": (replace(AUGMENTED, name="new", seatings=((3, 3, 4),), sides=3), "house"),
}


@pytest.mark.parametrize(
    ("rules", "options", "network"),
    [
        ("family", {}, "duel"),
        ("family", {"horses": 2, "back_do": False}, "duel"),
        ("family", {"horses": 5}, "house"),
        ("family", {"sides": 4, "nak": True, "sticks": "wooden", "finish": "exact"}, "house"),
        ("family", {"catch_throws": False, "back_from_0": 19, "back_enters": 1}, "house"),
        ("family", {"pond": 1, "foal": 28, "again": 19, "leap": 21}, "house"),
        ("family", {"mark": "seoul", "back_do": False}, "duel"),
        ("family", {"mark": "seoul"}, "big-duel"),
        ("family", {"corners": 6, "horses": 2, "mark": "busan"}, "big-duel"),
        ("family", {"corners": 5, "sides": 3, "pond": 22, "leap": 35}, "big-house"),
        ("yoot", {"players": 6}, "yoot"),
        ("yoot", {"players": 3}, "yoot"),
        ("nyout", {"sides": 3, "dice": True}, "nyout"),
    ],
)
def test_known_rules_get_their_own_network_and_the_quick_game(rules, options, network):
    rules = yut.Game(rules, **options).rules
    assert (name_for(rules), sage.trained_for(rules), quick_plays(rules)) == (network, True, True)


def test_rules_are_known_by_what_they_are_and_not_by_their_name():
    assert name_for(replace(YOOT, name="box")) == "yoot"
    assert name_for(replace(FAMILY, name="yoot")) == "duel"
    sprint = Rules("sprint", seatings=((2, 2, 2),), horses=2, finish="touch")
    assert (name_for(sprint), sage.trained_for(sprint)) == ("house", True)


@pytest.mark.parametrize("kind", UNTAUGHT)
def test_untaught_rules_are_played_by_the_engine_and_said_to_be(kind, monkeypatch):
    rules, nearest = UNTAUGHT[kind]
    monkeypatch.setitem(RULE_SETS, "new", rules)
    game = yut.Game("new", seed="a")
    assert (sage.trained_for(game.rules), quick_plays(game.rules)) == (False, False)
    assert name_for(game.rules) == nearest
    for _ in range(20):
        assert all(0 < chance < 1 for chance in yut.analyse(game).values())
        game.play(game.actions()[-1])


def test_the_search_sees_a_landing_that_it_was_never_told_of(monkeypatch):
    """Two dos to 5, geol to the centre, then yut home: unless 5 sends the horse back."""
    monkeypatch.setitem(RULE_SETS, "new", Rules("new", lands=swamp))
    position = "3,h,h,h/0,h,h,h do,do,geol,yut"
    usual, swamped = (yut.analyse(yut.Game(name, position=position)) for name in ("family", "new"))
    assert usual["do:3-4"] == 1
    assert swamped["do:3-4"] < 0.5


def test_a_new_value_or_augment_is_untaught(monkeypatch):
    monkeypatch.setitem(CHOICES, "horses", (4, 6))
    assert not sage.trained_for(yut.Game(horses=6).rules)
    assert (name_for(AUGMENTED), sage.trained_for(AUGMENTED)) == ("augments", True)
    monkeypatch.setitem(AUGMENTS, "long-dog", replace(AUGMENTS["yut-leap"], id="long-dog"))
    assert (sage.trained_for(AUGMENTED), sage.trained_for(FAMILY)) == (False, True)

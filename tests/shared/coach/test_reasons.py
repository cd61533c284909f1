"""The coach's reasons: each compares two moves, and is true."""

from itertools import permutations

import pytest

import yut
from tools.bench.reasons import KINDS, check, measure
from tools.claims import Facts, holds
from yut.race.notation import read_action
from yut.race.turn import legal
from yut.shared.coach.model.reasons import Point, Reason, reasons
from yut.shared.coach.model.themes import Theme, theme_of
from yut.shared.coach.views.reasons import sentence, why, why_best


def choice(position, better, other, rules="family", **options):
    state = yut.Game(rules, position=position, **options).state
    return state, read_action(better, state), read_action(other, state)


def said(*where, **options):
    return " ".join(map(sentence, reasons(*choice(*where, **options))))


@pytest.mark.parametrize(
    ("position", "better", "other", "options", "words"),
    [
        ("6,w,w,w/8,8,h,h gae", "gae:6-8", "gae:w-2", {}, "catches 2 horses and undoes 16 steps"),
        ("1,7,w,w/3,9,h,h gae", "gae:7-9", "gae:1-3", {}, "This catch undoes 9 steps, not 3"),
        ("3,w,w,w/19,h,h,h gae", "gae:3-5", "gae:w-2", {}, "a shortcut, which saves 4 steps"),
        ("13,w,h,h/11,h,h,h geol", "geol:13-16", "geol:w-3", {}, "caught is 6%, not 38%"),
        ("6,w,h,h/12,h,h,h gae,yut", "gae:6-8", "gae:w-2", {}, "rest of the hand can then catch"),
        (
            "6,w,h,h/11,h,h,h geol",
            "geol:6-9",
            "geol:w-3",
            {},
            "catch for 38% of next throws, not 6%",
        ),
        ("19,h,h,h/w,w,w,w back,gae", "gae:19-h", "back:19-18", {}, "It wins the game"),
        ("7,w,h,h/19,h,h,h gae", "gae:w-2", "gae:7-9", {"pond": 9}, "keeps out of the pond"),
        ("7,w,h,h/19,h,h,h gae", "gae:7-9", "gae:w-2", {"foal": 9}, "A waiting horse joins it"),
        ("7,w,h,h/19,h,h,h gae", "gae:7-9", "gae:w-2", {"again": 9}, "It earns another throw"),
        ("7,w,h,h/22,h,h,h gae", "gae:7-9", "gae:w-2", {"leap": 9}, "undoes 17 steps"),
        # The rival's do lands on the leap, and so on the centre.
        ("21,w,h,h/8,h,h,h do", "do:w-1", "do:21-22", {"leap": 9}, "caught is 0%, not 19%"),
    ],
)
def test_a_reason_compares_the_two_moves(position, better, other, options, words):
    assert words in said(position, better, other, **options)


@pytest.mark.parametrize(
    ("rules", "position", "false_words"),
    [
        ("yoot", "18,18,18,h/9,17,22,27 do,yut", "hand"),
        ("nyout", "3,11,11,15/20,20,23,23 gae", "at a shortcut, which saves 16"),
        ("nyout", "15,h,h,h/5,19,22,28 do", "other horses"),
    ],
)
def test_positions_that_invite_a_false_reason(rules, position, false_words):
    state = yut.Game(rules, position=position).state
    found = {}
    for pair in permutations(legal(state), 2):
        found |= check(state, *pair)
    assert set(found.values()) == {True}
    assert false_words not in " ".join(found)


def test_the_way_across_from_east_is_no_shortcut():
    assert "shortcut, which" not in said(
        "3,11,11,15/20,20,23,23 gae", "gae:15-23", "gae:11-13", "nyout"
    )
    words = said("15,h,h,h/5,19,22,28 do", "do:15-16", "do:15-24", "nyout")
    assert "Steps to home, in all: 5, not 21." in words


@pytest.mark.parametrize("kind", KINDS)
def test_every_sentence_holds_in_random_positions(kind):
    counts = measure(kind, 20)
    assert counts["false"] == 0
    assert counts["sentences"] > 40


def test_the_second_opinion_refuses_what_is_false_or_unknown():
    state, *pair = choice("13,w,h,h/11,h,h,h geol", "geol:13-16", "geol:w-3")
    this, other = (Facts(state, action) for action in pair)
    assert holds("The risk of being caught is 6%, not 38%.", this, other)
    assert not holds("The risk of being caught is 0%, not 38%.", this, other)
    assert not holds("It looks nice.", this, other)
    for point in Point:
        for later in (False, True):
            assert not holds(sentence(Reason(point, 1, 3, 2, later)), this, other), point


def test_two_uses_of_one_result_are_not_both_promised():
    where = choice("22,23,w,h/3,9,w,h do,gae", "gae:w-2", "do:22-27", "nyout")
    assert said("22,23,w,h/3,9,w,h do,gae", "gae:w-2", "do:22-27", "nyout").count("can then") > 1
    assert why(where[0], {}, *where[1:]) == ["The rest of the hand can then catch."]


def test_with_no_reason_the_coach_claims_none():
    state, first, second = choice("7,9,h,h/19,h,h,h geol", "geol:9-12", "geol:7-10", "yoot")
    assert why(state, {first: 0.531, second: 0.5}, first, second) == [
        "Sage puts it 3.1 points ahead, for no one simple reason."
    ]
    close = {first: 0.5, second: 0.499}
    assert why_best(state, close, first) == ["Every choice here is about as good."]


@pytest.mark.parametrize(
    ("position", "better", "other", "theme"),
    [
        ("6,w,w,w/8,8,h,h gae", "gae:6-8", "gae:w-2", Theme.CATCH),
        ("13,w,h,h/11,h,h,h geol", "geol:13-16", "geol:w-3", Theme.CATCH),
        ("2,w,w,w/19,h,h,h gae", "gae:2-4", "gae:w-2", Theme.STACK),
        ("3,w,w,w/19,h,h,h gae", "gae:3-5", "gae:w-2", Theme.CORNER),
        ("3,w,w,w/19,h,h,h gae,yut", "gae:3-5", "yut:3-7", Theme.ORDER),
        ("19,w,w,w/27,h,h,h gae", "gae:19-h", "gae:w-2", Theme.HOME),
        ("6,w,w,w/19,h,h,h gae", "gae:6-8", "gae:w-2", Theme.OTHER),
    ],
)
def test_kinds_of_decision(position, better, other, theme):
    assert theme_of(*choice(position, better, other)) is theme

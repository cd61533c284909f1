"""House rules, seatings and who starts."""

from collections import Counter

import pytest

from yut import Game, YutError
from yut.core.sticks import Result
from yut.play.draws import draw_fall
from yut.race.options import make_rules

NOBODY = "w,w,w,w"


@pytest.mark.parametrize(
    ("options", "horses", "hand", "actions"),
    [
        ({}, "1,h,h,h", "back", "back:1-0"),
        ({"back_from_1": "waiting"}, "1,h,h,h", "back", "back:1-w"),
        ({"back_from_1": "home"}, "1,h,h,h", "back", "back:1-h"),
        ({}, "18,h,h,h", "gae,geol,mo", "gae:18-0 geol:18-h mo:18-h"),
        ({"finish": "touch"}, "18,h,h,h", "do,gae,mo", "do:18-19 gae:18-h mo:18-h"),
        ({"finish": "touch"}, "1,h,h,h", "back", "back:1-h"),
        ({"finish": "exact"}, "18,h,h,h", "gae,geol,mo", "gae:18-0 geol:18-h"),
        ({}, "5,10,15,22", "do", "do:5-20 do:10-25 do:15-16 do:22-27"),
        (
            {"shortcuts": "optional"},
            "5,10,15,22",
            "do",
            "do:5-20 do:5-6 do:10-25 do:10-11 do:15-16 do:22-27 do:22-23",
        ),
    ],
)
def test_moves(options, horses, hand, actions):
    game = Game(position=f"{horses}/{NOBODY} {hand}", **options)
    assert sorted(game.actions()) == sorted(actions.split())


@pytest.mark.parametrize(
    ("again", "catch", "turn"),
    [(True, "yut:w-4", 0), (False, "yut:w-4", 1), (False, "mo:w-5", 1), (False, "geol:w-3", 0)],
)
def test_a_catch_made_with_yut_or_mo(again, catch, turn):
    game = Game(position=f"{NOBODY}/3,4,5,w {catch.split(':')[0]}", yut_catch_throws=again)
    game.play(catch)
    assert game.turn == turn


@pytest.mark.parametrize("horses", [2, 3, 4, 5])
def test_horses(horses):
    assert Game(horses=horses).position.count("w") == 2 * horses
    game = Game(position=f"0{',h' * (horses - 1)}/w{',w' * (horses - 1)} do")
    game.play("do:0-h")
    assert game.winner == 0


def falls(name="family", **options):
    rules = make_rules(name, options)
    return [draw_fall(rules, "house", n) for n in range(1, 4001)]


def test_without_back_do_the_marked_stick_is_a_do():
    pairs = {(a.name, b.name) for a, b in zip(falls(), falls(back_do=False), strict=True) if a != b}
    assert pairs == {("back", "do")}


def test_wooden_sticks_fall_flat_six_times_in_ten():
    flats = sum(sum(fall.sticks) for fall in falls(sticks="wooden"))
    assert flats / 16000 == pytest.approx(0.6, abs=0.012)


def test_nak_wastes_one_throw_in_twenty_and_shifts_no_other():
    changed = [b for a, b in zip(falls(), falls(nak=True), strict=True) if a != b]
    assert {fall.name for fall in changed} == {"nak"}
    assert len(changed) == pytest.approx(200, abs=40)


def test_nak_wastes_only_that_throw():
    game = Game(nak=True)
    game.play("throw:yut")
    game.play("throw:nak")
    assert game.actions() == ["yut:w-4"]


def test_dice_show_an_odd_face_for_each_flat_side():
    rolled = falls("nyout", dice=True)
    assert all(fall.result == (sum(face % 2 for face in fall.dice) or Result.MO) for fall in rolled)
    faces = Counter(face for fall in rolled for face in fall.dice)
    assert dict(faces) == pytest.approx(dict.fromkeys(range(1, 7), 16000 / 6), rel=0.06)


@pytest.mark.parametrize(
    ("rules", "players", "sides", "horses"),
    [
        ("family", 3, 3, 4),
        ("yoot", 3, 3, 3),
        ("yoot", 4, 2, 4),
        ("yoot", 6, 3, 4),
        ("nyout", 3, 3, 3),
        ("nyout", 4, 4, 4),
    ],
)
def test_players_take_turns_and_partners_share_a_side(rules, players, sides, horses):
    game = Game(rules, players=players, seed="seats")
    assert [side.waiting for side in game.state.sides] == [horses] * sides
    for turn in range(2 * players):
        assert game.player == (game.opening.first + turn) % players
        assert game.turn == game.player % sides
        game.play("throw:nak")


@pytest.mark.parametrize(("rules", "scores"), [("yoot", range(1, 6)), ("nyout", range(1, 7))])
def test_the_highest_opening_starts_and_ties_go_again(rules, scores):
    openings = [Game(rules, players=4, seed=seed).opening for seed in range(60)]
    for first, rounds in openings:
        left = [0, 1, 2, 3]
        for scored in map(dict, rounds):
            assert list(scored) == left
            left = [player for player in left if scored[player] == max(scored.values())]
        assert left == [first]
    assert any(len(rounds) > 1 for _, rounds in openings)
    assert {score for _, rounds in openings for _, score in rounds[0]} == set(scores)


def test_who_starts_in_family_and_augments():
    assert {Game("family", seed=seed).turn for seed in range(20)} == {0}
    assert {Game("augments", seed=seed).turn for seed in range(20)} == {0, 1}


def test_options_are_read_kindly():
    typed = Game(" Family ", **{"Back-Do": "OFF", "horses": " 3", "finish": "Exact"})
    assert typed.rules == Game(back_do=False, horses=3, finish="exact").rules


@pytest.mark.parametrize(
    ("rules", "options", "says"),
    [
        ("chess", {}, "family, augments, yoot, nyout"),
        ("family", {"sides": 5}, "can be 2, 3, 4, not “5”"),
        ("yoot", {"players": 5}, "can be 2, 3, 4, 6"),
        ("yoot", {"players": 4, "sides": 3}, "cannot make"),
        ("family", {"horses": 6}, "2, 3, 4, 5"),
        ("family", {"back_do": "perhaps"}, "yes, no"),
        ("family", {"colour": "red"}, "no option “colour”"),
        ("yoot", {"back_do": True}, "no option “back_do” in yoot"),
        ("family", {"seed": "x" * 201}, "up to 200"),
        ("family", {"seed": 1.5}, "cannot be used"),
        ("family", {"seed": "\ud800"}, "cannot be used"),
    ],
)
def test_a_bad_set_up_says_what_would_do(rules, options, says):
    with pytest.raises(YutError, match=says):
        Game(rules, **options)

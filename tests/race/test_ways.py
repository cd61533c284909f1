"""A position can say how a horse came, and then offers the moves that the game did."""

import random
from pathlib import Path

import pytest

from yut import BadPosition, Game, View
from yut.app.links import read_route
from yut.core.sticks import Result
from yut.play.replay import decode, encode
from yut.play.seats import Seat
from yut.race.horses import carry
from yut.race.moves import moves
from yut.race.odds import fall_odds
from yut.race.options import house_rules
from yut.race.position import read_position
from yut.race.state import Side, State

SAMPLES = Path(__file__).parent.parent / "samples"


def futures(rules, stack):
    """The moves of a lone stack, and its moves after each of its back-dos."""
    hand = tuple(filter(None, fall_odds(rules)))
    side = Side((stack._replace(dash=False),), 0)
    for _ in range(25):
        found = moves(State(rules, (side,), hand=hand)) if side.stacks else []
        yield {(str(move), move.path) for move in found}
        if not found or found[0].result != Result.BACK:
            return
        side = carry(rules.track, side, found[0])._replace(waiting=0)


@pytest.mark.parametrize(
    ("rules", "options", "met"),
    [
        ("family", {}, {"22<26", "16<24", "0<1", "0<28", "0<26", "0<24"}),
        ("family", {"shortcuts": "optional", "back_from_0": 1, "leap": 7}, {"22<26", "0<1"}),
        ("family", {"back_from_0": 19, "back_enters": 19, "foal": 16, "sides": 3}, {"15<24"}),
        ("family", {"shortcuts": "optional", "back_do": False}, {"22<26"}),
        ("augments", {}, {"22<26", "16<24"}),
        ("yoot", {}, set()),
        ("nyout", {}, {"24<15", "23<24", "22<23", "21<22", "20<21", "22<26"}),
    ],
)
def test_a_written_position_offers_the_moves_of_the_game(rules, options, met):
    chance, written, checked = random.Random(1), set(), set()
    for seed in range(25):
        game = Game(rules, seed=seed, **options)
        falls = ["throw", "throw", "throw", *["throw:back"] * game.rules.back_do]
        while game.winner is None and len(game.history) < 400:
            game.play(chance.choice(falls if game.actions() == ["throw"] else game.actions()))
            stacks = [stack for side in game.state.sides for stack in side.stacks]
            if checked.issuperset(stacks):
                continue
            text = game.full_position
            read = read_position(text, rules, house_rules(game.rules))
            read_stacks = {stack.at: stack for side in read.sides for stack in side.stacks}
            for stack in set(stacks) - checked:
                again = read_stacks[stack.at]
                assert list(futures(game.rules, again)) == list(futures(game.rules, stack)), text
            checked.update(stacks)
            written.update(horse for horse in text.replace("/", ",").replace(" ", ",").split(","))
    ways = {horse for horse in written if "<" in horse}
    assert ways >= met
    assert bool(ways) == bool(met)


def test_back_dos_retrace_the_way_and_position_stays_plain():
    game = Game(position="16<24,w/w,w back,back,back")
    assert (game.position, game.full_position) == (
        "16,w/w,w back,back,back",
        "16<24,w/w,w back,back,back",
    )
    assert View(game.state).full_position == game.full_position
    for action in ("back:16-15", "back:15-24", "back:24-23"):
        game.play(action)


@pytest.mark.parametrize(
    "horses", ["22<26,22<26", "22,22<26", "22 < 26, 22", "22＜26,22", "22&lt;26,22", "22<10,22<25"]
)
def test_a_way_as_people_write_it(horses):
    assert Game(position=f"{horses}/w,w back").full_position == "22<26,22<26/w,w back"


@pytest.mark.parametrize("sign", ["<", "%3C", "%3c", "&lt;"])
def test_a_way_in_a_link(sign):
    _, query = read_route(f"#/play?seed=a&amp;position=22{sign}26,w/w,w%20back입니다")
    assert Game(**query).actions() == ["back:22-26"]


@pytest.mark.parametrize(
    ("rules", "horses", "code"),
    [
        ("family", "3<26,w", "no-way"),
        ("family", "1<0,w", "no-way"),
        ("family", "22<23,w", "no-way"),
        ("augments", "0<1,w", "no-way"),
        ("family", "22<26,22<21", "two-ways"),
        ("family", "w<3,w", "unknown-way"),
        ("family", "22<,w", "unknown-way"),
        ("family", "22<26<25,w", "unknown-way"),
    ],
)
def test_a_way_that_cannot_be_is_refused(rules, horses, code):
    with pytest.raises(BadPosition) as refusal:
        Game(rules, position=f"{horses},w,w/w,w,w,w -")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("begin", "version"),
    [
        ({"position": "22<26,w/w,w back"}, 3),
        ({"position": "22,w/w,w back", "turn": 1}, 3),
        ({"position": "22<21,w/w,w back", "turn": 0}, 1),
        ({"position": "22<26,w/w,w do", "back_do": False}, 1),
    ],
)
def test_records_and_codes_keep_it_under_a_version_that_older_readers_refuse(begin, version):
    game = Game(seed="a", **begin)
    game.play(game.actions()[0])
    code = encode(game, (Seat(), Seat()))
    assert game.record().startswith(f"yut record {version}\n")
    assert code.startswith(str(version))
    for again in (Game.load(game.record()), decode(code)[0]):
        assert (again.record(), again.turn) == (game.record(), game.turn)


def test_version_3_opens_for_good():
    game = Game.load((SAMPLES / "record-3.yut").read_bytes())
    assert (game.history[0].before.turn, game.full_position) == (1, "0<1,w/26,w -")
    assert decode((SAMPLES / "replay-3.txt").read_text())[0].history == game.history


def test_the_side_to_play_may_be_any():
    game = Game(position="1,w/2,w/3,w do", turn=2)
    assert [side.places()[0] for side in game.state.sides] == [2, 3, 1]
    assert (game.turn, game.player, game.position) == (2, 2, "1,w/2,w/3,w do")
    with pytest.raises(BadPosition, match="from 0 to 1"):
        Game(position="1,w/2,w do", turn=2)

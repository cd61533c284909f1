"""Sources of chance."""

import copy
import pickle
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from unittest.mock import patch

import pytest

from yut import BadRecord, Game, IllegalAction, YutError
from yut.core.chance import draw
from yut.play.draws import Draw, Source
from yut.play.replay import decode, decoding, encode, encoding
from yut.play.seats import Seat
from yut.play.sources import SOURCES, ByTurn
from yut.race.odds import fall_odds

SAMPLES = Path(__file__).parent.parent / "samples"
SEATS = Seat(), Seat("grandma")


def played(game, actions, choice=0):
    while len(game.history) < actions and game.actions():
        game.play(game.actions()[choice])
    return game


def today():
    return Game(seed="today:2026-01-01", chance="by-turn")


def test_each_turn_of_each_side_has_its_own_stream():
    game = played(today(), 200)
    found = [f"{stream}#{n}" for _, (_, stream, n) in game.draws()]
    assert found[:3] == ["throw:0:1#1", "throw:1:1#1", "throw:0:2#1"]
    # The second side's fourth turn begins with a yut.
    assert found[7:9] == ["throw:1:4#1", "throw:1:4#2"]
    for throw, at in game.draws():
        assert throw.action.sticks == tuple(byte < 128 for byte in draw(*at)[:4])


def test_other_moves_shift_nobodys_later_turns():
    def firsts(game):
        return {at.stream: throw.action for throw, at in game.draws() if at.n == 1}

    one, other = played(today(), 80), played(today(), 80, choice=-1)
    assert [at for _, at in one.draws()] != [at for _, at in other.draws()]
    assert list(firsts(one).items())[:18] == list(firsts(other).items())[:18]


@pytest.mark.parametrize(
    "carry",
    [
        copy.copy,
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: Game.load(game.record()),
        lambda game: decode(encode(game, SEATS))[0],
        lambda game: Game.begin(game.head()),
        lambda game: game.undo(17) or game,
    ],
)
def test_the_source_goes_wherever_the_game_does(carry):
    assert played(carry(played(today(), 30)), 90).history == played(today(), 90).history


def test_a_game_on_shared_throws_takes_no_real_sticks():
    with pytest.raises(IllegalAction, match="None can be entered"):
        today().play("throw:mo")


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"chance": "tea"}, "unknown-chance"),
        ({"chance": "by-turn 7"}, "bad-chance"),
        ({"chance": ByTurn("a"), "seed": "b"}, "two-seeds"),
        ({"chance": ByTurn("a" * 201)}, "bad-seed"),
    ],
)
def test_a_bad_source(given, code):
    with pytest.raises(YutError) as refused:
        Game(**given)
    assert refused.value.code == code


def test_version_2_means_what_it_always_has():
    record = (SAMPLES / "record-2.yut").read_text(encoding="utf-8")
    link = record.splitlines()[0].removeprefix("# ")
    game = Game.load(record)
    assert (game.position, game.record()) == ("h,h,h/13,h,h -", record.partition("\n")[2])
    assert decode(link)[0].history == game.history


def test_a_long_game_is_read_and_written_in_slices():
    game = Game()
    for _ in range(500):
        game.play("throw:nak")
    assert len(list(encoding(game, SEATS))) == 10
    assert len(list(decoding(encode(game, SEATS)))) == 10
    # A record's 500 lines are gone through twice before that.
    assert len(list(Game.loading(game.record()))) == 4 + 10


def test_the_odds_of_a_fall_count_nak():
    assert [odds * 16 for odds in fall_odds(Game().rules).values()] == [1, 3, 6, 4, 1, 1]
    odds = fall_odds(Game(nak=True, back_do=False).rules)
    assert (odds[None], odds[1], sum(odds.values())) == (Fraction(1, 20), Fraction(19, 80), 1)


@dataclass(frozen=True)
class Told(Source):
    """A seed for each turn, as far as they have been told."""

    words: tuple[str, ...] = ()
    name = "told"

    def offer_seed(self, at):
        return self.words[at.game_turn - 1] if at.game_turn <= len(self.words) else None

    def throw_draw(self, at):
        return (seed := self.offer_seed(at)) and Draw(seed, "throw", at.turn_throw)

    def details(self):
        return " ".join(self.words)

    @classmethod
    def read(cls, seed, details):
        return cls(seed, tuple(details.split()))


@patch.dict(SOURCES, told=Told)
def test_a_source_is_added_in_one_place_and_may_keep_the_game_waiting():
    game = played(Game("augments", chance=Told("s", ("One",))), 50)
    assert (game.actions(), game.winner, game.state.draft) == ([], None, 0)
    assert "chance: told One\n" in game.record()
    assert decode(encode(game, SEATS))[0].history == game.history

    later = Game.load(game.record().replace("One", "One Two"))
    assert (later.history, len(later.actions())) == (game.history, 3)
    with pytest.raises(IllegalAction, match="cannot be made here yet"):
        played(later, 50)
    assert {at.seed for _, at in later.draws()} == {"One", "Two"}
    del SOURCES["told"]
    with pytest.raises(BadRecord, match="no source of chance called “told”"):
        Game.load(game.record())

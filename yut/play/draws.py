"""Chance as a source that a game asks. Stream names are permanent (docs/package/formats.md)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import ClassVar, NamedTuple, Self

from yut.core.chance import draw, draw_below
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.sticks import Sticks, read_sticks
from yut.race.actions import Fall, Offer
from yut.race.odds import NAK_ONE_IN
from yut.race.rules import Rules

_OFFERED = 3
_NONE_LOST = frozenset[int]()


class Opening(NamedTuple):
    """The player who starts, and each round of (player, score) that settled it."""

    first: int
    rounds: tuple[tuple[tuple[int, int], ...], ...] = ()


class Moment(NamedTuple):
    """Where a game stands as it asks for chance. Sides count from 0 and the rest from 1."""

    side: int
    # Which of the side's own turns this is, and which of the whole game's.
    side_turn: int
    game_turn: int
    # Which drawn throw comes next: of this turn, and of the whole game.
    turn_throw: int
    game_throw: int


class Draw(NamedTuple):
    """The arguments of `draw` for one throw. Its stream begins with `throw`."""

    seed: str
    stream: str
    n: int


@dataclass(frozen=True)
class Source:
    """The usual source of chance, one seed. Any other overrides what it does differently.

    A source is a frozen value, so the same moment always gets the same answer. One that does not
    know an answer yet gives None, and the game waits.
    """

    seed: str

    name: ClassVar[str] = "seed"
    takes_real_sticks: ClassVar[bool] = True

    def throw_draw(self, at: Moment) -> Draw | None:
        return Draw(self.seed, "throw", at.game_throw)

    def fall(self, rules: Rules, side: int, drawn: Draw) -> Fall:
        """How a side's sticks fall on a draw."""
        return draw_fall(rules, drawn.seed, drawn.n, drawn.stream)

    def offer_seed(self, at: Moment) -> str | None:
        return self.seed

    def opening(self, rules: Rules) -> Opening:
        return draw_opening(rules, self.seed)

    @property
    def lost_turns(self) -> frozenset[int]:
        """The turns of the whole game, from 1, that pass with nothing played."""
        return _NONE_LOST

    def details(self) -> str:
        """What a record needs besides the name and the seed: ASCII words on one line."""
        return ""

    def findings(self) -> list[str]:
        """What reading it has proved, a sentence each, for whoever checks a record."""
        return []

    @classmethod
    def read(cls, seed: str, details: str) -> Self:
        """The source whose `details()` these are, or a `YutError`."""
        if details:
            raise YutError(
                "bad-chance",
                N_("The source of chance “{name}” cannot use {details}."),
                name=cls.name,
                details=quote(details),
            )
        return cls(seed)


def draw_fall(rules: Rules, seed: str, n: int, stream: str = "throw") -> Fall:
    """Throw n of a stream. Its 낙 comes from the stream that has `nak` in place of `throw`."""
    drawn = draw(seed, stream, n)
    limit = rules.flat_limit
    sticks = drawn[0] < limit, drawn[1] < limit, drawn[2] < limit, drawn[3] < limit
    if rules.nak and draw_below(seed, "nak" + stream.removeprefix("throw"), n, NAK_ONE_IN) == 0:
        return Fall(None, sticks)
    if not rules.dice:
        return _fall_of(sticks, rules.back_do, rules.mark)
    # The sticks decide odd or even, and the draw's next bytes which such face.
    faces = zip(sticks, drawn[4:], strict=False)
    dice = tuple(2 * (byte % 3) + 2 - flat for flat, byte in faces)
    return Fall(read_sticks(sticks, rules.back_do, rules.mark), sticks, dice)


@cache
def _fall_of(sticks: Sticks, back_do: bool, mark: str) -> Fall:
    return Fall(read_sticks(sticks, back_do, mark), sticks)


def draw_offer(seed: str, pool: Sequence[str], side: int) -> Offer:
    shuffled = sorted(pool, key=lambda augment: draw(seed, f"offer:{augment}", side + 1))
    return Offer(tuple(shuffled[:_OFFERED]))


def draw_opening(rules: Rules, seed: str) -> Opening:
    if rules.who_starts == "first-seat":
        return Opening(0)
    if rules.who_starts == "seed":
        return Opening(draw_below(seed, "start", 1, rules.players))
    draws, rounds = count(1), []
    tied = list(range(rules.players))
    while len(tied) > 1:
        scores = {player: _opening_score(rules, seed, next(draws)) for player in tied}
        rounds.append(tuple(scores.items()))
        tied = [player for player in tied if scores[player] == max(scores.values())]
    return Opening(tied[0], tuple(rounds))


def _opening_score(rules: Rules, seed: str, n: int) -> int:
    if rules.who_starts == "die":
        return 1 + draw_below(seed, "die", n, 6)
    sticks = tuple(byte < rules.flat_limit for byte in draw(seed, "opening", n)[:4])
    return int(read_sticks(sticks, back_do=False))

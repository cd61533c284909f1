"""Altered sticks: how each falls, and the odds of any four."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from yut.core.chance import draw
from yut.core.i18n import N_
from yut.core.sticks import FAIR, Result
from yut.play.draws import Draw
from yut.play.sources import ByTurn
from yut.race.actions import Fall
from yut.race.rules import Rules

PLAYER = 0


class Stick(NamedTuple):
    id: str
    name: str
    effect: str
    price: int = 0
    # It falls flat when its byte is below this, unless it goes by the others.
    limit: int = FAIR
    follows: Literal["", "left", "against", "most"] = ""
    # The first of the four always has the mark.
    marked: bool = False


Four = tuple[Stick, ...]

PLAIN = Stick("plain", N_("Plain Stick"), N_("Lands flat half the time."))
PLAIN_FOUR: Four = (PLAIN,) * 4

# fmt: off
STICKS = (
    Stick("plank", N_("Plank"), N_("Lands flat 7 times in 8."), 5, limit=224),
    Stick("birch", N_("Birch Stick"), N_("Lands flat 3 times in 4."), 3, limit=192),
    Stick("chestnut", N_("Chestnut Stick"), N_("Lands flat 1 time in 4."), 2, limit=64),
    Stick("log", N_("Round Log"), N_("Lands flat 1 time in 16."), 3, limit=16),
    Stick("inked", N_("Inked Stick"),
          N_("Lands flat 3 times in 4, and has the mark: alone, it is a Back-do."), 3,
          limit=192, marked=True),
    Stick("twin", N_("Twin Stick"), N_("Lands as the stick before it does."), 11, follows="left"),
    Stick("frog", N_("Green Frog"), N_("Lands the other way from the stick before it."), 2,
          follows="against"),
    Stick("tactful", N_("Tactful Stick"), N_("Lands as most of the other three do."), 12,
          follows="most"),
)
# fmt: on


def places_for(stick: Stick) -> range:
    """The first place has no stick before it."""
    return range(stick.follows in ("left", "against"), 4)


def fall_of(four: Four, tossed: Sequence[bool], marked: Result) -> Fall:
    """The fall, once each stick that goes by the others has turned, from first to last."""
    flat = list(tossed)
    for place, stick in enumerate(four):
        if stick.follows == "most":
            flat[place] = sum(flat) - flat[place] >= 2
        elif stick.follows:
            flat[place] = flat[place - 1] == (stick.follows == "left")
    alone = sum(flat) == 1 and (flat[0] or four[flat.index(True)].marked)
    return Fall(marked if alone else Result(sum(flat) or 5), tuple(flat))


@cache
def odds(four: Four) -> dict[Result, float]:
    """The chance of each result under the family's rules, before any charm."""
    chances = dict.fromkeys(map(Result, (-1, 1, 2, 3, 4, 5)), 0.0)
    for tossed in product((True, False), repeat=4):
        each = (s.limit if flat else 256 - s.limit for s, flat in zip(four, tossed, strict=True))
        result = fall_of(four, tossed, Result.BACK).result
        assert result is not None
        chances[result] += prod(each) / 256**4
    return chances


def steps_a_turn(four: Four) -> float:
    """On average, with the throws that Yut and Mo earn."""
    chances = odds(four)
    again = chances[Result.YUT] + chances[Result.MO]
    return sum(result * chance for result, chance in chances.items()) / (1 - again)


@dataclass(frozen=True)
class OwnSticks(ByTurn):
    """The player throws their own four sticks. Hosts throw plain ones."""

    four: Four = PLAIN_FOUR

    def fall(self, rules: Rules, side: int, drawn: Draw) -> Fall:
        usual = super().fall(rules, side, drawn)
        if side != PLAYER or usual.result is None or self.four == PLAIN_FOUR:
            return usual
        tossed = [byte < stick.limit for stick, byte in zip(self.four, draw(*drawn), strict=False)]
        return fall_of(self.four, tossed, rules.marked)

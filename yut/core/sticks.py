"""Four sticks, and the result that they show."""

from enum import IntEnum
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

from yut.core.chance import draw

Sticks = tuple[bool, ...]
"""Whether each of the four fell flat side up. The first carries the mark."""

# A stick falls flat when its byte is below the limit.
FAIR = 128
WOODEN = 154


class Result(IntEnum):
    """What a throw shows. Its value is its steps."""

    BACK = -1
    DO = 1
    GAE = 2
    GEOL = 3
    YUT = 4
    MO = 5

    def __str__(self) -> str:
        return self._name_.lower()  # `name` is a slow property, and every move is named.

    @property
    def throws_again(self) -> bool:
        return self >= Result.YUT


HANGUL = dict(zip(Result, ("빽도", "도", "개", "걸", "윷", "모"), strict=True))


def throw_sticks(seed: str, n: int, limit: int = FAIR) -> Sticks:
    """How the sticks fall on throw n, counting from 1."""
    return tuple(byte < limit for byte in draw(seed, "throw", n)[:4])


def read_sticks(sticks: Sticks, back_do: bool = True) -> Result:
    flats = sum(sticks)
    if back_do and flats == 1 and sticks[0]:
        return Result.BACK
    return Result(flats or 5)


@cache
def odds(back_do: bool = True, limit: int = FAIR) -> dict[Result, Fraction]:
    """The exact chance of each result that is in play."""
    flat = Fraction(limit, 256)
    chances: dict[Result, Fraction] = {}
    for sticks in product((True, False), repeat=4):
        result = read_sticks(sticks, back_do)
        chance = prod(flat if stick else 1 - flat for stick in sticks)
        chances[result] = chances.get(result, Fraction()) + chance
    return dict(sorted(chances.items()))

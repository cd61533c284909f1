"""Four sticks, and the result that they show."""

from enum import IntEnum
from fractions import Fraction
from functools import cache, cached_property
from itertools import product
from math import prod

from yut.core.chance import draw

Sticks = tuple[bool, ...]
"""Whether each of the four fell flat side up. The first carries the mark."""

# A stick falls flat when its byte is below the limit.
FAIR = 128
WOODEN = 154


class Result(IntEnum):
    """What a throw shows. Its value is its steps, or below 0 for the marked stick alone."""

    BACK = -1
    DO = 1
    GAE = 2
    GEOL = 3
    YUT = 4
    MO = 5
    # In place of BACK, by the house rule `mark`.
    SEOUL = -3
    BUSAN = -2

    def __str__(self) -> str:
        return self._name_.lower()  # `name` is a slow property, and every move is named.

    @cached_property
    def throws_again(self) -> bool:
        return self >= Result.YUT

    @cached_property
    def flies(self) -> bool:
        """Whether it puts a waiting horse far up the board: 서울 and 부산."""
        return self < Result.BACK

    @cached_property
    def steps(self) -> int:
        """For a horse on the board."""
        return 1 if self.flies else int(self)


HANGUL = dict(zip(Result, ("빽도", "도", "개", "걸", "윷", "모", "서울", "부산"), strict=True))

# By the option `mark`: what the marked stick alone can be.
MARKED = {str(result): result for result in Result if result < 0}


def throw_sticks(seed: str, n: int, limit: int = FAIR) -> Sticks:
    """How the sticks fall on throw n, counting from 1."""
    return tuple(byte < limit for byte in draw(seed, "throw", n)[:4])


def read_sticks(sticks: Sticks, back_do: bool = True, mark: str = "back") -> Result:
    flats = sum(sticks)
    if back_do and flats == 1 and sticks[0]:
        return MARKED[mark]
    return Result(flats or 5)


@cache
def odds(back_do: bool = True, limit: int = FAIR, mark: str = "back") -> dict[Result, Fraction]:
    """The exact chance of each result that is in play."""
    flat = Fraction(limit, 256)
    chances: dict[Result, Fraction] = {}
    for sticks in product((True, False), repeat=4):
        result = read_sticks(sticks, back_do, mark)
        chance = prod(flat if stick else 1 - flat for stick in sticks)
        chances[result] = chances.get(result, Fraction()) + chance
    return dict(sorted(chances.items()))

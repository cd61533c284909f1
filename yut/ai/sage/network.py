"""The value network, in whole numbers.

A row of weights is one long integer with a lane for each unit, so that Python adds a whole row,
or zeroes every negative unit, in one step of compiled code.
"""

from collections.abc import Sequence
from itertools import compress
from math import exp
from operator import mul, sub
from struct import Struct

Chances = tuple[float, ...]

NARROW = 32
# What 1.0 is in the first layer's weights, and in the other two's.
FIRST_UNIT, LATER_UNIT = 1 << 9, 1 << 11
_SCORE_UNIT = FIRST_UNIT * LATER_UNIT * LATER_UNIT
_LONGEST_ODDS = 30.0


def lanes(values: Sequence[int], bits: int) -> int:
    return sum(value << bits * lane for lane, value in enumerate(values))


class Network:
    """Rows summed to `width` units, then `NARROW` units, then a score for each role."""

    def __init__(
        self,
        first: Sequence[int],
        second: Sequence[Sequence[int]],
        second_bias: Sequence[int],
        third: Sequence[Sequence[int]],
    ) -> None:
        self.first = first
        self.roles = len(third)
        # Sums of rows that searches have needed, for `inputs` to fill.
        self.sums: dict[int, int] = {}
        self._second = [lanes(row, 32) for row in second]
        self._third = [tuple(map(sub, row, third[0])) for row in third[1:]]
        self._wide, self._narrow = Struct(f"<{len(second)}H"), Struct(f"<{NARROW}I")
        # A lane counts from its top bit, so that bit says whether the unit is lit.
        self._wide_tops = lanes([1 << 15] * len(second), 16)
        self._narrow_tops = lanes([1 << 31] * NARROW, 32)
        self._bias = lanes(second_bias, 32) * FIRST_UNIT + self._narrow_tops

    def chances(self, rows: int, sides: int) -> Chances:
        """Each role's chance to win, given the sum of a state's rows of the first layer."""
        rows += self._wide_tops
        lit = rows & self._wide_tops
        rows &= lit - (lit >> 15)
        wide = self._wide.unpack(rows.to_bytes(self._wide.size, "little"))
        rows = sum(map(mul, filter(None, wide), compress(self._second, wide)), self._bias)
        lit = rows & self._narrow_tops
        rows &= lit - (lit >> 31)
        narrow = self._narrow.unpack(rows.to_bytes(4 * NARROW, "little"))
        odds = [1.0]
        for weights in self._third[: sides - 1]:
            score = sum(map(mul, narrow, weights)) / _SCORE_UNIT
            odds.append(exp(max(-_LONGEST_ODDS, min(score, _LONGEST_ODDS))))
        total = sum(odds)
        return tuple([each / total for each in odds])

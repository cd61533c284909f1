"""The odds of a fall, under any rules."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from yut.core.sticks import Result, odds
from yut.race.rules import Rules

NAK_ONE_IN = 20


def fall_odds(rules: Rules) -> Mapping[Result | None, Fraction]:
    """The exact chance of each fall that is in play, before any augment. None is 낙."""
    return _fall_odds(rules.back_do, rules.mark, rules.flat_limit, rules.nak)


@cache
def _fall_odds(back_do: bool, mark: str, limit: int, nak: bool) -> dict[Result | None, Fraction]:
    wasted = Fraction(nak, NAK_ONE_IN)
    chances: dict[Result | None, Fraction] = {
        result: chance * (1 - wasted) for result, chance in odds(back_do, limit, mark).items()
    }
    return {**chances, None: wasted} if nak else chances

"""Daily's odds for a player who cannot see ahead, worked out from the sticks.

>>> mean_throw()
Fraction(9, 4)
>>> f"{stack_chance(17):.1%}"
'60.8%'
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from operator import mul

from yut.core.sticks import Result, odds
from yut.daily.rules import GOALS, LONGEST_PRESS, STAGES, TURNS, Charm, State

_FALLS = 16


def mean_throw() -> Fraction:
    """The steps that a throw adds on average, a Baekdo adding none."""
    return sum((max(result, 0) * chance for result, chance in odds().items()), Fraction())


@cache
def press_odds() -> dict[int, Fraction]:
    """The chance of each number of steps from one press. 0 is a Baekdo."""
    ways = {result: int(chance * _FALLS) for result, chance in odds().items()}
    ended: Counter[int] = Counter()
    chains = Counter({0: 1})
    for throws_left in reversed(range(LONGEST_PRESS)):
        longer: Counter[int] = Counter()
        for steps, count in chains.items():
            for result, n in ways.items():
                if result.throws_again and throws_left:
                    longer[steps + result] += count * n
                else:
                    gained = 0 if result is Result.BACK else steps + result
                    ended[gained] += count * n * _FALLS**throws_left
        chains = longer
    return {steps: Fraction(ended[steps], _FALLS**LONGEST_PRESS) for steps in sorted(ended)}


def collapse_chance() -> Fraction:
    """The chance that a press ends in a Baekdo."""
    return press_odds()[0]


def mean_press() -> Fraction:
    return sum((steps * chance for steps, chance in press_odds().items()), Fraction())


def mean_surviving_press() -> Fraction:
    return mean_press() / (1 - collapse_chance())


def break_even() -> Fraction:
    """The stake, charms included, at which one more press loses as much as it gains."""
    return mean_press() / collapse_chance()


def stack_chance(steps: int) -> float:
    """The chance to stack at least this many steps before a Baekdo."""
    return _turn_chance(1, steps, 0)


def action_chances(state: State) -> dict[str, float]:
    """For each legal action, the chance to clear this stage by taking it and playing on well."""
    if state.over:
        return {}
    need = state.goal - state.stage_score
    throws = _throw_chances(state.turns_left, need, state.bonus)
    if not state.stacked:
        return {"throw": throws[0]}
    bank = _turn_chance(state.turns_left - 1, need - state.payout, state.bonus)
    return {"throw": throws[min(state.stacked, len(throws) - 1)], "bank": bank}


def stage_chance(stage: int, bonus: int) -> float:
    """The chance to clear a stage from its start, with charms worth `bonus` a bank."""
    return _turn_chance(TURNS, GOALS[stage - 1], bonus)


@cache
def win_chance(stage: int = 1, bonus: int = 0) -> float:
    """The chance to win the run from the start of a stage, playing only to clear stages."""
    if stage == STAGES:
        return stage_chance(stage, bonus)
    later = sum(win_chance(stage + 1, bonus + charm) for charm in Charm) / len(Charm)
    return stage_chance(stage, bonus) * later


def _turn_chance(turns: int, need: int, bonus: int) -> float:
    if need <= 0:
        return 1.0
    return _throw_chances(turns, need, bonus)[0] if turns else 0.0


@lru_cache(maxsize=512)
def _throw_chances(turns: int, need: int, bonus: int) -> list[float]:
    """The chance to clear by throwing on each run total, up to the first that a bank clears."""
    collapse, gains = _press_floats()
    collapsed = _turn_chance(turns - 1, need, bonus)
    # Kept as the chance to fail, which is 0 wherever a bank clears, so the sums stop there.
    fails_ahead: list[float] = []
    chances = []
    for stacked in reversed(range(max(need - bonus, 1) + 1)):
        throw = 1 - collapse * (1 - collapsed) - sum(map(mul, gains, fails_ahead))
        chances.append(throw)
        if stacked:
            bank = _turn_chance(turns - 1, need - stacked - bonus, bonus)
            fails_ahead.insert(0, 1 - max(throw, bank))
    return chances[::-1]


@cache
def _press_floats() -> tuple[float, list[float]]:
    chances = press_odds()
    return float(chances[0]), [float(chances.get(n, 0)) for n in range(1, max(chances) + 1)]

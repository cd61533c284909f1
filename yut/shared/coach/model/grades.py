"""Grading one decision by the chance to win that it gave up."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from yut.ai.sage.search import LONGEST_FULL_HAND
from yut.race.actions import Action
from yut.race.state import State
from yut.race.turn import legal

# A move is clearly best when it leads every other by this much: many times Sage's usual error.
CLEAR_LEAD = 0.03


class Grade(Enum):
    """A grade's value is the least loss that earns it."""

    BEST = 0.0
    GOOD = 0.002
    SLIP = 0.01
    MISTAKE = 0.03
    BLUNDER = 0.07

    @property
    def sound(self) -> bool:
        return self in (Grade.BEST, Grade.GOOD)


def gradable(state: State) -> bool:
    """Whether there is a choice, and Sage's error will very rarely pass for a mistake in it."""
    return len(state.hand) <= LONGEST_FULL_HAND and len(legal(state)) > 1


def grade_of(loss: float) -> Grade:
    return next(grade for grade in reversed(Grade) if loss >= grade.value)


def ranked(chances: Mapping[Action, float]) -> list[Action]:
    """The actions, best first."""
    return sorted(chances, key=chances.__getitem__, reverse=True)


def clearly_best(chances: Mapping[Action, float], lead: float = CLEAR_LEAD) -> Action | None:
    if len(chances) < 2:
        return None
    first, second, *_ = ranked(chances)
    return first if chances[first] - chances[second] >= lead else None


class Decision(NamedTuple):
    played: Action
    # The mover's chance to win after each legal action.
    chances: Mapping[Action, float]

    @property
    def best(self) -> Action:
        return ranked(self.chances)[0]

    @property
    def loss(self) -> float:
        return max(self.chances.values()) - self.chances[self.played]

    @property
    def grade(self) -> Grade:
        return grade_of(self.loss)

    @property
    def mattered(self) -> bool:
        """Whether there was any way to go wrong."""
        return not grade_of(max(self.chances.values()) - min(self.chances.values())).sound

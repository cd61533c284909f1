"""Points given up a decision, and the rank that they earn. docs/code/coach.md has the method."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from yut.race.rules import Rules
from yut.shared.coach.model.grades import Decision

# Ranks are numbered as a ladder: -17 is 18급, 0 is 1급, 1 is 1단 and 9 is 9단.
LOWEST, HIGHEST = -17, 9

# The pegs, best first. These are our choice.
RANKS = {"sage": HIGHEST, "grandma": 1, "auntie": -6, "cousin": -12, "random": LOWEST}
# What each of those gives up a decision, by rule set and number of sides, from
# `python3 build.py bench rating`. Some games offer more to get wrong than others. House rules take
# their rule set's pegs.
PEGS = {
    ("family", 2): (0.0, 0.59, 1.54, 2.41, 3.15),
    ("family", 3): (0.0, 0.52, 1.29, 1.72, 2.08),
    ("family", 4): (0.0, 0.65, 1.15, 1.27, 1.6),
    ("augments", 2): (0.0, 1.29, 2.1, 2.89, 3.51),
    ("yoot", 2): (0.0, 0.54, 1.3, 2.26, 2.82),
    ("yoot", 3): (0.0, 0.64, 1.16, 1.75, 2.32),
    ("nyout", 2): (0.0, 0.8, 1.0, 2.26, 2.86),
    ("nyout", 3): (0.0, 0.66, 0.93, 1.87, 2.24),
    ("nyout", 4): (0.0, 0.37, 0.7, 1.13, 1.31),
}
_USUAL_PEGS = PEGS["family", 2]
# With the two that are no pegs, as that benchmark's `measure` ranks them in the usual game.
RELATIVE_RANKS = {**RANKS, "grandpa": 1, "uncle": -4}

# The variance of a loss is about this many times its mean, so the root of a sum of losses has
# much the same standard error whoever plays, and for however long.
_VARIANCE_TO_MEAN = 9
# Nine times in ten.
_STANDARD_ERRORS = 1.645


def rank_of(given_up: float, pegs: Sequence[float] = _USUAL_PEGS) -> int:
    """In even steps between what the pegs give up: by default, in a decision of the usual game."""
    for (least, better), (most, worse) in pairwise(zip(pegs, RANKS.values(), strict=True)):
        if given_up <= most:
            return round(better + (worse - better) * (given_up - least) / (most - least or 1))
    return LOWEST


class Accuracy(NamedTuple):
    # In points of the chance to win, over so many choices between two actions or more.
    given_up: float = 0.0
    decisions: int = 0
    # What each peg would give up over as many decisions of the same games.
    pegs: tuple[float, ...] = (0.0,) * len(RANKS)

    @classmethod
    def in_game(cls, given_up: float, decisions: int, rule_set: str, sides: int) -> "Accuracy":
        pegs = PEGS.get((rule_set, sides), _USUAL_PEGS)
        return cls(given_up, decisions, tuple(decisions * each for each in pegs))

    @property
    def per_decision(self) -> float:
        return self.given_up / self.decisions if self.decisions else 0.0

    @property
    def rank(self) -> int:
        return rank_of(self.given_up, self.pegs)

    @property
    def likely_ranks(self) -> tuple[int, int]:
        """The lowest and the highest that endless play at this strength might earn."""
        root, margin = sqrt(self.given_up), _STANDARD_ERRORS * sqrt(_VARIANCE_TO_MEAN) / 2
        most, least = (root + margin) ** 2, max(root - margin, 0) ** 2
        return rank_of(most, self.pegs), rank_of(least, self.pegs)


def score(decisions: Iterable[Decision], rules: Rules) -> Accuracy:
    losses = [made.loss for made in decisions]
    return Accuracy.in_game(100 * sum(losses), len(losses), rules.name, rules.sides)


def total(scores: Iterable[Accuracy]) -> Accuracy:
    given_up, decisions, pegs = zip(Accuracy(), *scores, strict=True)
    return Accuracy(sum(given_up), sum(decisions), tuple(map(sum, zip(*pegs, strict=True))))

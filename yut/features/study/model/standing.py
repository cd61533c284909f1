"""The player's rank now: from their latest unaided games, beside the games before those."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from yut.features.study.model.past_games import PastGame
from yut.shared.coach.model.rating import Accuracy, total
from yut.shared.coach.model.themes import Theme

# About ten games, and about two.
RECENT, FEWEST = 200, 40


class Standing(NamedTuple):
    recent: Accuracy
    earlier: Accuracy
    games: int
    # The points that each kind of decision cost in the recent games, dearest first.
    costs: Sequence[tuple[Theme, float]]

    @property
    def rank(self) -> int | None:
        return self.recent.rank if self.recent.decisions >= FEWEST else None

    @property
    def earlier_rank(self) -> int | None:
        return self.earlier.rank if self.earlier.decisions >= FEWEST else None


def _take(latest_first: Iterator[PastGame]) -> list[PastGame]:
    taken, decisions = [], 0
    while decisions < RECENT and (past := next(latest_first, None)):
        taken.append(past)
        decisions += past.score.decisions
    return taken


def standing(games: Sequence[PastGame]) -> Standing:
    rated = (past for past in reversed(games) if past.rated)
    recent, earlier, costs = _take(rated), _take(rated), Counter[Theme]()
    for past in recent:
        costs.update(dict(past.report.costs if past.report else ()))
    return Standing(
        total(past.score for past in recent),
        total(past.score for past in earlier),
        len(recent),
        [(theme, cost / 100) for theme, cost in costs.most_common()],
    )

"""The player's own past mistakes, to be played again until they are put right."""

from copy import copy
from typing import NamedTuple

from yut.play.game import Game
from yut.play.review.reports import REPORTS, current_report
from yut.play.store import Store
from yut.play.table.archive import RECORDS


class Mistake(NamedTuple):
    # The game's id, and the place in its history.
    key: str
    at: int


def open_mistakes(store: Store) -> list[Mistake]:
    """Those of the latest game first."""
    reports = ((key, current_report(store, key)) for key in reversed(store.keys(RECORDS)))
    return [
        Mistake(key, at)
        for key, report in reports
        if report
        for at in report.mistakes
        if at not in report.mended
    ]


def mend(store: Store, mistake: Mistake) -> None:
    report = store.get(REPORTS, mistake.key)
    if report and mistake.at not in report.mended:
        mended = tuple(sorted((*report.mended, mistake.at)))
        store.put(REPORTS, mistake.key, report._replace(mended=mended))


def rewound(game: Game, at: int) -> Game:
    """A copy of a game as it stood before one of its actions."""
    earlier = copy(game)
    earlier.undo(len(game.history) - at)
    return earlier

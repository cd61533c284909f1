"""The player's own past mistakes, to be played again until they are put right."""

from copy import copy
from datetime import date
from typing import NamedTuple

from yut.core.slices import finish
from yut.play.archive import taking_in_records
from yut.play.game import Game
from yut.play.store import SaveKind, Store
from yut.shared.coach.model.reports import REPORTS, current_report


class Mistake(NamedTuple):
    # The game's id, and the place in its history.
    key: str
    at: int

    @property
    def name(self) -> str:
        return f"{self.key}:{self.at}"


# The last day on which each was missed or shown. A permanent format.
ANSWERS_SEEN = SaveKind("answer-seen", date.fromisoformat, date.isoformat, max)


def open_mistakes(store: Store) -> list[Mistake]:
    """Those of the latest game first."""
    finish(taking_in_records(store))
    reports = ((key, current_report(store, key)) for key in reversed(store.keys(REPORTS)))
    return [
        Mistake(key, at)
        for key, report in reports
        if report
        for at in report.mistakes
        if (report.check, at) not in report.mended
    ]


def mark_corrected(store: Store, mistake: Mistake) -> None:
    report = store.get(REPORTS, mistake.key)
    if report:
        mended = report.mended | {(report.check, mistake.at)}
        store.put(REPORTS, mistake.key, report._replace(mended=mended))
    store.remove(ANSWERS_SEEN, mistake.name)


def rest(store: Store, mistake: Mistake, today: date) -> None:
    """Its answer has been seen, so finding it again today would prove nothing."""
    store.put(ANSWERS_SEEN, mistake.name, today)


def resting(store: Store, mistake: Mistake, today: date) -> bool:
    seen = store.get(ANSWERS_SEEN, mistake.name)
    return seen is not None and seen >= today


def rewound(game: Game, at: int) -> Game:
    """A copy of a game as it stood before one of its actions."""
    earlier = copy(game)
    earlier.undo(len(game.history) - at)
    return earlier

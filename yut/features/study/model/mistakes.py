"""The player's own past mistakes, to be played again until they are put right."""

from datetime import date
from typing import NamedTuple

from yut.core.slices import finish
from yut.play.archive import taking_in_records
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


def due_mistakes(store: Store, today: date) -> tuple[list[Mistake], int]:
    """Those to be asked today, and how many more wait for tomorrow."""
    every = open_mistakes(store)
    due = [each for each in every if not answer_seen_today(store, each, today)]
    return due, len(every) - len(due)


def mark_corrected(store: Store, mistake: Mistake) -> None:
    report = store.get(REPORTS, mistake.key)
    if report:
        mended = report.mended | {(report.check, mistake.at)}
        store.put(REPORTS, mistake.key, report._replace(mended=mended))
    store.remove(ANSWERS_SEEN, mistake.name)


def note_answer_seen(store: Store, mistake: Mistake, today: date) -> None:
    """Finding it again today would prove nothing."""
    store.put(ANSWERS_SEEN, mistake.name, today)


def answer_seen_today(store: Store, mistake: Mistake, today: date) -> bool:
    seen = store.get(ANSWERS_SEEN, mistake.name)
    return seen is not None and seen >= today

"""What finished runs add up to: streaks, the ranking and the stages reached."""

import datetime as dt
from collections.abc import Container, Iterable
from dataclasses import dataclass

from yut.daily.rules import STAGES
from yut.play.daily.dates import day_number
from yut.play.daily.results import Finish, Origin

_DAY = dt.timedelta(days=1)


def streak(days: Container[str], today: str) -> int:
    """The days played in a row. Today is not missed until it is over.

    Days after today count too, so flying west or setting the clock back takes nothing away.
    """
    start = dt.date.fromisoformat(today)
    if today not in days:
        start -= _DAY
    back = _in_a_row(days, start, -_DAY)
    return back and back + _in_a_row(days, start + _DAY, _DAY)


def _in_a_row(days: Container[str], day: dt.date, step: dt.timedelta) -> int:
    count = 0
    while day.isoformat() in days:
        count, day = count + 1, day + step
    return count


@dataclass(frozen=True, slots=True)
class Summary:
    days: int
    """Days with a finished run."""
    best_total: int
    longest_streak: int
    stages: tuple[int, ...]
    """How many first tries cleared no stage, one stage, and so on up to all."""


def by_day(finishes: Iterable[Finish]) -> dict[str, list[Finish]]:
    """Each day's runs in the order played, the latest day first."""
    days: dict[str, list[Finish]] = {}
    for finish in finishes:
        days.setdefault(finish.date, []).append(finish)
    return dict(sorted(days.items(), reverse=True))


def summarise(finishes: list[Finish]) -> Summary:
    stages = [0] * (STAGES + 1)
    for first, *_later in by_day(finishes).values():
        stages[first.cleared] += 1
    played = {day_number(finish.date) for finish in finishes if finish.origin is Origin.OWN_DAY}
    ending_on: dict[int, int] = {}
    for day in sorted(played):
        ending_on[day] = ending_on.get(day - 1, 0) + 1
    return Summary(
        days=sum(stages),
        best_total=max((finish.total for finish in finishes), default=0),
        longest_streak=max(ending_on.values(), default=0),
        stages=tuple(stages),
    )


def ranked(entries: Iterable[Finish]) -> list[tuple[int, Finish]]:
    """Entries by total, each with its place. Equal totals share a place."""
    order = sorted(entries, key=lambda entry: (-entry.total, not entry.first_try, -entry.cleared))
    places: dict[int, int] = {}
    return [(places.setdefault(entry.total, n), entry) for n, entry in enumerate(order, 1)]

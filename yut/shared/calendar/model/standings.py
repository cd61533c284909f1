"""What finished runs add up to: streaks, days and places."""

import datetime as dt
from collections.abc import Container, Iterable

from yut.play.dates import day_number
from yut.shared.calendar.model.finishes import F, Finish, Origin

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


def longest_streak(results: Iterable[Finish[F]]) -> int:
    played = {day_number(result.date) for result in results if result.origin is Origin.ON_TIME}
    ending_on: dict[int, int] = {}
    for day in sorted(played):
        ending_on[day] = ending_on.get(day - 1, 0) + 1
    return max(ending_on.values(), default=0)


def by_day(results: Iterable[Finish[F]]) -> dict[str, list[Finish[F]]]:
    """Each day's runs in the order played, the latest day first."""
    days: dict[str, list[Finish[F]]] = {}
    for result in results:
        days.setdefault(result.date, []).append(result)
    return dict(sorted(days.items(), reverse=True))


def best_of(finishes: Iterable[Finish[F]]) -> Finish[F]:
    return max(finishes, key=lambda finish: finish.figures.merit)


def ranked(entries: Iterable[Finish[F]]) -> list[tuple[int, Finish[F]]]:
    """Each entry with its place. Equal scores share one: people first, then first tries."""

    def order(entry: Finish[F]) -> tuple[object, ...]:
        computer = entry.origin is Origin.COMPUTER
        return -entry.figures.merit, computer, not entry.first_try, not entry.figures.won

    places: dict[int, int] = {}
    listed = enumerate(sorted(entries, key=order), 1)
    return [(places.setdefault(entry.figures.merit, n), entry) for n, entry in listed]

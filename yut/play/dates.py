"""Dates: text as `YYYY-MM-DD`, which sorts in order and makes a day's seed."""

import datetime as dt

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.spelling import tidy

_SEPARATORS = str.maketrans("/.", "--", " ")


def read_date(given: object) -> str:
    """A date in its one spelling, from text or a `datetime.date`.

    >>> read_date(" 2026/1/5")
    '2026-01-05'
    """
    if isinstance(given, dt.date):
        return given.isoformat()[:10]
    parts = tidy(given).translate(_SEPARATORS).removesuffix("-").split("-")
    if (
        len(parts) != 3
        or not all(part.isascii() and part.isdigit() for part in parts)
        or len(parts[0]) != 4
        or max(len(parts[1]), len(parts[2])) > 2
    ):
        raise YutError(
            "bad-date",
            N_("{given} is not a date. Write it as year-month-day, such as 2026-12-25."),
            given=quote(given),
        )
    try:
        return dt.date(*map(int, parts)).isoformat()
    except ValueError:
        raise YutError(
            "no-such-day", N_("The calendar has no day {given}."), given=quote(given)
        ) from None


def day_number(date: str) -> int:
    """Days that follow each other have numbers that do, whatever the clocks did."""
    return dt.date.fromisoformat(date).toordinal()


def shift(date: str, days: int) -> str:
    return dt.date.fromordinal(day_number(date) + days).isoformat()

"""Finished runs, one line of text each. A permanent format (docs/daily.md).

Lines are read only when they are needed, so ten years of them cost a start almost nothing, and a
line that cannot be read is passed over and kept.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import StrEnum

from yut.play.daily.codes import encode
from yut.play.daily.dates import day_number
from yut.play.daily.run import Daily

LONGEST_NAME = 24

Lines = tuple[str, ...]

_LINE = re.compile(
    r"(\d{4}-\d\d-\d\d) ([doc])([fr]) (\d{1,6}) ([0-8]) (\d\d?) ([0-9a-f]+)(?: (.+))?", re.ASCII
)
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


class Origin(StrEnum):
    OWN_DAY = "d"
    OTHER_DAY = "o"
    CHALLENGE = "c"


@dataclass(frozen=True, slots=True)
class Finish:
    """A finished run. With a name, it is an entry in the ranking."""

    date: str
    origin: Origin
    first_try: bool
    total: int
    cleared: int
    baekdos: int
    code: str
    name: str = ""

    @classmethod
    def of(cls, run: Daily, origin: Origin, first_try: bool, name: str = "") -> "Finish":
        cleared = run.state.cleared
        return cls(run.date, origin, first_try, run.total, cleared, run.baekdos, encode(run), name)

    @property
    def identity(self) -> tuple[object, ...]:
        """What makes two entries one. The player's own run stands once, under its latest name."""
        friend = self.name if self.origin is Origin.CHALLENGE else None
        return self.date, self.code, self.first_try, friend

    def line(self) -> str:
        marks = self.origin + ("f" if self.first_try else "r")
        fields = (self.date, marks, self.total, self.cleared, self.baekdos, self.code, self.name)
        return " ".join(map(str, fields)).rstrip()


def read_lines(lines: Iterable[str], date: str = "") -> list[Finish]:
    """The finishes of one date, or of all."""
    finishes = []
    for line in [line for line in lines if line.startswith(date)]:
        match = _LINE.fullmatch(line)
        if match and _is_date(match[1]):
            day, origin, first, total, cleared, baekdos, code, name = match.groups("")
            figures = int(total), int(cleared), int(baekdos)
            finishes.append(
                Finish(day, Origin(origin), first == "f", *figures, code, name and tidy_name(name))
            )
    return finishes


def streak_days(lines: Iterable[str]) -> set[str]:
    """The days with a run finished on its own date."""
    return {line[:10] for line in lines if line[10:12] == " d"}


def merge_results(ours: Lines, theirs: Lines) -> Lines:
    """Every line of both. Merging the same lines again adds nothing."""
    return (*ours, *(Counter(theirs) - Counter(ours)).elements())


def merge_entries(ours: Lines, theirs: Lines) -> Lines:
    known = {entry.identity for entry in read_lines(ours)}
    return merge_results(ours, without(theirs, known))


def without(lines: Lines, identities: Set[tuple[object, ...]]) -> Lines:
    return tuple(
        line
        for line in lines
        if not any(entry.identity in identities for entry in read_lines([line]))
    )


def tidy_name(name: str) -> str:
    """A name as typed, on one line, without controls that could reorder the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = (
        letter
        for letter in spaced
        if letter not in _DIRECTION_CONTROLS and unicodedata.category(letter) not in ("Cc", "Cs")
    )
    return " ".join("".join(kept)[:LONGEST_NAME].split())


def _is_date(text: str) -> bool:
    try:
        day_number(text)
    except ValueError:
        return False
    return True

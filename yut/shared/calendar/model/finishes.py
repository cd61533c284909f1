"""Finished runs, one line of text each. A permanent format.

    2026-12-24 df@1798113600.0a1b2c 5 0 0 1555b18 Mina

That is the date; the `Origin`; `f` for a first try or `r` for a replay; the time and tag, which
version 1 lacks; the game's three figures; the run's code; and perhaps a name.

Lines are read only when they are needed, so ten years of them cost a start almost nothing, and a
line that cannot be read is passed over and kept.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Protocol, TypeVar

from yut.core.names import clean_name
from yut.play.dates import day_number

Lines = tuple[str, ...]

TAG = re.compile("[0-9a-f]{6}")
_LINE = re.compile(
    rf"(\d{{4}}-\d\d-\d\d) ([docwxm])([fr])(?:@(\d{{1,12}})(?:\.({TAG.pattern}))?)?"
    r" (\d{1,6}) (\d{1,3}) (\d{1,3}) ([0-9a-z]+)(?: (.+))?",
    re.ASCII,
)


class Figures(Protocol):
    """The three whole numbers that a game keeps of a finished run."""

    def __iter__(self) -> Iterator[int]: ...

    @property
    def merit(self) -> int:
        """What the ranking goes by: the more, the better."""

    @property
    def won(self) -> bool: ...

    @property
    def possible(self) -> bool:
        """False for figures that only damage could give."""


F = TypeVar("F", bound=Figures)
MakeFigures = Callable[[int, int, int], F]


class Origin(StrEnum):
    # The player's own: one that counts for the streak, and one that does not.
    ON_TIME = "d"
    LATE = "o"
    CHALLENGE = "c"
    # A challenge whose figures are still to be worked out.
    WAITING = "w"
    # Kept, so that an older backup does not bring the entry back.
    REMOVED = "x"
    COMPUTER = "m"


@dataclass(frozen=True, slots=True)
class Finish(Generic[F]):
    """A finished run: one of the player's results, or an entry in the ranking."""

    date: str
    origin: Origin
    first_try: bool
    figures: F
    code: str
    name: str = ""
    when: int = 0
    """In seconds since 1970: when a result was finished, or an entry last changed. 0 if unknown."""
    tag: str = ""
    """Drawn when the run ends, to tell it from another player's with the same decisions."""

    @property
    def own(self) -> bool:
        return self.origin in (Origin.ON_TIME, Origin.LATE)

    @property
    def identity(self) -> tuple[object, ...]:
        """What makes two entries one."""
        return self.date, self.code, self.name, self.tag or self.first_try

    def line(self) -> str:
        marks = self.origin + ("f" if self.first_try else "r")
        if self.when or self.tag:
            marks += f"@{self.when}.{self.tag}".removesuffix(".")
        return " ".join(map(str, (self.date, marks, *self.figures, self.code, self.name))).rstrip()


def read_line(make: MakeFigures[F], line: str) -> Finish[F] | None:
    match = _LINE.fullmatch(line)
    if not match or not _is_date(match[1]):
        return None
    date, origin, first, when, tag, *numbers, code, name = match.groups("")
    figures, name = make(*map(int, numbers)), name and clean_name(name)
    if not figures.possible:
        return None
    return Finish(date, Origin(origin), first == "f", figures, code, name, int(when or 0), tag)


def read_lines(make: MakeFigures[F], lines: Iterable[str], date: str = "") -> list[Finish[F]]:
    """The finishes of one date, or of all."""
    found = (read_line(make, line) for line in lines if line.startswith(date))
    return [finish for finish in found if finish]


def streak_days(lines: Iterable[str]) -> set[str]:
    return {line[:10] for line in lines if line[10:12] == f" {Origin.ON_TIME}"}


def merge_results(ours: Lines, theirs: Lines) -> Lines:
    """Every line of both. Lines with no time have only their order, so it is kept if possible."""
    both = Counter(ours) | Counter(theirs)
    whole = (lines for lines in (ours, theirs) if Counter(lines) == both)
    return min(whole, default=tuple(sorted(both.elements())))


def merge_entries(make: MakeFigures[F], ours: Lines, theirs: Lines) -> Lines:
    """Every entry of both, each as it was last changed."""
    latest: dict[object, tuple[int, str]] = {}
    for line in {*ours, *theirs}:
        entry = read_line(make, line)
        key, version = (entry.identity, (entry.when, line)) if entry else (line, (0, line))
        latest[key] = max(version, latest.get(key, version))
    return tuple(sorted(line for _when, line in latest.values()))


def _is_date(text: str) -> bool:
    try:
        day_number(text)
    except ValueError:
        return False
    return True

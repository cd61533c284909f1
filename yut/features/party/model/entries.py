"""A match's history: its scores, and the corrections to them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

# How the id of an entry from a version 1 save begins.
VERSION_1 = "v1-"
# Why a match was won without being played.
NO_SHOW, WITHDRAWAL = "no-show", "withdrawal"


class GameResult(NamedTuple):
    """How one game ended. Each tuple has an item for each side, in playing order."""

    teams: tuple[int, ...]
    # From 1. Sides that tie share a place.
    places: tuple[int, ...]
    # The ids of each team's members, in the order in which they threw.
    lineups: tuple[tuple[str, ...], ...]
    # The game's replay code and how many turns each side had. Empty if it was entered by hand.
    replay: str = ""
    turns: tuple[int, ...] = ()
    # By the coach's measure, in hundredths of a point, once that has been worked out.
    luck: tuple[int, ...] = ()
    # PERSON or a computer player. Empty if it was not noted, or no computer played.
    who: tuple[str, ...] = ()
    # NO_SHOW or WITHDRAWAL, or empty for a game that was played.
    walkover: str = ""

    @property
    def ranked(self) -> list[int]:
        """The teams from first to last."""
        return [team for _, team in sorted(zip(self.places, self.teams, strict=True))]

    def place_of(self, team: int) -> int:
        return self.places[self.teams.index(team)]

    def confirms(self, other: "GameResult") -> bool:
        """Whether it says all that the other does: the same places, and the same game if any."""
        mine, theirs = (dict(zip(s.teams, s.places, strict=True)) for s in (self, other))
        return mine == theirs and other.replay in ("", self.replay)


class ResultEntry(NamedTuple):
    """One line of a match's history. Lines are only ever added, so two histories merge whole."""

    at: int
    id: str
    # None takes back what it replaces.
    score: GameResult | None
    # The ids of the entries that whoever made it had seen, and meant to correct.
    replaces: tuple[str, ...] = ()


def new_entry(
    at: int, score: GameResult | None, replacing: Iterable[ResultEntry] = ()
) -> ResultEntry:
    """Its id follows from what it says, so it is the same on every device."""
    ids = tuple(sorted({entry.id for entry in replacing}))
    said = score and (score.teams, score.places, score.replay)
    return ResultEntry(at, f"{crc32(ascii((at, said, ids)).encode()):08x}", score, ids)


def standing(entries: Sequence[ResultEntry]) -> list[ResultEntry]:
    """The results that nobody has corrected or taken back."""
    replaced = {old for entry in entries for old in entry.replaces}
    # Version 1 did not note what was taken back, only when.
    old = [entry for entry in entries if entry.id.startswith(VERSION_1)]
    cleared = max((entry.at for entry in old if not entry.score), default=0)
    replaced.update(entry.id for entry in old if entry.at < cleared)
    return [entry for entry in entries if entry.score and entry.id not in replaced]


def joined(mine: Iterable[ResultEntry], theirs: Iterable[ResultEntry]) -> tuple[ResultEntry, ...]:
    """Of two copies of an entry, the longer has its luck worked out."""
    by_length = sorted((*mine, *theirs), key=lambda entry: (len(repr(entry)), repr(entry)))
    return tuple(sorted({entry.id: entry for entry in by_length}.values()))

"""A game of the day, and what it stores. Permanent formats."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, NamedTuple

from yut.core.names import clean_name
from yut.play.dates import read_date
from yut.play.run_codes import Progress
from yut.play.store import SaveKind, Store, expect
from yut.shared.calendar.model.finishes import (
    F,
    Finish,
    Lines,
    MakeFigures,
    Origin,
    merge_entries,
    merge_results,
    read_lines,
)

# The `after` of a run that was begun before its day had any result.
FIRST = -1
# And of one from version 1, which does not say. Its results have no time either.
UNKNOWN = 0


class SavedRun(NamedTuple):
    """A run that is not yet a result."""

    date: str
    code: str
    # The `when` of the day's latest result as it began. Only a later result can be this run's.
    after: int = FIRST
    # Whether it would count for the streak, had its latest action ended it.
    on_time: bool = False
    # When its last action ended it, in seconds since 1970. 0 while it is under way, or if unknown.
    ended: int = 0


# One date's. There are several only after restoring a device that had decided differently.
SavedRuns = tuple[SavedRun, ...]


class DayGame(Generic[F]):
    """`progress` reads how far a code has got, and `check` raises if a date's code is damaged."""

    def __init__(
        self,
        name: str,
        figures: MakeFigures[F],
        progress: Callable[[str], Progress],
        check: Callable[[str, str], object],
    ) -> None:
        self.name, self.figures, self.progress, self._check = name, figures, progress, check
        # A key for each date.
        self.runs: SaveKind[SavedRuns] = SaveKind(
            f"{name}-run",
            self._read_runs,
            lambda runs: [run._asdict() for run in runs],
            lambda ours, theirs: self.furthest({*ours, *theirs}),
            version=3,
            fits=lambda date, runs: {run.date for run in runs} == {date},
            holds=lambda date, runs: [("game", f"{name} {date} {run.code}") for run in runs],
            settle=self._settle,
        )
        # A key for each year.
        self.results: SaveKind[Lines] = SaveKind(
            f"{name}-results",
            _read_lines,
            list,
            merge_results,
            version=2,
            holds=lambda _year, lines: [("day", r.date) for r in read_lines(figures, lines)],
        )
        self.ranking: SaveKind[Lines] = SaveKind(
            f"{name}-ranking",
            lambda data: tuple(sorted(_read_lines(data))),
            list,
            partial(merge_entries, figures),
            version=2,
            holds=lambda _year, lines: [
                ("entry", f"{name} {entry.identity}")
                for entry in read_lines(figures, lines)
                if entry.origin is not Origin.REMOVED
            ],
        )
        self.save_kinds: tuple[SaveKind[Any], ...] = (self.results, self.ranking, self.runs)

    def read(self, store: Store, save_kind: SaveKind[Lines], date: str = "") -> list[Finish[F]]:
        """A kind of save's finishes, of one date or of all."""
        years = [date[:4]] if date else store.keys(save_kind)
        lines = (line for year in years for line in store.get(save_kind, year) or ())
        # A computer's run is never stored, so a line that claims to be one is damaged.
        return [f for f in read_lines(self.figures, lines, date) if f.origin is not Origin.COMPUTER]

    def follows(self, code: str, earlier: str) -> bool:
        try:
            return self.progress(code).follows(self.progress(earlier))
        except ValueError:  # A result's code is not checked until it is replayed.
            return False

    def furthest(self, runs: Iterable[SavedRun]) -> SavedRuns:
        """The furthest first, without those that are only an earlier moment of another."""
        kept: list[SavedRun] = []
        for run in sorted(runs, key=lambda run: (self.progress(run.code), run), reverse=True):
            if not any(k.after >= run.after and self.follows(k.code, run.code) for k in kept):
                kept.append(run)
        return tuple(kept)

    def has_ended(self, store: Store, run: SavedRun) -> bool:
        """Whether a result has been made of the run, here or on another device."""
        results = self.read(store, self.results, run.date)
        return any(r.when > run.after and self.follows(r.code, run.code) for r in results)

    def keep(self, store: Store, date: str, runs: Iterable[SavedRun]) -> None:
        if kept := self.furthest(runs):
            store.put(self.runs, date, kept)
        else:
            store.remove(self.runs, date)

    def _settle(self, store: Store) -> None:
        """After a restore, a run of version 1 that a result goes on from is taken to be its."""
        for date, runs in store.items(self.runs).items():
            left = tuple(
                run
                for run in runs
                if not self.has_ended(
                    store, run._replace(after=FIRST) if run.after == UNKNOWN else run
                )
            )
            if left != runs:
                self.keep(store, date, left)

    def _read_runs(self, data: Any) -> SavedRuns:
        # Version 1 held one run.
        listed = [{**data, "after": UNKNOWN, "on_time": False}] if isinstance(data, dict) else data
        runs = [
            SavedRun(
                read_date(expect(run["date"], str)),
                expect(run["code"], str).strip().lower(),
                expect(run["after"], int),
                expect(run["on_time"], bool),
                expect(run.get("ended", 0), int),
            )
            for run in expect(listed, list)
        ]
        for run in runs:
            self._check(run.date, run.code)
            if not (FIRST <= run.after < 10**11 and 0 <= run.ended < 10**11):
                raise ValueError(run)
        return self.furthest(runs)


def _read_lines(data: Any) -> Lines:
    expect("".join(expect(data, list)), str)
    return tuple(data)


class Player(NamedTuple):
    name: str = ""
    # Whether Daily shows its odds.
    odds: bool = False
    # When either was last changed, in seconds since 1970.
    when: int = 0


def _read_player(data: Any) -> Player:
    name, odds = clean_name(expect(data["name"], str)), expect(data["odds"], bool)
    return Player(name, odds, expect(data.get("when", 0), int))


def _merge_players(*players: Player) -> Player:
    earlier, later = sorted(players, key=lambda player: (player.when, player))
    return later._replace(name=later.name or earlier.name)


# One name serves every game of the day.
PLAYER = SaveKind("daily-player", _read_player, Player._asdict, _merge_players, version=2)

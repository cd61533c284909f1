"""A player's Daily, over a store. Every call reads afresh, since another tab may have saved."""

from dataclasses import replace

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.play.daily import standings
from yut.play.daily.codes import encode, replay
from yut.play.daily.results import (
    Finish,
    Lines,
    Origin,
    read_lines,
    streak_days,
    tidy_name,
    without,
)
from yut.play.daily.run import Daily
from yut.play.daily.shelves import PLAYER, RANKING, RESULTS, RUNS, Player, SavedRun
from yut.play.store import Shelf, Store


class Diary:
    def __init__(self, store: Store) -> None:
        self._store = store

    def saved_code(self, date: str) -> str | None:
        saved = self._store.get(RUNS, date)
        return saved.code if saved and saved.date == date else None

    def resume(self, date: str, today: str) -> Daily | None:
        """The run to play on this date, or None if its latest is finished."""
        code = self.saved_code(date)
        if code is None:
            return None if self.results(date) else Daily(date)
        run = replay(date, code)
        if not run.over:
            return run
        # Storage was full when this run ended, and its result may not have been stored.
        if all(result.code != code for result in self.results(date)):
            self.save(run, own_day=date == today)
        return None

    def begin_again(self, date: str, today: str) -> None:
        if self.resume(date, today) is None:
            self.save(Daily(date), own_day=date == today)

    def save(self, run: Daily, own_day: bool) -> None:
        """Keep a run after an action. A finished one becomes a result."""
        self._store.put(RUNS, run.date, SavedRun(run.date, encode(run)))
        if run.over:
            origin = Origin.OWN_DAY if own_day else Origin.OTHER_DAY
            line = Finish.of(run, origin, first_try=not self.results(run.date)).line()
            self._store.update(RESULTS, run.date[:4], lambda lines: (*(lines or ()), line))
            if self._store.saving:
                self._store.remove(RUNS, run.date)

    def results(self, date: str = "") -> list[Finish]:
        """The player's finished runs, of one date or of all, each date's in the order played."""
        return read_lines(self._lines(RESULTS, date), date)

    def stored_results(self) -> int:
        """How many results are stored, whether or not they can be read."""
        return len(self._lines(RESULTS, ""))

    def streak(self, today: str) -> int:
        return standings.streak(_StreakDays(self._store), today)

    def entries(self, date: str = "") -> list[Finish]:
        """The ranking, of one date or of all."""
        return read_lines(self._lines(RANKING, date), date)

    def rival(self, date: str) -> Finish | None:
        """The best run that a friend has sent for this date."""
        sent = (entry for entry in self.entries(date) if entry.origin is Origin.CHALLENGE)
        return max(sent, key=lambda entry: entry.total, default=None)

    def enter(self, result: Finish, name: str) -> Finish:
        """Put one of the player's runs in the ranking, or rename it there."""
        entry = replace(result, name=tidy_name(name))
        if not entry.name:
            raise YutError("no-name", N_("Type a name to enter the ranking."))
        self._rerank(entry, entry.line())
        self.remember(self.player._replace(name=entry.name))
        return entry

    def accept(self, challenge: Finish) -> None:
        """Rank a friend's run. The player's own link, opened here, adds nothing."""
        names = {"", self.player.name, *(entry.name for entry in self.entries(challenge.date))}
        codes = {result.code for result in self.results(challenge.date)}
        if challenge.name not in names or challenge.code not in codes:
            self._rerank(challenge, challenge.line())

    def withdraw(self, entry: Finish) -> None:
        self._rerank(entry)

    @property
    def player(self) -> Player:
        return self._store.get(PLAYER, "main") or Player()

    def remember(self, player: Player) -> None:
        self._store.put(PLAYER, "main", player)

    def _rerank(self, entry: Finish, *lines: str) -> None:
        self._store.update(
            RANKING, entry.date[:4], lambda old: (*without(old or (), {entry.identity}), *lines)
        )

    def _lines(self, shelf: Shelf[Lines], date: str) -> list[str]:
        years = [date[:4]] if date else self._store.keys(shelf)
        return [line for year in years for line in self._store.get(shelf, year) or ()]


class _StreakDays:
    """Reads a year only when a streak reaches into it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._years: dict[str, set[str]] = {}

    def __contains__(self, date: object) -> bool:
        year = str(date)[:4]
        if year not in self._years:
            self._years[year] = streak_days(self._store.get(RESULTS, year) or ())
        return date in self._years[year]

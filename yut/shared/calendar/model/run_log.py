"""A player's runs of one game of the day. Every call reads afresh: another tab may have saved."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Generic

from yut.play.dates import shift
from yut.play.store import Store
from yut.shared.calendar.model import standings
from yut.shared.calendar.model.finishes import F, Finish, Origin, streak_days
from yut.shared.calendar.model.saves import FIRST, PLAYER, UNKNOWN, DayGame, Player, SavedRun


class RunLog(Generic[F]):
    def __init__(self, game: DayGame[F], store: Store, clock: Callable[[], datetime]) -> None:
        self.game, self.store, self._clock = game, store, clock

    def now(self, later_than: int = 0) -> int:
        """In seconds since 1970. What comes later gets a later time, whatever the clock says."""
        return max(int(self._clock().timestamp()), later_than + 1)

    # Runs that are not yet results.

    def saved(self, date: str) -> SavedRun | None:
        """The run to go on with: one that has ended, or else the furthest that is not set aside."""
        runs = self.unfinished(date)
        after = self._after(date) if runs else FIRST
        current = (run for run in runs if run.ended or run.after >= after or run.after == UNKNOWN)
        return max(current, key=lambda run: bool(run.ended), default=None)

    def unfinished(self, date: str) -> list[SavedRun]:
        """The furthest first. Once one becomes a result, the others are set aside until saved."""
        runs = self.store.get(self.game.runs, date) or ()
        return [run for run in runs if not self.game.has_ended(self.store, run)]

    def under_way(self) -> list[SavedRun]:
        """The run of each date that has been begun and left, the latest date first."""
        runs = map(self.saved, reversed(self.store.keys(self.game.runs)))
        return [
            run for run in runs if run and not run.ended and self.game.progress(run.code).actions
        ]

    def save(self, date: str, code: str, today: str, over: bool = False) -> None:
        """Keep a run after an action that was taken `today`, or a replay as it begins."""
        runs = self.unfinished(date)
        earlier = [run for run in runs if self.game.follows(code, run.code)]
        if any(run.ended for run in earlier):
            return
        if today <= date:
            on_time = self.game.progress(code).actions > 0
        else:
            on_time = today == shift(date, 1) and any(run.on_time for run in earlier)
        saved = SavedRun(date, code, self._after(date), on_time, self.now() if over else 0)
        self.game.keep(self.store, date, [saved, *(run for run in runs if run not in earlier)])

    def give_up(self, date: str) -> None:
        saved = self.saved(date)
        self.game.keep(self.store, date, [run for run in self.unfinished(date) if run != saved])

    def finish(self, date: str, code: str, figures: F) -> None:
        """Make a result of a saved run that has ended, unless another tab has."""
        run = next((run for run in self.unfinished(date) if run.code == code), None)
        if run is None:
            return
        earlier = self.results(date)
        origin = Origin.ON_TIME if run.on_time else Origin.LATE
        when = self.now(max([run.after, *(result.when for result in earlier)]))
        line = Finish(date, origin, not earlier, figures, code, "", when, _new_tag()).line()
        with self.store.in_order():
            self.store.update(self.game.results, date[:4], lambda old: (*(old or ()), line))
            self.game.keep(self.store, date, self.unfinished(date))

    def _after(self, date: str) -> int:
        results = self.results(date)
        return max(results[-1].when, UNKNOWN + 1) if results else FIRST

    # Results.

    def results(self, date: str = "") -> list[Finish[F]]:
        """Of one date or of all, each date's in the order played.

        Two devices may each have had a first try. The earlier is the one, or else the better.
        """
        found = self.game.read(self.store, self.game.results, date)
        found.sort(key=lambda r: (r.date, r.when, not r.first_try, -r.figures.merit * r.first_try))
        for n in range(1, len(found)):
            if found[n].first_try and found[n].date == found[n - 1].date:
                found[n] = replace(found[n], first_try=False)
        return found

    def stored_results(self) -> int:
        """How many results are stored, whether or not they can be read."""
        return sum(map(len, self.store.items(self.game.results).values()))

    def streak(self, today: str) -> int:
        return standings.streak(_StreakDays(self), today)

    # The player.

    @property
    def player(self) -> Player:
        return self.store.get(PLAYER, "main") or Player()

    def remember(self, player: Player) -> None:
        if player != self.player:
            self.store.put(PLAYER, "main", player._replace(when=self.now(player.when)))


def _new_tag() -> str:
    return os.urandom(3).hex()


class _StreakDays(Generic[F]):
    """Reads a year only when a streak reaches into it."""

    def __init__(self, run_log: RunLog[F]) -> None:
        self._run_log = run_log
        self._years: dict[str, set[str]] = {}

    def __contains__(self, date: object) -> bool:
        year, run_log = str(date)[:4], self._run_log
        if year not in self._years:
            self._years[year] = streak_days(run_log.store.get(run_log.game.results, year) or ())
        # A run that has ended counts already, though its score may have to wait.
        return date in self._years[year] or any(
            run.ended and run.on_time for run in run_log.unfinished(str(date))
        )

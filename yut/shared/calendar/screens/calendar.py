"""Which day it is for a player."""

from typing import Generic
from weakref import WeakKeyDictionary

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.play.dates import read_date, shift
from yut.shared.calendar.model.finishes import F
from yut.shared.calendar.model.run_log import RunLog
from yut.shared.calendar.model.saves import DayGame

# For each open page, the (game, date) of every run that it had under way by that run's date.
_BEGUN: WeakKeyDictionary[App, set[tuple[str, str]]] = WeakKeyDictionary()


class Calendar(Generic[F]):
    def __init__(self, app: App, game: DayGame[F]) -> None:
        self.app, self.path = app, game.name
        self.run_log = RunLog(game, app.store, app.host.now)
        self._begun = _BEGUN.setdefault(app, set())

    @property
    def today(self) -> str:
        return read_date(self.app.host.now())

    @property
    def current(self) -> str:
        """What a route with no date opens: today, unless this page took a run past midnight."""
        today, run_log = self.today, self.run_log
        if not self._begun or self._known(today):
            return today
        held = (run.date for run in run_log.under_way() if (self.path, run.date) in self._begun)
        return next((date for date in held if date < today and not run_log.results(date)), today)

    def note_playing(self, date: str) -> None:
        if date >= self.today:
            self._begun.add((self.path, date))

    def route(self, date: str, page: str = "") -> str:
        dated = date != self.today or date != self.current
        return write_route(f"{self.path}/{page}".rstrip("/"), date=date if dated else None)

    def playable(self, given: str) -> str:
        """Any past day, or tomorrow, which is already today for a friend further east."""
        date = read_date(given)
        # Read kindly, a link cut to 2026-12-2 would open the wrong day without a word.
        if date != given.strip():
            raise YutError(
                "short-date",
                N_("The date {given} may be cut off. Write it in full, such as 2026-12-05."),
                given=quote(given),
            )
        # After the clock is set back, a day already begun is still the player's.
        if date > shift(self.today, 1) and not self._known(date):
            raise YutError("future-day", N_("{date} has not come yet."), date=date)
        return date

    def _known(self, date: str) -> bool:
        return bool(self.run_log.saved(date) or self.run_log.results(date))

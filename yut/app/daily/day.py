"""What all of Daily's screens share: the diary, the calendar and the ranking's entries."""

from functools import partial
from typing import TYPE_CHECKING

from yut.app.links import write_route
from yut.app.screen import Query, Screen
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.play.daily.codes import replay
from yut.play.daily.dates import read_date, shift
from yut.play.daily.diary import Diary
from yut.play.daily.results import read_lines
from yut.play.daily.turns import turns
from yut.ui.daily.ranking import entry_sheet

if TYPE_CHECKING:
    from yut.app.shell import App

MINUTE_MS = 60_000


def today(app: "App") -> str:
    return read_date(app.host.now())


def day_route(app: "App", date: str) -> str:
    return write_route("daily", date=None if date == today(app) else date)


def playable_date(app: "App", given: str) -> str:
    """Any past day, or tomorrow, which is already today for a friend further east."""
    date = read_date(given)
    # Read kindly, a link cut to 2026-12-2 would open the wrong day without a word.
    if date != given.strip():
        raise YutError(
            "short-date",
            N_("The date {given} may be cut off. Write it in full, such as 2026-12-05."),
            given=quote(given),
        )
    diary = Diary(app.store)
    # After the clock is set back, a day already begun is still the player's.
    if date > shift(today(app), 1) and not (diary.saved_code(date) or diary.results(date)):
        raise YutError("future-day", N_("{date} has not come yet."), date=date)
    return date


class DailyScreen(Screen):
    def __init__(self, app: "App", query: Query) -> None:
        super().__init__(app, query)
        self.diary = Diary(app.store)
        self.today = today(app)

    def enter(self) -> None:
        self._watch_clock()

    def refresh(self) -> None:
        self.today = today(self.app)

    def do_entry(self, line: str) -> None:
        for entry in read_lines([line]):
            finished = self.diary.results(entry.date)
            told = turns(entry.date, replay(entry.date, entry.code).played) if finished else None
            self.app.dialog = partial(entry_sheet, entry, told, day_route(self.app, entry.date))

    def do_withdraw(self, line: str) -> None:
        for entry in read_lines([line]):
            self.diary.withdraw(entry)
        self.app.dialog = None
        self.refresh()

    def _watch_clock(self) -> None:
        """Look on each minute, midnight among them: a sleeping device stops a longer timer."""

        def look() -> None:
            self._watch_clock()
            if self.today != today(self.app):
                self.refresh()

        self.app.later(self.app.host.ms_to_midnight() % MINUTE_MS + 50, look)

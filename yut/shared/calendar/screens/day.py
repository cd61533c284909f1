"""A game of the day, and one date of it as a part of whichever screen shows that date."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _
from yut.play.dates import shift
from yut.shared.calendar.model.finishes import F, Finish
from yut.shared.calendar.model.ranking import Ranking
from yut.shared.calendar.model.saves import FIRST, DayGame
from yut.shared.calendar.screens.calendar import Calendar
from yut.shared.calendar.views import sheets
from yut.shared.calendar.views.words import Wording
from yut.ui.html import Child


class DayScreens(Generic[F]):
    """What a game of the day supplies. `routes.py` makes its routes of that."""

    game: DayGame[F]
    words: Wording[F]

    def run_screen(self, day: "Day[F]", code: str | None) -> Screen:
        """For a saved run, which may have ended without becoming a result, or a fresh one."""
        raise NotImplementedError

    def result_screen(self, day: "Day[F]") -> Screen:
        raise NotImplementedError

    def fresh_code(self, date: str) -> str:
        raise NotImplementedError

    def read_challenge(self, date: str, query: Query) -> Finish[F]:
        """The sender's run, checked by replaying it."""
        raise NotImplementedError

    def story(self, entry: Finish[F]) -> Child:
        """How a run went, for a player who has finished its day."""
        raise NotImplementedError

    def find_computers(self, app: App, date: str, then: Callable[[list[Finish[F]]], None]) -> None:
        """Call `then` with the computer players' runs, once or as they come."""
        raise NotImplementedError

    def fill_in_scores(self, day: "Day[F]", then: Callable[[], None]) -> None:
        """Find any figures that are still wanting, and call `then` as each run gets its own."""


class Day(Generic[F]):
    def __init__(self, feature: DayScreens[F], calendar: Calendar[F], date: str | None) -> None:
        """With no date it is the calendar's current one."""
        self.feature, self.calendar, self.app = feature, calendar, calendar.app
        self.run_log, self.ranking = calendar.run_log, Ranking(calendar.run_log)
        self.date, self.linked = date or calendar.current, date is not None
        self._today = calendar.today
        # A challenge that has just been opened, but had been removed.
        self._removed: Finish[F] | None = None
        self.read_saves()

    def read_saves(self) -> None:
        self.rival = self.ranking.rival(self.date)
        self.finished = bool(self.run_log.results(self.date))

    def screen(self) -> Screen:
        """The run under way, or else the latest result, or else a fresh run."""
        self.read_saves()
        saved = self.run_log.saved(self.date)
        if saved is None and self.finished:
            return self.feature.result_screen(self)
        if saved and self.feature.game.progress(saved.code).actions:
            self.calendar.note_playing(self.date)
        if saved is None and not self.linked:
            self._recall_yesterday()
        return self.feature.run_screen(self, saved and saved.code)

    def enter(self, changed: Callable[[], None]) -> None:
        """A screen of this day has come into view. It is told when a run gets its figures."""
        if self._removed and "run=" in self.app.host.route:
            self.app.dialog = partial(sheets.removed_sheet, self._removed)
            self.drop_link()
        self.feature.fill_in_scores(self, changed)

    def _recall_yesterday(self) -> None:
        """After a reload the new day's run opens, so say where the old one has gone."""
        yesterday = shift(self.calendar.today, -1)
        run = self.run_log.saved(yesterday)
        if self.date != yesterday and run and run.on_time and not run.ended and run.after == FIRST:
            self.app.notify(_("Yesterday's game waits on Home. Finish it today for your streak."))

    # The run.

    def save(self, code: str, over: bool = False, today: str = "") -> None:
        """`today` is the date of the action, if the save has had to wait."""
        self.calendar.note_playing(self.date)
        self.run_log.save(self.date, code, today or self.calendar.today, over)

    def rolls_over(self, played: bool) -> bool:
        """At midnight an untouched run gives way to the new day's. Returns whether it has."""
        was, self._today = self._today, self.calendar.today
        if was == self._today or self.linked or self.date == self._today:
            return False
        if played:
            text = _("The date has changed. This run still counts for {date}.", date=self.date)
            self.app.notify(text)
        else:
            self.app.show(Day(self.feature, self.calendar, None).screen())
        return not played

    def do_again(self, _value: str) -> None:
        if not self.run_log.saved(self.date):
            aside = self.run_log.unfinished(self.date)
            code = aside[0].code if aside else self.feature.fresh_code(self.date)
            self.run_log.save(self.date, code, self.calendar.today)
        self.app.go(self.calendar.route(self.date))

    def do_leave_replay(self, _value: str) -> None:
        saved = self.run_log.saved(self.date)
        if saved and self.feature.game.progress(saved.code).actions:
            self.app.dialog = partial(sheets.replay_sheet, self.calendar.route(self.date, "result"))
        else:
            self.do_give_up()

    def do_give_up(self, _value: str = "") -> None:
        if self.run_log.results(self.date):
            self.run_log.give_up(self.date)
        self.app.show(self.screen())

    # Sharing and challenges.

    def link(self, **query: str) -> str:
        return self.app.host.address() + write_route(self.calendar.path, **query)

    def share(self, result: Finish[F], text: str) -> None:
        replay = [] if result.first_try else [_("Replay")]
        self.app.sharing.share("\n".join([text, *replay, self.link(date=self.date)]))

    def receive(self, challenge: Finish[F]) -> None:
        if self.ranking.is_own(challenge):
            self.app.notify(_("This is your own challenge. Send it to a friend."))
        elif self.ranking.was_removed(challenge):
            self._removed = challenge
        else:
            self.ranking.accept(challenge)

    def do_put_back(self, _value: str) -> None:
        if self._removed:
            self.ranking.accept(self._removed)
        self._removed = None
        self.app.show(self.screen())

    def drop_link(self) -> None:
        """Take any challenge out of the address, so that a reload does not open it again."""
        if "run=" in self.app.host.route:
            self.app.host.set_route(self.calendar.route(self.date), True)

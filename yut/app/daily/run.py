"""Playing a run."""

from typing import TYPE_CHECKING

from yut.app.daily.day import DailyScreen
from yut.app.daily.result import ResultScreen
from yut.app.screen import Query
from yut.core.i18n import _
from yut.daily.odds import action_chances
from yut.play.daily.codes import encode
from yut.play.daily.run import Daily
from yut.ui.daily import words
from yut.ui.daily.mat import help_sheet, mat_screen
from yut.ui.daily.scenes import Beat, at_rest, beats, finale
from yut.ui.html import Html

if TYPE_CHECKING:
    from yut.app.shell import App

_KEYS = {" ": "throw", "b": "bank"}


class RunScreen(DailyScreen):
    def __init__(self, app: "App", query: Query, run: Daily) -> None:
        super().__init__(app, query)
        # A run that is open on its own date counts for it, however late it ends.
        self._days_open = {self.today}
        self._beats: list[Beat] = []
        self._take_up(run)
        self._read_diary()

    def title(self) -> str:
        return _("Daily {date}", date=self.run.date)

    def view(self) -> Html:
        chances = action_chances(self.scene.state) if self.odds else None
        run = self.run
        return mat_screen(run.date, run.state, self.scene, chances, self.rival, self.replaying)

    def act(self, action: str) -> None:
        run = self.run
        self.refresh()
        if self.app.screen is not self or (self.run is not run and self.run.played):
            self.app.notify(_("This run had moved on in another tab. Here it is now."))
            return
        before = self._beats[-1][0] if self._beats else self.scene
        events = self.run.play(action)
        self.diary.save(self.run, own_day=self.run.date in self._days_open)
        self.app.host.announce(" ".join([words.narrate(events, self.run.state), *self._odds()]))
        self._beats = beats(before, events, self.run.state)
        if self.app.pace and not self.app.host.still():
            self._play_beat(self._beats)
        else:
            self.do_skip()

    def key(self, key: str) -> bool:
        if key not in _KEYS:
            return False
        if _KEYS[key] in self.run.actions():
            self.app.notices.clear()
            self.act(_KEYS[key])
        else:
            self.do_skip()
        return True

    def refresh(self) -> None:
        was_today, run = self.today, self.run
        super().refresh()
        if run.over:
            return
        date = run.date
        if self.today != was_today and "date" not in self.query:
            if not run.played:
                date = self.today
            elif date != self.today:
                self.app.notify(
                    _("The date has changed. This run still counts for {date}.", date=date)
                )
        self._days_open.add(self.today)
        if date != run.date or self.diary.saved_code(date) != encode(run):
            self._follow_diary(date)
        self._read_diary()

    def do_skip(self, _value: str = "") -> None:
        if self._beats:
            self._beats = self._beats[-1:]
            self._play_beat(self._beats)
        if self.run.over:
            self._finish()

    def do_odds(self, _value: str) -> None:
        self.diary.remember(self.diary.player._replace(odds=not self.odds))
        self._read_diary()

    def do_help(self, _value: str) -> None:
        self.app.dialog = help_sheet

    def _take_up(self, run: Daily) -> None:
        self.run, self.scene = run, at_rest(run.state)
        self._beats = []

    def _follow_diary(self, date: str) -> None:
        saved = self.diary.resume(date, self.today)
        if saved is None:
            self.app.show(ResultScreen(self.app, self.query, date))
        elif (date, saved.played) != (self.run.date, self.run.played):
            self._take_up(saved)

    def _read_diary(self) -> None:
        self.odds = self.diary.player.odds
        self.rival = self.diary.rival(self.run.date)
        self.replaying = bool(self.diary.results(self.run.date))

    def _odds(self) -> list[str]:
        chances = action_chances(self.run.state) if self.odds else {}
        if "bank" not in chances:
            return []
        percents = {action: words.percent(chance) for action, chance in chances.items()}
        return [_("To clear: {throw} if you throw, {bank} if you bank.", **percents)]

    def _play_beat(self, queue: list[Beat]) -> None:
        if queue is not self._beats:
            return
        if queue:
            self.scene, show = queue.pop(0)
            ms = self.app.perform(show)
            if queue or self.run.over:
                self.app.later(ms, lambda: self._play_beat(queue))
        else:
            self._finish()

    def _finish(self) -> None:
        self.app.host.keep_storage()
        self.app.show(ResultScreen(self.app, self.query, self.run.date))
        self.app.perform(finale(self.run.won))

"""After a run: sharing, the ranking, and the best that the day allowed."""

from math import ceil
from typing import TYPE_CHECKING

from yut.app.daily.day import MINUTE_MS, DailyScreen, day_route
from yut.app.links import write_route
from yut.app.screen import Query
from yut.core.i18n import _
from yut.daily.best import Best, search
from yut.play.daily.challenge import challenge_query
from yut.play.daily.codes import replay
from yut.play.daily.results import Finish, tidy_name
from yut.play.daily.standings import ranked
from yut.play.daily.turns import turns
from yut.ui.daily import result as ui
from yut.ui.daily.ranking import turn_list
from yut.ui.html import Html
from yut.ui.widgets import sheet

if TYPE_CHECKING:
    from yut.app.shell import App


class ResultScreen(DailyScreen):
    """For a date that has a finished run."""

    def __init__(self, app: "App", query: Query, date: str) -> None:
        super().__init__(app, query)
        self.date = date
        self.name = self.diary.player.name
        self.best: Best | None = None
        self.results = self.diary.results(date)
        self.chosen = len(self.results) - 1
        self.refresh()

    @property
    def result(self) -> Finish:
        return self.results[self.chosen]

    def title(self) -> str:
        return _("Daily {date}", date=self.date)

    def enter(self) -> None:
        super().enter()
        self.app.work(search(self.date), self._found)

    def refresh(self) -> None:
        super().refresh()
        # If the saves have been cleared meanwhile, what is on show stays.
        self.results = max(self.diary.results(self.date), self.results, key=len)
        self.places = ranked(self.diary.entries(self.date))
        self.rival = self.diary.rival(self.date)
        self.streak = self.diary.streak(self.today)
        self.today_played = bool(self.diary.results(self.today))

    def view(self) -> Html:
        minutes = ceil(self.app.host.ms_to_midnight() / MINUTE_MS) if self.today_played else None
        return ui.result_screen(
            self.result,
            ui.verdict(self.result, self.rival, new_day=not self.today_played),
            ui.best_card(self.result, self.best),
            ui.ranking_card(self.result, self.places, self.name),
            ui.calendar_card(self.results, self.chosen, self.streak, minutes),
        )

    def do_again(self, _value: str) -> None:
        self.diary.begin_again(self.date, self.today)
        self.app.go(day_route(self.app, self.date))

    def do_run(self, index: str) -> None:
        self.chosen = int(index)

    def do_share(self, _value: str) -> None:
        lines = [replay(self.date, self.result.code).share_text()]
        if not self.result.first_try:
            lines.append(_("Replay"))
        lines.append(self.app.host.address() + write_route("daily", date=self.date))
        self.app.share("\n".join(lines))

    def do_challenge(self, _value: str) -> None:
        name = tidy_name(self.name)
        self.diary.remember(self.diary.player._replace(name=name))
        route = write_route("daily", **challenge_query(self.result, name))
        dare = _(
            "I scored {total} in Yut Nori Daily. Same throws: can you beat it?",
            total=self.result.total,
        )
        self.app.share(f"{dare}\n{self.app.host.address()}{route}")

    def do_name(self, name: str) -> None:
        self.name = name

    def do_enter(self, name: str) -> None:
        entry = self.diary.enter(self.result, name)
        self.name = entry.name
        self.app.notices.clear()
        self.refresh()
        place = next(place for place, other in self.places if other.identity == entry.identity)
        self.app.host.announce(_("{name} takes place {place}.", name=entry.name, place=place))

    def do_line(self, which: str) -> None:
        line = self.best and (self.best.winning if which == "winning" else self.best.richest)
        if line:
            told = turns(self.date, line.actions)
            self.app.dialog = lambda: sheet(
                _("The way to {total}", total=line.total), turn_list(told)
            )

    def _found(self, best: Best) -> None:
        self.best = best

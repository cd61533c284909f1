"""Every day played, the runs left under way, and the way to any past day."""

from functools import partial
from typing import Generic

from yut.app.links import write_route
from yut.app.screen import Screen
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.play.dates import shift
from yut.shared.calendar.model.finishes import F
from yut.shared.calendar.model.standings import by_day, longest_streak
from yut.shared.calendar.screens.day import Day
from yut.shared.calendar.views import history as ui
from yut.ui.html import Html
from yut.ui.widgets import icon, link, page

_PAGE = 14


class HistoryScreen(Screen, Generic[F]):
    def __init__(self, day: Day[F]) -> None:
        super().__init__(day.app, {})
        self.day, self.calendar, self.words = day, day.calendar, day.feature.words
        self.most = _PAGE
        self.picked = shift(self.calendar.today, -1)
        self.refresh()

    def title(self) -> str:
        return _(self.words.history_title)

    def enter(self) -> None:
        self.day.enter(self.refresh)

    def refresh(self) -> None:
        run_log = self.day.run_log
        results = run_log.results()
        self.days = by_day(results)
        streak = run_log.streak(self.calendar.today)
        self.streaks = streak, max(streak, longest_streak(results))
        self.unreadable = run_log.stored_results() - len(results)
        self.under_way = [run.date for run in run_log.under_way()]

    def view(self) -> Html:
        calendar, words = self.calendar, self.words
        date = self.day.date if self.day.linked else calendar.current
        result_route = partial(write_route, f"{calendar.path}/result")
        return page(
            self.title(),
            ui.summary_card(words, self.days, *self.streaks),
            ui.under_way_card({left: calendar.route(left) for left in self.under_way}),
            ui.chart_card(words, self.days),
            ui.past_day_card(self.picked, calendar.today),
            ui.days_card(
                words, self.days, self.most, self.unreadable, lambda day: result_route(date=day)
            ),
            link(icon("trophy"), _("Ranking"), href=calendar.route(date, "ranking")),
            back=calendar.route(date),
        )

    def do_more(self, _value: str) -> None:
        self.most *= 2

    def do_date(self, date: str) -> None:
        self.picked = date

    def do_play(self, date: str) -> None:
        if not date:
            raise YutError("no-date", N_("Choose a date first."))
        self.app.go(self.calendar.route(self.calendar.playable(date)))

"""Every day played, and the way to any past day."""

from typing import TYPE_CHECKING

from yut.app.daily.day import DailyScreen, day_route, playable_date
from yut.app.links import write_route
from yut.app.screen import Query
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.play.daily.dates import shift
from yut.play.daily.standings import by_day, summarise
from yut.ui.daily import history as ui
from yut.ui.html import Html

if TYPE_CHECKING:
    from yut.app.shell import App

_PAGE = 14


class HistoryScreen(DailyScreen):
    def __init__(self, app: "App", query: Query) -> None:
        super().__init__(app, query)
        self.most = _PAGE
        self.picked = shift(self.today, -1)
        self.refresh()

    def title(self) -> str:
        return _("Daily history")

    def refresh(self) -> None:
        super().refresh()
        results = self.diary.results()
        self.days, self.summary = by_day(results), summarise(results)
        self.unreadable = self.diary.stored_results() - len(results)
        self.streak = self.diary.streak(self.today)

    def view(self) -> Html:
        return ui.history_screen(
            ui.summary_card(self.summary, self.streak),
            ui.chart_card(self.summary),
            ui.past_day_card(self.picked, self.today),
            ui.days_card(self.days, self.most, self.unreadable, _result_route),
        )

    def do_more(self, _value: str) -> None:
        self.most *= 2

    def do_date(self, date: str) -> None:
        self.picked = date

    def do_play(self, date: str) -> None:
        if not date:
            raise YutError("no-date", N_("Choose a date first."))
        self.app.go(day_route(self.app, playable_date(self.app, date)))


def _result_route(date: str) -> str:
    return write_route("daily/result", date=date)

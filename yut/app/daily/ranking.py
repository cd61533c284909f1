"""Today's and the all-time ranking."""

from typing import TYPE_CHECKING

from yut.app.daily.day import DailyScreen
from yut.app.links import write_route
from yut.app.screen import Query
from yut.core.i18n import _
from yut.play.daily.standings import ranked
from yut.ui.daily.ranking import ranking_screen
from yut.ui.html import Html

if TYPE_CHECKING:
    from yut.app.shell import App

_PAGE = 25


class RankingScreen(DailyScreen):
    def __init__(self, app: "App", query: Query) -> None:
        super().__init__(app, query)
        self.span = "all" if query.get("span") == "all" else "today"
        self.firsts = False
        self.most = _PAGE
        self.refresh()

    def title(self) -> str:
        return _("Daily ranking")

    def refresh(self) -> None:
        super().refresh()
        entries = self.diary.entries(self.today if self.span == "today" else "")
        self.places = ranked(entry for entry in entries if entry.first_try or not self.firsts)

    def view(self) -> Html:
        return ranking_screen(self.places, self.most, self.span, self.firsts)

    def do_span(self, span: str) -> None:
        self.span = span
        self.app.host.set_route(write_route("daily/ranking", span=span), replace=True)
        self.refresh()

    def do_firsts(self, _value: str) -> None:
        self.firsts = not self.firsts
        self.refresh()

    def do_more(self, _value: str) -> None:
        self.most *= 2

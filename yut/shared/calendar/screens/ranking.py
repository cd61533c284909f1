"""One day's ranking, and the all-time one."""

from yut.app.frame import Query
from yut.app.links import write_route
from yut.core.i18n import _
from yut.shared.calendar.model.finishes import F
from yut.shared.calendar.model.standings import ranked
from yut.shared.calendar.screens.day import Day
from yut.shared.calendar.screens.screen import RankedScreen
from yut.shared.calendar.views.ranking import ranking_card
from yut.ui.html import Html
from yut.ui.widgets import icon, link, page

_PAGE = 25


class RankingScreen(RankedScreen[F]):
    def __init__(self, day: Day[F], query: Query) -> None:
        super().__init__(day)
        self.span = "all" if query.get("span") == "all" else "today"
        self.firsts = not self.words.replays_ranked
        self.most = _PAGE
        self.refresh()

    def title(self) -> str:
        return _(self.words.ranking_title)

    def enter(self) -> None:
        super().enter()
        self.find_computers()

    def refresh(self) -> None:
        day = self.day
        if not day.linked and day.date != day.calendar.current:
            self.day, self.computers = Day(day.feature, day.calendar, None), []
            self.find_computers()
        if self.span == "all":
            entries = day.ranking.entries()
        else:
            entries = day.ranking.entries(self.day.date) + self.computers
        self.places = ranked(entry for entry in entries if entry.first_try or not self.firsts)

    def view(self) -> Html:
        date, calendar = self.day.date, self.day.calendar
        spans = {"today": _("Today") if date == calendar.today else date, "all": _("All time")}
        return page(
            self.title(),
            ranking_card(self.words, self.places, self.most, spans, self.span, self.firsts),
            link(icon("calendar-days"), _("History"), href=calendar.route(date, "history")),
            back=calendar.route(date),
        )

    def do_span(self, span: str) -> None:
        self.span, day = span, self.day
        date = day.date if day.linked else None
        route = write_route(f"{day.calendar.path}/ranking", date=date, span=span)
        self.app.host.set_route(route, replace=True)
        self.refresh()

    def do_firsts(self, _value: str) -> None:
        self.firsts = not self.firsts
        self.refresh()

    def do_more(self, _value: str) -> None:
        self.most *= 2

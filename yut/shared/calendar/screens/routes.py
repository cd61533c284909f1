"""From a link to a screen. A wrong link gets a notice, and a game all the same."""

from collections.abc import Callable

from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.shared.calendar.model.challenge import is_challenge
from yut.shared.calendar.model.finishes import F
from yut.shared.calendar.screens.calendar import Calendar
from yut.shared.calendar.screens.day import Day, DayScreens


def day_routes(feature: DayScreens[F]) -> dict[str, Route]:
    def route(opens: Callable[[Day[F], Query], Screen]) -> Route:
        return lambda app, query: opens(_linked_day(feature, app, query), query)

    path = feature.game.name
    return {
        path: route(_open_day),
        f"{path}/result": route(_open_result),
        f"{path}/ranking": route(_open_ranking),
        f"{path}/history": route(_open_history),
    }


def _linked_day(feature: DayScreens[F], app: App, query: Query) -> Day[F]:
    calendar = Calendar(app, feature.game)
    try:
        date = calendar.playable(query["date"]) if "date" in query else None
    except YutError as error:
        app.notify(_("{why} Here is today's game instead.", why=error.worded()))
        date = None
    return Day(feature, calendar, date)


def _open_day(day: Day[F], query: Query) -> Screen:
    if is_challenge(query) and (day.linked or "date" not in query):
        try:
            day.receive(day.feature.read_challenge(day.date, query))
        except YutError as error:
            day.app.notify(_("The challenge could not be read. {why}", why=error.worded()))
            day.app.updates.look_if_newer(error)
    return day.screen()


def _open_result(day: Day[F], _query: Query) -> Screen:
    """A day's finished runs, even while a replay of it is under way."""
    return day.feature.result_screen(day) if day.finished else day.screen()


# These two are imported only now, so that a first throw does not wait for them.


def _open_ranking(day: Day[F], query: Query) -> Screen:
    from yut.shared.calendar.screens.ranking import RankingScreen

    return RankingScreen(day, query)


def _open_history(day: Day[F], _query: Query) -> Screen:
    from yut.shared.calendar.screens.history import HistoryScreen

    return HistoryScreen(day)

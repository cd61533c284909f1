"""Today's table on the home screen."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.today.model.score import TODAY, TodayScore
from yut.features.today.views.words import grade
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.screens.calendar import Calendar
from yut.shared.calendar.screens.status import day_status
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    return {"today": status(app)}


def status(app: App) -> Status:
    return day_status(Calendar(app, TODAY), lambda _run: "", _first_try)


def _first_try(results: list[Finish[TodayScore]]) -> str:
    return _("Today: {grade}", grade=grade(results[0].figures))

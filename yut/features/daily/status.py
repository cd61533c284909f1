"""Daily on the home screen."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.daily.model.codes import stage_reached
from yut.features.daily.model.score import DAILY
from yut.shared.calendar.model.standings import best_of
from yut.shared.calendar.screens.calendar import Calendar
from yut.shared.calendar.screens.status import day_status
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    return {"daily": status(app)}


def status(app: App) -> Status:
    return day_status(
        Calendar(app, DAILY),
        lambda run: _("Stage {stage}", stage=stage_reached(run.date, run.code)),
        lambda results: _("Today: {total}", total=best_of(results).figures.total),
    )

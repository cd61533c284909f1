"""Daily on the home screen."""

from yut.app.days.calendar import Calendar
from yut.app.days.status import day_status
from yut.app.shell import App
from yut.core.i18n import _
from yut.play.daily.codes import stage_reached
from yut.play.daily.tally import DAILY
from yut.play.days.standings import best_of
from yut.ui.home import Status


def status(app: App) -> Status:
    return day_status(
        Calendar(app, DAILY),
        lambda run: _("Stage {stage}", stage=stage_reached(run.date, run.code)),
        lambda results: _("Today: {total}", total=best_of(results).figures.total),
    )

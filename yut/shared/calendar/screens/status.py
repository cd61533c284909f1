"""What Home says of a game of the day."""

from collections.abc import Callable

from yut.core.i18n import _
from yut.shared.calendar.model.finishes import F, Finish
from yut.shared.calendar.model.saves import SavedRun
from yut.shared.calendar.screens.calendar import Calendar
from yut.shared.calendar.views.words import streak_text
from yut.ui.status import Status

_MOST_OTHERS = 3


def day_status(
    calendar: Calendar[F],
    under_way: Callable[[SavedRun], str],
    finished: Callable[[list[Finish[F]]], str],
) -> Status:
    """Today's standing, the streak, and the runs left under way on other dates."""
    run_log, today = calendar.run_log, calendar.today
    runs = {run.date: run for run in run_log.under_way()}
    run, results, streak = runs.pop(today, None), run_log.results(today), run_log.streak(today)
    standing = under_way(run) if run else finished(results) if results else ""
    if not standing and any(each.ended for each in run_log.unfinished(today)):
        standing = _("Finished: see your score")
    line = " · ".join(filter(None, (standing, streak_text(streak) if streak else "")))
    others = tuple((date, calendar.route(date)) for date in runs)[:_MOST_OTHERS]
    return Status(line, run is not None, calendar.route(today), others=others)

"""What Home says of a game of the day."""

from collections.abc import Callable

from yut.app.days.calendar import Calendar
from yut.core.i18n import _
from yut.play.days.finishes import F, Finish
from yut.play.days.shelves import SavedRun
from yut.ui.days.words import streak_text
from yut.ui.home import Status

_MOST_OTHERS = 3


def day_status(
    calendar: Calendar[F],
    under_way: Callable[[SavedRun], str],
    finished: Callable[[list[Finish[F]]], str],
) -> Status:
    """Today's standing, the streak, and the runs left under way on other dates."""
    diary, today = calendar.diary, calendar.today
    runs = {run.date: run for run in diary.under_way()}
    run, results, streak = runs.pop(today, None), diary.results(today), diary.streak(today)
    standing = under_way(run) if run else finished(results) if results else ""
    if not standing and any(each.ended for each in diary.unfinished(today)):
        standing = _("Finished: see your score")
    line = " · ".join(filter(None, (standing, streak_text(streak) if streak else "")))
    others = tuple((date, calendar.route(date)) for date in runs)[:_MOST_OTHERS]
    return Status(line, run is not None, calendar.route(today), others=others)

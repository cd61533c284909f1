"""What Home says of the road."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.road.model.storage import progress, under_way
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    if runs := [run for run in under_way(app.store) if run.played]:
        return {"road": Status(_("Visit {n}", n=runs[0].visit), under_way=True)}
    year = progress(app.store).year
    return {"road": Status(_("Year {n} won", n=year) if year else "")}

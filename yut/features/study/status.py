"""What Home says of the day's puzzle."""

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.study.model.puzzles import ATTEMPTS
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    attempt = app.store.get(ATTEMPTS, app.host.now().date().isoformat())
    return {"puzzle": Status(_("Solved") if attempt and attempt.solved else "")}

"""What Home says of the games by link."""

from collections import Counter

from yut.app.shell import App
from yut.core.i18n import _
from yut.features.by_link.model.storage import LOCAL_GAMES
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    return {"apart": status(app)}


def status(app: App) -> Status:
    steps = Counter(local.step for local in app.store.items(LOCAL_GAMES).values())
    counts = (
        steps["play"] and _("Your turn: {n}", n=steps["play"]),
        steps["send"] and _("To send: {n}", n=steps["send"]),
        steps["wait"] and _("Waiting: {n}", n=steps["wait"]),
    )
    return Status(" · ".join(count for count in counts if count), any(counts[:2]))

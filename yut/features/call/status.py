"""What Home says of a game on a call."""

from yut.app.shell import App
from yut.features.call.model.storage import unfinished
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    latest = next(iter(unfinished(app.store).values()), None)
    return {"call": Status(under_way=True, route=latest.link) if latest else Status()}

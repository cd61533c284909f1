"""What Home says of the game round this screen."""

from yut.app.shell import App
from yut.features.together.addresses import TABLE
from yut.features.together.model.games import GAMES, KEY
from yut.ui.status import Status


def statuses(app: App) -> dict[str, Status]:
    saved = app.store.get(GAMES, KEY)
    return {"together": Status("", True, TABLE) if saved and saved.under_way else Status()}

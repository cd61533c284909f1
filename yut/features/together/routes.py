"""`#/together` asks how many are playing, or with `g` offers a family that came by link."""

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError
from yut.features.together.addresses import HOW_MANY
from yut.features.together.model.games import GAMES, KEY
from yut.features.together.screens.family import HowMany, Options, SentFamily
from yut.features.together.screens.mode import Together
from yut.shared.family.model import decode
from yut.shared.table.model.saved_game import checking_saved_game
from yut.shared.table.screens.screen import Table


def _together(app: App, query: Query) -> Screen:
    if "g" in query:
        try:
            return SentFamily(app, decode(query["g"]))
        except YutError as error:
            app.notify(error.worded())
            app.updates.look_if_newer(error)
    return HowMany(app, query)


def _table(app: App) -> Reading:
    opened = yield from app.store.opening(
        GAMES, KEY, lambda saved: checking_saved_game(saved.games[0])
    )
    if opened:
        return Table(Together(app, *opened))
    app.host.set_route(HOW_MANY, True)
    return HowMany(app, {})


ROUTES: dict[str, Route] = {
    "together": _together,
    "together/options": Options,
    "together/play": lambda app, _query: open_sliced(app, _table(app)),
}

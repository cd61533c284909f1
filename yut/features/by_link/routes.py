"""`#/apart` lists the games by link. `g` is a link's game, `game` a saved one, rules a new one."""

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.features.by_link.model import codes
from yut.features.by_link.screens.games import Games
from yut.features.by_link.screens.opening import (
    CarriedSeat,
    arrive,
    open_game,
    opening_saved,
    read_secret,
)
from yut.features.by_link.screens.setup import LinkSetup, linked_terms, new_game


def _apart(app: App, query: Query) -> Screen:
    return open_sliced(app, _reading(app, query))


def _reading(app: App, query: Query) -> Reading:
    try:
        if query.keys() & {"g", "by", "secret"}:
            link = yield from codes.decoding(query.get("g", ""))
            if "secret" in query:
                return CarriedSeat(app, query, link, read_secret(query["secret"]))
            return (yield from arrive(app, link))
        if "game" in query:
            if not (local := (yield from opening_saved(app, query["game"]))):
                raise YutError(
                    "not-here",
                    N_("That game is not saved in this browser. Open its latest link instead."),
                )
        elif query:
            local = new_game(app, *linked_terms(query))
            app.host.set_route(write_route("apart", game=local.game.id), True)
        else:
            return Games(app)
    except YutError as error:
        app.updates.look_if_newer(error)
        return Games(app, error)
    return open_game(app, local)


ROUTES: dict[str, Route] = {"apart": _apart, "apart/new": LinkSetup}

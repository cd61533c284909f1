"""`#/apart` lists the games by link. `g` is a link's game, `game` a saved one, rules a new one."""

from collections.abc import Generator
from dataclasses import replace

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.opening import Reading, open_sliced
from yut.app.pasted import TakesLinks
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.core.names import clean_name
from yut.features.by_link.model import codes
from yut.features.by_link.model.local_game import LOCAL_GAMES, LocalGame, checking_local_game
from yut.features.by_link.model.protocol import Fork
from yut.features.by_link.screens.session import LinkSession
from yut.features.by_link.screens.setup import LinkSetup, linked_terms, new_game, own_name
from yut.features.by_link.screens.table import LinkTable
from yut.features.by_link.views import pages, words
from yut.ui.html import Html


class Games(TakesLinks):
    def __init__(self, app: App, refused: YutError | None = None) -> None:
        super().__init__(app, {})
        self._refused = refused

    def title(self) -> str:
        return _("Play by link")

    def view(self) -> Html:
        refused = self._refused.worded() if self._refused else ""
        return pages.games_page(self.app.store.items(LOCAL_GAMES).values(), refused, self.pasted)


class Lobby(Screen):
    """Until every seat has committed and the host has opened the game."""

    def __init__(self, session: LinkSession) -> None:
        super().__init__(session.app, {})
        self._session, self._typed = session, session.local.name

    def parts(self) -> tuple[object, ...]:
        return (self._session,)

    def title(self) -> str:
        return _("Play by link")

    def view(self) -> Html:
        lesson = write_route("lesson", then=write_route("apart", game=self._session.local.game.id))
        return pages.lobby_page(self._session.local, self._session.link, self._typed, lesson)

    def enter(self) -> None:
        self._session.explain_fork()

    def overtaken(self) -> bool:
        if overtaken := self._session.overtaken():
            self._session.do_reopen()
        return overtaken

    def do_name(self, text: str) -> None:
        local, self._typed = self._session.local, text
        if local.player is not None:
            self._session.keep(
                replace(local, game=local.game.naming(local.player, clean_name(text)))
            )


def _screen(session: LinkSession) -> Screen:
    return (
        LinkTable(session) if session.local.game.picks or session.local.coming else Lobby(session)
    )


def _reopen(app: App, local: LocalGame) -> None:
    app.show(_screen(LinkSession(app, local, _reopen)))


def _saved(app: App, key: str) -> Generator[None, None, LocalGame | None]:
    opened = yield from app.store.opening(LOCAL_GAMES, key, checking_local_game)
    return opened[0] if opened else None


def _arrive(app: App, code: str) -> Reading:
    link = yield from codes.decoding(code)
    saved = yield from _saved(app, link.id)
    session = LinkSession(app, saved or LocalGame.first_seen(link, own_name(app)), _reopen)
    try:
        session.keep(saved.receive(link) if saved else None)
    except Fork as fork:
        session.offered = link, fork
    else:
        for line in words.news(saved, link, session.local):
            app.notify(line)
    if session.local.game.picks:
        # The table then finds it done, however far the link is ahead of the save.
        yield from session.local.game.replaying()
    screen = _screen(session)
    yield
    return screen


def _apart(app: App, query: Query) -> Screen:
    return open_sliced(app, _reading(app, query))


def _reading(app: App, query: Query) -> Reading:
    try:
        if query.keys() & {"g", "by"}:
            return (yield from _arrive(app, query.get("g", "")))
        if "game" in query:
            if not (local := (yield from _saved(app, query["game"]))):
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
    return _screen(LinkSession(app, local, _reopen))


ROUTES: dict[str, Route] = {"apart": _apart, "apart/new": LinkSetup}

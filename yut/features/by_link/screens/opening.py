"""Opening a game by link: from its save, or from a link that has arrived."""

import re
from collections.abc import Generator
from dataclasses import replace

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import Fork, Key, LinkGame
from yut.features.by_link.model.storage import LOCAL_GAMES, checking_local_game
from yut.features.by_link.screens.lobby import Lobby
from yut.features.by_link.screens.session import LinkSession
from yut.features.by_link.screens.setup import own_name, rematches
from yut.features.by_link.screens.table import LinkTable
from yut.features.by_link.views import pages, words
from yut.play.reveals import ELEMENT
from yut.ui.html import Html


def _screen(session: LinkSession) -> Screen:
    return (
        LinkTable(session) if session.local.game.picks or session.local.coming else Lobby(session)
    )


def open_game(app: App, local: LocalGame) -> Screen:
    return _screen(LinkSession(app, local, _reopen))


def _reopen(app: App, local: LocalGame) -> None:
    app.show(open_game(app, local))


def opening_saved(app: App, key: str) -> Generator[None, None, LocalGame | None]:
    opened = yield from app.store.opening(LOCAL_GAMES, key, checking_local_game)
    return opened[0] if opened else None


def _saved_as(app: App, link: LinkGame) -> Generator[None, None, LocalGame | None]:
    """The save with the same host's commitment, whenever the link says that the game began."""
    alike = (key for key in app.store.keys(LOCAL_GAMES) if key.endswith(link.tag))
    for key in sorted(alike, key=lambda key: key != link.id):
        saved = yield from opening_saved(app, key)
        if saved and (
            key == link.id or saved.game.chance.commitments[0] == link.chance.commitments[0]
        ):
            return saved
    return None


def _earlier_rematch(app: App, link: LinkGame) -> LocalGame | None:
    """Where two people have asked for one rematch, both devices keep the earlier invitation."""
    for own in rematches(app, link.follows) if link.follows else ():
        if own.player == 0 and not own.game.guests:
            if own.game.id < link.id:
                return replace(own, unsent=True)
            app.store.remove(LOCAL_GAMES, own.game.id)
    return None


class CarriedSeat(Screen):
    """A link with a secret may have reached the wrong person, so it waits for a yes."""

    def __init__(self, app: App, query: Query, link: LinkGame, key: Key) -> None:
        super().__init__(app, query)
        self._link, self._key = link, key
        holders = (player for player in link.chance.people if link.holder(player, [key]))
        if (player := next(holders, None)) is None:
            raise _no_seat()
        self._player = player

    def title(self) -> str:
        return _("Play by link")

    def view(self) -> Html:
        return pages.carried_page(words.name_of(self._link, self._player))

    def do_bring_seat(self, answer: str) -> None:
        app, link = self.app, self._link
        # In place of this address, so that the secret does not stay in the browser's history.
        if answer == "yes":
            app.host.set_route(write_route("apart", game=link.id), True)
            reading = arrive(app, link, self._key, self.query.get("sent") == "no")
            app.show(open_sliced(app, reading))
        else:
            app.go("#/apart", replace=True)


def _no_seat() -> YutError:
    return YutError("no-seat", N_("This private link holds no seat. Make it again."))


def read_secret(secret: str) -> Key:
    if not re.fullmatch(ELEMENT, secret):
        raise _no_seat()
    return Key.of(secret)


def arrive(app: App, link: LinkGame, key: Key | None = None, unsent: bool = False) -> Reading:
    """`key` is a seat's that has come with the link, which may still be `unsent` to the others."""
    saved = yield from _saved_as(app, link)
    if not saved and (own := _earlier_rematch(app, link)):
        app.notify(_("You both asked for a rematch. Your invitation came first, so send that."))
        app.store.put(LOCAL_GAMES, own.game.id, own)
        return open_game(app, own)
    if key:
        local = (saved or LocalGame.watching(link)).holding(key)
    else:
        local = saved or LocalGame.first_seen(link, own_name(app))
    session = LinkSession(app, local, _reopen)
    session.arrived = link
    try:
        if saved:
            local = local.receive(link, trusting=bool(key))
        session.keep(replace(local, unsent=True) if unsent and local.game == link else local)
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

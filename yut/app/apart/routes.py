"""`#/apart` lists the games by link. `g` is a link's game, `game` a saved one, rules a new one."""

from collections.abc import Generator
from dataclasses import replace

from yut.app.apart.post import Post
from yut.app.apart.setup import LinkSetup, linked_terms, new_game, own_name
from yut.app.apart.table import LinkTable
from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.opening import Reading, open_sliced
from yut.app.pasted import TakesLinks
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.core.names import clean_name
from yut.play.apart import codes
from yut.play.apart.copies import COPIES, Copy, checking_copy
from yut.play.apart.protocol import Fork
from yut.ui.apart import pages, words
from yut.ui.html import Html


class Games(TakesLinks):
    def __init__(self, app: App, refused: YutError | None = None) -> None:
        super().__init__(app, {})
        self._refused = refused

    def title(self) -> str:
        return _("Play by link")

    def view(self) -> Html:
        refused = self._refused.worded() if self._refused else ""
        return pages.games_page(self.app.store.items(COPIES).values(), refused, self.pasted)


class Lobby(Screen):
    """Until every seat has committed and the host has opened the game."""

    def __init__(self, post: Post) -> None:
        super().__init__(post.app, {})
        self._post, self._typed = post, post.copy.name

    def parts(self) -> tuple[object, ...]:
        return (self._post,)

    def title(self) -> str:
        return _("Play by link")

    def view(self) -> Html:
        lesson = write_route("lesson", then=write_route("apart", game=self._post.copy.game.id))
        return pages.lobby_page(self._post.copy, self._post.link, self._typed, lesson)

    def enter(self) -> None:
        self._post.explain_fork()

    def overtaken(self) -> bool:
        if overtaken := self._post.overtaken():
            self._post.do_reopen()
        return overtaken

    def do_name(self, text: str) -> None:
        copy, self._typed = self._post.copy, text
        if copy.player is not None:
            self._post.keep(replace(copy, game=copy.game.naming(copy.player, clean_name(text))))


def _screen(post: Post) -> Screen:
    return LinkTable(post) if post.copy.game.picks or post.copy.coming else Lobby(post)


def _reopen(app: App, copy: Copy) -> None:
    app.show(_screen(Post(app, copy, _reopen)))


def _saved(app: App, key: str) -> Generator[None, None, Copy | None]:
    opened = yield from app.store.opening(COPIES, key, checking_copy)
    return opened[0] if opened else None


def _arrive(app: App, code: str) -> Reading:
    link = yield from codes.decoding(code)
    saved = yield from _saved(app, link.id)
    post = Post(app, saved or Copy.first_seen(link, own_name(app)), _reopen)
    try:
        post.keep(saved.receive(link) if saved else None)
    except Fork as fork:
        post.offered = link, fork
    else:
        for line in words.news(saved, link, post.copy):
            app.notify(line)
    if post.copy.game.picks:
        # The table then finds it done, however far the link is ahead of the save.
        yield from post.copy.game.replaying()
    screen = _screen(post)
    yield
    return screen


def _apart(app: App, query: Query) -> Screen:
    return open_sliced(app, _reading(app, query))


def _reading(app: App, query: Query) -> Reading:
    try:
        if query.keys() & {"g", "by"}:
            return (yield from _arrive(app, query.get("g", "")))
        if "game" in query:
            if not (copy := (yield from _saved(app, query["game"]))):
                raise YutError(
                    "not-here",
                    N_("That game is not saved in this browser. Open its latest link instead."),
                )
        elif query:
            copy = new_game(app, *linked_terms(query))
            app.host.set_route(write_route("apart", game=copy.game.id), True)
        else:
            return Games(app)
    except YutError as error:
        app.updates.look_if_newer(error)
        return Games(app, error)
    return _screen(Post(app, copy, _reopen))


SHELVES = (COPIES,)

ROUTES: dict[str, Route] = {"apart": _apart, "apart/new": LinkSetup}

"""A game by link before its first leg."""

from dataclasses import replace

from yut.app.links import write_route
from yut.app.screen import Screen
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.features.by_link.screens.session import LinkSession
from yut.features.by_link.views import pages
from yut.ui.html import Html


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

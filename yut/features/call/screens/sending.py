"""Sending a call's link: the invitation, or later the game as it stands."""

from collections.abc import Callable

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.features.call.model.invitation import Invitation
from yut.features.call.views.sheets import qr_sheet

# KakaoTalk folds a longer message, and would hide the end of the link.
_LONGEST_MESSAGE = 500


class Sender:
    def __init__(self, app: App, call: Callable[[], tuple[Invitation, int]]) -> None:
        """`call` gives the game, and the sender's seat."""
        self._app, self._call = app, call

    @property
    def link(self) -> str:
        invitation, host = self._call()
        route = write_route("call", **invitation.query(with_moves=True, host=host))
        return self._app.host.address() + route

    def do_send(self, _value: str) -> None:
        begun, link = self._call()[0].game.history, self.link
        line = _("Here is our game so far.") if begun else _("Let's play yut while we talk!")
        message = f"{line}\n{link}"
        self._app.sharing.share(message if len(message) <= _LONGEST_MESSAGE else link)

    def do_copy_link(self, _value: str) -> None:
        self._app.sharing.copy(self.link, _("Copied. Paste it to a friend."))

    def do_qr(self, _value: str) -> None:
        self._app.sharing.offer_qr(self.link, qr_sheet)

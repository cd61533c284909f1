"""A call before this device has a seat in it: inviting the others, or being invited."""

from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _
from yut.features.call.model.invitation import Invitation
from yut.features.call.screens.sending import Sender
from yut.features.call.views.pages import invite_page, join_page
from yut.ui.html import Html


class Lobby(Screen):
    def __init__(self, app: App, invitation: Invitation) -> None:
        super().__init__(app, {})
        self._invitation = invitation

    def title(self) -> str:
        return _("On a call")

    def do_sit(self, player: str) -> None:
        query = self._invitation.query(with_moves=True, me=player)
        self.app.go(write_route("call", **query), replace=True)


class Joining(Lobby):
    def __init__(self, app: App, invitation: Invitation, host: int | None) -> None:
        super().__init__(app, invitation)
        self._host = host

    def view(self) -> Html:
        lesson = write_route("lesson", then=self.app.host.route)
        return join_page(self._invitation, self._host, lesson)


class Inviting(Lobby):
    def __init__(self, app: App, invitation: Invitation, host: int) -> None:
        super().__init__(app, invitation)
        self._host = host
        self._sender = Sender(app, lambda: (invitation, self._host))

    def parts(self) -> tuple[object, ...]:
        return (self._sender,)

    def view(self) -> Html:
        return invite_page(self._invitation, self._host, self._sender.link)

    def do_host(self, player: str) -> None:
        self._host = int(player)
        route = write_route("call/invite", **self._invitation.query(host=player))
        self.app.host.set_route(route, True)

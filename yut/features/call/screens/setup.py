"""Setting up a game on a call."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.features.call.model.invitation import Invitation
from yut.features.call.model.setup import CALL_SETUPS, first_setup
from yut.features.call.model.storage import CALLS, unfinished
from yut.features.call.views.pages import setup_page
from yut.shared.table.model.setup import Setup
from yut.shared.table.screens.setup import SetupEditor
from yut.ui.html import Html
from yut.ui.widgets import confirm_sheet


class CallSetup(SetupEditor):
    save_kind = CALL_SETUPS

    def __init__(self, app: App, setup: Setup | None = None) -> None:
        super().__init__(app, setup or first_setup(app.store))

    def title(self) -> str:
        return _("On a call")

    def view(self) -> Html:
        return setup_page(self.setup, self._drafts, self._house.view(), unfinished(self.app.store))

    def _keep(self, setup: Setup) -> None:
        super()._keep(setup)
        # What the address asked for has been changed, and a reload must not bring it back.
        self.app.host.set_route("#/call", True)

    def do_rules(self, name: str) -> None:
        self._drafts = {}
        self._keep(first_setup(self.app.store, name))

    def do_start(self, _value: str) -> None:
        invitation = Invitation(self.setup.game(self.app.host.fresh_seed()), self.setup.seats)
        if len(invitation.people) < 2:
            raise YutError("no-guest", N_("A call needs at least two people."))
        self._keep(self.setup)
        self.app.go(write_route("call/invite", **invitation.query()))

    def do_remove(self, key: str) -> None:
        detail = _("Anyone else on the call can send it to you again.")
        title = _("Remove this game")
        self.app.dialog = lambda: confirm_sheet(title, detail, title, "removed", key)

    def do_removed(self, key: str) -> None:
        self.app.dialog = None
        self.app.store.remove(CALLS, key)

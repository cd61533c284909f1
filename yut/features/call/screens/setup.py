"""Setting up a game on a call."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.features.call.model.invitation import Invitation
from yut.features.call.model.storage import CALL_SETUPS, CALLS, unfinished
from yut.features.call.views.pages import setup_page
from yut.play.house_rules import changed
from yut.play.seats import Seat
from yut.play.store import Store
from yut.shared.family.model import family_of
from yut.shared.table.model.setup import Setup, usual_setup
from yut.shared.table.screens.setup import SetupEditor, with_family
from yut.shared.table.views.setup import players_card
from yut.ui.html import Html
from yut.ui.widgets import confirm_sheet


def _family_setup(store: Store, game: str) -> Setup:
    """The family by its own rules, or else just people. Two horses a side keep a call short."""
    setup = usual_setup(game)
    setup = with_family(setup.seating((Seat(),) * setup.rules.players), family_of(store))
    fewer = {"horses": 2} if "horses" in setup.rules.options else {}
    return setup._replace(rules=changed(setup.rules, fewer))


def _last_setup(store: Store, game: str = "") -> Setup:
    kept = store.items(CALL_SETUPS)
    game = game or max(kept, key=lambda name: kept[name].changed, default=family_of(store).game)
    return kept.get(game) or _family_setup(store, game)


class CallSetup(SetupEditor):
    save_kind = CALL_SETUPS

    def __init__(self, app: App, asked: Invitation | None = None) -> None:
        """`asked` has the rules and seats of a link with no seed."""
        if asked:
            rules = asked.game.rules
            setup = usual_setup(rules.name)._replace(rules=rules).seating(asked.seats)
        else:
            setup = _last_setup(app.store)
        super().__init__(app, setup)

    def title(self) -> str:
        return _("On a call")

    def view(self) -> Html:
        setup, store = self.setup, self.app.store
        seated = _family_setup(store, setup.rules.name).seats == setup.seats
        players = players_card(setup, self._drafts, not seated and self.family_offer())
        return setup_page(setup.rules, players, self._house.view(), unfinished(store))

    def _keep(self, setup: Setup) -> None:
        super()._keep(setup)
        # What the address asked for has been changed, and a reload must not bring it back.
        self.app.host.set_route("#/call", True)

    def do_rules(self, name: str) -> None:
        self._drafts = {}
        self._keep(_last_setup(self.app.store, name))

    def do_seat_family(self, _value: str) -> None:
        self._drafts = {}
        self._keep(_family_setup(self.app.store, self.setup.rules.name))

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

"""Taking a list of names: before a party, and for those who come late."""

from collections.abc import Callable, Sequence

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.core.names import Listed
from yut.features.party.model.entrants import gather
from yut.features.party.model.games import forget_games
from yut.features.party.model.storage import PARTIES, all_parties, storable
from yut.features.party.screens.list_editor import ListEditor
from yut.features.party.screens.session import PartySession, SetupScreen
from yut.features.party.views.name_list import arrivals_box, names_page
from yut.play.lists.typed import LONGEST_LIST, NameList
from yut.ui.html import Child, Html
from yut.ui.widgets import confirm_sheet


class Names(SetupScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._list = ListEditor(self.app, self.party.name_list, self._keep)

    def parts(self) -> tuple[object, ...]:
        return (*super().parts(), self._list)

    def title(self) -> str:
        return _("Yut contest") if self.party.is_contest else _("Party")

    def view(self) -> Html:
        earlier = [
            (party, write_route("party", id=party.id))
            for party in all_parties(self.app.store)
            if party.id != self.party.id and party.teams
        ]
        editor = self._list
        reading = editor.view(offer_teams=self.party.is_contest)
        return names_page(self.title(), editor.typed.text, editor.trouble(), reading, earlier)

    def _keep(self, typed: NameList) -> None:
        self.session.set(name_list=typed._replace(text=storable(typed.text, LONGEST_LIST)))

    def do_names(self, text: str) -> None:
        self._list.type(text)

    def do_make_teams(self, _value: str) -> None:
        session, seed = self.session, self.app.host.fresh_seed()
        try:
            party = gather(self.party, self._list.read().listed, seed, session.now)
        except YutError as error:
            self._list.error = error
            self.app.focus("#names")
            return
        session.keep(party)
        self.app.go(
            session.route(at="draw" if party.is_contest and party.guests.listed else "teams")
        )

    def do_remove(self, party: str) -> None:
        detail = _("Its names and results will be gone from this device.")
        self.app.dialog = lambda: confirm_sheet(
            _("Remove this party?"), detail, _("Remove"), "forget", party
        )

    def do_forget(self, party: str) -> None:
        with self.app.store.in_order():
            self.app.store.remove(PARTIES, party)
            forget_games(self.app.store, party)
        self.app.dialog = None


class Arrivals(ListEditor):
    """A part of the People screen. `admit` raises a `YutError` for a list that it cannot take."""

    def __init__(self, app: App, admit: Callable[[Sequence[Listed]], None]) -> None:
        super().__init__(app, NameList(), lambda _typed: None, late=True)
        self._admit = admit

    def box(self) -> Child:
        return arrivals_box(self.typed.text, self.trouble(), self.view())

    def do_arrivals(self, text: str) -> None:
        self.type(text)

    def do_arrive(self, _value: str) -> None:
        try:
            self._admit(self.read().listed)
        except YutError as error:
            self.error = error
        else:
            self.set(NameList())

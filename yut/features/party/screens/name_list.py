"""Taking a list of names: before a party, and for those who come late."""

from collections.abc import Callable, Sequence

from yut.app.links import write_route
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.features.party.model.entrants import gather
from yut.features.party.model.games import forget_games
from yut.features.party.model.names import LONGEST_LIST, NameList, read_list
from yut.features.party.model.storage import PARTIES, all_parties, storable
from yut.features.party.model.teams import Listed
from yut.features.party.screens.session import PartySession, SetupScreen
from yut.features.party.views.name_list import arrivals_box, names_page
from yut.ui.html import Child, Html
from yut.ui.widgets import confirm_sheet


class Names(SetupScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._list = self.party.name_list
        self._trouble: YutError | None = None

    def title(self) -> str:
        return _("Yut contest") if self.party.is_contest else _("Party")

    def view(self) -> Html:
        earlier = [
            (party, write_route("party", id=party.id))
            for party in all_parties(self.app.store)
            if party.id != self.party.id and party.teams
        ]
        trouble = self._trouble.worded() if self._trouble else ""
        return names_page(self.title(), self._list, trouble, earlier)

    def _keep(self, typed: NameList) -> None:
        self._list, self._trouble = typed, None
        self.session.set(name_list=typed._replace(text=storable(typed.text, LONGEST_LIST)))

    def do_names(self, text: str) -> None:
        self._keep(self._list._replace(text=text))

    def do_spaces(self, _value: str) -> None:
        self._keep(self._list._replace(chosen=not self._list.at_spaces))

    def do_make_teams(self, _value: str) -> None:
        session, seed = self.session, self.app.host.fresh_seed()
        try:
            party = gather(self.party, read_list(self._list), seed, session.now)
        except YutError as error:
            self._trouble = error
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


class Arrivals:
    """A part of the People screen. `admit` raises a `YutError` for a list that it cannot take."""

    def __init__(self, admit: Callable[[Sequence[Listed]], None]) -> None:
        self._admit = admit
        self._list, self._trouble = NameList(), ""

    def view(self) -> Child:
        return arrivals_box(self._list, self._trouble)

    def do_arrivals(self, text: str) -> None:
        self._list, self._trouble = self._list._replace(text=text), ""

    def do_spaces(self, _value: str) -> None:
        self._list, self._trouble = self._list._replace(chosen=not self._list.at_spaces), ""

    def do_arrive(self, _value: str) -> None:
        try:
            self._admit(read_list(self._list))
        except YutError as error:
            self._trouble = error.worded()
        else:
            self._list = NameList()

"""The menu of a party that is under way, and what follows a party."""

from yut.app.links import write_route
from yut.core.i18n import _
from yut.features.party.model.games import match_game
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES
from yut.features.party.screens.session import PartySession, new_contest, new_party
from yut.ui.html import Html
from yut.ui.widgets import button, confirm_sheet, icon, link, sheet


class PartyMenu:
    def __init__(self, session: PartySession) -> None:
        self._session, self._app = session, session.app

    def do_menu(self, _value: str) -> None:
        self._app.dialog = self._sheet

    def _sheet(self) -> Html:
        party, route = self._session.party, self._session.route
        can_fill = self._app.host.can_fill_screen()
        return sheet(
            _("Menu"),
            not party.is_contest and link(icon("users"), _("People"), href=route(at="people")),
            link(icon("scroll-text"), _("Our rules"), href=route(at="rules")),
            can_fill and button(icon("maximize"), _("Full screen"), do="full-screen"),
            link(icon("dices"), _("Just the sticks"), href="#/sticks"),
            link(icon("printer"), _("Print"), href=route(at="print")),
            button(icon("party-popper"), _("New party"), do="new-party"),
        )

    def do_full_screen(self, _value: str) -> None:
        self._app.dialog = None
        self._app.host.toggle_full_screen()

    def do_hall(self, _value: str) -> None:
        self._app.host.open_window(write_route("party", id=self._session.party.id, at="hall"))

    def do_new_party(self, _value: str) -> None:
        party = self._session.party
        if schedule(party).over or not party.scores:
            self.do_begin_again()
            return
        detail = _("This one is not finished. You will find it under Earlier parties.")
        self._app.dialog = lambda: confirm_sheet(
            _("Start a new party?"), detail, _("New party"), "begin-again"
        )

    def do_begin_again(self, _value: str = "") -> None:
        """One that has nothing in it goes, unless it is a contest, whose draw may be on paper."""
        old, app = self._session.party, self._app
        kept = old.entries or old.is_contest
        kept = kept or any(match_game(app.store, old, match) for match in schedule(old).ready)
        with app.store.in_order():
            new = (new_contest if old.is_contest else new_party)(app, old)
            PartySession(app, new).set(guests=new.guests)
            if not kept:
                app.store.remove(PARTIES, old.id)
        app.go("#/party", replace=True)

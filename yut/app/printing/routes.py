"""`#/print` shows the sheets, and the browser prints just those."""

from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.i18n import _
from yut.play.party.party import House
from yut.play.party.shelves import all_parties
from yut.play.party.squares import rules_of
from yut.ui.html import Html
from yut.ui.printing.page import SHEETS, print_page


class Printing(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._chosen = set(SHEETS)
        self._house = next((party.house for party in all_parties(app.store)), House())
        self._own = True
        self._back = "#/party" if app.came_from.startswith("#/party") else "#/"

    def title(self) -> str:
        return _("Print a board")

    def view(self) -> Html:
        house = self._house if self._own else House()
        own = self._own if self._house.options or self._house.task_squares else None
        return print_page(self._chosen, rules_of(house), house.task_squares, own, self._back)

    def do_sheet(self, name: str) -> None:
        self._chosen ^= {name}

    def do_own_rules(self, _value: str) -> None:
        self._own = not self._own

    def do_print(self, _value: str) -> None:
        if self.app.host.phone.chat_app:
            self.app.notify(_("A chat app cannot print. Open this page in the phone's browser."))
        else:
            self.app.host.print_page()


SHELVES = ()

ROUTES: dict[str, Route] = {"print": Printing}

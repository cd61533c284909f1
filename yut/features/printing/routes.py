"""`#/print` shows the sheets, and the browser prints just those."""

from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.i18n import _
from yut.features.printing.views.page import SHEETS, print_page
from yut.features.registry import parts
from yut.race.rules import FAMILY
from yut.ui.html import Html

_PRINTING = parts("printing")


class Printing(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._chosen = set(SHEETS)
        found = (part.own_rules(app.store) for part in _PRINTING)
        self._house = next(filter(None, found), None)
        self._own = True
        self._back = "#/party" if app.came_from.startswith("#/party") else "#/"

    def title(self) -> str:
        return _("Print a board")

    def view(self) -> Html:
        rules, tasks = self._house if self._house and self._own else (FAMILY, ())
        own = self._own if self._house else None
        return print_page(self._chosen, rules, tasks, own, self._back)

    def do_sheet(self, name: str) -> None:
        self._chosen ^= {name}

    def do_own_rules(self, _value: str) -> None:
        self._own = not self._own

    def do_print(self, _value: str) -> None:
        if self.app.host.phone.chat_app:
            self.app.notify(_("A chat app cannot print. Open this page in the phone's browser."))
        else:
            self.app.host.print_page()


ROUTES: dict[str, Route] = {"print": Printing}

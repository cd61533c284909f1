"""Choosing sheets and their rules. The browser prints just the sheets."""

from collections.abc import Iterator
from typing import NamedTuple

from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.bidi import isolate
from yut.core.i18n import N_, _
from yut.play.house_rules import changed
from yut.play.named_rules import NAMED_RULES
from yut.race.board import BOARDS
from yut.race.rules import FAMILY, RULE_SETS, Rules
from yut.shared.family.model import family_of
from yut.shared.paper.views.board_sheets import (
    board_name,
    horses,
    round_board,
    rule_card,
    square_board,
)
from yut.shared.paper.views.page import print_page, sheet_switches
from yut.ui.html import Child, Html
from yut.ui.rule_sets import title
from yut.ui.widgets import choices

_BOARD_SHEETS = {
    "square": (N_("Square board"), square_board),
    "round": (N_("Round board"), round_board),
    "horses": (N_("Horses to cut out"), horses),
    "rules": (N_("Rule card"), rule_card),
}


class _RulesToPrint(NamedTuple):
    name: str
    rules: Rules
    tasks: tuple[int, ...] = ()


def _has_own_board(rules: Rules) -> bool:
    """Whether it races horses, on a board that the usual sheets do not show."""
    return rules.board == FAMILY.board and rules.track != FAMILY.track


class Printing(Screen):
    """The sheets to play with. A feature adds its own in `names`, `options` and `sheets`."""

    def __init__(self, app: App, party_rules: tuple[Rules, tuple[int, ...]] | None) -> None:
        """With a party's rules and task squares, if it has its own."""
        super().__init__(app, {})
        self._party_rules = party_rules
        self.chosen = set(_BOARD_SHEETS)
        self.back = app.came_from if app.came_from.startswith(("#/party", "#/together")) else "#/"
        ours = family_of(app.store).options() and not app.came_from.startswith("#/party")
        self._rules = "family" if ours else "party"

    def title(self) -> str:
        return _("Print a board")

    def _all_rules(self) -> dict[str, _RulesToPrint]:
        found = {"usual": _RulesToPrint(_("The usual rules"), FAMILY)}
        if (family := family_of(self.app.store)).options():
            found["family"] = _RulesToPrint(_("Our family's"), family.rules())
        for corners in sorted(BOARDS.keys() - {FAMILY.corners}):
            rules = changed(FAMILY, {"corners": corners})
            found[f"corners-{corners}"] = _RulesToPrint(board_name(rules), rules)
        for rules in filter(_has_own_board, RULE_SETS.values()):
            found[f"rules-{rules.name}"] = _RulesToPrint(title(rules), rules)
        if self._party_rules:
            found["party"] = _RulesToPrint(_("Our party's"), *self._party_rules)
        for key, (name, rules) in self.app.store.items(NAMED_RULES).items():
            # The sheets teach the family game. Another's only house rule is Nyout's dice.
            if rules.name == FAMILY.name or _has_own_board(rules):
                found[key] = _RulesToPrint(isolate(name), rules)
        return found

    def _to_print(self) -> _RulesToPrint:
        offered = self._all_rules()
        return offered.get(self._rules, offered["usual"])

    def names(self) -> dict[str, str]:
        names = {key: _(name) for key, (name, _draw) in _BOARD_SHEETS.items()}
        return names | {"square": board_name(self._to_print().rules)}

    def options(self) -> Child:
        names = {key: each.name for key, each in self._all_rules().items()}
        wanted = not self.chosen.isdisjoint(_BOARD_SHEETS)
        chosen = self._rules if self._rules in names else "usual"
        return wanted and choices(_("Rules and squares"), "rules", names, chosen)

    def sheets(self) -> Iterator[Html]:
        _name, rules, tasks = self._to_print()
        yield from (
            draw(rules, tasks) for key, (_n, draw) in _BOARD_SHEETS.items() if key in self.chosen
        )

    def view(self) -> Html:
        options = sheet_switches(self.names(), self.chosen), self.options()
        return print_page(self.title(), options, list(self.sheets()), self.back)

    def do_sheet(self, name: str) -> None:
        self.chosen ^= {name}

    def do_rules(self, key: str) -> None:
        self._rules = key

    def do_print(self, _value: str) -> None:
        if self.app.host.phone.chat_app:
            self.app.notify(_("A chat app cannot print. Open this page in the phone's browser."))
        else:
            self.app.host.print_page()

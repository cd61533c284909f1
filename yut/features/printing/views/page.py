"""Choosing the sheets, over a preview of them."""

from collections.abc import Collection

from yut.core.i18n import N_, _
from yut.features.printing.views.sheets import horses, round_board, rule_card, square_board
from yut.race.rules import Rules
from yut.ui.html import Html, el
from yut.ui.widgets import button, card, icon, settings_button, switch, top_bar

SHEETS = {
    "square": (N_("Square board"), square_board),
    "round": (N_("Round board"), round_board),
    "horses": (N_("Horses to cut out"), horses),
    "rules": (N_("Rule card"), rule_card),
}


def print_page(
    chosen: Collection[str], rules: Rules, tasks: Collection[int], own: bool | None, back: str
) -> Html:
    """`own` is whether the party's rules are wanted, or None if it has none of its own."""
    options = card(
        None,
        (switch(_(name), "sheet", key in chosen, key) for key, (name, _draw) in SHEETS.items()),
        own is not None and switch(_("With our party's rules and squares"), "own-rules", own),
        el("p.note", _("Each fits one page of A4 or Letter.")),
        classes="print-options",
    )
    sheets = (draw(rules, tasks) for key, (_name, draw) in SHEETS.items() if key in chosen)
    go = button(icon("printer"), _("Print"), do="print", classes="primary big", disabled=not chosen)
    return el(
        "main.party.printing",
        top_bar(_("Print a board"), settings_button(), back=back),
        el("div.party-body", options, el("div.papers", sheets)),
        el("div.party-actions", go),
    )

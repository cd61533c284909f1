"""Choosing the sheets, over a preview of them."""

from collections.abc import Collection, Mapping, Sequence

from yut.core.i18n import _, ngettext
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, icon, settings_button, switch, top_bar


def sheet_switches(names: Mapping[str, str], chosen: Collection[str]) -> Html:
    each = (switch(name, "sheet", key in chosen, key) for key, name in names.items())
    return el("div.print-sheets", each)


def print_page(title: str, options: Child, sheets: Sequence[Html], back: str) -> Html:
    count = ngettext("{n} page of A4 or Letter.", "{n} pages of A4 or Letter.", len(sheets))
    go = button(icon("printer"), _("Print"), do="print", classes="primary big", disabled=not sheets)
    choosing = card(None, options, el("p.note", count, role="status"), classes="print-options")
    return el(
        "main.party.printing",
        top_bar(title, settings_button(), back=back),
        el("div.party-body", choosing, el("div.papers", sheets)),
        el("div.party-actions", go),
    )

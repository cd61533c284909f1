"""Where a list of names is typed: before a party, and for those who come late."""

from collections.abc import Sequence

from yut.core.i18n import _, ngettext
from yut.features.party.model.party import Party
from yut.features.party.model.teams import everyone
from yut.features.party.views.mascots import MASCOTS
from yut.features.party.views.parts import (
    party_page,
    sticks_and_print_links,
    trouble_line,
    typing_box,
)
from yut.features.party.views.words import party_title
from yut.shared.souvenir.views.words import day_name
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, icon, icon_button, link, picture


def _earlier(party: Party, route: str) -> Html:
    people = len(everyone(party.teams))
    size = (
        ngettext("{n} person", "{n} people", people)
        if people
        else _("{n} teams", n=len(party.teams))
    )
    name = f"{day_name(party.day)} · {party_title(party)} · {size}"
    label = _("Remove {name}", name=name)
    remove = icon_button(icon("trash-2"), label, "remove", data_value=party.id, id=None)
    return el("li", link(name, href=route), remove)


def _ways_in() -> Child:
    note = _("Type or paste the names. For teams, write lines like “Tigers: Mina, Jun”.")
    return el("p.note", note), button(icon("file-up"), _("Open a CSV file"), do="list-file")


def names_page(
    title: str, text: str, trouble: str, reading: Child, earlier: Sequence[tuple[Party, str]]
) -> Html:
    hint = _("Grandma, Dad, Mina, Jun")
    body = el(
        "div.party-column",
        el("div.parade", (picture(art) for _name, art in MASCOTS[:5]), aria_hidden=True),
        card(
            None,
            typing_box("names", text, _("Who has come?"), rows=4, placeholder=hint),
            trouble_line(trouble),
            not text.strip() and _ways_in(),
            reading,
            classes="name-list",
        ),
        el("div.row", sticks_and_print_links()),
        bool(earlier)
        and card(_("Earlier parties"), el("ul.earlier", (_earlier(*each) for each in earlier))),
    )
    go = button(icon("shuffle"), _("Make teams"), do="make-teams", classes="primary big", id="go")
    return party_page(title, body, go)


def arrivals_box(text: str, trouble: str, reading: Child) -> Child:
    box = typing_box("arrivals", text, _("Who has arrived?"), rows=1)
    door = el("div.door", box, button(icon("user-plus"), _("Join"), do="arrive"))
    return door, trouble_line(trouble), reading

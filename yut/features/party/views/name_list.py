"""Where a list of names is typed: before a party, and for those who come late."""

from collections.abc import Sequence

from yut.core.i18n import _, ngettext
from yut.features.party.model.names import NameList
from yut.features.party.model.party import Party
from yut.features.party.model.teams import MOST_PEOPLE, everyone
from yut.features.party.views.mascots import MASCOTS
from yut.features.party.views.parts import extras, stage, trouble_line, typing_box
from yut.features.party.views.words import party_title
from yut.shared.souvenir.views.words import day_name
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, icon, icon_button, link, picture, switch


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


def _as_read(typed: NameList) -> Child:
    """How a list is being read, so that a wrong guess about its spaces can be put right."""
    names = typed.names
    count = el("b", ngettext("{n} person", "{n} people", len(names)))
    return (
        typed.spaces_matter and switch(_("A space begins a new name"), "spaces", typed.at_spaces),
        bool(names) and el("p.guests", count, (el("span", name) for name in names[:MOST_PEOPLE])),
    )


def names_page(
    title: str, typed: NameList, trouble: str, earlier: Sequence[tuple[Party, str]]
) -> Html:
    hint = _("Grandma, Dad, Mina, Jun")
    body = el(
        "div.party-column",
        el("div.parade", (picture(art) for _name, art in MASCOTS[:5]), aria_hidden=True),
        card(
            None,
            typing_box("names", typed.text, _("Who has come?"), rows=4, placeholder=hint),
            trouble_line(trouble),
            el("p.note", _("Type or paste the names, with commas, spaces or line breaks.")),
            _as_read(typed),
            classes="name-list",
        ),
        el("div.row", extras()),
        bool(earlier)
        and card(_("Earlier parties"), el("ul.earlier", (_earlier(*each) for each in earlier))),
    )
    go = button(icon("shuffle"), _("Make teams"), do="make-teams", classes="primary big", id="go")
    return stage(title, body, go)


def arrivals_box(typed: NameList, trouble: str) -> Child:
    box = typing_box("arrivals", typed.text, _("Who has arrived?"), rows=1)
    door = el("div.door", box, button(icon("user-plus"), _("Join"), do="arrive"))
    return door, trouble_line(trouble), _as_read(typed)

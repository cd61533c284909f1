"""How a list is being read: each name as a button, and what can be done about a wrong guess."""

from yut.core.bidi import isolate
from yut.core.i18n import _, join_list, ngettext
from yut.core.names import LONGEST_NAME, Listed
from yut.play.lists.reader import Reading
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, choices, icon, sheet, switch

_SAMPLE = 3


def _group(number: int, listed: Listed) -> Html:
    def chip(name: str, person: object, **attributes: object) -> Html:
        named = {"data_do": "list-name", "data_value": f"{number}:{person}", **attributes}
        return el("button", name, type="button", dir="auto", **named)

    team = listed.team and chip(listed.team, "", classes="team")
    people = (chip(name, n, data_name=name) for n, name in enumerate(listed.people))
    return el("li", team, people, data_team=listed.team or None)


def _sample(listed: tuple[Listed, ...]) -> str:
    names = [name for each in listed for name in each.people or [each.team]]
    return join_list(map(isolate, names[:_SAMPLE])) + ("…" if names[_SAMPLE:] else "")


def _question(reading: Reading) -> Html:
    options = {answer: _sample(listed) for answer, listed in reading.answers.items()}
    chosen = next(answer for answer, each in reading.answers.items() if each == reading.listed)
    question = choices(_("Which are the names?"), "reading", options, chosen)
    return el("div.list-question", question, data_question=True)


def as_read(reading: Reading, at_spaces: bool | None, as_teams: bool | None) -> Child:
    """A switch that is None would change nothing, and is left out."""
    if not reading.listed:
        return None
    people, teams = len(reading.names), sum(bool(each.team) for each in reading.listed)
    counts = (
        teams and ngettext("{n} team", "{n} teams", teams),
        people and ngettext("{n} person", "{n} people", people),
    )
    count = el("b", " · ".join(each for each in counts if each), role="status")
    return (
        bool(reading.answers) and _question(reading),
        at_spaces is not None and switch(_("A space begins a new name"), "spaces", at_spaces),
        as_teams is not None and switch(_("These are the names of teams"), "as-teams", as_teams),
        el("p.list-count", count, el("span.note", _("Tap a name to change it."))),
        el("ul.guests", (_group(*each) for each in enumerate(reading.listed))),
    )


def name_sheet(name: str, after: str) -> Html:
    named = {"aria_label": _("Name"), "maxlength": LONGEST_NAME, "autocomplete": "off"}
    field = el("input", type="text", id="list-name", value=name, autofocus=True, **named)
    save = el("button.button.primary", _("Save"), type="submit")
    return sheet(
        _("Change a name"),
        el("form.door", el("div.field", field), save, data_submit="list-rename"),
        el(
            "div.row",
            after and button(_("Join with {name}", name=after), do="list-join"),
            button(icon("trash-2"), _("Remove"), do="list-rename", value=""),
        ),
    )

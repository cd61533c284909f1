"""Pieces that the party's screens share."""

from yut.core.bidi import isolate
from yut.core.i18n import _
from yut.features.party.model.party import Party
from yut.features.party.views.mascots import MASCOTS
from yut.shared.board.views.roster import computer_name
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, icon, picture, settings_button, sheet, top_bar


def mascot_art(party: Party, team: int) -> str:
    return FACES.get(party.teams[team].who) or MASCOTS[team][1]


def mascot(party: Party, team: int) -> Html:
    return picture(mascot_art(party, team), "mascot")


def who_plays(party: Party, team: int) -> list[str]:
    """Its members, or the computer player that has it."""
    found = party.teams[team]
    return list(map(isolate, party.members(team))) if found.person else [computer_name(found.who)]


def typing_box(name: str, text: str, label: str, **attributes: object) -> Html:
    # The parser drops a line break that opens a text area, so one is given for it to drop.
    box = el("textarea", "\n", text, id=name, data_input=name, autocomplete="off", **attributes)
    return el("label.field", el("span.label", label), box)


def trouble_line(text: str) -> Html:
    return el("p.party-trouble", text and (icon("circle-alert"), text), id="trouble", role="alert")


def stage(title: str, body: Child, actions: Child, *tools: Child, back: str = "#/") -> Html:
    """A screen that fills a television, with what to do next along the bottom."""
    return el(
        "main.party",
        top_bar(title, *tools, settings_button(), back=back),
        el("div.party-body", body),
        el("div.party-actions", actions),
    )


def card_sheet(heading: str, face: Child, who: str, card: str) -> Html:
    """A task or a forfeit, to be read from across the room."""
    return sheet(
        heading,
        el("div.drawn-card", face, el("b", who), el("p", card, id="card"), aria_live="polite"),
        el(
            "div.row",
            button(_("Another card"), do="another-card"),
            el("button.button.primary.big", _("Done!"), type="button", data_do="close"),
        ),
    )


def task_card(face: Child, who: str, card: str) -> Html:
    """It lies over the board until the task is done."""
    return el(
        "section.over.task",
        el("h2", _("A task!")),
        el("div.drawn-card", face, el("b", who), el("p", card, id="card")),
        button(_("Another card"), do="another-card"),
        id="task",
    )

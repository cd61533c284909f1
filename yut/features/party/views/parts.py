"""Pieces that the party's screens share."""

from yut.core.i18n import _, pgettext
from yut.features.party.model.party import Party
from yut.features.party.views.mascots import MASCOTS
from yut.features.party.views.words import change_name, person_name, team_name
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags
from yut.ui.relatives import computer_name
from yut.ui.widgets import (
    button,
    icon,
    icon_button,
    link,
    picture,
    settings_button,
    sheet,
    text_field,
    top_bar,
)


def mascot_art(party: Party, team: int) -> str:
    return FACES.get(party.teams[team].who) or MASCOTS[team % len(MASCOTS)][1]


def mascot(party: Party, team: int) -> Html:
    return picture(mascot_art(party, team), "mascot")


def who_plays(party: Party, team: int) -> list[str]:
    """Its members, or the computer player that has it."""
    found = party.teams[team]
    people = [person_name(party, person) for person in found.members]
    return people or ([] if found.person else [computer_name(found.who)])


def ems(name: str) -> float:
    """About how wide it is. Hangul is nearly twice as wide as Latin letters."""
    return (len(name.encode()) + 1.5 * len(name)) / 4.4


def fitted_name(party: Party, team: int) -> Html:
    """A long one is marked, to be set smaller where it must be seen whole."""
    name = team_name(party, team)
    return el("span", name, classes=flags(long=ems(name) > 8.5))


def typing_box(name: str, text: str, label: str, **attributes: object) -> Html:
    # The parser drops a line break that opens a text area, so one is given for it to drop.
    box = el("textarea", "\n", text, id=name, data_input=name, autocomplete="off", **attributes)
    return el("label.field", el("span.label", label), box)


def labelled_field(
    name: str, text: str, label: str, key: object = None, **attributes: object
) -> Html:
    box = text_field(name, text, data_value=key, **attributes)
    return el("label.field", el("span.label", label), box)


def stepper(text: str, fewer: Html, more: Html) -> Html:
    return el("div.counter", fewer, el("output", text), more)


def counter(text: str, do: str, n: int, most: int, fewer: str, more: str) -> Html:
    """From 1 to `most`. The handler gets the new number."""
    down = {"data_value": n - 1, "id": f"fewer-{do}", "disabled": n <= 1}
    up = {"data_value": n + 1, "id": f"more-{do}", "disabled": n >= most}
    less = icon_button(icon("minus"), fewer, do, **down)
    return stepper(text, less, icon_button(icon("plus"), more, do, **up))


def undo_button(party: Party) -> Html:
    """It says what it would take back."""
    what = bool(party.steps) and change_name(party, party.steps[-1].change)
    label = _("Undo: {what}", what=what) if what else pgettext("at a party", "Undo")
    said = {"aria_label": label, "title": label, "id": "undo", "data_once": True}
    return button(
        icon("undo-2"), el("span", label), do="undo", classes="undo", disabled=not what, **said
    )


def sticks_and_print_links() -> tuple[Html, Html]:
    return (
        link(icon("dices"), _("Just the sticks"), href="#/sticks"),
        link(icon("printer"), _("Print a board"), href="#/print"),
    )


def trouble_line(text: str, name: str = "trouble") -> Html:
    return el("p.party-trouble", text and (icon("circle-alert"), text), id=name, role="alert")


def party_page(title: str, body: Child, actions: Child, *tools: Child, back: str = "#/") -> Html:
    """A screen that fills a television, with what to do next along the bottom."""
    return el(
        "main.party",
        top_bar(title, *tools, settings_button(), back=back),
        el("div.party-body", body),
        actions and el("div.party-actions", actions),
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

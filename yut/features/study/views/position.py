"""The set-up board: its stations as buttons, and its tools."""

from collections.abc import Iterator
from dataclasses import dataclass

from yut.core.i18n import _, join_list, punctuate
from yut.features.study.model.position import DraftPosition
from yut.race.actions import Action
from yut.race.board import HOME
from yut.race.odds import fall_odds
from yut.race.position import write_position
from yut.race.state import State
from yut.shared.board.views.geometry import layout_of
from yut.shared.board.views.reach import crowding, reach
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import station_name
from yut.shared.coach.views.pictures import board_picture, side_options
from yut.shared.table.views.setup import rule_set_tabs
from yut.ui.html import Child, Html, el, join
from yut.ui.widgets import (
    button,
    card,
    choices,
    icon,
    icon_button,
    link,
    settings_button,
    text_field,
    top_bar,
)

ERASER = "off"


def place_name(roster: Roster, picture: State, place: int) -> str:
    """A place, and whose horses are on it."""
    counts = [side.places().count(place) for side in picture.sides]
    there = [f"{roster.side_name(side)} {n}" for side, n in enumerate(counts) if n]
    name = _("Horses home") if place == HOME else station_name(picture.rules, place)
    return punctuate("{}: {}", name, join_list(there)) if there else name


def _places(roster: Roster, picture: State) -> Iterator[Html]:
    board, places = layout_of(picture.rules), (*picture.rules.track.stations[1:], 0, HOME)
    for place in places:
        x, y = board.at[place]
        yield el(
            "button",
            place == HOME and el("span.home-label", _("Horses home")),
            type="button",
            id=f"station-{place}",
            data_do="station",
            data_value=place,
            aria_label=place_name(roster, picture, place),
            style=f"left:{x}%;top:{y}%{reach(board, place, places)}",
        )


def _brushes(roster: Roster, brush: str) -> Html:
    eraser = icon("eraser"), el("span", _("Take off"))
    return choices(
        _("Tap the board to place"), "brush", {**side_options(roster), ERASER: eraser}, brush
    )


def _turn(roster: Roster, turn: int) -> Html:
    return choices(_("To play"), "turn", side_options(roster), str(turn))


def _hand(roster: Roster, picture: State) -> Html:
    """A row of results to add, and under it the hand, each of which a tap takes away."""
    label = _("{name} is to play, and has thrown", name=roster.side_name(picture.turn))
    results = (
        el(
            "button",
            roster.result_name(result),
            type="button",
            id=f"add-{result}",
            data_do="result",
            data_value=str(result),
        )
        for result in sorted(filter(None, fall_odds(roster.rules)), key=lambda result: result < 0)
    )
    held = [
        button(
            name := roster.result_name(result),
            icon("x"),
            do="drop",
            value=str(result),
            aria_label=_("Take {result} out of the hand", result=name),
        )
        for result in picture.hand
    ]
    return el(
        "div.field",
        el("span.label", label, aria_hidden=True),
        el("div.choices", results, role="group", aria_label=label),
        el("div.held", held or el("span.note", _("Tap a result to add it to the hand."))),
    )


def _ways(draft: DraftPosition) -> Iterator[Html]:
    for at, vias in draft.ways.items():
        ways = {str(way): station_name(draft.rules, way) for way in vias}
        label = _("The horse on {station} came from", station=station_name(draft.rules, at))
        yield choices(label, "came", ways, str(draft.way(at)), key=str(at))


def _rules(draft: DraftPosition, house: Child) -> Html:
    rules = draft.rules
    sides = {str(count): count for _players, count, _horses in rules.seatings}
    return join(
        rule_set_tabs(rules.name),
        len(sides) > 1 and choices(_("Sides"), "sides", sides, str(rules.sides)),
        house,
    )


def _as_text(text: str, trouble: str) -> Html:
    typed = text_field(
        "draft",
        text,
        id="position",
        spellcheck="false",
        autocapitalize="none",
        aria_invalid=bool(trouble),
        aria_describedby="trouble" if trouble else None,
    )
    return el(
        "form.field",
        el("label.label", _("The position as text"), for_="position"),
        el("div.typed", typed, el("button.button", _("Set up"), type="submit")),
        trouble and el("p.trouble", icon("triangle-alert"), el("span", trouble), id="trouble"),
        data_submit="type",
    )


@dataclass
class PositionEditor:
    """The set-up board as it stands."""

    draft: DraftPosition
    roster: Roster
    brush: str
    text: str
    trouble: str
    best: Action | None
    shown: Action | None


def position_page(editor: PositionEditor, answer: Html, house: Child, play: str) -> Html:
    roster, picture = editor.roster, editor.draft.picture
    worse = None if editor.shown == editor.best else editor.shown
    stations = el(
        "div.stations",
        _places(roster, picture),
        role="group",
        aria_label=_("The board"),
        classes=crowding(layout_of(picture.rules)),
    )
    share = icon_button(icon("share-2"), _("Share this position"), "share")
    return el(
        "main.study.set-up",
        top_bar(_("Ask about a position"), share, settings_button(), back="#/practice"),
        el(
            "div.study-board",
            board_picture(roster, picture, editor.best, worse, numbered=True),
            stations,
            id="picture",
            data_position=write_position(picture),
        ),
        el(
            "div.study-notes",
            el("div.set-up-tools", _brushes(roster, editor.brush), _hand(roster, picture)),
            answer,
            el("div.set-up-tools", _turn(roster, picture.turn), _ways(editor.draft)),
            el(
                "div.row",
                button(icon("trash-2"), _("Clear the board"), do="clear"),
                link(icon("play"), _("Play from here"), href=play),
            ),
            card(None, _rules(editor.draft, house), _as_text(editor.text, editor.trouble)),
        ),
    )

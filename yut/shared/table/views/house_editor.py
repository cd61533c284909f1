"""The house-rule editor: kept rules, squares on a board to tap, and the options."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from yut.core.i18n import _, join_list, join_sentences, ngettext, punctuate
from yut.core.names import LONGEST_NAME
from yut.play.house_rules import presets, spelled
from yut.play.length import SECONDS_A_TURN, is_timed, minutes
from yut.play.named_rules import NamedRules
from yut.race.board import BOARDS
from yut.race.options import spell
from yut.race.rules import Rules
from yut.race.squares import SQUARES
from yut.shared.board.views.geometry import layout_of
from yut.shared.board.views.paper import GROUNDS, paper, ruled
from yut.shared.board.views.reach import crowding, reach
from yut.shared.board.views.words import station_name
from yut.ui.art import squares as art
from yut.ui.house_rules import (
    SquareWords,
    option_line,
    option_words,
    options_that_apply,
    square_words,
)
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, card, choices, icon, icon_button, picture, text_field

TASK = "task"
# Among the kept rules, those of the remembered family.
FAMILY_KEY = "family"
# The stations end here, and the rest of the board is for horses.
_HEIGHT = 89


class Editing(NamedTuple):
    rules: Rules
    unfolded: bool
    placing: str
    name: str
    kept: Mapping[str, NamedRules]
    # None where there is no party to give tasks.
    tasks: frozenset[int] | None


def _words(square: str) -> SquareWords:
    if square == TASK:
        return SquareWords(_("Task"), _("Stop here, and draw a card. The horses stay as they are."))
    return square_words(square)


def _picture(square: str) -> Html:
    return picture(art.TASK if square == TASK else art.square_art(square))


def taken_off(squares: Iterable[tuple[str, int]]) -> str:
    """For squares and tasks that a new board has no room for."""
    listed = join_list(punctuate("{} ({})", _words(square).name, at) for square, at in squares)
    return _("Taken off, as no square can be there on this board: {squares}.", squares=listed)


def _boards(rules: Rules) -> Html:
    name, values = option_words("corners")

    def face(corners: int) -> Child:
        layout = layout_of(replace(rules, track=BOARDS[corners]))
        shape = el("path", d=ruled(layout, layout.links))
        return (
            el("svg", shape, viewBox=f"0 0 100 {_HEIGHT}", aria_hidden=True),
            el("span", values[str(corners)]),
            " ",
            is_timed(rules) and el("small", _("About {n} min", n=minutes(rules, corners))),
        )

    faces = {str(corners): face(corners) for corners in BOARDS}
    timed = _(
        "Times are from simulated games with this many sides and horses, at {n} seconds a turn.",
        n=SECONDS_A_TURN,
    )
    return el(
        "div.house-option.board-choice",
        choices(name, "house-option", faces, str(rules.corners), "corners"),
        el("p.note", join_sentences(option_line("corners"), timed if is_timed(rules) else "")),
    )


def _option(rules: Rules, option: str) -> Html:
    name, values = option_words(option)
    field = choices(name, "house-option", values, spell(getattr(rules, option)), option)
    return el("div.house-option", field, el("p.note", option_line(option)))


def _station(editing: Editing, at: int, square: str | None) -> Html:
    layout, track = layout_of(editing.rules), editing.rules.track
    (x, y), place = layout.at[at], station_name(editing.rules, at)
    return el(
        "button",
        _picture(square) if square else at in track.plain and el("small", data_number=at),
        type="button",
        id=f"house-place-{at}",
        data_do="house-place",
        data_value=at,
        aria_label=punctuate("{}: {}", place, _words(square).name) if square else place,
        aria_pressed=square == editing.placing,
        # Corners answer a tap with the reason, but are no stop for the keyboard.
        tabindex=None if at in track.plain else -1,
        style=f"left:{x}%;top:{y * 100 / _HEIGHT:.1f}%{reach(layout, at, track.stations)}",
    )


def _squares(editing: Editing) -> Html:
    rules = editing.rules
    placed = {square: at for square in SQUARES if (at := getattr(rules, square))}
    on = dict.fromkeys(editing.tasks or (), TASK) | {at: square for square, at in placed.items()}
    names = {"none": _("No squares"), "family": _("Pond and foal"), "lively": _("All four")}
    layout, offered = layout_of(rules), presets(rules.track)
    preset = next((name for name, squares in offered.items() if squares == placed), "")
    kinds = (*SQUARES, *([] if editing.tasks is None else [TASK]))
    palette = {kind: (_picture(kind), _words(kind).name) for kind in kinds}
    board = el(
        "div.house-board",
        el("svg", paper(layout), viewBox=f"0 0 100 {_HEIGHT}", aria_hidden=True),
        (_station(editing, at, on.get(at)) for at in rules.track.stations),
        role="group",
        aria_label=_("Place it on the board"),
        classes=crowding(layout),
        style=f"background:{GROUNDS[rules.board]};--scale:{layout.scale}",
    )
    return el(
        "div.house-squares",
        el(
            "div",
            choices(
                _("Special squares"), "house-preset", {key: names[key] for key in offered}, preset
            ),
            choices(_("Or place your own"), "house-square", palette, editing.placing),
            el(
                "p.note",
                el("b", _words(editing.placing).effect),
                _("Tap a station to put it there, and again to take it off."),
            ),
        ),
        board,
    )


def _in_use(editing: Editing) -> str:
    """The key of the kept rules that are the ones being edited, if any."""
    same = [k for k, kept in editing.kept.items() if spelled(kept.rules) == spelled(editing.rules)]
    return max(same, key=lambda key: editing.kept[key].name == editing.name, default="")


def _kept(editing: Editing) -> Html:
    names = {"": _("The usual rules"), **{key: kept.name for key, kept in editing.kept.items()}}
    chosen = _in_use(editing) or ("unnamed" if spelled(editing.rules) else "")
    return choices(_("Play by"), "house-use", names, chosen)


def _naming(editing: Editing) -> Html:
    key = _in_use(editing)
    field = text_field(
        "house-name", editing.name, placeholder=_("At Grandma's"), maxlength=LONGEST_NAME
    )
    return el(
        "div.field.house-naming",
        el("label.label", _("A name for these rules"), for_="house-name"),
        field,
        el(
            "div.row",
            button(icon("bookmark"), _("Keep"), do="house-keep"),
            button(icon("share-2"), _("Send as a link"), do="house-send"),
            key not in ("", FAMILY_KEY)
            and icon_button(
                icon("trash-2"), _("Forget these rules"), "house-forget", data_value=key
            ),
        ),
    )


def _summary(editing: Editing) -> str:
    if key := _in_use(editing):
        return editing.kept[key].name
    count = len(spelled(editing.rules))
    return ngettext("{n} changed", "{n} changed", count) if count else _("As most families play")


def house_card(editing: Editing) -> Child:
    rules = editing.rules
    options = [_option(rules, each) for each in options_that_apply(rules) if each != "corners"]
    has_boards, has_squares = "corners" in rules.options, set(SQUARES) <= set(rules.options)
    if len(options) < 2 and not (has_boards or has_squares):
        return options and card(None, options)
    fold = el(
        "button.switch",
        el("span", _("House rules"), el("small", _summary(editing))),
        icon("chevron-up") if editing.unfolded else icon("chevron-down"),
        type="button",
        id="house-fold",
        data_do="house-fold",
        aria_expanded=editing.unfolded,
    )
    body = editing.unfolded and (
        _kept(editing),
        has_boards and _boards(rules),
        has_squares and _squares(editing),
        options,
        _naming(editing),
    )
    return card(None, fold, body, classes="house")

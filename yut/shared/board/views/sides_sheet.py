"""The dialog that gives every side in full."""

from yut.core.i18n import _, join_list, join_sentences
from yut.race.augments import as_shown, augment_of
from yut.race.state import State
from yut.shared.board.views.diagram import diagram
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.sides import cushions_text, truce_text, uses_text
from yut.shared.board.views.words import augment_name, read_hand, read_side, read_squares
from yut.ui.html import Html, el
from yut.ui.widgets import sheet


def _side_in_full(roster: Roster, state: State, index: int) -> Html:
    side = state.sides[index]
    held = (
        el(
            "li",
            el("b", augment_name(h.augment)),
            " " + join_sentences(_(augment_of(h.augment).effect), uses_text(h)),
        )
        for h in as_shown(side)
    )
    guards = state.rules.truce and (el("li", cushions_text(side)), el("li", truce_text(side.truce)))
    teams = (join_list(roster.members(player)) for player in roster.players_on(index))
    return el(
        "section.side-in-full",
        roster.piece(index),
        el("p", read_side(roster, state, index)),
        (el("p.note", members) for members in teams if members),
        bool(guards or side.augments) and el("ul", held, guards),
    )


def numbered_board(roster: Roster, state: State) -> Html:
    """For text that names stations away from the table."""
    track = state.rules.track
    numbers = {at: str(at) for at in track.stations if at not in (0, track.centre)}
    about = _("The board, with its stations numbered")
    return el("div.numbered", diagram(state, (), numbers, roster.paints, about))


def sides_sheet(roster: Roster, state: State) -> Html:
    return sheet(
        _("The position"),
        (_side_in_full(roster, state, i) for i in range(len(state.sides))),
        (el("p", line) for line in (read_hand(roster, state), read_squares(state.rules)) if line),
        numbered_board(roster, state),
    )

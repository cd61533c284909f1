"""Pictures that the review and practice share: a board with moves, and the chances at a glance."""

from collections.abc import Sequence

from yut.race.actions import Action, Move
from yut.race.state import State
from yut.shared.board.views.diagram import GOOD, POOR, arrow, diagram
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import read_board
from yut.ui.html import Child, Html, el

_PLAIN = "#574531"


def board_picture(
    roster: Roster,
    state: State,
    best: Action | None = None,
    worse: Action | None = None,
    forced: Action | None = None,
    numbered: bool = False,
) -> Html:
    """The best move is a solid arrow, and a worse one is dotted.

    Empty stations show their numbers where a move ends, or everywhere if `numbered`.
    """
    ends = {move.to for move in (best, worse, forced) if isinstance(move, Move)}
    taken = {stack.at for side in state.sides for stack in side.stacks}
    free = (at for at in state.rules.track.stations if at not in taken)
    labels = {at: str(at) for at in free if numbered or at in ends}
    arrows = [
        arrow(state.rules, move, colour, dashed=colour == POOR)
        for move, colour in ((forced, _PLAIN), (best, GOOD), (worse, POOR))
        if isinstance(move, Move)
    ]
    return diagram(state, arrows, labels, roster.paints, read_board(roster, state))


def arrow_key(best: bool) -> Html:
    """A sample of an arrow's line, to stand before the words for its move."""
    return el("i.arrow-swatch", classes="solid" if best else "dotted")


def chance_text(chance: float) -> str:
    """The curve is made of estimates, and may stray a hair outside 0 to 1."""
    return f"{min(max(chance, 0), 1):.0%}"


def standings(roster: Roster, chances: Sequence[float]) -> Html:
    """With no chances yet, only the sides."""
    return el(
        "ul.standings",
        (
            el(
                "li",
                roster.piece(side),
                el("span.whose", roster.side_name(side)),
                bool(chances) and el("b", chance_text(chances[side])),
            )
            for side in range(roster.rules.sides)
        ),
    )


def side_options(roster: Roster) -> dict[str, Child]:
    return {
        str(side): (roster.piece(side), el("span", roster.side_name(side)))
        for side in range(roster.rules.sides)
    }

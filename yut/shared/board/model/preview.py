"""What a move would do, to show before it is made."""

from typing import Literal, NamedTuple

from yut.race.actions import Move
from yut.race.board import HOME, WAIT
from yut.race.events import Caught, Landed, Moved
from yut.race.state import State
from yut.race.turn import apply

Deed = Literal[
    "catch", "square", "home", "ride", "new", "back", "shortcut", "detour", "corner", "run"
]


class Preview(NamedTuple):
    catches: int
    joins: int
    home: bool
    # It stops where a shortcut begins; it sets out along one.
    corner: bool
    shortcut: bool
    # It turns off the ring, away from home.
    detour: bool
    # Whose horses it catches, and what the square that it stops on does.
    victim: int | None = None
    landed: Landed | None = None


def preview(state: State, move: Move) -> Preview:
    events = apply(state, move)[1]
    caught = [event for event in events if isinstance(event, Caught)]
    landed = next((event for event in events if isinstance(event, Landed)), None)
    moved = next(event for event in events if isinstance(event, Moved))
    rest = (landed or move).to
    board = state.rules.track
    turns = move.result.steps > 0 and board.shortcuts.get(move.start) == move.path[0]
    return Preview(
        catches=sum(event.horses for event in caught),
        joins=(landed if landed and landed.to != landed.at else moved).joined,
        home=move.to == HOME,
        corner=rest in board.shortcuts and not board.leads_away(rest),
        shortcut=turns and not board.leads_away(move.start),
        detour=turns and board.leads_away(move.start),
        victim=caught[0].victim if caught else None,
        landed=landed,
    )


def deed(move: Move, seen: Preview) -> Deed:
    """What matters most about a move."""
    deeds: tuple[tuple[object, Deed], ...] = (
        (seen.catches, "catch"),
        (seen.landed, "square"),
        (seen.home, "home"),
        (seen.joins, "ride"),
        (move.start == WAIT, "new"),
        (move.result.steps < 0, "back"),
        (seen.shortcut, "shortcut"),
        (seen.detour, "detour"),
        (seen.corner, "corner"),
    )
    return next((name for applies, name in deeds if applies), "run")

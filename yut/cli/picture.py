"""The board as text."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from yut.core.i18n import _
from yut.race.board import Board
from yut.race.state import State
from yut.ui.house_rules import square_words

LETTERS = "ABCD"

# The least distance between two stations in a row, and the heights that a board may have.
_GAP, _HEIGHTS = 4, range(10, 15)
_COLOURS = ("1;31", "1;34", "1;32", "1;33")
_DIM, _SQUARE = "2", "7"


def _paint(text: str, style: str) -> str:
    plain = not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.getenv("TERM") == "dumb"
    return text if plain else f"\x1b[{style}m{text}\x1b[0m"


def _rows(board: Board) -> list[list[tuple[int, int]]]:
    """Each line's stations, with the spaces before each."""
    ring = [board.points[at][1] for at in board.ring]
    # The height at which the ring's stations fall nearest to whole lines.
    height = min(_HEIGHTS, key=lambda n: round(sum(abs(y * n - round(y * n)) for y in ring), 3))
    lines: list[list[tuple[float, int]]] = [[] for _line in range(height + 1)]
    for at, (x, y) in sorted(enumerate(board.points), key=lambda each: each[1]):
        lines[round(y * height)].append((x, at))
    nearest = min((b[0] - a[0] for line in lines for a, b in pairwise(line)), default=1)
    width = max(3 * height, round(_GAP / max(nearest, 0.05)))
    columns = ([(-2, 0), *((round(x * width), at) for x, at in line)] for line in lines)
    return [[(max(to - x - 2, 0), at) for (x, _at), (to, at) in pairwise(row)] for row in columns]


def picture(state: State, names: Sequence[str]) -> str:
    """Each station's number or its horses, then any squares and the sides."""
    stacks = {
        stack.at: (index, stack.horses)
        for index, side in enumerate(state.sides)
        for stack in side.stacks
    }
    landings = state.rules.landings

    def station(at: int) -> str:
        if at not in stacks:
            return _paint(f"{at:<2}", _SQUARE if at in landings else _DIM)
        index, horses = stacks[at]
        return _paint(f"{LETTERS[index]}{horses if horses > 1 else ' '}", _COLOURS[index])

    # A station is two columns wide, so that a stack fits without shifting the row.
    rows = [
        "".join(["  ", *(" " * gap + station(at) for gap, at in row)]).rstrip()
        for row in _rows(state.rules.track)
    ]
    sides = [_side(state, index, name) for index, name in enumerate(names)]
    squares = [f"{square_words(each.square).name} {at}" for at, each in landings.items()]
    return "\n".join(["", *rows, "", *([f"  {', '.join(squares)}"] if squares else []), *sides])


def _side(state: State, index: int, name: str) -> str:
    side = state.sides[index]
    stations = [str(stack.at) for stack in side.stacks for _horse in range(stack.horses)]
    facts = [
        _("on {stations}", stations=" ".join(stations)) if stations else "",
        _("waiting: {n}", n=side.waiting),
        _("home: {n}", n=side.home),
        _("cushions: {n}", n=side.cushions) if side.cushions else "",
        _("truce") if side.truce.shields else "",
        *(
            f"{held.augment}{'' if held.uses is None else f' ({held.uses})'}"
            for held in side.augments
        ),
    ]
    return f"  {_paint(name, _COLOURS[index])}  {', '.join(filter(None, facts))}"

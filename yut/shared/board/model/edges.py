"""Where the sides sit round a screen that lies flat on the table."""

from typing import Literal

Edge = Literal["bottom", "right", "top", "left"]

# Anticlockwise, as the horses run.
_ROUND: tuple[Edge, ...] = ("bottom", "right", "top", "left")
# In CSS pixels. A tablet's shorter side has room for an edge on each side of the board.
TABLET = 600
_PHONE_SHORT, _PHONE_LONG = 340, 600


def edges_for(sides: int, width: int, height: int) -> tuple[Edge, ...]:
    """Each side's edge, or none if they do not fit. The two ends have most room."""
    short, long = sorted((width, height))
    sideways = width > height
    if sides == 2 and short >= _PHONE_SHORT and long >= _PHONE_LONG:
        return ("left", "right") if sideways else ("bottom", "top")
    if sides == 3 and short >= TABLET:
        return "bottom", "right", "left" if sideways else "top"
    return _ROUND if sides == len(_ROUND) and short >= TABLET else ()


def opposite(edge: Edge) -> Edge:
    return _ROUND[_ROUND.index(edge) - 2]


def nearness(point: tuple[float, float], edge: Edge) -> float:
    """How near a point of the board is to whoever sits at an edge, from 0 to 100."""
    x, y = point
    return {"bottom": y, "right": x, "top": 100 - y, "left": 100 - x}[edge]

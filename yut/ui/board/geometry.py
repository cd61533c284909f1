"""Where everything stands on a board 100 units across."""

from collections.abc import Iterable
from functools import cache
from math import cos, pi, sin

from yut.race.board import HOME, WAIT

Point = tuple[float, float]

_EDGE, _RADIUS = 9.0, 42.0


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def _ring(board: str) -> list[Point]:
    if board == "round":
        turns = (station * pi / 10 for station in range(20))
        return [(50 - _RADIUS * sin(turn), 50 - _RADIUS * cos(turn)) for turn in turns]
    near, far = _EDGE, 100 - _EDGE
    corners = [(far, far), (far, near), (near, near), (near, far), (far, far)]
    return [between(corners[i // 5], corners[i // 5 + 1], i % 5 / 5) for i in range(20)]


@cache
def points(board: str) -> dict[int, Point]:
    """Every station, and the open paper where horses wait and come home."""
    at = dict(enumerate(_ring(board)))
    for start, end, stations in ((5, 15, (20, 21, 22, 23, 24)), (10, 0, (25, 26, 22, 27, 28))):
        for step, station in enumerate(stations, 1):
            at[station] = between(at[start], at[end], step / 6)
    at[WAIT], at[HOME] = ((32, 32), (68, 32)) if board == "round" else ((73.5, 50), (50, 74))
    return {place: (round(x, 1), round(y, 1)) for place, (x, y) in at.items()}


def line_through(spots: Iterable[Point]) -> str:
    """The `d` of an SVG path."""
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in spots)

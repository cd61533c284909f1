"""Where everything stands on a board 100 units across."""

from collections.abc import Iterable
from functools import cache
from math import cos, pi, sin

from yut.race.board import HOME, WAIT

Point = tuple[float, float]

# 31-board.css has the same number.
HORSE_SIZE = 11.5
# A strip beside the start is left for the yard and the gate: below it, or above the round board's.
_LEFT, _RIGHT, _TOP, _BOTTOM = 9.5, 90.5, 9.0, 80.0
_MIDDLE, _RADIUS = (50, 55.5), 37.5


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def _ring(board: str) -> list[Point]:
    if board == "round":
        (x, y), turns = _MIDDLE, (station * pi / 10 for station in range(20))
        return [(x - _RADIUS * sin(turn), y - _RADIUS * cos(turn)) for turn in turns]
    corners = [(_RIGHT, _BOTTOM), (_RIGHT, _TOP), (_LEFT, _TOP), (_LEFT, _BOTTOM)] * 2
    return [between(corners[i // 5], corners[i // 5 + 1], i % 5 / 5) for i in range(20)]


@cache
def points(board: str) -> dict[int, Point]:
    """Every station, the yard where horses wait, and the gate by which they come home."""
    at = dict(enumerate(_ring(board)))
    for start, end, stations in ((5, 15, (20, 21, 22, 23, 24)), (10, 0, (25, 26, 22, 27, 28))):
        for step, station in enumerate(stations, 1):
            at[station] = between(at[start], at[end], step / 6)
    at[WAIT], at[HOME] = ((82, 7), (50, 6.2)) if board == "round" else ((53, 93.6), (86, 93.6))
    return {place: (round(x, 1), round(y, 1)) for place, (x, y) in at.items()}


def way(board: str, start: int, path: Iterable[int]) -> list[Point]:
    """The line of a move. A new horse's sets out from the start, and not from the yard."""
    at = points(board)
    return [at[place] for place in (0 if start == WAIT else start, *path)]


def line_through(spots: Iterable[Point]) -> str:
    """The `d` of an SVG path."""
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in spots)

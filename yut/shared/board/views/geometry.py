"""Where everything stands on a board 100 units across."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from math import cos, dist, pi, sin

from yut.race.board import FIRST, HOME, START, WAIT, Board
from yut.race.rules import Rules

Point = tuple[float, float]

# Of the box that a horse is drawn in, at any scale. 31-board.css has the same number.
HORSE_SIZE = 11.5
# Stations that are nearer together than this are drawn smaller, and so are the horses on them.
_ROOMY = 11.2
# Left, top, width and height. A strip beside the start is left for the yard and the gate: below
# it, or above the round board's.
_SQUARE, _ANY_SHAPE, _ROUND = (9.5, 9, 81, 71), (7.4, 7.6, 85.2, 73), (12.5, 18, 75, 75)


@dataclass(frozen=True, eq=False)
class Layout:
    """A board's stations in one look."""

    look: str
    track: Board
    # Every station, the yard where horses wait, and the gate by which they come home.
    at: Mapping[int, Point]

    @cached_property
    def links(self) -> tuple[tuple[int, int], ...]:
        """Each two stations with a step between them, the way the horses run."""
        lines = ((START, *self.track.ring), *self.track.ways)
        found: dict[frozenset[int], tuple[int, int]] = {}
        for link in (link for line in lines for link in pairwise(line)):
            found.setdefault(frozenset(link), link)
        return tuple(found.values())

    @cached_property
    def scale(self) -> float:
        nearest = min(dist(self.at[a], self.at[b]) for a, b in self.links)
        return round(min(nearest / _ROOMY, 1), 2)

    @property
    def square(self) -> bool:
        """Whether it has four corners, in those of the sheet."""
        return self.look != "round" and _is_square(self.track)


def _is_square(track: Board) -> bool:
    return sorted(track.points[at] for at in track.corners) == [(0, 0), (0, 1), (1, 0), (1, 1)]


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def _on_a_circle(track: Board) -> Board:
    """The start is at the top."""
    turns = {at: 2 * pi * n / len(track.ring) for n, at in enumerate(track.ring, 1)}
    ring = {at: ((1 - sin(turn)) / 2, (1 - cos(turn)) / 2) for at, turn in turns.items()}
    return replace(track, drawn={track.centre: (0.5, 0.5), **ring})


def layout_of(rules: Rules, look: str = "") -> Layout:
    # Boards that are equal may yet be drawn differently.
    return _layout(look or rules.board, rules.track, rules.track.points)


@cache
def _layout(look: str, track: Board, points: Sequence[Point]) -> Layout:
    box, off = _SQUARE if _is_square(track) else _ANY_SHAPE, ((53, 93.6), (86, 93.6))
    if look == "round":
        points, box, off = _on_a_circle(track).points, _ROUND, ((82, 7), (50, 6.2))
    left, top, width, height = box
    at = {
        n: (round(left + x * width, 1), round(top + y * height, 1))
        for n, (x, y) in enumerate(points)
    }
    return Layout(look, track, {**at, WAIT: off[0], HOME: off[1]})


def points(rules: Rules) -> Mapping[int, Point]:
    return layout_of(rules).at


def way(layout: Layout, start: int, path: Sequence[int]) -> list[Point]:
    """The line of a move. A new horse's sets out from the start, and not from the yard."""
    at = layout.at
    if start == WAIT and path[0] not in (FIRST, layout.track.ring[-2]):
        return _arc(at[START], at[path[0]])
    return [at[place] for place in (START if start == WAIT else start, *path)]


def _arc(a: Point, b: Point) -> list[Point]:
    """For 서울 and 부산, which pass over the stations between."""
    x, y = between(a, b, 0.5)
    bend = x + (b[1] - a[1]) * 0.4, y - (b[0] - a[0]) * 0.4
    parts = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 1)
    return [between(between(a, bend, part), between(bend, b, part), part) for part in parts]


def line_through(spots: Iterable[Point]) -> str:
    """The `d` of an SVG path."""
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in spots)

"""On a crowded board, targets big enough for a finger overlap. A tap goes to the nearest."""

from collections.abc import Iterable, Iterator
from math import dist

from yut.shared.board.views.geometry import Layout, Point, between

# Half of 44 px on the narrowest board, in its units.
_HALF = 9.0


def _nearer(outline: list[Point], here: Point, other: Point) -> Iterator[Point]:
    """The part of a convex outline that is nearer to `here`."""
    leads = [dist(point, other) ** 2 - dist(point, here) ** 2 for point in outline]
    for n, (point, lead) in enumerate(zip(outline, leads, strict=True)):
        if (leads[n - 1] >= 0) != (lead >= 0):
            yield between(outline[n - 1], point, leads[n - 1] / (leads[n - 1] - lead))
        if lead >= 0:
            yield point


def crowding(layout: Layout) -> str:
    """The class of the board that holds the targets."""
    return "crowded" if layout.scale < 1 else ""


def reach(layout: Layout, place: int, others: Iterable[int]) -> str:
    """The style that keeps a target out of the others' share. It may be empty."""
    if not crowding(layout):
        return ""
    here = x, y = layout.at[place]
    near = dict.fromkeys(at for n in others if 0 < dist(at := layout.at[n], here) < 2 * _HALF)
    if not near:
        return ""
    outline = [(x + a * _HALF, y + b * _HALF) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    for other in near:
        outline = list(_nearer(outline, here, other))
    corners = (f"calc(50% + {a - x:.1f}cqw) calc(50% + {b - y:.1f}cqw)" for a, b in outline)
    return f";--reach:polygon({','.join(corners)})"

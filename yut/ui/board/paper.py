"""The empty board: ink on hanji, the box's spots, or Nyout's circle and cross."""

from collections.abc import Iterable
from functools import cache
from math import atan2, cos, degrees, dist, pi, sin

from yut.race.board import CENTRE, CORNERS, STATIONS
from yut.ui.board.geometry import Point, between, line_through, points
from yut.ui.html import Html, el, join

INK = "#2b2118"
GROUNDS = {"square": "#f9f0d9", "spots": "#ecd2a0", "round": "#f4ecdc"}

_BIG = (*CORNERS, CENTRE)
_RING = [(station, (station + 1) % 20) for station in range(20)]
_CROSS = [
    (way[i], way[i + 1])
    for way in ((5, 20, 21, 22, 23, 24, 15), (10, 25, 26, 22, 27, 28, 0))
    for i in range(6)
]
_DANCHEONG = {0: "#c23b2e", 5: "#23578f", 10: "#2c7a5b", 15: "#23578f", CENTRE: "#d99a1e"}


def _radius(station: int) -> float:
    return 6.0 if station in _BIG else 3.9


def _circle(at: Point, radius: float, **attributes: object) -> Html:
    return el("circle", cx=at[0], cy=at[1], r=radius, **attributes)


def _discs(at: dict[int, Point], stations: Iterable[int], scale: float = 1) -> str:
    sized = ((at[station], round(_radius(station) * scale, 1)) for station in stations)
    return "".join(f"M{x - r:.1f} {y}a{r} {r} 0 1 0 0-.01z" for (x, y), r in sized)


def _brushed_ring(at: Point, radius: float, hand: int) -> str:
    """One turn of a brush, heavy where it lands and thin where it lifts."""
    start, count = hand * 2.4, 22
    outer, inner = [], []
    for i in range(count + 1):
        part = i / count
        angle, width = start + part * 2.12 * pi, 0.62 - 0.42 * part + 0.08 * sin(7 * part + hand)
        middle = radius + 0.3 * (part - 0.5)
        outer.append((at[0] + (middle + width) * cos(angle), at[1] + (middle + width) * sin(angle)))
        inner.append((at[0] + (middle - width) * cos(angle), at[1] + (middle - width) * sin(angle)))
    return line_through(outer + inner[::-1]) + "z"


def _brushed_link(at: dict[int, Point], start: int, end: int) -> str:
    """A short stroke between two stations that thins the way the horses run."""
    a, b = at[start], at[end]
    length = dist(a, b)
    head = between(a, b, (_radius(start) + 1.3) / length)
    tail = between(b, a, (_radius(end) + 1.1) / length)
    across = (a[1] - b[1]) / length, (b[0] - a[0]) / length
    shape = ((0, 0), (0.14, 0.62), (0.6, 0.36), (1, 0.1), (1, -0.1), (0.5, -0.4), (0.1, -0.5))
    outline = ((between(head, tail, part), width) for part, width in shape)
    return line_through((x + across[0] * w, y + across[1] * w) for (x, y), w in outline) + "z"


def _arrow(a: Point, b: Point, colour: str) -> Html:
    x, y = between(a, b, 0.56)
    turn = degrees(atan2(b[1] - a[1], b[0] - a[0]))
    place = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f})"
    return el("path", d="M1.8 0-1.4-1.7-.7 0-1.4 1.7z", fill=colour, transform=place)


def _square(at: dict[int, Point]) -> Html:
    rings = "".join(_brushed_ring(at[station], _radius(station), station) for station in STATIONS)
    links = "".join(_brushed_link(at, *link) for link in (*_RING[1:], *_CROSS))
    return join(
        el("path", d=_discs(at, STATIONS), fill="#fffaec"),
        (_circle(at[s], 3.9, fill=colour, opacity=0.8) for s, colour in _DANCHEONG.items()),
        (_circle(at[s], 1.7, fill="#fffaec") for s in _DANCHEONG),
        el("path", d=links, fill=INK, opacity=0.72),
        el("path", d=rings, fill=INK, opacity=0.9),
        _arrow(at[0], at[1], _DANCHEONG[0]),
    )


def _spots(at: dict[int, Point]) -> Html:
    links = "".join(line_through((at[a], at[b])) for a, b in (*_RING, *_CROSS))
    small = (station for station in STATIONS if station not in _BIG)
    return join(
        el("path", d=links, stroke=INK, stroke_width=0.35, opacity=0.55),
        el("path", d=_discs(at, _BIG, 0.9), fill="#bd2a20"),
        el("path", d=_discs(at, small, 0.72), fill="#1e1a17"),
        _arrow(at[0], at[1], "#bd2a20"),
    )


def _round(at: dict[int, Point]) -> Html:
    cross = line_through((at[5], at[15])) + line_through((at[10], at[0]))
    line = {"fill": "none", "stroke": INK, "stroke_width": 0.45}
    return join(
        _circle(at[CENTRE], dist(at[CENTRE], at[0]), **line),
        el("path", d=cross, **line),
        el("path", d=_discs(at, STATIONS, 0.82), fill="#fffaec", stroke=INK, stroke_width=0.7),
        el("path", d=_discs(at, _BIG, 0.58), **line),
        _circle(at[0], 2.5, fill="#1f5fb4"),
        _arrow(at[0], at[1], "#1f5fb4"),
    )


@cache
def paper(board: str) -> Html:
    """SVG for a 100 by 100 view box, with no ground."""
    return {"square": _square, "spots": _spots, "round": _round}[board](points(board))

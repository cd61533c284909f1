"""The empty board: ink on hanji, the box's spots, or Nyout's circle and cross."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache
from math import atan2, cos, degrees, dist, pi, sin

from yut.race.board import SQUARE
from yut.shared.board.views.geometry import Point, between, line_through, points
from yut.ui.art.seasons import CLOUD, SEASONS
from yut.ui.art.squares import TASK, square_art
from yut.ui.html import Html, el, join

INK = "#2b2118"
GROUNDS = {"square": "#f9f0d9", "spots": "#ecd2a0", "round": "#f4ecdc"}

_BIG = (*SQUARE.corners, SQUARE.centre)
_RING = [(station, (station + 1) % 20) for station in range(20)]
_CROSS = [
    (way[i], way[i + 1])
    for way in ((5, 20, 21, 22, 23, 24, 15), (10, 25, 26, 22, 27, 28, 0))
    for i in range(6)
]
_RED = "#c23b2e"
# What the sheet is mounted on.
_MOUNTS = {"square": "#1d3b66", "spots": "#5b2a1c", "round": "#6e1f2b"}
# Children's New Year sleeves are sewn from stripes like these.
_SAEKDONG = ("#e5483a", "#ffc82e", "#2fa874", "#fff6dc", "#f08fb0", "#4b8fe0")


def _radius(station: int) -> float:
    return 5.7 if station in _BIG else 3.9


def _circle(at: Point, radius: float, **attributes: object) -> Html:
    return el("circle", cx=at[0], cy=at[1], r=radius, **attributes)


def _disc(x: float, y: float, radius: float) -> str:
    r = round(radius, 2)
    return f"M{x - r:.2f} {y:.2f}a{r} {r} 0 1 0 0-.01z"


def _discs(at: dict[int, Point], stations: Iterable[int], scale: float = 1) -> str:
    return "".join(_disc(*at[station], _radius(station) * scale) for station in stations)


def _brushed_ring(at: Point, radius: float, hand: int) -> str:
    """One turn of a brush: a disc less a smaller one, set off to where the brush lifts."""
    (x, y), lifts = at, hand * 2.4
    return _disc(x, y, radius + 0.45) + _disc(
        x + 0.3 * cos(lifts), y + 0.3 * sin(lifts), radius - 0.35
    )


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
    x, y = between(a, b, 0.57)
    turn = degrees(atan2(b[1] - a[1], b[0] - a[0]))
    place = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f})"
    return el("path", d="M1.8 0-1.4-1.7-.7 0-1.4 1.7z", fill=colour, transform=place)


def _flower(at: Point, petals: int) -> str:
    """Strokes out from a corner's middle. It is ink alone, so that it cannot pass for a horse."""
    (x, y), turns = at, (2 * pi * n / petals for n in range(petals))

    def point(turn: float, far: float) -> str:
        return f"{x + far * cos(turn):.1f} {y + far * sin(turn):.1f}"

    return "".join(
        f"M{point(turn, 0.9)}Q{point(turn - 0.42, 2.9)} {point(turn, 4)}"
        f"Q{point(turn + 0.42, 2.9)} {point(turn, 0.9)}"
        for turn in turns
    )


def _square(at: dict[int, Point]) -> Html:
    rings = "".join(
        _brushed_ring(at[station], _radius(station), station) for station in SQUARE.stations
    )
    links = "".join(_brushed_link(at, *link) for link in (*_RING[1:], *_CROSS))
    flowers = "".join(_flower(at[station], 8) for station in _BIG)
    return join(
        el("path", d=_discs(at, SQUARE.stations), fill="#fffdf4"),
        el("path", d=flowers, fill="none", stroke=INK, stroke_width=0.3, opacity=0.6),
        el("path", d=links, fill=INK, opacity=0.72),
        el("path", d=rings, fill=INK, fill_rule="evenodd"),
        _arrow(at[0], at[1], _RED),
    )


def _spots(at: dict[int, Point]) -> Html:
    links = "".join(line_through((at[a], at[b])) for a, b in (*_RING, *_CROSS))
    small = (station for station in SQUARE.stations if station not in _BIG)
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
        _circle(at[SQUARE.centre], dist(at[SQUARE.centre], at[0]), **line),
        el("path", d=cross, **line),
        el(
            "path",
            d=_discs(at, SQUARE.stations, 0.82),
            fill="#fffaec",
            stroke=INK,
            stroke_width=0.7,
        ),
        el("path", d=_discs(at, _BIG, 0.58), **line),
        _circle(at[0], 2.5, fill="#1f5fb4"),
        _arrow(at[0], at[1], "#1f5fb4"),
    )


def lines(board: str, at: dict[int, Point]) -> Html:
    """The stations and the ways between them, wherever `at` puts them."""
    return {"square": _square, "spots": _spots, "round": _round}[board](at)


@cache
def paper(board: str) -> Html:
    """SVG for a 100 by 100 view box, with no ground."""
    return lines(board, points(board))


def _quarters(at: dict[int, Point]) -> Html:
    """The year goes round with the horses: each quarter has a season's colour and its picture."""
    (x, y), edges = at[SQUARE.centre], ((98.4, 87.3), (98.4, 1.6), (1.6, 1.6), (1.6, 87.3))
    places = ((x + 24.5, y), (x, y - 21), (x - 24.5, y), (x, y + 21))
    return join(
        (
            el(
                "path",
                d=line_through((at[SQUARE.centre], edges[n], edges[(n + 1) % 4])),
                fill=colour,
            ),
            _pictured(art, places[n], 19),
        )
        for n, (colour, art) in enumerate(SEASONS)
    )


@cache
def ground(board: str) -> Html:
    """What lies under the lines in play: the mount, and the sheet on it."""
    at = points(board)
    mount = el("rect", width=100, height=100, rx=3, fill=_MOUNTS[board])
    rim = {"stroke": "#e9b949", "stroke_width": 0.6}
    if board == "round":
        sheet = _circle(at[SQUARE.centre], 43.2, fill="#fbf0d4", **rim)
        return join(mount, sheet, _circle(at[SQUARE.centre], 31, fill="#cfe6d8"))
    size = {"x": 1.6, "y": 1.6, "width": 96.8, "height": 85.7}
    if board == "spots":
        grain = "".join(f"M2 {y}q30 {y % 5 - 2} 50 0t46 1" for y in range(6, 86, 7))
        return join(
            mount,
            el("rect", fill="#f0cf92", **size, **rim),
            el("path", d=grain, fill="none", stroke="#c9964a", stroke_width=0.25, opacity=0.6),
        )
    hem = {"fill": "none", "stroke_width": 1.1, "stroke_dasharray": "3.04 15.2", **size}
    stripes = (
        el("rect", stroke=colour, stroke_dashoffset=round(3.04 * n, 2), **hem)
        for n, colour in enumerate(_SAEKDONG)
    )
    clouds = _pictured(CLOUD, (10.5, 93.6), 14), _pictured(CLOUD, (24.5, 94.6), 10)
    return join(mount, _quarters(at), stripes, clouds)


def _pictured(art: str, at: Point, size: float) -> Html:
    corner = f"{at[0] - size / 2:.1f} {at[1] - size / 2:.1f}"
    return el("g", Html(art), transform=f"translate({corner}) scale({size / 64:.3f})")


def marks(
    board: str,
    squares: Mapping[int, str],
    tasks: Collection[int] = (),
    at: dict[int, Point] | None = None,
) -> Html:
    """The picture of each square, and a scroll on each station that carries a task."""
    at = at or points(board)
    shared = [station for station in tasks if station in squares]
    return join(
        (_pictured(square_art(square), at[station], 11) for station, square in squares.items()),
        (_pictured(TASK, at[station], 9.5) for station in tasks if station not in squares),
        (_pictured(TASK, (at[station][0] + 4, at[station][1] - 4), 5.5) for station in shared),
    )

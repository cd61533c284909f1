"""The empty board: ink on hanji, the box's spots, or Nyout's circle and cross."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import cycle, pairwise
from math import atan2, cos, degrees, dist, pi, sin

from yut.race.board import FIRST, START
from yut.shared.board.views.geometry import Layout, Point, between, line_through
from yut.ui.art.seasons import CLOUD, SEASONS
from yut.ui.art.squares import TASK, square_art
from yut.ui.html import Html, el, join

INK = "#2b2118"
GROUNDS = {"square": "#f9f0d9", "spots": "#ecd2a0", "round": "#f4ecdc"}

_RED = "#c23b2e"
# What the sheet is mounted on.
_MOUNTS = {"square": "#1d3b66", "spots": "#5b2a1c", "round": "#6e1f2b"}
# Children's New Year sleeves are sewn from stripes like these.
_SAEKDONG = ("#e5483a", "#ffc82e", "#2fa874", "#fff6dc", "#f08fb0", "#4b8fe0")


def _big(layout: Layout) -> tuple[int, ...]:
    return (*layout.track.corners, layout.track.centre)


def _radius(layout: Layout, station: int) -> float:
    """Stations shrink faster than horses do, to leave room for the strokes between them."""
    radius = 5.7 if station in _big(layout) else 3.9
    return radius * float(layout.scale ** (1.3 if station in layout.track.ring else 0.7))


def _circle(at: Point, radius: float, **attributes: object) -> Html:
    return el("circle", cx=at[0], cy=at[1], r=radius, **attributes)


def _disc(x: float, y: float, radius: float) -> str:
    r = round(radius, 2)
    return f"M{x - r:.2f} {y:.2f}a{r} {r} 0 1 0 0-.01z"


def _discs(layout: Layout, stations: Iterable[int], scale: float = 1) -> str:
    return "".join(_disc(*layout.at[at], _radius(layout, at) * scale) for at in stations)


def _brushed_ring(at: Point, radius: float, hand: int) -> str:
    """One turn of a brush: a disc less a smaller one, set off to where the brush lifts."""
    (x, y), lifts = at, hand * 2.4
    return _disc(x, y, radius + 0.45) + _disc(
        x + 0.3 * cos(lifts), y + 0.3 * sin(lifts), radius - 0.35
    )


def _brushed_link(layout: Layout, start: int, end: int) -> str:
    """A short stroke between two stations that thins the way the horses run."""
    a, b = layout.at[start], layout.at[end]
    length, radii = dist(a, b), (_radius(layout, start), _radius(layout, end))
    # With little room it runs from rim to rim.
    gap = 1.2 if length - sum(radii) > 4.5 else 0
    head, tail = between(a, b, (radii[0] + gap) / length), between(b, a, (radii[1] + gap) / length)
    across = (a[1] - b[1]) / length, (b[0] - a[0]) / length
    shape = ((0, 0), (0.14, 0.62), (0.6, 0.36), (1, 0.1), (1, -0.1), (0.5, -0.4), (0.1, -0.5))
    outline = ((between(head, tail, part), width) for part, width in shape)
    return line_through((x + across[0] * w, y + across[1] * w) for (x, y), w in outline) + "z"


def _arrow(layout: Layout, colour: str) -> Html:
    """The way out from the start: between the first two stations, or with no room, beside them."""
    a, b = layout.at[START], layout.at[FIRST]
    x, y = between(a, b, 0.57)
    turn = degrees(atan2(b[1] - a[1], b[0] - a[0]))
    aside = "" if layout.scale == 1 else " translate(0 4.1)"
    place = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}){aside}"
    return el("path", d="M1.8 0-1.4-1.7-.7 0-1.4 1.7z", fill=colour, transform=place)


def _flower(at: Point, radius: float, petals: int = 8) -> str:
    """Strokes out from a corner's middle. It is ink alone, so that it cannot pass for a horse."""
    (x, y), turns = at, (2 * pi * n / petals for n in range(petals))

    def point(turn: float, far: float) -> str:
        far *= radius / 5.7
        return f"{x + far * cos(turn):.1f} {y + far * sin(turn):.1f}"

    return "".join(
        f"M{point(turn, 0.9)}Q{point(turn - 0.42, 2.9)} {point(turn, 4)}"
        f"Q{point(turn + 0.42, 2.9)} {point(turn, 0.9)}"
        for turn in turns
    )


def _brushed(layout: Layout) -> Html:
    at, stations = layout.at, layout.track.stations
    rings = "".join(_brushed_ring(at[n], _radius(layout, n), n) for n in stations)
    # The arrow stands in for the first.
    links = "".join(_brushed_link(layout, *link) for link in layout.links[layout.scale == 1 :])
    flowers = "".join(_flower(at[n], _radius(layout, n)) for n in _big(layout))
    return join(
        el("path", d=_discs(layout, stations), fill="#fffdf4"),
        el("path", d=flowers, fill="none", stroke=INK, stroke_width=0.3, opacity=0.6),
        el("path", d=links, fill=INK, opacity=0.72),
        el("path", d=rings, fill=INK, fill_rule="evenodd"),
        _arrow(layout, _RED),
    )


def ruled(layout: Layout, links: Iterable[tuple[int, int]]) -> str:
    """The `d` of a plain line for each step."""
    return "".join(line_through((layout.at[a], layout.at[b])) for a, b in links)


def _spots(layout: Layout) -> Html:
    return join(
        el("path", d=ruled(layout, layout.links), stroke=INK, stroke_width=0.35, opacity=0.55),
        el("path", d=_discs(layout, _big(layout), 0.9), fill="#bd2a20"),
        el("path", d=_discs(layout, layout.track.plain, 0.72), fill="#1e1a17"),
        _arrow(layout, "#bd2a20"),
    )


def _round(layout: Layout) -> Html:
    at, track = layout.at, layout.track
    line = {"fill": "none", "stroke": INK, "stroke_width": 0.45}
    stations = _discs(layout, track.stations, 0.82)
    return join(
        _circle(at[track.centre], dist(at[track.centre], at[START]), **line),
        el("path", d=ruled(layout, layout.links[len(track.ring) :]), **line),
        el("path", d=stations, fill="#fffaec", stroke=INK, stroke_width=0.7),
        el("path", d=_discs(layout, _big(layout), 0.58), **line),
        _circle(at[START], 2.5 * layout.scale, fill="#1f5fb4"),
        _arrow(layout, "#1f5fb4"),
    )


@cache
def paper(layout: Layout) -> Html:
    """The stations and the ways between them: SVG for a 100 by 100 view box, with no ground."""
    return {"square": _brushed, "spots": _spots, "round": _round}[layout.look](layout)


def _quarters(centre: Point) -> Html:
    """The year goes round with the horses: each quarter has a season's colour and its picture."""
    (x, y), edges = centre, ((98.4, 87.3), (98.4, 1.6), (1.6, 1.6), (1.6, 87.3))
    places = ((x + 24.5, y), (x, y - 21), (x - 24.5, y), (x, y + 21))
    return join(
        (
            el("path", d=line_through((centre, edges[n], edges[(n + 1) % 4])), fill=colour),
            _pictured(art, places[n], 19),
        )
        for n, (colour, art) in enumerate(SEASONS[:4])
    )


def _fields(layout: Layout) -> Iterator[Html]:
    """As the square's quarters, between each two corners and the centre."""
    at, ring = layout.at, (START, *layout.track.ring)
    centre = at[layout.track.centre]
    ends = (0, *(ring.index(corner, 1) for corner in layout.track.corners))
    for (first, last), (colour, art) in zip(pairwise(ends), cycle(SEASONS)):
        side = [at[station] for station in ring[first : last + 1]]
        middle = between(side[0], side[-1], 0.5)
        yield el("path", d=line_through((centre, *side)), fill=colour)
        yield _pictured(art, between(centre, middle, 0.63), dist(centre, middle) * 0.36)


def _hem(outline: str, width: float) -> Html:
    stripes = (
        el("path", d=outline, stroke=colour, stroke_dashoffset=round(3.04 * n, 2))
        for n, colour in enumerate(_SAEKDONG)
    )
    return el("g", stripes, fill="none", stroke_width=width, stroke_dasharray="3.04 15.2")


def _shaped(layout: Layout) -> Html:
    """A sheet that is cut to the ring's own shape, with a road of bare paper round it."""
    ring = line_through(layout.at[station] for station in layout.track.ring) + "z"
    road = {"stroke": GROUNDS[layout.look], "stroke_width": 11.4, "stroke_linejoin": "round"}
    return join(
        (_pictured(CLOUD, at, 12) for at in ((9, 7), (91, 7))),
        el("g", _hem(ring, 13.4), stroke_linejoin="round"),
        el("g", _fields(layout)),
        el("path", d=ring, fill="none", **road),
    )


@cache
def ground(layout: Layout) -> Html:
    """What lies under the lines in play: the mount, and the sheet on it."""
    centre = layout.at[layout.track.centre]
    mount = el("rect", width=100, height=100, rx=3, fill=_MOUNTS[layout.look])
    rim = {"stroke": "#e9b949", "stroke_width": 0.6}
    if layout.look == "round":
        sheet = _circle(centre, 43.2, fill="#fbf0d4", **rim)
        return join(mount, sheet, _circle(centre, 31, fill="#cfe6d8"))
    if layout.look == "spots":
        grain = "".join(f"M2 {y}q30 {y % 5 - 2} 50 0t46 1" for y in range(6, 86, 7))
        return join(
            mount,
            el("rect", fill="#f0cf92", x=1.6, y=1.6, width=96.8, height=85.7, **rim),
            el("path", d=grain, fill="none", stroke="#c9964a", stroke_width=0.25, opacity=0.6),
        )
    clouds = _pictured(CLOUD, (10.5, 93.6), 14), _pictured(CLOUD, (24.5, 94.6), 10)
    if layout.square:
        return join(mount, _quarters(centre), _hem("M1.6 1.6h96.8v85.7H1.6z", 1.1), clouds)
    return join(mount, _shaped(layout), clouds)


def _pictured(art: str, at: Point, size: float) -> Html:
    corner = f"{at[0] - size / 2:.1f} {at[1] - size / 2:.1f}"
    return el("g", Html(art), transform=f"translate({corner}) scale({size / 64:.3f})")


def marks(layout: Layout, squares: Mapping[int, str], tasks: Collection[int] = ()) -> Html:
    """The picture of each square, and a scroll on each station that carries a task."""
    at, scale = layout.at, layout.scale
    shared = (at[station] for station in tasks if station in squares)
    return join(
        (_pictured(square_art(square), at[n], 11 * scale) for n, square in squares.items()),
        (_pictured(TASK, at[n], 9.5 * scale) for n in tasks if n not in squares),
        (_pictured(TASK, (x + 4 * scale, y - 4 * scale), 5.5 * scale) for x, y in shared),
    )

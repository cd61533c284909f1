"""A position as one self-contained SVG: for notebooks, reading pages and reviews."""

from collections.abc import Iterable, Mapping, Sequence
from math import atan2, degrees, dist

from yut.race.actions import Move
from yut.race.board import HOME, WAIT
from yut.race.position import write_position
from yut.race.rules import Rules
from yut.race.state import State
from yut.shared.board.views.geometry import Point, between, layout_of, line_through, way
from yut.shared.board.views.paper import GROUNDS, INK, marks, paper
from yut.shared.board.views.pieces import piece, usual_paints
from yut.ui.html import Html, el, join

GOOD, POOR = "#1d7a4f", "#b93327"


def arrow(rules: Rules, move: Move, colour: str = GOOD, dashed: bool = False) -> Html:
    """A move's path, ending in an arrowhead short of where it lands."""
    layout = layout_of(rules)
    spots = way(layout, move.start, move.path)
    before, end = spots[-2:]
    spots[-1] = x, y = between(end, before, min(7.5 * layout.scale / dist(end, before), 0.6))
    turn = degrees(atan2(end[1] - before[1], end[0] - before[0]))
    return join(
        el(
            "path",
            d=line_through(spots),
            fill="none",
            stroke=colour,
            stroke_width=round(1.8 * layout.scale, 1),
            stroke_linecap="round",
            stroke_linejoin="round",
            stroke_dasharray="1 3" if dashed else None,
        ),
        el(
            "path",
            d="M3.5 0-1.5-3v6z",
            fill=colour,
            transform=f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({layout.scale})",
        ),
    )


def _placed(art: Html, at: Point, size: float) -> Html:
    corner = f"{at[0] - size / 2:.1f} {at[1] - size / 2:.1f}"
    return el("g", art, transform=f"translate({corner}) scale({size / 40:.3f})")


def _label(text: str, at: Point, size: float = 3.8) -> Html:
    halo = {"stroke": "#fffaec", "stroke_width": 1.3, "paint_order": "stroke"}
    place = {"x": at[0], "y": round(at[1] + size * 0.36, 1)}
    return el("text", text, font_size=size, fill=INK, stroke_linejoin="round", **halo, **place)


def _roundel(at: Point) -> Html:
    return el("circle", cx=at[0], cy=at[1], r=3.6, fill="#fffdf4", stroke=INK, stroke_width=0.5)


def _horses(state: State, paints: Sequence[str]) -> Iterable[Html]:
    layout = layout_of(state.rules)
    at, scale = layout.at, layout.scale
    for index, side in enumerate(state.sides):
        art = piece(layout.look, index, paints[index])
        for stack in side.stacks:
            x, y = at[stack.at]
            for rider in range(stack.horses):
                yield _placed(art, (x, y - 1.5 * scale * rider), 10.5 * scale)
            if stack.horses > 1:
                yield _label(f"×{stack.horses}", (round(x + 4 * scale, 1), y + 4 * scale), 4.6)
        # Two sides to a column.
        crowded, row = len(state.sides) > 2, (index % 2 - 0.5) * 5.2
        column, pitch = ((index // 2 - 0.5) * 12, 2.3) if crowded else (0, 4.6)
        for place, horses in ((WAIT, side.waiting), (HOME, side.home)):
            x, y = at[place]
            for i in range(horses):
                yield _placed(art, (x + column + (i - (horses - 1) / 2) * pitch, y + row), 5)


def diagram(
    state: State,
    arrows: Iterable[Html] = (),
    labels: Mapping[int, str] | None = None,
    paints: Sequence[str] = (),
    description: str = "",
    horses: bool = True,
) -> Html:
    """`arrows` come from `arrow`; `labels` are written on stations."""
    layout = layout_of(state.rules)
    board, at = layout.look, layout.at
    squares = {station: landing.square for station, landing in state.rules.landings.items()}
    x, y = at[HOME]
    return el(
        "svg.diagram",
        el("rect", width=100, height=100, rx=3, fill=GROUNDS[board]),
        # Horses that are home stand on green, just past the last station.
        horses
        and el(
            "rect", x=x - 12.5, y=round(y - 5.6, 1), width=25, height=11.2, rx=3, fill="#bfe0c4"
        ),
        paper(layout),
        # A crowded board's stations are too small for their labels.
        layout.scale < 1 and (_roundel(at[n]) for n in labels or () if n in layout.track.plain),
        marks(layout, squares),
        arrows,
        horses and _horses(state, paints or usual_paints(board)),
        (_label(text, at[station]) for station, text in (labels or {}).items()),
        xmlns="http://www.w3.org/2000/svg",
        viewBox="0 0 100 100",
        width=320,
        height=320,
        text_anchor="middle",
        font_weight=700,
        font_family="Yut Sans, system-ui, sans-serif",
        role="img",
        aria_label=description or write_position(state),
    )

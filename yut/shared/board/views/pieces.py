"""Horses, counters and beads. Each side has a shape as well as a colour."""

from typing import NamedTuple

from yut.core.i18n import N_
from yut.ui.html import Html, el, join


class Paint(NamedTuple):
    name: str
    face: str
    edge: str
    mark: str = "#fffaec"


PAINTS = {
    "red": Paint(N_("Red"), "#cc3a2b", "#701a12"),
    "blue": Paint(N_("Blue"), "#2862a6", "#12304f"),
    "green": Paint(N_("Green"), "#2a8160", "#123d2c"),
    "gold": Paint(N_("Gold"), "#efb52f", "#7a5206", "#2b2118"),
    "purple": Paint(N_("Purple"), "#7d49a3", "#3b1f50"),
    "pink": Paint(N_("Pink"), "#f08fb0", "#85314e", "#2b2118"),
    "grey": Paint(N_("Grey"), "#9299a1", "#3c4147", "#2b2118"),
    "white": Paint(N_("White"), "#fffefa", "#5d564a", "#2b2118"),
    "black": Paint(N_("Black"), "#2c2a2b", "#000000"),
}

_SHAPES = (
    "M3 18a17 16 0 1 1 0 .01z",
    "M11 3h18q7 0 7 7v17q0 7-7 7H11q-7 0-7-7V10q0-7 7-7z",
    "M17 1.5q3-2 6 0l13 9q3 2 2 5l-5 15q-1 3.5-5 3.5H12q-4 0-5-3.5l-5-15q-1-3 2-5z",
    "M16 1.5q4-3 8 0l13.5 13q3 3.5 0 7L24 34q-4 3-8 0L2.5 21.5q-3-3.5 0-7z",
)
# A whole pony at the gallop, short in the leg as Jeju's are, like the horse on a Joseon post medal.
_PONY = (
    "M6 14.5q1.5-4.5 5.5-6.5l.3-3.4 2.7 2.7q4.5.7 6 6.7H27q4.3.6 4.3 5.5"
    "l2.4 6.3-2.6 1.2-3.1-4.2-1.3.7.8 5.3h-2.9l-1.3-4.6h-4.6l-1 4.9h-2.9"
    "l.3-5.2-2.6.4-.9 3.2-2.7-.7 1.3-5.2 3.1-1.3-.3-3.7q-2 1.7-4.6 1.5-2.8-.6-2.4-3.6z"
)
_MANE_AND_TAIL = (
    "M13.5 7q7.5-1.5 9.5 7.5l-3.5.8q-1.5-5.5-6-6zM29.5 14.5q5.5-3 6 3 .2 3-1 4.5-.5-4-3.5-4.5z"
)
_SADDLE = "M20.5 14h6.5v5.3q-3.2 1.8-6.5 0z"


def usual_paints(board: str) -> tuple[str, ...]:
    return ("grey", "white", "black") if board == "spots" else ("red", "blue", "green", "gold")


def outline(side: int) -> str:
    """The `d` of a side's shape."""
    return _SHAPES[side]


def piece(board: str, side: int, paint: str) -> Html:
    """SVG for a 40 by 40 view box."""
    colours, shape = PAINTS[paint], outline(side)
    small = "translate(20 18) scale({}) translate(-20 -18)"
    if board == "square":
        inked = {"stroke": colours.edge, "stroke_width": 0.9, "stroke_linejoin": "round"}
        mark = join(
            el("path", d=_PONY, fill="#fffaec", **inked),
            el("path", d=_MANE_AND_TAIL, fill=colours.edge),
            el("path", d=_SADDLE, fill=colours.edge if paint == "gold" else "#ffc82e"),
            el("circle", cx=11.8, cy=11.8, r=1, fill=colours.edge),
        )
    elif board == "spots":
        ring = {"fill": "none", "stroke": colours.mark, "stroke_width": 3}
        mark = el("path", d=shape, transform=small.format(0.56), opacity=0.75, **ring)
    else:
        shine = {"fill": "none", "stroke": "#fff", "stroke_width": 2.6, "stroke_linecap": "round"}
        mark = join(
            el("path", d=shape, transform=small.format(0.26), fill=colours.edge),
            el("path", d="M10 16q2-6 8-7.5", opacity=0.7, **shine),
        )
    return join(
        el("path", d=shape, transform="translate(0 4)", fill=colours.edge),
        el("path", d=shape, fill=colours.face, stroke=colours.edge, stroke_width=1.5),
        mark,
    )

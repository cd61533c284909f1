"""Four sticks in a row, small enough for a table of outcomes and plain enough to print."""

from yut.core.sticks import Result, Sticks
from yut.ui.art.brush import INK, STRAW
from yut.ui.art.wood import mark_colour
from yut.ui.html import Html, el


def _stick(index: int, flat: bool, marked: Result) -> Html:
    fill = "#fdf0cd" if flat else "#5d3315"
    return el(
        "g",
        el("rect", x=-4.5, y=1, width=9, height=26, rx=4.5, fill=fill, stroke=INK),
        not flat and el("path", d="M-2 7l4 5m0-5-4 5m0 4 4 5m0-5-4 5", stroke=STRAW),
        flat and index == 0 and el("circle", cy=14, r=2.8, fill=mark_colour(marked)),
        transform=f"translate({6 + 12 * index})",
    )


def small_sticks(fallen: Sticks, marked: Result = Result.BACK) -> Html:
    each = (_stick(index, flat, marked) for index, flat in enumerate(fallen))
    return el("svg.small-sticks", each, viewBox="0 0 48 28", aria_hidden=True)

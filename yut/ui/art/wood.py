"""A stick's three layers, each for a 24 by 110 view box: its bark, the cuts in it, its flat face.

The round side differs from the flat by its cuts as well as its colour, so no recolouring of the
page can confuse them.
"""

from yut.core.sticks import Result
from yut.ui.art.brush import INK, dot, line, wash

MARK = "#d42a1c"
# 서울 and 부산 are written down the stick, as they are on real ones: a colour, and the strokes.
_WRITTEN = {
    Result.SEOUL: (
        "#17734f",
        "M10 35q0 8-4 13M10 40q1 5 3.5 7M17.5 34v17M14 40h3.5"
        "M12 55a3.8 2.8 0 1 0 .1 0M6 63.5h12M12 63.5v3M8 67h8v4H8v4.5h8.5",
    ),
    Result.BUSAN: (
        "#1d56a8",
        "M8 34v8.5h8V34M8 38h8M6 46.5h12M12 46.5v6"
        "M9.5 57q0 6-3.7 10M9.5 61q1 4 3.3 5.5M16 56v15M16 62.5h2.8M8.5 70.5v5.5H17",
    ),
}
_OUTLINE = "M6 2.5q6-3 12 0 5 14 5 52.5t-5 52.5q-6 3-12 0Q1 93.5 1 55T6 2.5z"
_PALE = "#ffefc4"


def _solid(fill: str) -> str:
    return f'<path fill="{fill}" stroke="{INK}" stroke-width="1.4" d="{_OUTLINE}"/>'


BARK = (
    _solid("#5a2a10")
    + wash("#8a4519", "M7 3.2q4-2 8.5-1Q19 18 19 55t-3.5 52.8q-4.5 1-8.5-1Q3 92 3 55T7 3.2z")
    + wash("#b0652a", "M8.5 5h3.5q1 20 1 50t-1 50H8.5Q6 88 6 55T8.5 5z")
    + wash("#dd9a55", "M8.8 9q1.2 10 .4 34Q7.5 30 8.8 9z")
)


def mark_colour(marked: Result) -> str:
    return _WRITTEN[marked][0] if marked in _WRITTEN else MARK


def mark(marked: Result) -> str:
    """In the middle of the flat face."""
    if marked not in _WRITTEN:
        return dot(MARK, 12, 55, 7)
    colour, strokes = _WRITTEN[marked]
    plaque = wash(colour, "M3 34q0-6 9-6t9 6v42q0 6-9 6t-9-6z")
    return f'{plaque}<g fill="none" stroke-linecap="round">{line(strokes, 1.7, "#fff")}</g>'


def cuts(marked: Result | None) -> str:
    crosses = "".join(f"M7 {y}l10 13m0-13l-10 13" for y in (25, 48.5, 72))
    return (
        f'<g fill="none" stroke-linecap="round">{line(crosses, 4.2, "#3a1a08")}'
        f"{line(crosses, 2.3, _PALE)}</g>"
        + (dot(_PALE, 12, 12, 4) + dot(mark_colour(marked), 12, 12, 3) if marked else "")
    )


def flat(marked: Result | None) -> str:
    grain = "M9 10Q6 50 8.5 98M14.5 7q3 30 1.5 58t-1 36M12 20q-1.5 12 0 22M12 74q1 10 0 20"
    return (
        _solid("#c98b45")
        + wash(_PALE, "M7.3 4.3q4.7-2 9.4 0Q21 18 21 55t-4.3 50.7q-4.7 2-9.4 0Q3 92 3 55T7.3 4.3z")
        + f'<g fill="none">{line(grain, 0.7, "#e3c387")}</g>'
        + (mark(marked) if marked else "")
    )

"""The relatives, in their New Year hanbok. Each has a ground of its own, so dark hair shows."""

from yut.ui.art.brush import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PINK,
    RED,
    ROSE,
    WHITE,
    YELLOW,
    both_sides,
    cord,
    dot,
    line,
    moved,
    oval,
    picture,
    shape,
    wash,
)

_SKIN = "#f8d9b4"
_HAIR = "#3a2c24"
_SILVER = "#dcdad6"


def _portrait(ground: str, jacket: str, collar: str, *parts: str, behind: str = "") -> str:
    return picture(
        oval(ground, 32, 32, 31),
        behind,
        shape(jacket, "M11.8 55.5Q15 47 26 45h12q11 2 14.2 10.5a31 31 0 0 1-40.4 0z"),
        shape(collar, "M23 45.5 30 57l-4 5.4 6 .6 10-17z"),
        shape(WHITE, "M25.5 44 32 55l6.5-11z"),
        shape(_SKIN, "M28 43v1l4 6.5 4-6.5v-1z"),
        *parts,
    )


def _head(rx: float = 14, ry: float = 14.5) -> str:
    return both_sides(oval(_SKIN, 32 - rx, 33, 2.5, 3)) + oval(_SKIN, 32, 31.5, rx, ry)


_CHEEKS = both_sides(dot(PINK, 23, 37.5, 2.9, 2.1))
_SMILING_EYES = both_sides(line("M23.5 32.5q2.5-3 5 0", 1.6))
_OPEN_EYES = both_sides(dot(INK, 26, 32.5, 1.7, 2.1))

_COUSIN = _portrait(
    "#fbe08a",
    RED,
    BLUE,
    both_sides(
        wash(GREEN, "M20.5 47.5 22 60.5l-3.5-1.4L17 50z"),
        wash(YELLOW, "M17 50l1.5 9.1-3-1.7-1-5z"),
    ),
    _head(15, 14),
    shape(
        _HAIR,
        "M17 31Q14 14 29 13q-1-4-4-5 6-1 8 4 2-4 6-3-2 1-3 4 14 2 11 18"
        "l-3-7-3 3-3-4-4 4-4-4-4 4-3-3z",
    ),
    _CHEEKS,
    dot(INK, 26, 32.5, 2, 2.4),
    dot(WHITE, 26.6, 31.6, 0.7),
    line("M40.5 30.5 36 32.5l4.5 1.5", 1.6),
    shape(RED, "M27 37.5h10q-1 5.5-5 5.5t-5-5.5z"),
    wash(WHITE, "M29.5 38.3h2.6v2h-2.6z"),
)

_AUNTIE = _portrait(
    "#f9d3cb",
    GREEN,
    YELLOW,
    cord("M34 56q7-4 7 0-2 2-7 0l3 5", 1.4, RED),
    _head(13.5),
    shape(_HAIR, "M18 31q-3-17 14-17t14 17q-5-2-6-8-3 3-7 0-3 3-8 1-1 5-7 7z"),
    line("M21 16q1-3 4-2m5-3q3-2 5 1m6 2q3 0 3 3M15 27q-1-3 1-4m32 0q2 1 1 4", 1, "#8a7263"),
    both_sides(oval(YELLOW, 18.5, 38.5, 1.9), line("M24.5 31.5 22.5 30")),
    _CHEEKS,
    _OPEN_EYES,
    wash(RED, "M27 38.3q5 1.2 10 0-1.5 5-5 5t-5-5z"),
    wash(WHITE, "M28.8 39.5q3.2.6 6.4 0-3.2 2.7-6.4 0z"),
    line("M31 35.7q1 .8 2 0", 1),
    behind=shape(
        _HAIR,
        "M18 40a5.5 5.5 0 0 1-5-9 6 6 0 0 1 1-11 6.5 6.5 0 0 1 8-8 7 7 0 0 1 10-3 7 7 0 0 1"
        " 10 3 6.5 6.5 0 0 1 8 8 6 6 0 0 1 1 11 5.5 5.5 0 0 1-5 9z",
    ),
)

_UNCLE = _portrait(
    "#cfe5cf",
    BLUE,
    "#9cc0e0",
    oval(YELLOW, 37.5, 58, 1.7),
    _head(15, 15),
    shape(_HAIR, "M17 30q-3-13 6-15 5-6 15-4 12 2 9 19l-3-8q-12 2-20-3-4 4-7 11z"),
    both_sides(
        shape(WHITE, "M21 29h9v4.5q0 2-2 2h-5q-2 0-2-2z"),
        dot(INK, 26, 32.2, 1.5, 1.7),
        line("M21 30.5h-3.5"),
        line("M22 26.3l6-.6", 2),
    ),
    line("M30 31h4"),
    shape(WHITE, "M27.5 40.5q4.5 6 9 0z"),
    shape(_HAIR, "M32 37.8q-5-2-8 3 5 1 8-1.3 3 2.3 8 1.3-3-5-8-3z"),
)

_GRANDMA = _portrait(
    "#e2d5ee",
    "#f2c4c0",
    "#8e3b62",
    cord("M34 56q7-4 7 0-2 2-7 0l3 5", 1.4, "#8e3b62"),
    _head(14.5, 14),
    shape(_SILVER, "M17.5 32Q15 14 32 14t14.5 18Q36 29 32 20q-4 9-14.5 12z"),
    both_sides(
        line("M28 17.5q-2 6-7 8", 0.8, "#8d8780"), line("M21.5 34l-1.3.8M26.5 38q-1 1.5-.5 3", 0.9)
    ),
    line("M32 14v6", 1),
    _CHEEKS,
    moved("translate(0 .8)", _SMILING_EYES),
    line("M28.5 39.5q3.5 3.5 7 0", 1.6, RED),
    line("M31 36q1 .8 2 0", 1),
    behind=cord("M18 12.5 46 9.5", 1.6, GOLD)
    + oval(GREEN, 46, 9.5, 2.3)
    + oval(_SILVER, 32, 11.5, 7.5, 6),
)

_GRANDPA = _portrait(
    "#f3d9a4",
    "#8a5a35",
    WHITE,
    _head(13.5, 14),
    shape(INK, "M24 21l1.5-15q6.5-2 13 0L40 21z"),
    oval("#4b4139", 32, 21.5, 24, 4.2),
    line("M24.5 17.5q7.5 2 15 0", 1.4, GOLD),
    both_sides(
        line("M17 27q-3 17 5 28", 1),
        dot(RED, 16.6, 39, 1.4),
        dot(GOLD, 17.8, 45, 1.4),
        dot(RED, 20, 51, 1.4),
        line("M23.5 33.5q2.5-2.3 5 0", 1.5),
        line("M28.5 28.5q-4-1.5-7 2", 2.2, WHITE),
    ),
    shape(WHITE, "M24 41q0 10 8 16 8-6 8-16z"),
    shape(ROSE, "M29 41.5q3 4 6 0z"),
    shape(WHITE, "M32 37.5q-7-2-10 6 7 0 10-3.5 3 3.5 10 3.5-3-8-10-6z"),
    line("M30.5 48l.5 4m2.5-4-.5 4", 0.8),
)

# The mountain spirit of folk paintings: a high bald brow, a long beard and the moon behind.
_SAGE = _portrait(
    BLUE,
    WHITE,
    RED,
    both_sides(oval(_SKIN, 19.5, 33, 2.5, 5)),
    shape(_SKIN, "M20 33q-2-23 12-23t12 23q-1 12-12 12T20 33z"),
    shape(WHITE, "M20.5 35q-3 16 11.5 27 14.5-11 11.5-27-3 5-11.5 5t-11.5-5z"),
    both_sides(
        shape(WHITE, "M29.5 26q-9-6-14 8 5-6 14-6z"),
        line("M24 31.5q2.5 2.2 5 0", 1.5),
        shape(WHITE, "M32 37q-7-1-8 9 3-4 8-6z"),
        line("M28 48q0 4 2 7", 0.8),
    ),
    line("M28 17.5q4-1.5 8 0m-7 3q3-1 6 0", 0.9),
    line("M30 43q2 1.5 4 0", 1.4, RED),
    behind=dot(YELLOW, 32, 25, 20) + both_sides(shape(WHITE, "M5 43q-1-5 4-5 2-5 6-1 4 0 3 6z")),
)

FACES: dict[str, str] = {
    "cousin": _COUSIN,
    "auntie": _AUNTIE,
    "uncle": _UNCLE,
    "grandma": _GRANDMA,
    "grandpa": _GRANDPA,
    "sage": _SAGE,
}

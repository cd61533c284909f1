"""A little picture for each entry on the home screen."""

from yut.ui.art.brush import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    STRAW,
    WHITE,
    WOOD,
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


def _stick(transform: str, flat: bool = False) -> str:
    """A stick 44 long, about the origin. Its round side carries three crosses."""
    body = "M-4.5-18a4.5 4.5 0 0 1 9 0v36a4.5 4.5 0 0 1-9 0z"
    if flat:
        return moved(transform, shape(WHITE, body), line("M-1-13v12m2 3v10", 0.8, STRAW))
    crosses = "".join(f"M-2 {y}l4 4m0-4-4 4" for y in (-12, -2, 8))
    return moved(transform, shape(WOOD, body), line(crosses))


def _counter(fill: str, x: float, y: float) -> str:
    side = shape(fill, f"M{x - 10} {y}v5a10 4.5 0 0 0 20 0v-5z")
    return side + oval(fill, x, y, 10, 4.5)


# Sun, moon and peaks, as on a folding screen.
_DAILY = picture(
    oval(WHITE, 13, 15, 7.5),
    oval(RED, 41, 19, 15),
    both_sides(shape(BLUE, "M3 52q3-19 12-21 8 2 13 21z"), line("M12 45q1-6 3-8", 1, "#9cc0e0")),
    shape(GREEN, "M17 54q5-20 15-22 10 2 15 22z"),
    line("M27 47q2-7 5-9 3 2 5 9", 1, "#a9d6bd"),
    shape(WHITE, "M2 54q7.5-9 15 0 7.5-9 15 0 7.5-9 15 0 7.5-9 15 0-1 7-8 7H10q-7 0-8-7z"),
    line("M7 57q2.5-3 5 0m10 0q2.5-3 5 0m10 0q2.5-3 5 0m10 0q2.5-3 5 0", 1.2, BLUE),
)

# A low table with a bowl of New Year soup, under three stars.
_STAR = shape(YELLOW, "M0-7l2.2 4.3 4.7.7-3.4 3.3.8 4.7L0 3.8-4.3 6l.8-4.7L-6.9-2l4.7-.7z")
_TABLES = picture(
    both_sides(
        shape(WOOD, "M13 43q-7 6-1 12 1 3-3 6h8q3-4 0-8-2-4 5-10z"),
        moved("translate(13 17) rotate(-15)", _STAR),
    ),
    moved("translate(32 10.5) scale(1.15)", _STAR),
    shape(WOOD, "M12 42h40v5q-7 0-10 2-5-2-10 1-5-3-10-1-3-2-10-2z"),
    shape(RED, "M3 37h58q-1 6-6 6H9q-5 0-6-6z"),
    shape(WHITE, "M20 25h24q0 9-7 12H27q-7-3-7-12z"),
    line("M25 29.5q3.5 3 7 0 3.5 3 7 0", 1.4, BLUE),
)

_CARD = "M-12-19q0-3 3-3H9q3 0 3 3v34q0 3-3 3H-9q-3 0-3-3z"
_AUGMENTS = picture(
    moved("translate(19 38) rotate(-18)", shape(BLUE, _CARD), line("M-7-12v22", 1.6, WHITE)),
    moved("translate(45 38) rotate(18)", shape(GREEN, _CARD), line("M7-12v22", 1.6, WHITE)),
    moved(
        "translate(32 32) scale(1.15)",
        shape(YELLOW, _CARD),
        wash(RED, "M0-14Q1-3 9-2 1-1 0 10-1-1-9-2-1-3 0-14z"),
        line("M-8-15v-3h3M8-15v-3H5M-8 11v3h3M8 11v3H5", 1.2, RED),
    ),
)

_YOOT = picture(
    shape(STRAW, "M4 4h50v50H4z"),
    line("M12 12h34v34H12zl34 34m0-34L12 46", 1),
    *(dot(RED, x, y, 4.4) for x, y in ((12, 12), (46, 12), (29, 29), (12, 46))),
    *(dot(INK, x, y, 2.1) for n in (23.5, 34.5) for x, y in ((n, 12), (12, n), (46, n), (n, 46))),
    _counter("#4b4139", 49, 52),
    _counter("#a9a6a0", 50, 46),
    _counter(WHITE, 48.5, 40),
)

_NYOUT = picture(
    oval(PAPER, 32, 32, 30),
    oval("none", 32, 32, 21.5),
    line("M32 10.5v43M10.5 32h43"),
    *(moved(f"rotate({turn} 32 32)", dot(INK, 32, 10.5, 2.1)) for turn in range(0, 360, 30)),
    oval(BLUE, 32, 10.5, 5.4),
    oval(RED, 10.5, 32, 4.6),
    oval(GREEN, 53.5, 32, 4.6),
    oval(WHITE, 32, 53.5, 4.6),
    oval(YELLOW, 32, 32, 5.4),
)

_FAMILY = picture(
    oval(STRAW, 32, 42, 30, 19),
    f'<ellipse cx="32" cy="42" rx="25.5" ry="15" stroke="{RED}" stroke-dasharray="3 4"/>',
    _stick("translate(14 32) rotate(-20)"),
    _stick("translate(50 32) rotate(22)", flat=True),
    _stick("translate(26.5 26) rotate(-7)", flat=True),
    _stick("translate(38 29) rotate(8)"),
)

# An open book with a brush.
_LESSON = picture(
    shape(BLUE, "M2 20h60v37H38q-6 4-12 0H2z"),
    both_sides(shape(WHITE, "M32 19Q21 11 6 15v37q15-4 26 3z")),
    _stick("translate(14.5 33) scale(.6)"),
    _stick("translate(23 33.5) scale(.6)", flat=True),
    line("M38 44q7-3 14-2M38 38l4-1"),
    cord("M49 27 59 5", 2.6, RED),
    shape(INK, "M47 26q-4 3-3 10 6-4 7-8z"),
)

# An arrow in the target.
_PRACTICE = picture(
    cord("M19 50l-5 11m27-11 5 11", 2.4, WOOD),
    oval(BLUE, 30, 32, 24),
    oval(WHITE, 30, 32, 17.5),
    oval(RED, 30, 32, 11),
    oval(YELLOW, 30, 32, 4.8),
    shape(GREEN, "M46 16V9l7-7 1 6 7 1-7 7z"),
    cord("M30.5 31.5 54 8", 1.6, STRAW),
)

# A board, and today's page of a calendar.
_TODAY = picture(
    shape(PAPER, "M4 14h46v46H4z"),
    line("M11 21h32v32H11zl32 32m0-32L11 53", 1),
    *(oval(STRAW, x, y, 3.4) for x, y in ((11, 21), (43, 53), (11, 53), (27, 37))),
    oval(BLUE, 11, 37, 4.4),
    oval(RED, 27, 53, 4.4),
    shape(WHITE, "M35 6h26v25H35z"),
    shape(RED, "M35 6h26v7H35z"),
    line("M42 3v6m12-6v6", 2),
    line("M42 22l4 4 8-9", 2.6, GREEN),
)

# A prize cup under a string of saekdong flags.
_PARTY = picture(
    *(
        moved(f"translate({x} {y}) rotate({turn})", shape(colour, "M-5.5 0h11L0 12z"))
        for x, y, turn, colour in (
            (8, 6, 22, RED),
            (20, 9.6, 11, YELLOW),
            (32, 11, 0, GREEN),
            (44, 9.6, -11, WHITE),
            (56, 6, -22, BLUE),
        )
    ),
    both_sides(cord("M21 32h-7q0 10 10 11", 1.6, YELLOW)),
    shape(YELLOW, "M20 28h24q0 17-9 21v6h-6v-6q-9-4-9-21z"),
    shape(RED, "M22 55h20v6H22z"),
    wash(RED, "M32 32q1 5 5 5.5-4 .5-5 5.5-1-5-5-5.5 4-.5 5-5.5z"),
)

# Two bubbles of a chat, with sticks in one and a horse in the other.
_APART = picture(
    shape(YELLOW, "M9 4h28q6 0 6 6v15q0 6-6 6H17l-9 7 1-7q-6 0-6-6V10q0-6 6-6z"),
    *(
        _stick(f"translate({12 + 7.4 * n:g} 17.5) rotate({6 * n - 9}) scale(.45)", n % 2 == 1)
        for n in range(4)
    ),
    shape(WHITE, "M29 29h26q6 0 6 6v13q0 6-6 6l1 7-9-7H29q-6 0-6-6V35q0-6 6-6z"),
    line("M33 44q9-13 17-2", 1.4),
    oval(RED, 33, 45, 4.2),
    oval(BLUE, 51, 45, 4.2),
)

# Two phones, with the sticks on one and a voice on its way to the other.
_CALL = picture(
    shape(GREEN, "M7 7h17q4 0 4 4v36q0 4-4 4H7q-4 0-4-4V11q0-4 4-4z"),
    shape(BLUE, "M43 17h14q4 0 4 4v34q0 4-4 4H43q-4 0-4-4V21q0-4 4-4z"),
    wash(PAPER, "M6.5 12h18v33h-18zM42.5 22h15v31h-15z"),
    *(
        _stick(f"translate({10 + 5.5 * n:g} 28.5) rotate({6 * n - 6}) scale(.5)", n == 1)
        for n in range(3)
    ),
    oval(RED, 50, 37.5, 4.6),
    line("M33 8q3 2 3 6m1-10q6 4 5 9", 2, RED),
)

_STICKS = picture(
    *(
        _stick(f"translate({11 + 14 * n} 32) rotate({7 * n - 10}) scale(1.2)", n != 1)
        for n in range(4)
    )
)

# Sticks in the air above the mat, twice as wide as it is high.
THROW = picture(
    '<g stroke-width="1">',
    oval(STRAW, 64, 51, 58, 12),
    f'<ellipse cx="64" cy="51" rx="51" ry="8.8" stroke="{RED}" stroke-dasharray="2.5 3"/>',
    *(dot("#2b211826", x, 52, 9, 2) for x in (32, 54, 76, 97)),
    _stick("translate(29 28) rotate(-38) scale(.92)"),
    _stick("translate(53 23) rotate(-11) scale(.92)", flat=True),
    _stick("translate(76 24) rotate(14) scale(.92)"),
    _stick("translate(100 27) rotate(42) scale(.92)", flat=True),
    *(
        moved(
            f"translate({x} {y}) scale({size})",
            wash(colour, "M0-4Q.5-.5 4 0 .5.5 0 4-.5.5-4 0-.5-.5 0-4z"),
        )
        for x, y, size, colour in (
            (7, 26, 1, RED),
            (35, 6, 0.8, GREEN),
            (65, 5, 0.7, GOLD),
            (97, 6, 0.9, BLUE),
            (122, 30, 1, GOLD),
        )
    ),
    "</g>",
)

_ROAD = picture(
    oval(BLUE, 32, 32, 29),
    oval(YELLOW, 40, 21, 11.5),
    dot(GOLD, 36, 18, 2) + dot(GOLD, 44, 25, 2.6) + dot(WHITE, 15, 19, 1) + dot(WHITE, 23, 11, 1),
    shape(GREEN, "M4 39q12-10 26-4t30 3a29 29 0 0 1-56 1z"),
    shape(STRAW, "M37 37q-13 4-3 9t-12 13q11 4 21 0 12-9-2-14-7-4-1-8z"),
    shape(PAPER, "M11 34h12v8H11z"),
    shape(RED, "M7 34q5-2 6-7h8q1 5 6 7z"),
    wash(GOLD, "M15 36.5h4V42h-4z"),
)

EMBLEMS: dict[str, str] = {
    "road": _ROAD,
    "daily": _DAILY,
    "today": _TODAY,
    "party": _PARTY,
    "apart": _APART,
    "call": _CALL,
    "sticks": _STICKS,
    "tables": _TABLES,
    "augments": _AUGMENTS,
    "yoot": _YOOT,
    "nyout": _NYOUT,
    "family": _FAMILY,
    "lesson": _LESSON,
    "practice": _PRACTICE,
}

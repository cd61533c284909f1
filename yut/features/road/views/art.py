"""The road's pictures. Those of charms, treats and quirks go to the table too."""

from functools import cache

from yut.features.road.views.charm_art import CHARM_ART, SKY, at, sparkle
from yut.ui.art.augments import PICTURES
from yut.ui.art.brush import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    PINK,
    RED,
    ROSE,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
    cord,
    dot,
    line,
    moved,
    oval,
    picture,
    shape,
    wash,
)
from yut.ui.art.faces import FACES

_BARK, _AMBER, _MOONLIGHT = "#7a4019", "#e07b28", "#ffe9a3"

COIN = picture(
    oval(GOLD, 32, 32, 28),
    dot(YELLOW, 32, 32, 22),
    shape("#8a5a12", "M24 24h16v16H24z"),
    line("M28 16h8M28 48h8M16 28v8M48 28v8", 3.5, "#8a5a12"),
)
# 청사초롱
LANTERN = picture(
    line("M32 2v9", 3),
    shape(RED, "M20 11h24l5 14H15z"),
    shape(YELLOW, "M15 25h34v14H15z"),
    shape(BLUE, "M15 39h34l-5 14H20z"),
    dot(WHITE, 32, 32, 5),
    line("M22 54v7M32 54v8M42 54v7", 3, RED),
)
BOOK = picture(
    shape(PAPER, "M16 10h38v48H16z"),
    shape(BLUE, "M11 6h39v48H11z"),
    line("M18 6v48M11 14h7m-7 11h7m-7 11h7m-7 11h7", 1.4, RED),
    shape(PAPER, "M35 11h10v24H35z"),
    line("M38 16h4m-2 0v5m-2 4h4m-4 5h4"),
    dot(YELLOW, 27, 44, 5),
)
BOW = picture(
    shape(STRAW, "M3 50h58v7H3z"),
    shape(RED, "M26 50q0-24 18-24t14 24z"),
    shape(YELLOW, "M14 50q6-20 24-22l4 8-12 14z"),
    line("M19 43l9 5m-5-11 9 6", 2.4, GREEN),
    oval(INK, 15, 39, 8),
    oval(PINK, 10, 48, 5, 2.5),
    sparkle(14, 18, 1.2) + sparkle(30, 12, 0.8),
)
ROOF = (
    '<path fill="currentColor" d="M0 9q22 7 40-7h220q18 14 40 7l-7 15H7z"/>'
    + line("".join(f"M{x} 6l{(x - 150) / 22:.1f} 15" for x in range(42, 260, 12)), 1.2, "#fff4")
    + line("M7 24h286", 3, GOLD)
)


def _lit(x: float, y: float, r: float, waxed: float) -> str:
    """The bright part of a moon, from new at 0 to full at 1."""
    edge = round(r * abs(1 - 2 * waxed), 1)
    arcs = f"a{r} {r} 0 0 1 0 {2 * r}a{edge} {r} 0 0 {int(waxed > 0.5)} 0 {-2 * r}z"
    return dot("#ffffff1f", x, y, r) + wash(_MOONLIGHT, f"M{x} {y - r}{arcs}")


@cache
def moon(waxed: float) -> str:
    return _lit(32, 32, 28, 0.16 + 0.84 * waxed)


def _cottage(x: float, y: float, size: float) -> str:
    walls = wash(PAPER, "M-7 0h14v7H-7z") + wash(GOLD, "M-2 2h4v5h-4z")
    return at(x, y, size, walls, wash(INK, "M-11-1q4 0 5-5H6q1 5 5 5l-2 2H-9z"))


@cache
def night_scene(waxed: float) -> str:
    """For a view box of 160 by 64."""
    stars = ((12, 10), (30, 22), (47, 8), (66, 17), (84, 6), (143, 9), (151, 25))
    return "".join(
        (
            *(dot(WHITE, x, y, 0.6) for x, y in stars),
            dot("#ffe9a31a", 112, 22, 20 * waxed),
            _lit(112, 22, 14, waxed),
            wash("#2f4a73", "M0 42q20-16 42-5t44-1 40 2 34-4v30H0z"),
            wash("#24513f", "M0 52q34-14 72-6t88-2v20H0z"),
            wash(STRAW, "M110 47q-30 2-24 6T44 64h30q30-8 22-11t18-6z"),
            _cottage(24, 46, 1.25) + _cottage(60, 43, 0.8) + _cottage(134, 44, 0.9),
            at(79, 48, 0.15, LANTERN),
        )
    )


# The band of colour that tells an altered stick on the mat.
BANDS = {
    "plank": YELLOW,
    "birch": WHITE,
    "chestnut": _AMBER,
    "log": SKY,
    "inked": RED,
    "twin": BLUE,
    "frog": "#58b368",
    "tactful": "#a06cd5",
}
_CUTS = line("M29 19l6 7m0-7-6 7M29 33l6 7m0-7-6 7", 1.6, PAPER)


def _stick(name: str, wood: str, half: float, *marks: str, top: float = 5) -> str:
    body = f"M{32 - half} {top + 4}q{half}-8 {2 * half} 0V{60 - top}q-{half} 8-{2 * half} 0z"
    band = shape(BANDS[name], f"M{32 - half} {52 - top}h{2 * half}v5h-{2 * half}z") if name else ""
    return moved("rotate(24 32 32)", shape(wood, body), *marks, band)


def _eyes(y: float, glance: float = 0) -> str:
    return "".join(oval(WHITE, x, y, 4) + dot(INK, x + glance, y, 1.7) for x in (27.5, 36.5))


_STICKS = {
    "plain": picture(_stick("", WOOD, 7, _CUTS)),
    "plank": picture(
        _stick("plank", STRAW, 12, line("M26 12v28M33 16q3 10 0 20M39 11v14", 1, WOOD))
    ),
    "birch": picture(_stick("birch", PAPER, 7, line("M25 15h7m1 8h6M25 31h5m3 8h6", 2))),
    "chestnut": picture(
        at(-6, 0, 1, _stick("chestnut", _BARK, 7, line("M29 22l6 7m0-7-6 7", 1.6, PAPER), top=13)),
        shape(_BARK, "M48 34q14 10 11 19H37q-3-9 11-19z"),
        shape(STRAW, "M37 52h22q-1 7-11 7t-11-7z"),
    ),
    "log": picture(
        _stick(
            "log",
            _BARK,
            11,
            line("M27 22v16M35 26v16", 1.2),
            oval(STRAW, 32, 11, 11, 6),
            oval("none", 32, 11, 5, 2.4),
        )
    ),
    "inked": picture(
        _stick("inked", STRAW, 8, dot(RED, 32, 24, 5.5)), wash(INK, "M52 40q9 13 0 15t0-15z")
    ),
    "twin": picture(*(at(x, 0, 1, _stick("twin", WOOD, 6.5, _CUTS)) for x in (-9, 9))),
    "frog": picture(
        _stick("frog", GREEN, 9, _eyes(10), line("M27 20q5 5 10 0", 1.6), dot(PAPER, 32, 35, 5, 8))
    ),
    "tactful": picture(
        _stick("tactful", STRAW, 9, _eyes(21, 2), line("M30 32h5", 1.6), line("M24 14l6-1m4 0 6 2"))
    ),
}


def _bowl(outside: str, inside: str, *floating: str) -> str:
    return "".join(
        (
            shape(outside, "M24 52h16v6H24z"),
            shape(outside, "M6 30q2 24 26 24t26-24z"),
            oval(inside, 32, 30, 26, 9),
            *floating,
        )
    )


_TREATS = {
    "rice-cake-soup": picture(
        _bowl(GOLD, PAPER, *(oval(WHITE, x, y, 6, 3) for x, y in ((18, 30), (30, 34), (45, 31)))),
        line("M27 26l9 2", 2.4, YELLOW) + line("M31 24l8 1", 2.4, GREEN),
        line("M22 16q-4-5 0-10M33 15q-4-5 0-10M44 16q-4-5 0-10", 1.8, SKY),
    ),
    "persimmon": picture(
        shape(_AMBER, "M32 16C6 10 2 54 32 57 62 54 58 10 32 16z"),
        line("M21 28q-4 11 2 20M43 28q4 11-2 20M32 30v18", 1.3, PAPER),
        shape(GREEN, "M32 13l-15 2 7 5-3 7 11-4 11 4-3-7 7-5z"),
        cord("M32 17V7", 2, _BARK),
    ),
    "rice-punch": picture(
        _bowl(
            SKY,
            STRAW,
            *(
                dot(WHITE, x, y, 2.6, 1.3)
                for x, y in ((15, 30), (23, 26), (25, 34), (44, 27), (42, 34), (50, 31))
            ),
        ),
        oval(RED, 33, 30, 4.5, 2.6),
        line("M18 44q14 8 28 0", 1.4, WHITE),
    ),
    "honey-cake": picture(
        *(moved(f"rotate({turn} 32 32)", oval(WOOD, 32, 15, 9, 10)) for turn in range(0, 360, 45)),
        oval(_AMBER, 32, 32, 16),
        *(
            moved(f"rotate({turn} 32 32)", line("M32 19v6", 1.5, _BARK))
            for turn in range(0, 360, 45)
        ),
        oval(PAPER, 32, 32, 4),
    ),
    "taffy": picture(
        *(
            moved(
                f"rotate({turn} 32 32)",
                shape(coat, "M8 26h46v13H8q-5-6 0-13z"),
                line("M16 38l8-11m4 11 8-11m4 11 8-11", 1.2, WOOD),
                oval(WHITE, 54, 32.5, 4, 6.5) + dot(INK, 54, 31, 1.1),
            )
            for turn, coat in ((32, STRAW), (-32, PAPER))
        )
    ),
    "cinnamon-punch": picture(
        cord("M40 28 54 7", 4.5, WOOD),
        _bowl(
            WHITE,
            _BARK,
            oval(_AMBER, 24, 30, 8, 4),
            dot(PAPER, 39, 32, 2.4, 1.2),
            dot(PAPER, 45, 28, 2.4, 1.2),
        ),
        line("M18 44q14 8 28 0", 1.6, BLUE),
    ),
}


def _quirk(host: str, *badge: str) -> str:
    return at(0, 0, 0.86, FACES[host]) + picture(oval(YELLOW, 49, 49, 13.5), *badge)


_QUIRKS = {
    "one-more-go": _quirk("cousin", line("M56 50a7 7 0 1 1-3-7m1-4v5h-5", 2.6)),
    "open-door": _quirk(
        "auntie", shape(RED, "M42 41h14v16H42z"), shape(PAPER, "M42 41l8 3v15l-8-2z")
    ),
    "gotcha": _quirk("uncle", shape(RED, "M49 39l3 6 7-1-4 6 3 6-7-1-5 5-1-7-6-3 7-4z")),
    "back-lanes": _quirk("grandma", line("M56 57V42L43 55m0-6v6h6", 2.6)),
    "broad-back": _quirk("grandpa", oval(BLUE, 49, 53, 8, 4.5), oval(ROSE, 49, 46, 8, 4.5)),
}

PICTURES.update(CHARM_ART | _TREATS | _QUIRKS)
ART = CHARM_ART | _TREATS | _QUIRKS | _STICKS

"""A picture for each augment's card, and for the cushion and the truce."""

from yut.core.sticks import Result
from yut.ui.art.animals import ANIMALS
from yut.ui.art.brush import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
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
)
from yut.ui.art.squares import GATE, square_art

_SKY = "#8fc3e8"


def _at(x: float, y: float, size: float, *parts: str) -> str:
    return moved(f"translate({x} {y}) scale({size})", *parts)


def _pony(x: float, y: float, size: float, coat: str = WHITE) -> str:
    body = (
        "M4 22q3-9 11-13l1-7 5 5q9 2 12 14h13q9 1 9 11l4 13-5 2-6-8-3 1 2 11h-6l-3-9h-9l-2 10h-6"
        "l1-11-5 1-2 6-6-1 3-11 6-2-1-8q-4 4-9 3-5-1-4-7z"
    )
    return _at(
        x,
        y,
        size,
        shape(coat, body),
        shape(BLUE, "M19 6q15-3 19 15l-7 2q-3-11-12-13zM51 22q11-6 12 6 0 6-2 9-1-8-7-9z"),
        shape(RED, "M34 21h12v11q-6 3-12 0z"),
        dot(INK, 15, 16, 1.8),
    )


def _stick(x: float, y: float, turn: float, flat: bool = False) -> str:
    cuts = "" if flat else line("M-2-9l4 5m0-5-4 5M-2 4l4 5m0-5-4 5", 1.2, PAPER)
    wood = shape(PAPER if flat else "#8a4519", "M-3-17q3-2 6 0 3 17 0 34-3 2-6 0-3-17 0-34z")
    return moved(f"translate({x} {y}) rotate({turn})", wood, cuts)


def _again(x: float, y: float, size: float = 0.5) -> str:
    return _at(x, y, size, square_art("again"))


def _animal(result: Result, x: float = 0, y: float = 0, size: float = 1) -> str:
    return _at(x, y, size, ANIMALS[result])


def _gust(x: float, y: float) -> str:
    return _at(x, y, 1, cord("M0 8h22a5 5 0 1 0-5-6M4 15h26a5 5 0 1 1-5 6", 2.4, _SKY))


def _cushion(x: float, y: float, colour: str) -> str:
    tassels = both_sides(cord("M6 12 3 18M6 32 3 38", 1.6, YELLOW))
    cloth = shape(colour, "M6 10q26-7 52 0 5 11 0 22-26 7-52 0-5-11 0-22z")
    return _at(x, y, 1, tassels, cloth, oval(YELLOW, 32, 21, 8, 5), dot(colour, 32, 21, 3, 2))


_SHIELD = "M32 4q12 7 25 7 1 36-25 50Q6 47 7 11q13 0 25-7z"
_SPEED = "M50 8h11M54 14h8M44 60h16"

CUSHION = picture(_cushion(0, 10, RED))
TRUCE = picture(shape(GREEN, _SHIELD), cord("M20 31l9 10 16-19", 4.5, WHITE))

PICTURES = {
    "head-start": picture(line(_SPEED, 2.4, GOLD), _pony(0, 6, 0.95)),
    "twin-entry": picture(_pony(14, 0, 0.76, YELLOW), _pony(0, 22, 0.76)),
    "do-echo": picture(
        _animal(Result.DO, 0, 14, 0.76), line("M46 16q7 6 6 15M51 8q13 11 10 27", 3, BLUE)
    ),
    "no-backing": picture(
        _animal(Result.BACK, 7, 7, 0.78),
        line("M32 3a29 29 0 1 0 .1 0M12 12l40 40", 4.5, RED),
    ),
    "walk-together": picture(
        _pony(26, 16, 0.6, YELLOW),
        _pony(-1, 20, 0.6),
        shape(RED, "M32 17Q20 9 24 4q4-4 8 2 4-6 8-2 4 5-8 13z"),
        line("M3 56h58", 2.4, GREEN),
    ),
    "mo-bonus": picture(_animal(Result.MO, 0, 0, 0.8), _animal(Result.DO, 31, 31, 0.52)),
    "soft-mat": picture(_cushion(0, 22, BLUE), _cushion(0, 4, RED)),
    "payback-throw": picture(
        cord("M8 40Q6 8 40 9q18 2 17 18", 3.5, RED),
        shape(RED, "M48 24h16l-9 13z"),
        _stick(24, 42, -20),
        _stick(38, 44, 18, flat=True),
    ),
    "piggyback-dash": picture(
        line(_SPEED, 2.4, GOLD), _pony(0, 18, 0.84), _pony(17, -1, 0.56, YELLOW)
    ),
    "second-look": picture(
        cord("M42 42l16 16", 6, WOOD),
        oval("#dff1fb", 27, 27, 23),
        _stick(21, 27, -12),
        _stick(34, 27, 14, flat=True),
    ),
    "corner-cheer": picture(
        line("M2 50h40V62", 3),
        oval(WHITE, 40, 50, 11, 9),
        cord("M40 50V4", 2, WOOD),
        shape(RED, "M39 5Q24 2 6 14q16 2 33 14z"),
        dot(YELLOW, 29, 15, 4),
        line("M50 18l9-6M52 28h10M48 9l4-6", 2.4, GOLD),
    ),
    "double-hunt": picture(
        oval("#f2a03d", 32, 35, 26, 23),
        both_sides(
            shape("#f2a03d", "M10 22Q3 6 16 7q6 1 8 7z"),
            oval(YELLOW, 21, 31, 5.5),
            dot(INK, 22, 31, 2.4),
            line("M7 34l7 2M8 43l7-1M25 19l-2-4", 2.6),
            shape(WHITE, "M32 42q-14-4-13 6 5 7 13 1z"),
            shape(WHITE, "M23 52l2 8 3-8z"),
        ),
        line("M32 13v9m-5-5h10", 2.4),
        shape(RED, "M28 39h8l-4 5z"),
    ),
    "low-threshold": picture(
        GATE, cord("M32 63V48", 3.5, GREEN), shape(GREEN, "M23 51l9-11 9 11z")
    ),
    "one-gust": picture(_animal(Result.GEOL, 20, 16, 0.7), _gust(2, 6)),
    "finish-cheer": picture(_at(0, 10, 0.84, GATE), _again(33, 0)),
    "iron-stack": picture(
        shape("#8d97a3", _SHIELD),
        *(oval(colour, 32, y, 14, 7) for y, colour in ((41, RED), (32, YELLOW), (23, WHITE))),
        both_sides(dot(INK, 13, 16, 1.5), dot(INK, 16, 38, 1.5)),
    ),
    "comeback-wind": picture(
        line("M36 32Q44 52 62 62", 1.2),
        moved(
            "rotate(14 40 22)",
            shape(WHITE, "M24 3h30v38H24z"),
            shape(RED, "M24 3h30L39 22z"),
            shape(BLUE, "M24 41h30L39 22z"),
            oval(YELLOW, 39, 22, 6.5),
        ),
        _gust(2, 36),
    ),
    "yut-leap": picture(_at(0, 4, 1, square_art("leap")), _animal(Result.YUT, 12, -2, 0.62)),
}


def augment_art(augment: str) -> str:
    """One that has no picture of its own gets a star."""
    return PICTURES.get(augment) or square_art("")

"""An animal for each of sixteen teams: the twelve of the zodiac, and four from the folk tales."""

from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.ui.art.animals import ANIMALS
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
    both_sides,
    cord,
    dot,
    line,
    oval,
    picture,
    shape,
    wash,
)

_LEAF, _SKY, _GREY, _BROWN = "#7dbb7a", "#7fb2e0", "#b9b4ae", "#8a5a33"


def _face(x: float, y: float) -> str:
    """The left eye and cheek, and their reflections."""
    eye = dot(INK, x, y, 2.3, 2.7) + dot(WHITE, x + 0.5, y - 1, 0.8)
    return both_sides(eye, dot(ROSE, x - 5, y + 7.5, 3.2, 2.2))


def _muzzle(y: float, nose: str = INK) -> str:
    return shape(nose, f"M29 {y}q3-1.4 6 0l-3 3z") + line(f"M26 {y + 5}q3 4 6 0 3 4 6 0m-6 0v-2")


_TIGER = picture(
    both_sides(oval("#f0a132", 14, 14, 8), dot(WHITE, 14, 14, 4)),
    oval("#f0a132", 32, 35, 27, 23),
    dot(WHITE, 32, 46, 14, 10.5),
    both_sides(wash(INK, "M5 31l10 3-10 3zM7 42l9-1-7 6z")),
    line("M26 16.5h12M27.5 21h9M26 25.5h12M32 16.5v9", 2),
    _face(22, 33),
    _muzzle(40, ROSE),
)
_RABBIT = picture(
    both_sides(shape(WHITE, "M20 29Q10 3 20 2q10 1 9 26z"), dot(PINK, 21.5, 14, 2.4, 8)),
    oval(WHITE, 32, 42, 22, 19),
    _face(23, 39),
    shape(WHITE, "M29.5 51v4.5h5V51"),
    _muzzle(44, ROSE),
)
_DRAGON = picture(
    both_sides(cord("M22 17l-5-13m2 7-8-2", 2.6, YELLOW), shape(RED, "M14 22 2 23l7 6-6 6 9 3z")),
    shape(_LEAF, "M32 13q-21 0-21 19l4 14h34l4-14q0-19-21-19z"),
    shape(RED, "M27 14l5-9 5 9-5 6z"),
    shape(WHITE, "M24 54l8 9 8-9z"),
    oval("#cfe8b4", 32, 46, 18, 11),
    _face(23, 28),
    both_sides(dot(INK, 27, 42, 1.5), cord("M17 45q-9-2-9 5t-5 6", 1.2, YELLOW)),
    line("M23 48.5q9 7 18 0"),
)
_MAGPIE = picture(
    shape("#34496b", "M30 12q-2-8 4-10 0 5 6 4l-3 6z"),
    both_sides(shape(BLUE, "M12 33Q-1 42 3 57l14-6z")),
    oval("#34496b", 32, 35, 23, 25),
    wash(WHITE, "M14 49q18-15 36 0-7 10-18 10T14 49z"),
    both_sides(dot(WHITE, 22.5, 28, 5.2)),
    _face(23, 28),
    shape(YELLOW, "M26 35q6-4 12 0l-6 9z"),
)
_BEAR = picture(
    both_sides(oval(_BROWN, 13, 14, 8.5), dot(STRAW, 13, 14, 4.2)),
    oval(_BROWN, 32, 35, 25, 23),
    dot(STRAW, 32, 43, 11, 9),
    _face(22, 31),
    _muzzle(38.5),
)
_MONKEY = picture(
    both_sides(oval(WOOD, 9, 34, 7.5), dot(PINK, 9, 34, 4)),
    oval(WOOD, 32, 33, 22, 24),
    line("M32 9q0-6 5-6M30 9q-2-4-5-4"),
    wash("#f8dcc0", "M32 24C20 12 10 28 17 37q-3 17 15 17t15-17c7-9-3-25-15-13z"),
    _face(25, 31),
    both_sides(dot(INK, 30, 39, 1)),
    shape(RED, "M25 44h14q-2 6-7 6t-7-6z"),
)
_ROOSTER = picture(
    shape(RED, "M23 20c-9-9 1-16 4-9 0-12 11-12 10 0 4-7 13 0 4 9z"),
    oval(WHITE, 32, 39, 22, 22),
    both_sides(shape(RED, "M32 44q-8 6-5 11 5 2 5-6z")),
    _face(23, 33),
    shape(YELLOW, "M25 40l7-5 7 5-7 7z"),
)
_MOUSE = picture(
    both_sides(oval(_GREY, 14, 18, 12.5), dot(PINK, 14, 18, 8)),
    shape(_GREY, "M32 20q-21 0-21 19 0 12 21 20 21-8 21-20 0-19-21-19z"),
    _face(24, 37),
    both_sides(line("M22 49 6 47m17 5-15 4", 1)),
    _muzzle(46, ROSE),
)
_SNAKE = picture(
    oval(GREEN, 32, 54, 26, 8),
    oval(_LEAF, 32, 46, 20, 7.5),
    oval(_LEAF, 32, 22, 20, 17),
    dot(YELLOW, 32, 10, 3, 2),
    _face(23, 20),
    line("M32 31v7l-3 3m3-3 3 3", 1.8, RED),
    line("M25 28.5q7 5 14 0"),
)
_TURTLE = picture(
    both_sides(oval(_LEAF, 10, 53, 7, 6)),
    shape(GOLD, "M3 48Q3 8 32 8t29 40z"),
    both_sides(line("M32 14l-10 5v10M22 19l-7-5M22 29 6 31")),
    oval(_LEAF, 32, 42, 17, 16),
    _face(25.5, 39),
    line("M27 48q5 4 10 0"),
)
_CARP = picture(
    shape(BLUE, "M46 33 62 17q-4 16 0 32zM20 17q8-13 19-8l-2 10zM25 49l8 9 4-11z"),
    oval(_SKY, 26, 33, 24, 18),
    line("M27 22q6 11 0 22M35 25q4 4 0 8 4 4 0 8M42 29q4 4 0 8M3 37q5 4 9 0"),
    oval(WHITE, 15, 28, 4.5),
    dot(INK, 14.5, 28, 2.3),
    dot(PAPER, 19, 39, 3, 2),
)

MASCOTS = (
    (N_("Tigers"), _TIGER),
    (N_("Rabbits"), _RABBIT),
    (N_("Dragons"), _DRAGON),
    (N_("Magpies"), _MAGPIE),
    (N_("Bears"), _BEAR),
    (N_("Ponies"), ANIMALS[Result.MO]),
    (N_("Monkeys"), _MONKEY),
    (N_("Lambs"), ANIMALS[Result.GEOL]),
    (N_("Roosters"), _ROOSTER),
    (N_("Turtles"), _TURTLE),
    (N_("Puppies"), ANIMALS[Result.GAE]),
    (N_("Mice"), _MOUSE),
    (N_("Oxen"), ANIMALS[Result.YUT]),
    (N_("Carp"), _CARP),
    (N_("Piglets"), ANIMALS[Result.DO]),
    (N_("Snakes"), _SNAKE),
)

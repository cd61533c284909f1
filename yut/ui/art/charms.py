"""Daily's two charms."""

from yut.ui.art.brush import (
    BLUE,
    GOLD,
    GREEN,
    RED,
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

POUCH = picture(
    shape(BLUE, "M24 21 14 7q5-4 11-2l4 16z"),
    shape(GREEN, "M40 21 50 7q-5-4-11-2l-4 16z"),
    shape(YELLOW, "M28 21 24 5q8-4 16 0l-4 16z"),
    shape(RED, "M24 20C10 27 5 38 8 48q4 13 24 13t24-13c3-10-2-21-16-28z"),
    both_sides(line("M25 23q-7 4-10 11", 1, "#7d1f17")),
    oval(YELLOW, 32, 45, 11),
    # 복, good fortune
    line("M28 38v5h8v-5m-8 2.3h8M32 43v3m-6.5 0h13M28 48.7h8v4", 1.5, RED),
    both_sides(cord("M32 21q-12-5-13 1 3 5 13-1l-7 9", 1.5, YELLOW)),
    oval(GREEN, 32, 21.5, 2.8),
)


def _coin(x: float, y: float) -> str:
    return moved(
        f"translate({x} {y})",
        oval(GOLD, 0, 0, 14),
        dot(YELLOW, 0, 0, 11),
        shape(RED, "M-3.5-3.5h7v7h-7z"),
        line("M-2-7.5h4M-2 7.5h4M-7.5-2v4M7.5-2v4", 1.6, "#8a5a12"),
    )


COINS = picture(
    cord("M32 13C20 1 44 1 32 13", 1.8, RED),
    shape(RED, "M29 44h6l3 18H26z"),
    line("M30.5 54 30 62m3.5-8 .5 8", 0.9),
    _coin(16, 40),
    _coin(48, 40),
    _coin(32, 26),
    cord("M32 11v14M16 40l5-6m27 6-5-6", 1.6, RED),
    oval(GREEN, 32, 50, 2.8),
)

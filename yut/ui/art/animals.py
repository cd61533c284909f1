"""The five farm animals that the results are said to name. Back-do is the pig running off.

서울 is the city's great south gate, and 부산 a lighthouse over the sea.
"""

from yut.core.sticks import Result
from yut.ui.art.brush import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    PAPER,
    PINK,
    RED,
    ROSE,
    WHITE,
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


def _eye(x: float, y: float) -> str:
    return dot(INK, x, y, 2.3, 2.7) + dot(WHITE, x + 0.5, y - 1, 0.8)


_PIG = picture(
    both_sides(shape(RED, "M32 56l-12-3q-3 5 0 9z")),
    oval(PINK, 32, 34, 25, 21.5),
    both_sides(
        shape(ROSE, "M24 14Q15 5 5 9q-1 11 6 17 10-2 13-12z"),
        _eye(21.5, 31),
        dot(ROSE, 14.5, 39, 3.8, 2.8),
    ),
    oval(ROSE, 32, 38.5, 9.5, 7),
    both_sides(dot(INK, 28.6, 38.5, 1.4, 2.3)),
    line("M27 48.5q5 3.5 10 0M28 20q4-2 8 0m-6 3.5q2-1 4 0"),
    oval(GOLD, 32, 57.5, 3.2),
)

_STARTLED_PIG = picture(
    shape(ROSE, "M13 18Q7 11 10 3q9 2 12 9zM30 11q3-8 11-8 2 7-2 13z"),
    oval(PINK, 24, 25, 17, 15),
    oval(ROSE, 7.5, 28, 5, 5.8),
    dot(INK, 5.8, 28, 0.9, 1.7),
    dot(INK, 9, 28, 0.9, 1.7),
    oval(WHITE, 19, 20.5, 4.2),
    dot(INK, 20.3, 21, 1.7),
    shape(PINK, "M24 50l-1 11h9l2-8zM43 53l5 8 8-4-4-9z"),
    shape(INK, "M23.3 58.5 23 61h9l.6-2.5zM46.7 59l1.3 2 8-4-1-2.2z"),
    oval(PINK, 38, 39, 21, 18),
    dot(ROSE, 29, 45, 4.5, 3.5),
    dot(ROSE, 50, 45, 4, 3.3),
    line("M40 56.5q1-4 0-8"),
    cord("M40 42q8 0 7-7-1-4-5-2-3 4 2 5 6 0 8-6", 1.8, ROSE),
    shape("#8fc3e8", "M48 15q1-7 7-9 2 7-2 9-3 2-5 0zM55 22q3-4 7-3 0 5-4 5-2 0-3-2z"),
)

_DOG = picture(
    shape(RED, "M15 47q17 10 34 0l-1 7q-16 9-32 0z"),
    both_sides(
        shape("#e3a857", "M11 26Q6 13 11 3q11 3 17 12z"),
        wash(PINK, "M14 19q-2-6-.5-11 5 2 8 7z"),
    ),
    shape("#e3a857", "M32 12C17 12 10 21 7 37q5 16 25 16t25-16C54 21 47 12 32 12z"),
    wash(WHITE, "M32 24q-3 0-4 10-9 0-19 5 6 13 23 13.2Q49 52 55 39q-10-5-19-5-1-10-4-10z"),
    both_sides(_eye(22, 30), dot(WHITE, 23, 23, 2.6, 1.7), dot(PINK, 17, 41, 3.2, 2.3)),
    shape(ROSE, "M28.5 44q0 7 3.5 7t3.5-7L32 42z"),
    shape(INK, "M28.5 35.5q3.5-1.5 7 0-1 3.5-3.5 4-2.5-.5-3.5-4z"),
    line("M24 41.5q4 5 8 0 4 5 8 0M32 39v2.5", 1.5),
    oval(YELLOW, 32, 58.5, 4),
    line("M32 59v3"),
)

_SHEEP = picture(
    shape(GREEN, "M20 51q12 6 24 0l-1 6q-11 5-22 0z"),
    shape(
        WHITE,
        "M25 8a8 8 0 0 1 14 0 8 8 0 0 1 12 7 9 9 0 0 1 5 16 8 8 0 0 1-2 14 8 8 0 0 1-12 7H22"
        "a8 8 0 0 1-12-7 8 8 0 0 1-2-14 9 9 0 0 1 5-16 8 8 0 0 1 12-7z",
    ),
    shape("#f3d5b0", "M19 24q-2 16 4 25 9 10 18 0 6-9 4-25z"),
    both_sides(
        shape(GOLD, "M22 16C12 9 1 17 2 28c1 10 14 12 16 4q0-6 5-9z"),
        line("M20 21c-6-3-13 1-12 7 1 4 6 3 5-1M13 14l1 4M5 19l3 3M3 31l3-1", 1.1),
        line("M23.5 34.5q2.5 3 5 0", 1.7),
        dot(PINK, 24, 40.5, 2.7, 2),
    ),
    shape(WHITE, "M21 17c-6 4-3 12 4 10 2 5 12 5 14 0 7 2 10-6 4-10"),
    line("M28 19q0-4 4-4t3 4q-2 2-3 0", 1),
    wash(ROSE, "M29 41.5q3-1 6 0l-3 3.5z"),
    line("M32 45v2m-4 0q2 3 4 0 2 3 4 0"),
    oval(YELLOW, 32, 59.5, 3),
)

_OX = picture(
    both_sides(
        shape(PAPER, "M24 14Q15 12 15 2 6 14 18 22z"),
        shape("#c9803a", "M17 23Q8 19 1.5 26q6 8 16 5z"),
        wash(PINK, "M15 26q-5-2-9 0 4 3 9 2z"),
    ),
    shape("#c9803a", "M32 12q-16 0-17 14l2 20h30l2-20q-1-14-17-14z"),
    shape("#8a4f24", "M24 13q8-5 16 0 0 6-4 6l-1-2q-2 5-5 5l-1-4q-5 1-5-5z"),
    both_sides(oval(WHITE, 23.5, 29, 3.9), _eye(24, 29.2), line("M20 22.5l5-.5")),
    shape("#f3d5b0", "M32 36q-18 0-18 11 0 10 18 10t18-10q0-11-18-11z"),
    cord("M25.5 45C22 53 25 61 32 61s10-8 6.5-16", 1.8, YELLOW),
    both_sides(dot(INK, 25, 44, 2.6, 2.1)),
    line("M29 51.5q3 1.5 6 0"),
)

_HORSE = picture(
    shape(
        BLUE,
        "M30 8q15-5 23 5l-4 1q9 3 11 12l-4-1q7 7 6 16l-3-3q5 10 2 20l-9-3z",
    ),
    shape(WHITE, "M22 14q-2-7 1-12 5 4 6 10z"),
    shape(
        WHITE,
        "M27 11q-8 3-12 13L4 39q-3 8 4 11 7 2 11-3 7-1 11-5 0 10-6 17 16 6 33-1 2-40-19-46z",
    ),
    wash(PINK, "M7 36.5 4.7 39.5q-2.5 7 3.5 9.7Q15 51 18.5 46z"),
    shape(WHITE, "M32 14q0-8 6-12 4 7 1 14"),
    shape(BLUE, "M32 9q-12-1-16 12l5-2-1 4q10-2 12-14z"),
    _eye(26, 27),
    dot(INK, 8.5, 42, 1.2, 1.7),
    line("M11 50.5q0-2 3-4M30 42q4-3 5-6"),
    dot("#bcd0e4", 46, 38, 2.4),
    dot("#bcd0e4", 41, 44, 1.7),
    dot("#bcd0e4", 50, 44.5, 1.5),
    cord("M10 32l11 14m-4-6q16-3 22-20", 1.6, RED),
    cord("M28 52q14 5 28-2", 2.2, RED),
    oval(YELLOW, 17, 40, 2.3),
    oval(YELLOW, 36, 57, 3),
    oval(YELLOW, 47, 56.5, 3),
)

_CITY_GATE = picture(
    shape("#d9d2c2", "M6 43h52l3 18H3z"),
    line("M5 52h17M42 52h17M14 43v9M50 43v9M10 52v9M54 52v9", 0.9),
    shape(INK, "M25 61v-7a7 7 0 0 1 14 0v7z"),
    shape(RED, "M14 33h36v10H14zM19 15h26v10H19z"),
    wash(PAPER, "M18 37h6v5h-6zM29 37h6v5h-6zM40 37h6v5h-6z"),
    shape(GREEN, "M2 28q9 1 14-5h32q5 6 14 5-3 7-10 7H12q-7 0-10-7z"),
    shape(GREEN, "M7 10q8 1 12-7 13 3 26 0 4 8 12 7-3 7-9 7H16q-6 0-9-7z"),
    line("M20 27l-2 5M28 28v4M36 28v4M44 27l2 5M24 8l-2 6M32 9v5M40 8l2 6", 1, "#a8dcc0"),
    shape(YELLOW, "M29.5 16h5v8h-5z"),
)

_LIGHTHOUSE = picture(
    wash(YELLOW, "M24 14 1 7v14zM24 14 50 6v16z"),
    shape(WHITE, "M17 21h14l4 31H13z"),
    shape(RED, "M16 29h16l1 8H15zM14 44h20l1 8H13z"),
    shape(YELLOW, "M19 10h10v9H19z"),
    shape(RED, "M16 10l8-8 8 8zM14 18h20v4H14z"),
    cord("M41 31q5-5 9 1 4-7 10-4", 1.6, WHITE),
    shape(BLUE, "M2 52q7-8 14-1 8 5 16-1 8 3 12-4 6-9 15-3-7 1-5 6 3 4 8 3v9H2z"),
    line("M8 57q4-3 8 0t8 0M34 57q4-3 8 0t8 0", 1.4, WHITE),
)

ANIMALS: dict[Result, str] = {
    Result.BACK: _STARTLED_PIG,
    Result.DO: _PIG,
    Result.GAE: _DOG,
    Result.GEOL: _SHEEP,
    Result.YUT: _OX,
    Result.MO: _HORSE,
    Result.SEOUL: _CITY_GATE,
    Result.BUSAN: _LIGHTHOUSE,
}

"""A picture for each charm."""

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
    moved,
    oval,
    picture,
    shape,
    wash,
)
from yut.ui.art.charms import COINS, POUCH

SKY, NIGHT = "#8fc3e8", "#27375c"
_BARK, _FLAME, _LEAF, _STONE = "#7a4019", "#ef7d22", "#69b05c", "#b9b4a8"


def at(x: float, y: float, size: float, *parts: str) -> str:
    return moved(f"translate({x} {y}) scale({size})", *parts)


def sparkle(x: float, y: float, size: float = 1, colour: str = GOLD) -> str:
    return at(x, y, size, wash(colour, "M0-5Q.7-.7 5 0 .7.7 0 5-.7.7-5 0-.7-.7 0-5z"))


def _flame(x: float, y: float, size: float) -> str:
    outer = shape(_FLAME, "M0 0C-15 0-14-13-8-20q1 5 4 6-1-10 6-16 0 8 6 13C14-11 13 0 0 0z")
    return at(x, y, size, outer, wash(YELLOW, "M0-1c-8 0-6-8 1-15 1 6 9 15-1 15z"))


def _head(x: float, y: float, r: float) -> str:
    hair = shape(INK, "M-8-1a8 8 0 0 1 16 0Q2-2 0-6q-2 4-8 5z")
    eyes = dot(INK, -3, 1.5, 1) + dot(INK, 3, 1.5, 1) + line("M-1.5 4.5q1.5 1.2 3 0", 1)
    return at(x, y, r / 8, oval("#f8d9b4", 0, 0, 8), hair, eyes)


def _shoe(x: float, turn: float) -> str:
    sole = shape(STRAW, "M0-25c13 0 11 22 8 32 3 22-19 22-16 0-3-10-5-32 8-32z")
    weave = line("M-6 8H6M-6 13H6M-5 18H5", 1, WOOD) + cord(
        "M-9-8 0-18 9-8M-8 1 0-12 8 1", 1.4, WOOD
    )
    return moved(f"translate({x} 32) rotate({turn})", sole, weave)


def _bird(x: float, y: float, size: float, coat: str) -> str:
    body = shape(coat, "M-16-6q8 5 18 2-3-12 5-12 5 0 5 4l6 2-6 2q4 15-10 15Q-12 7-16-6z")
    return at(x, y, size, body, dot(INK, 8, -12, 1))


def _mesh(path: str) -> str:
    return line(path, 0.9, _BARK)


CHARM_ART = {
    "night-goblin": picture(
        oval(NIGHT, 32, 32, 29),
        both_sides(shape(YELLOW, "M20 22 17 9l11 8z")),
        shape(SKY, "M14 52V34a18 18 0 0 1 36 0v18l-6-4-6 6-6-5-6 5-6-6z"),
        both_sides(oval(YELLOW, 24.5, 31, 5), dot(INK, 25.5, 31, 2)),
        shape(RED, "M24 40q8 7 16 0z"),
        wash(WHITE, "M27 40.5h3l-1.5 4z"),
    ),
    "sieve": picture(
        cord("M32 12C22 0 42 0 32 12", 1.6, RED),
        oval(WOOD, 32, 36, 25),
        oval(PAPER, 32, 36, 19),
        _mesh("M20 22v28M26 18v36M32 17v38M38 18v36M44 22v28"),
        _mesh("M18 24h28M14 30h36M13 36h38M14 42h36M18 48h28"),
    ),
    "straw-shoes": picture(_shoe(19, -10), _shoe(45, 10)),
    "straw-doll": picture(
        shape(STRAW, "M26 36 15 58l9 2 8-16 8 16 9-2-11-22z"),
        shape(STRAW, "M5 23l27 2 27-2v11l-27-2-27 2z"),
        shape(STRAW, "M25 22h14v19H25z"),
        line("M27 8 24 2m8 5V1m5 7 3-6", 1.6, WOOD),
        oval(STRAW, 32, 15, 8.5),
        line("M25 23h14M25 38h14M13 24v9M51 24v9", 2.4, RED),
        both_sides(dot(INK, 29, 15, 1.3)),
    ),
    "baby-sling": picture(
        _head(24, 14, 10),
        shape(PAPER, "M9 58q-2-33 15-33 12 0 13 16v17z"),
        _head(45, 24, 8),
        shape(RED, "M11 38q22 2 27-7h16q8 14-2 27H11z"),
        line("M40 39h14M38 52h15", 1.2, PINK),
        cord("M10 44q24 5 46 0M20 46l-5 10m5-10 4 10", 2.2, GREEN),
    ),
    "tug-rope": picture(
        cord("M3 44Q14 36 24 33", 8, STRAW),
        cord("M61 20Q50 28 40 31", 8, GOLD),
        cord("M22 34c0-17 24-16 20-3S22 48 22 34", 6, STRAW),
        line("M6 38l5 5m2-9 4 6m30-16 4 6m3-10 4 6M27 20l2 6m9-7-3 6m-6 13-2 6m9-8 3 5", 1.2),
        cord("M32 12v40", 3, RED),
    ),
    "five-grains": picture(
        shape(PINK, "M10 33a22 22 0 0 1 44 0z"),
        *(dot(RED, x, y, 2.6, 1.8) for x, y in ((21, 22), (40, 27), (34, 16))),
        *(dot(INK, x, y, 2.4, 1.8) for x, y in ((29, 26), (44, 21), (16, 29))),
        *(dot(YELLOW, x, y, 1.6) for x, y in ((27, 17), (35, 22), (48, 29), (23, 29))),
        shape(GOLD, "M23 52h18v6H23z"),
        shape(GOLD, "M6 32h52q-2 22-26 22T6 32z"),
        line("M12 39h40", 1.2, YELLOW),
    ),
    "village-guardian": picture(
        shape(WOOD, "M19 14h26v48H19z"),
        shape(INK, "M22 3h20v9h10v5H12v-5h10z"),
        both_sides(oval(WHITE, 25.5, 25, 5.2), dot(INK, 26, 25, 2.2)),
        shape(RED, "M32 26l5 10H27z"),
        shape(WHITE, "M22 39q10 3 20 0v7q-10 4-20 0z"),
        line("M27 40v7m5-6v7m5-8v7", 1),
        line("M28 53h8m-4 0v7m-4-3h8", 1.6, RED),
    ),
    "seesaw": picture(
        oval(STRAW, 32, 52, 9, 7),
        cord("M4 55 60 36", 3.5, WOOD),
        shape(BLUE, "M14 34 6 52l16-4z"),
        _head(14, 30, 6),
        shape(RED, "M49 13 39 29q10 4 20 0z"),
        line("M40 12l9 5 10-6", 3, YELLOW),
        _head(49, 9, 6),
    ),
    "luck-wrap": picture(
        shape(_LEAF, "M27 22Q10 18 13 5q13-1 19 13Q38 4 51 5q3 13-14 17z"),
        shape(GREEN, "M26 21C2 30 4 58 32 58s30-28 6-37z"),
        line("M32 26v28M32 44 19 35m13 9 13-9M32 52l-14-6m14 6 14-6", 1.2, _LEAF),
        cord("M24 22h16", 3, YELLOW),
    ),
    "fire-can": picture(
        line("M10 46A25 25 0 0 1 30 7", 4, YELLOW) + line("M16 44a19 19 0 0 1 8-27", 2, _FLAME),
        line("M8 58 35 38M8 58l33-5"),
        _flame(45, 36, 1.05),
        shape(_STONE, "M33 33h23v21q-11 5-23 0z"),
        *(dot(_FLAME, x, y, 1.9) for x, y in ((39, 41), (50, 41), (44.5, 46), (39, 50), (50, 50))),
    ),
    "nuts": picture(
        oval(WOOD, 23, 28, 17, 18),
        line("M23 10v36M13 20q6 2 2 7t2 9M33 20q-6 2-2 7t-2 9", 1.3, _BARK),
        moved(
            "rotate(38 45 44)",
            shape(STRAW, "M45 26c11 0 9 13 6 17 7 19-19 19-12 0-3-4-5-17 6-17z"),
            *(dot(WOOD, x, y, 1) for x, y in ((43, 33), (47, 37), (43, 49), (47, 52))),
        ),
        line("M45 14l5-7m1 13 9-3M40 9V3", 2.2, RED),
    ),
    "falcon": picture(
        shape(_BARK, "M30 34Q8 34 3 9q16 4 29 16Q45 13 61 9q-5 25-27 25z"),
        both_sides(line("M10 18l14 8M15 26l10 4", 1.1, STRAW)),
        shape(WOOD, "M28 44l-5 16h18l-5-16z"),
        oval(PAPER, 32, 36, 8, 13),
        line("M29 36l3 2 3-2m-6 6 3 2 3-2", 1.1, _BARK),
        oval(WOOD, 32, 22, 7.5),
        both_sides(dot(YELLOW, 28.6, 21, 2.2), dot(INK, 28.8, 21, 1.1)),
        shape(YELLOW, "M29.5 24h5L32 30z"),
    ),
    "pitch-pot": picture(
        line("M31 30 20 6M33 30 46 6", 2),
        shape(RED, "M22 12l-7-3 1-7 6 2 3 6z") + shape(BLUE, "M43 12l7-3V2l-7 2-2 6z"),
        both_sides(shape(GOLD, "M18 24h7v11h-7z")),
        shape(GREEN, "M25 22h14v15c16 6 13 22 4 23H21c-9-1-12-17 4-23z"),
        line("M18 48q14 5 28 0", 2, YELLOW),
    ),
    "thorn-branch": picture(
        shape(PAPER, "M13 46 4 38l14 2zM23 37l-8-12 13 6zM36 24l-4-14 9 9z"),
        shape(PAPER, "M19 49l10 8-5-13zM30 38l14 6-9-11zM43 25l14 2-10-7z"),
        cord("M9 56 53 12", 6, _BARK),
        shape(_LEAF, "M52 13q-4-11 9-11 2 12-9 11z"),
        cord("M25 33l7 7-2 12", 1.6, RED),
    ),
    "heat-seller": picture(
        *(
            moved(f"rotate({n} 32 32)", shape(_FLAME, "M26 14 32 2l6 12z"))
            for n in range(0, 360, 40)
        ),
        oval(YELLOW, 32, 32, 19),
        both_sides(line("M22 27l6 2-6 3", 1.8)),
        shape(RED, "M27 37h10q0 9-5 9t-5-9z"),
        shape(SKY, "M49 20q9 12 1 14t-1-14z"),
    ),
    "tiger": picture(
        both_sides(oval(_FLAME, 14, 14, 8), dot(PINK, 14, 14, 4)),
        oval(_FLAME, 32, 35, 26, 24),
        line("M26 16h12M27 21h10M32 13v12", 2.2),
        both_sides(
            line("M7 32l8 2M8 41l7-1", 2.4), oval(YELLOW, 22, 31, 5.5), dot(INK, 23, 31, 2.3)
        ),
        both_sides(shape(WHITE, "M24 49l2 8 3-7z"), oval(WHITE, 26, 45, 7, 5.5)),
        shape(RED, "M28 38h8l-4 5z"),
    ),
    "bridge": picture(
        oval(YELLOW, 46, 13, 9),
        wash(SKY, "M3 48h58v12H3z"),
        shape(_STONE, "M3 52V38q29-20 58 0v14H46a14 14 0 0 0-28 0z"),
        line("M12 34v18M52 34v18M22 30l3 9m17-9-3 9M32 28v9", 1),
        line("M4 30q28-19 56 0M8 28v7M20 23v7M32 21v7M44 23v7M56 28v7", 2.2, RED),
    ),
    "kite": picture(
        moved(
            "rotate(12 32 32)",
            shape(WHITE, "M14 6h36v48H14z"),
            shape(BLUE, "M14 54V40l12 14z") + shape(GREEN, "M50 54V40L38 54z"),
            shape(RED, "M23 6a9 9 0 0 0 18 0z"),
            line("M14 6l36 48M50 6 14 54M32 15v39M14 30h36", 0.8),
            oval(SKY, 32, 30, 7.5),
        ),
        line("M32 31Q22 58 3 60", 1.2, RED),
    ),
    "reel": picture(
        moved(
            "rotate(-35 32 32)",
            cord("M2 32h60", 3, WOOD),
            shape(WHITE, "M20 19h22v26H20z"),
            line("M24 19v26m4-26v26m4-26v26m4-26v26", 1, ROSE),
            cord("M18 15v34M44 15v34M15 17h32M15 47h32", 2.4, RED),
        ),
        line("M38 40q10 18 22 12", 1.3),
    ),
    "gong": picture(
        cord("M20 15C14 0 40 0 34 13", 2, RED),
        oval(GOLD, 28, 35, 23),
        oval(YELLOW, 28, 35, 17),
        line("M18 32a11 11 0 0 1 8-8", 2, WHITE),
        cord("M40 41 59 59", 2.4, WOOD),
        oval(PAPER, 38, 39, 5.5),
        line("M53 17q5 5 6 12M56 10q5 4 6 8", 1.6, RED),
    ),
    "bird-pole": picture(
        cord("M23 24v34M46 38v20", 3, _BARK),
        _bird(22, 19, 1.05, WOOD),
        _bird(45, 35, 0.85, STRAW),
        oval(_STONE, 23, 58, 11, 4) + oval(_STONE, 45, 58, 9, 4),
        line("M23 38q-8 0-12 8", 2.4, RED) + line("M23 39q-4 5-4 11", 2.4, BLUE),
    ),
    "top": picture(
        shape(WOOD, "M11 22q0 22 21 37 21-15 21-37z"),
        line("M15 36q17 9 34 0", 3, GREEN),
        oval(RED, 32, 22, 21, 10),
        dot(YELLOW, 32, 22, 14, 6.4) + dot(BLUE, 32, 22, 7, 3.2),
        line("M5 38q0 9 10 13M59 38q0 9-10 13M20 7q12-4 24 0", 1.6, BLUE),
    ),
    "lucky-pig": at(2, 6, 0.92, ANIMALS[Result.DO])
    + picture(oval(YELLOW, 32, 9, 7.5), shape(RED, "M30 7h4v4h-4z"), sparkle(7, 9), sparkle(57, 9)),
    "shaggy-dog": picture(
        both_sides(shape(WOOD, "M20 11Q2 14 4 44l5-4 4 6 7-12z")),
        shape(STRAW, "M32 7C10 7 12 34 13 50l6-2 3 8 10 2 10-2 3-8 6 2C52 34 54 7 32 7z"),
        both_sides(dot(INK, 24, 33, 2.2)),
        shape(GOLD, "M15 31Q14 8 32 7q18 1 17 24l-5-4-3 5-5-6-4 6-4-6-5 6-3-5z"),
        shape(ROSE, "M28 47h8q1 12-4 12t-4-12z"),
        oval(INK, 32, 40, 4.5, 3.2),
        line("M32 43q-2 6-8 3m8-3q2 6 8 3"),
    ),
    "ear-wine": picture(
        shape(WHITE, "M18 5h12l-2 5q-1 12 8 21c12 14 4 27-4 27H16C8 58 0 45 12 31q9-9 8-21z"),
        line("M15 47q4-13 16-9m-9 1 3 8m-1-10 4-4", 1.8, BLUE),
        shape(SKY, "M40 46h21q-1 10-7 11v2h-7v-2q-6-1-7-11z"),
        line("M44 22q4 5 0 10M50 18q7 9 0 18M56 14q9 13 0 26", 1.8, RED),
    ),
    "nine-greens": picture(
        shape(RED, "M20 3h24l17 17v24L44 61H20L3 44V20z"),
        *(
            moved(
                f"rotate({45 * n} 32 32)",
                oval(colour, 32, 13.5, 6.3, 7),
                line("M30 10q3 3 0 7m4-7v6", 0.8),
            )
            for n, colour in enumerate((_LEAF, PAPER, _BARK, YELLOW, GREEN, WHITE, _FLAME, STRAW))
        ),
        oval(_LEAF, 32, 32, 8.5),
    ),
    "shuttlecock": picture(
        *(
            moved(f"rotate({turn} 32 52)", shape(colour, "M32 50Q22 24 32 8q10 16 0 42z"))
            for turn, colour in ((-38, BLUE), (38, GREEN), (-19, WHITE), (19, YELLOW), (0, RED))
        ),
        oval(GOLD, 32, 54, 11, 5.5),
        line("M28 48h8", 3, RED),
    ),
    "moon-house": picture(
        oval(PAPER, 52, 12, 9),
        _flame(30, 42, 1.35),
        shape(GREEN, "M30 22 54 60H6z"),
        line("M30 24 15 60m15-36 15 36M19 42q11 4 22 0", 1.4, STRAW),
        _flame(30, 60, 0.6),
    ),
    "ox-ring": picture(
        cord("M38 20C66 30 56 59 32 59S-2 30 26 20L44 7M38 20 20 7", 4.5, WOOD),
        cord("M26 17h12M27 22h10", 2, RED),
        line("M32 24v8", 1.6, RED),
        shape(GOLD, "M23 47q0-16 9-16t9 16z"),
        oval(INK, 32, 48.5, 2),
    ),
    "mallet": picture(
        shape(WOOD, "M4 52h48v8H4z"),
        shape(WHITE, "M9 52q0-12 11-11 7 5 14 0 12-1 13 11z"),
        cord("M30 20 60 30", 3, STRAW),
        moved(
            "rotate(18 27 20)",
            shape(WOOD, "M18 5h18v29H18z"),
            line("M18 10h18M18 29h18", 1.6, _BARK),
        ),
        line("M8 34 3 29m6-4-3-6", 1.8, RED),
    ),
    "new-clothes": picture(
        shape(RED, "M22 30 11 60q21 5 42 0L42 30z"),
        both_sides(
            shape(BLUE, "M22 10 2 20l5 14 16-6z"),
            wash(YELLOW, "M17 13.3l-5 2.5 3 14.4 4.5-1.7z"),
            wash(ROSE, "M8 17.8l-4.9 2.6 4.4 12.6 4-1.5z"),
        ),
        shape(_LEAF, "M22 10l10-4 10 4v22H22z"),
        line("M27 8l8 12M37 8l-6 9", 2.6, WHITE),
        cord("M34 22q9-5 7 2zl-2 20m2-20 5 17", 1.6, ROSE),
    ),
    "pouch": POUCH,
    "coin-string": COINS,
    "grain-pole": picture(
        line("M32 14 6 60M32 14l26 46", 1.2, WOOD),
        cord("M32 10v50", 3, WOOD),
        both_sides(shape(YELLOW, "M32 14Q14 0 7 20q11-11 25-6z"), shape(GOLD, "M32 14Q26 0 19 3z")),
        both_sides(
            line("M22 16v8", 1), shape(WHITE, "M22 23q-11 15 0 15t0-15z"), dot(RED, 22, 33, 2)
        ),
        shape(STRAW, "M22 61q0-13 10-13t10 13z"),
    ),
    "strainer": picture(
        *(
            moved(
                f"rotate({turn} 32 20)",
                cord("M32 4v26", 3, STRAW),
                shape(STRAW, "M32 26c20 16 14 32 0 32s-20-16 0-32z"),
                _mesh("M26 36l15 14M22 43l13 13M38 36 23 50m19-7L29 56"),
            )
            for turn in (27, -27)
        ),
        cord("M32 20c-14-9-14 7 0 0s14 9 0 0", 1.8, RED),
    ),
    "magpie": picture(
        cord("M8 56q24-7 52-3", 2.4, _BARK),
        line("M33 45v8m6-9v8"),
        shape(BLUE, "M24 38 2 42l2 6 24-5z"),
        shape(INK, "M20 38q8-14 18-17 0-13 10-12 6 1 6 6l7 3-8 2q4 26-18 26-10 0-15-8z"),
        shape(WHITE, "M30 44q4-12 21-14-3 17-21 14z"),
        shape(BLUE, "M17 40q8-15 23-13-3 12-23 13z"),
        dot(WHITE, 48, 15, 1.6) + dot(RED, 54, 49, 3) + dot(RED, 14, 57, 2.6),
    ),
    "drum": picture(
        shape(RED, "M12 16q14 2 17 13h6q3-11 17-13v34q-14-2-17-13h-6q-3 11-17 13z"),
        line("M12 13l40 9-40 11 40 11-40 9", 1.2, YELLOW),
        oval(PAPER, 11, 33, 6.5, 22) + oval(PAPER, 53, 33, 6.5, 22),
        dot(STRAW, 53, 33, 3, 12),
        cord("M36 4l20 20", 1.6, WOOD),
    ),
    "age-cake": picture(
        oval(GOLD, 32, 50, 28, 9),
        *(
            at(x, y, 1, shape(colour, "M-10 4a10 12 0 0 1 20 0q-10 6-20 0z"), dot(RED, 0, -2, 1.5))
            for x, y, colour in (
                *((14, 45, _LEAF), (50, 45, YELLOW), (32, 47, WHITE)),
                *((23, 32, PINK), (41, 32, _LEAF), (32, 18, WHITE)),
            )
        ),
    ),
    "moon-viewing": picture(
        oval(NIGHT, 32, 32, 29),
        oval(YELLOW, 36, 24, 15),
        dot(GOLD, 32, 20, 3) + dot(GOLD, 42, 28, 2.2),
        shape(GREEN, "M7 47q23-12 50 0a29 29 0 0 1-50 0z"),
        shape(RED, "M17 49l5-14 5 14z") + oval(INK, 22, 33, 3.6),
        sparkle(13, 22, 0.7, WHITE),
    ),
    "almanac": picture(
        shape(BLUE, "M3 17h58v38H3z"),
        both_sides(shape(PAPER, "M32 16Q20 8 6 13v37q14-4 26 3z")),
        line("M12 23h14M12 29h5m4 0h5M12 35h14M12 41h5m4 0h5", 2.4),
        oval(BLUE, 45, 31, 8.5),
        wash(RED, "M37.3 31a7.7 7.7 0 0 1 15.4 0q-4-6-7.7 0t-7.7 0z"),
    ),
}

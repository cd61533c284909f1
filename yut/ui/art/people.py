"""Faces for the people who play: square snapshots in everyday clothes.

The computer's relatives are round and in hanbok, so the two are never taken for each other.
"""

from yut.core.i18n import N_, _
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
    oval,
    picture,
    shape,
    wash,
)

_FAIR, _WARM, _TAN, _BROWN = "#fde3c8", "#f6d0a4", "#e6b283", "#c08a5c"
_BLACK, _CHESTNUT, _GREY, _SILVER = "#33292a", "#7a4a2b", "#a9a6a3", "#eceae6"
_ORANGE, _PURPLE, _TEAL = "#ee8b3a", "#8a5bb0", "#2f9a9a"
_SKY, _MINT, _LEMON, _BLUSH, _LILAC = "#c9e4f5", "#d2ecd6", "#fdeeae", "#fbdcdc", "#e6dcf4"

_EYES = both_sides(dot(INK, 26, 33, 1.7, 2.1))
_BRIGHT_EYES = both_sides(dot(INK, 25.5, 33.5, 2.2, 2.6)) + "".join(
    dot(WHITE, x, 32.6, 0.8) for x in (26.2, 39.2)
)
_SMILING_EYES = both_sides(line("M23.5 33.5q2.5-3 5 0", 1.6))
_LASHES = both_sides(line("M24.6 32 22.6 30.6"))
_CHEEKS = both_sides(dot(PINK, 22.5, 38, 2.8, 2))
_WRINKLES = both_sides(line("M21.8 34.6l-1.5.9M26 38.5q-1.2 1.5-.7 3.2", 0.9))
_NOSE = line("M31 36.3q1 .9 2 0", 1)
_SMILE = line("M28 39.8q4 3.8 8 0", 1.6)
_RED_SMILE = line("M28.3 39.8q3.7 3.6 7.4 0", 1.9, RED)
_GRIN = shape(WHITE, "M27 39h10q-1 4.5-5 4.5T27 39z")
_LAUGH = shape(RED, "M27.5 38.8h9q-.8 5-4.5 5t-4.5-5z")
_GLASSES = both_sides(oval("none", 25.5, 33, 4.8), line("M20.7 32h-2.5")) + line("M30.3 32.5h3.4")


def _snapshot(ground: str, top: str, skin: str, *parts: str, back: str = "", worn: str = "") -> str:
    """`back` is drawn behind the shoulders, and `worn` on them."""
    frame = '<rect x="1" y="1" width="62" height="62" rx="9" fill="{}"/>'
    return picture(
        frame.format(ground),
        back,
        shape(top, "M11 63q1-15 15-16h12q14 1 15 16z"),
        shape(skin, "M27.5 43v4.5q4.5 5 9 0V43z"),
        worn,
        both_sides(oval(skin, 17.5, 34, 2.5, 3)),
        oval(skin, 32, 32, 14.5),
        *parts,
    )


_PIGTAILS = _snapshot(
    _LEMON,
    ROSE,
    _FAIR,
    shape(_BLACK, "M17.3 32Q15 14 32 14t14.7 18Q37 29 32 21q-5 8-14.7 11z"),
    both_sides(oval(RED, 17.5, 21, 2.8)),
    _CHEEKS,
    _BRIGHT_EYES,
    _LAUGH,
    back=both_sides(shape(_BLACK, "M18 20Q7 14 5 26q-1 8 3 13 1-6 5-9t5-10z")),
    worn=both_sides(shape(WHITE, "M32 50q-3 7-10 2l3-5z")),
)

_NECKTIE = _snapshot(
    _SKY,
    "#46536b",
    _WARM,
    shape(_BLACK, "M17.3 32Q13 15 26 14q6-4 14-1 10 3 6.7 19l-2.7-8q-11 2-18-3-5 3-8.7 11z"),
    both_sides(line("M23 28.5l5.5-.6", 1.7)),
    _EYES,
    _NOSE,
    _GRIN,
    worn=shape(WHITE, "M25 47l4 16h6l4-16-7 3z") + shape(RED, "M30 50h4l-.8 3 1.8 10h-6l1.8-10z"),
)

_PEARLS = _snapshot(
    _BLUSH,
    _PURPLE,
    _FAIR,
    shape(
        _SILVER,
        "M18 32a5 5 0 0 1-4-8 5.5 5.5 0 0 1 4-8 6 6 0 0 1 8-5 8 8 0 0 1 12 0 6 6 0 0 1 8 5"
        " 5.5 5.5 0 0 1 4 8 5 5 0 0 1-4 8q-3-2-3-7-4 1-6-2-5 3-10 0-2 3-6 2 0 5-3 7z",
    ),
    line("M21 19q1-2.5 4-2m5-2q2-2 5 0m5 2q3 0 3 3", 0.9, "#8d8780"),
    _CHEEKS,
    _SMILING_EYES,
    _WRINKLES,
    _NOSE,
    _RED_SMILE,
    worn=both_sides(oval(WHITE, 23.5, 50, 2), oval(WHITE, 26.2, 53.4, 2), oval(WHITE, 30, 55.2, 2)),
)

_FLAT_CAP = _snapshot(
    _MINT,
    "#a8703e",
    _WARM,
    both_sides(shape(_SILVER, "M17 24h4.5l-2 9H17q-2-5 0-9z"), line("M23 29.3l5-.8", 2, _GREY)),
    shape("#6d7f8c", "M15 23q-1-12 17-12t17 12z"),
    shape("#55646f", "M17 23q15-6 30 0 1 3-3 3-12-3-24 0-4 0-3-3z"),
    oval("#55646f", 32, 10.5, 2, 1.4),
    _SMILING_EYES,
    _WRINKLES,
    line("M30.5 36.3q1.5 1.4 3 0", 1),
    _GRIN,
    worn=line("M25 47.5l7 9 7-9M32 56.5V63"),
)

_CAP = _snapshot(
    _MINT,
    YELLOW,
    _TAN,
    both_sides(shape(_BLACK, "M17.5 24h5l-4.5 8z")),
    shape(BLUE, "M17 25q0-14 15-14t15 14z"),
    shape(RED, "M17 25q18-6 38-1 2 3-2 4-18-4-36-3z"),
    dot(WHITE, 31, 17, 2.6),
    _BRIGHT_EYES,
    _GRIN,
    wash(INK, "M32.5 39h2.2v2.4h-2.2z"),
    worn=line("M15 55.5h34M13.5 60h37", 2, GREEN),
)

_FLOWER = _snapshot(
    _LILAC,
    _TEAL,
    _FAIR,
    shape(_CHESTNUT, "M17 35Q13 13 32 13t15 22q-2-10-9-14-7 8-19 8z"),
    *(
        oval(WHITE, x, y, 2.6)
        for x, y in ((44, 15), (48, 18), (46.5, 22.5), (41.5, 22), (40, 17.5))
    ),
    oval(YELLOW, 44, 19, 2),
    _CHEEKS,
    _EYES,
    _LASHES,
    _NOSE,
    _RED_SMILE,
    back=shape(_CHESTNUT, "M16 26q-5 16-4 29h40q1-13-4-29z"),
)

_HEADPHONES = _snapshot(
    _LEMON,
    GREEN,
    _WARM,
    shape(_BLACK, "M17.3 32Q15 14 32 14t14.7 18l-3.7-6-3 3-3-5-5 4-2-4-5 4-3-3z"),
    cord("M14.5 30q0-20 17.5-20t17.5 20", 2.2, _ORANGE),
    both_sides(oval(_ORANGE, 15.5, 34, 4.2, 6.8)),
    _EYES,
    line("M28.5 40.5q5 2.5 8-1.5", 1.6),
    worn=both_sides(line("M27 52v7", 1.4, WHITE)),
)

_VISOR = _snapshot(
    _SKY,
    RED,
    _WARM,
    shape(
        _BLACK,
        "M18 35a5 5 0 0 1-4-9 6 6 0 0 1 3-10 6 6 0 0 1 9-5 8 8 0 0 1 12 0 6 6 0 0 1 9 5"
        " 6 6 0 0 1 3 10 5 5 0 0 1-4 9l-2-10H20z",
    ),
    shape("#f08fb0", "M17 19q15-5 30 0v4H17z"),
    shape("#f7b8cf", "M17 22q15-4 30 0l6 6q-21-4-42 0z"),
    _CHEEKS,
    _SMILING_EYES,
    _NOSE,
    _LAUGH,
    worn=both_sides(dot(YELLOW, 19, 55, 1.8), dot(WHITE, 26, 58.5, 1.8)),
)

_RIBBON = _snapshot(
    _SKY,
    YELLOW,
    _WARM,
    shape(_BLACK, "M16 42Q10 14 32 14t16 28l-3-1q1-8-1-14H20q-2 6-1 14z"),
    both_sides(shape(RED, "M32 13 21 6q-4 7 0 13z")),
    oval(RED, 32, 13, 2.8),
    _CHEEKS,
    _BRIGHT_EYES,
    _SMILE,
    worn=both_sides(cord("M23 50V61", 2.4, BLUE)),
)

_BEARD = _snapshot(
    _LEMON,
    BLUE,
    _BROWN,
    shape(_BLACK, "M17.3 31Q15 14 32 14t14.7 17l-3.7-8q-11-3-22 0z"),
    shape(_BLACK, "M17.5 33q-1 17 14.5 17t14.5-17q-2 6-7 6-7.5-4-15 0-5 0-7-6z"),
    both_sides(line("M23 28.2l5.5-.6", 1.8), dot(INK, 26, 32, 1.7, 2.1)),
    shape(WHITE, "M27 40.5h10q-1 4.5-5 4.5t-5-4.5z"),
)

_SPECTACLES = _snapshot(
    _MINT,
    _ORANGE,
    _WARM,
    shape(_BLACK, "M17.3 32Q15 15 32 15t14.7 17Q43 23 28 22q-7 3-10.7 10z"),
    _GLASSES,
    both_sides(dot(INK, 25.7, 33, 1.6, 1.9), oval(GOLD, 17.3, 39, 1.7)),
    _RED_SMILE,
    back=oval(_BLACK, 32, 11.5, 7, 6),
)

_BOW_TIE = _snapshot(
    _LILAC,
    WHITE,
    _FAIR,
    both_sides(
        shape(_SILVER, "M22 21q-9 0-7 11h3.5q0-6 3.5-11z"),
        line("M23 26.5l5-.8", 2, _GREY),
        dot(INK, 25.7, 33, 1.5, 1.7),
    ),
    line("M28 21.5q4-1.3 8 0", 0.9),
    _GLASSES,
    line("M28.5 42.5q3.5 2.5 7 0", 1.4),
    shape(_SILVER, "M32 37.8q-5-1.5-7 3.2 4.5 1 7-1 2.5 2 7 1-2-4.7-7-3.2z"),
    worn=both_sides(shape(GREEN, "M32 53l-8-3.5v8z")) + oval(GREEN, 32, 53, 1.9),
)

_PONYTAIL = _snapshot(
    _BLUSH,
    BLUE,
    _TAN,
    shape(_BLACK, "M17.3 33Q14 14 32 14t14.7 18Q42 27 40 21q-8 8-20 6z"),
    oval(YELLOW, 44, 16, 2.8),
    dot(INK, 26, 33, 1.7, 2.1),
    line("M35.5 33.5q2.5-3 5 0", 1.5),
    _GRIN,
    back=shape(_BLACK, "M42 16q6-11 14-2 5 9 0 27-2-9-6-13-1-7-8-12z"),
    worn=both_sides(line("M22 49q-6 4-7 12.5", 1.6, WHITE)) + line("M32 50v13", 1.3, WHITE),
)

_BEANIE = _snapshot(
    _BLUSH,
    "#55646f",
    _FAIR,
    both_sides(shape(_CHESTNUT, "M17.5 25h6l-5.5 8z")),
    oval(WHITE, 32, 7.5, 3.8),
    shape(_TEAL, "M18 22q0-12 14-12t14 12z"),
    shape(WHITE, "M16.5 20.5q15.5-4 31 0v6q-15.5-4-31 0z"),
    _EYES,
    _NOSE,
    _SMILE,
    worn=shape(GOLD, "M36 50h7l1 13h-7z") + shape(GOLD, "M21 45h22q3 8-11 8t-11-8z"),
)

_SCARF = _snapshot(
    _LEMON,
    _TEAL,
    _TAN,
    shape(_GREY, "M16 39Q10 13 32 13t16 26l-3-1q1-10-7-16-8 6-18 6-2 4-1 10z"),
    line("M35 16q-5 6-14 8", 0.9, WHITE),
    _EYES,
    _WRINKLES,
    _NOSE,
    _RED_SMILE,
    worn=shape(ROSE, "M36 52l-5 10h5l2-5 4 5 4-2z") + shape(ROSE, "M22 45h20q3 8-10 8t-10-8z"),
)

_BEAR_HOOD = _snapshot(
    _SKY,
    "#c9925a",
    _FAIR,
    shape("#c9925a", "M32 12a20 19.5 0 1 0 .01 0zm0 10a14 12.5 0 1 1-.01 0z"),
    line("M29 22.5q0 4 3.5 4m.5-4q.5 2 2.5 2.5"),
    _CHEEKS,
    _BRIGHT_EYES,
    oval(ROSE, 32, 40.5, 2.2, 2),
    back=both_sides(oval("#c9925a", 17, 14.5, 6), dot(PINK, 16.5, 14, 3)),
)

# By the names in `yut.play.seats.FACE_NAMES`. Each is called by what it wears.
_PEOPLE = {
    "pigtails": (N_("Pigtails"), _PIGTAILS),
    "necktie": (N_("Necktie"), _NECKTIE),
    "pearls": (N_("Pearls"), _PEARLS),
    "flat-cap": (N_("Flat cap"), _FLAT_CAP),
    "flower": (N_("Flower"), _FLOWER),
    "cap": (N_("Ball cap"), _CAP),
    "visor": (N_("Sun visor"), _VISOR),
    "headphones": (N_("Headphones"), _HEADPHONES),
    "ribbon": (N_("Ribbon"), _RIBBON),
    "bow-tie": (N_("Bow tie"), _BOW_TIE),
    "glasses": (N_("Glasses"), _SPECTACLES),
    "beard": (N_("Beard"), _BEARD),
    "ponytail": (N_("Ponytail"), _PONYTAIL),
    "beanie": (N_("Beanie"), _BEANIE),
    "scarf": (N_("Scarf"), _SCARF),
    "bear": (N_("Little bear"), _BEAR_HOOD),
}
PEOPLE = {face: art for face, (_name, art) in _PEOPLE.items()}


def nickname(face: str) -> str:
    return _(_PEOPLE[face][0])

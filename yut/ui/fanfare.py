"""The big moments: what is shouted, drummed and thrown in the air.

A screen draws `burst()` once, in a positioned box. It is unseen until an animation sets it off.
"""

from functools import cache
from math import cos, sin

from yut.core.sticks import Result
from yut.ui.animation import Animation, Frame, Motion
from yut.ui.html import Child, Html, el
from yut.ui.sounds import louder

SHOUT_MS = 1000
_SCRAPS = 24
_GOLDEN_ANGLE = 2.4
# What people call out, in any language.
_EXCLAMATIONS = {
    Result.BACK: ("빽도!", -1.0),
    Result.DO: ("도", -0.3),
    Result.GAE: ("개", 0.0),
    Result.GEOL: ("걸!", 0.3),
    Result.YUT: ("윷이야!", 1.0),
    Result.MO: ("모야!", 1.0),
    Result.SEOUL: ("서울이다!", 0.8),
    Result.BUSAN: ("부산이다!", 0.6),
}
_SCATTER: list[Frame] = [
    {
        "opacity": 1,
        "transform": "translate(0,0) rotate(0deg)",
        "easing": "cubic-bezier(.1,.8,.3,1)",
    },
    {
        "opacity": 1,
        "transform": "translate(var(--x),var(--y)) rotate(var(--turn))",
        "offset": 0.5,
        "easing": "ease-in",
    },
    {
        "opacity": 0,
        "transform": "translate(var(--x),calc(var(--y) + 24cqh)) rotate(calc(var(--turn) * 1.6))",
    },
]
_RAYS: list[Frame] = [
    {"opacity": 0, "transform": "rotate(0deg) scale(.2)", "easing": "ease-out"},
    {"opacity": 1, "transform": "rotate(14deg) scale(1)", "offset": 0.25},
    {"opacity": 0, "transform": "rotate(40deg) scale(1.12)"},
]
_STAMP: list[Frame] = [
    {"opacity": 0, "transform": "scale(2) rotate(-9deg)", "easing": "ease-in"},
    {"opacity": 1, "transform": "scale(.93) rotate(-3deg)", "offset": 0.1},
    {"opacity": 1, "transform": "scale(1.04) rotate(-3deg)", "offset": 0.18},
    {"opacity": 1, "transform": "scale(1) rotate(-3deg)", "offset": 0.85},
    {"opacity": 0, "transform": "scale(1.08) rotate(-3deg)"},
]
_FADE: list[Frame] = [{"opacity": 1}, {"opacity": 1, "offset": 0.8}, {"opacity": 0}]
_SLUMP: list[Frame] = [
    {"opacity": 0, "transform": "translateY(-45%) rotate(0deg)", "easing": "ease-in"},
    {"opacity": 1, "transform": "translateY(0%) rotate(0deg)", "offset": 0.14},
    {"opacity": 1, "transform": "translateY(3%) rotate(7deg)", "offset": 0.32},
    {"opacity": 1, "transform": "translateY(7%) rotate(5deg)", "offset": 0.82},
    {"opacity": 0, "transform": "translateY(45%) rotate(13deg)"},
]


@cache
def burst() -> Html:
    """Rays, and scraps of coloured paper."""

    def scrap(n: int) -> Html:
        angle, far = n * _GOLDEN_ANGLE, 22 + n * 11 % 26
        x, y = far * cos(angle), far * sin(angle) - 8
        return el("i", style=f"--x:{x:.0f}cqw;--y:{y:.0f}cqh;--turn:{n * 97 % 720 - 360}deg")

    return el("span.burst", el("b"), map(scrap, range(_SCRAPS)), id="burst", aria_hidden=True)


def confetti(animation: Animation, level: int, after: float = 0) -> None:
    """From level 1, a handful, to level 3, all of it."""
    scraps = _SCRAPS * min(level + 1, 4) // 4
    animation.move("#burst b", _RAYS, 700 + 150 * level, after, fill="none")
    animation.move(
        f"#burst i:nth-of-type(-n+{scraps})", _SCATTER, 900 + 150 * level, after, fill="none"
    )


def shout(art: Child, words: Child, note: Child = None, level: int = 1, **more: object) -> Html:
    """A banner, unseen until `stamp` calls it up. It grows with `level`."""
    told = el("span", el("b", words), note and el("small", note))
    return el("span.shout", art, told, data_level=min(level, 3), aria_hidden=True, **more)


def stamp(animation: Animation, selector: str, ms: float = SHOUT_MS, glum: bool = False) -> None:
    animation.move(selector, _SLUMP if glum else _STAMP, ms, fill="none")
    animation.fades.append(Motion(selector, _FADE, 0, ms, "none"))


def landed(animation: Animation, result: Result | None, chain: int = 1) -> None:
    """The sticks have come to rest. `chain` counts the yut and mo in a row, this one included."""
    animation.pop("#call")
    animation.say(*(("낙!", -1.0) if result is None else _EXCLAMATIONS[result]))
    if result is None or result is Result.BACK:
        animation.sound("bust")
        animation.buzz(180)
    elif result.throws_again:
        chain = max(chain, 1)
        animation.sound(louder("again", chain))
        animation.buzz(*(45, 45) * min(chain + 1, 4))
        confetti(animation, chain)
    elif result.flies:
        animation.sound(str(result))
        animation.buzz(45, 45, 90)
    else:
        animation.sound("result")


def cleared(animation: Animation) -> None:
    animation.sound("cleared")
    animation.say("얼씨구!", 0.7)
    animation.buzz(50, 60, 50, 60, 120)
    confetti(animation, 2)


def win(animation: Animation) -> None:
    animation.sound("win")
    animation.say("이겼다!", 1)
    animation.buzz(70, 70, 70, 70, 70, 70, 260)
    for after in (0, 1400):
        confetti(animation, 3, after)


def loss(animation: Animation) -> None:
    animation.sound("lose")
    animation.say("아이고", -1)
    animation.buzz(220)

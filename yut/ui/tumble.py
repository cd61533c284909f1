"""How the sticks lie, and how they get there: the flight, the roll, the bounce and the teeter.

Lengths are hundredths of the height of the sticks' box, from its middle. A stick is flat layers:
moved and squeezed as `_rolled` says, they look like one half-round of wood turning over.
"""

from functools import cache
from math import copysign, cos, radians, sin
from typing import NamedTuple

from yut.core.sticks import Sticks
from yut.ui.animation import Animation, Frame, Gesture

TUMBLE_MS = 640
_TEETER_MS = 560
_STAGGER_MS = 22
# 15-throw.css has the same numbers.
_WIDTH, _LENGTH = 17, 78
_FLAT_AT_REST = 144


class Lie(NamedTuple):
    x: float
    y: float
    turn: float


_ROW = (Lie(-45, 0, 0), Lie(-15, 0, 0), Lie(15, 0, 0), Lie(45, 0, 0))
# No stick hides another's face.
_SCATTERS = (
    (Lie(-52, 2, -19), Lie(-19, -6, 9), Lie(14, 7, 27), Lie(52, -3, -12)),
    (Lie(-54, -3, 13), Lie(-2, -30, 76), Lie(-3, 22, 112), Lie(55, 4, -9)),
    (Lie(-34, -25, 62), Lie(-30, 25, 98), Lie(26, 3, -14), Lie(56, -5, 8)),
    (Lie(-50, 5, 24), Lie(-16, 0, 5), Lie(33, -24, -63), Lie(35, 24, -101)),
    (Lie(-55, -4, -8), Lie(-22, 6, -24), Lie(12, -5, -38), Lie(55, 0, -3)),
    (Lie(-48, -2, 31), Lie(-12, 8, 14), Lie(19, -7, -6), Lie(51, 4, -27)),
    (Lie(-56, 1, 4), Lie(-17, -8, 42), Lie(8, 14, 55), Lie(55, 0, 12)),
)


def lie(n: int, index: int) -> Lie:
    """Where a stick lies after throw n. Before the first, they lie in a row."""
    if not n:
        return _ROW[index]
    x, y, turn = _SCATTERS[n * 3 % len(_SCATTERS)][(index + n) % 4]
    across, down = (-1) ** (n // 2), (-1) ** (n // 3)
    return Lie(x * across, y * down, turn * across * down)


def placed(x: float, y: float, turn: float, size: float = 1, pitch: float = 1) -> str:
    shift = f"{x / _WIDTH * 100:.0f}%,{y / _LENGTH * 100:.0f}%"
    return f"translate({shift}) rotate({turn:.0f}deg) scale({size:.2f},{size * pitch:.2f})"


def _rolled(angle: float) -> tuple[str, str, str]:
    """The bark, the cuts and the flat face, rolled so many degrees from round side up."""
    up, aside = cos(radians(angle)), sin(radians(angle))
    bulge = copysign(25 * (1 - abs(up)), aside)
    return (
        f"translateX({bulge:.0f}%) scaleX({(1 + abs(up)) / 2:.2f})",
        f"translateX({aside * 42:.0f}%) scaleX({max(up, 0):.2f})",
        f"translateX(0%) scaleX({max(-up, 0):.2f})",
    )


@cache
def _roll(flat: bool, turns: int, teeters: bool) -> tuple[list[Frame], ...]:
    """Keyframes for the three layers."""
    rest = 360 * turns + _FLAT_AT_REST * flat
    if teeters:
        # Up on its edge it could go either way, and it leans the wrong way last.
        edge, lean = 360 * turns + 90, -1 if flat else 1
        spin = range(0, edge + 1, 45)
        share = TUMBLE_MS * 0.8 / (TUMBLE_MS + _TEETER_MS)
        timed = [(share * angle / edge, float(angle)) for angle in spin]
        rocks = ((0.54, 26), (0.66, -30), (0.8, 38), (0.9, 0))
        timed += [*((at, edge + by * lean) for at, by in rocks), (1, rest)]
    else:
        timed = [(angle / rest, angle) for angle in (*range(0, rest, 45), rest)]
    poses = [(round(at, 3), _rolled(angle)) for at, angle in timed]
    return tuple(_seen([(at, pose[layer]) for at, pose in poses]) for layer in range(3))


def _seen(poses: list[tuple[float, str]]) -> list[Frame]:
    """A tap waits while keyframes are parsed, so a face that is turned away gets none."""
    away = [pose.endswith("scaleX(0.00)") for _at, pose in poses]
    return [
        {"transform": pose, "offset": at}
        for n, (at, pose) in enumerate(poses)
        if n in (0, len(poses) - 1) or not all(away[n - 1 : n + 2])
    ]


def _flight(at: Lie, n: int, index: int, gesture: Gesture) -> tuple[list[Frame], list[Frame]]:
    """Keyframes for a stick and for its shadow, which stays on the mat."""
    power, drift = gesture
    way = (-1) ** (n + index)
    spin = way * (200 + 260 * power + 30 * index)
    hand = (index - 1.5) * 9 - 20 * drift, 34
    over = at.x * (1.15 + power / 2) + 55 * drift, at.y / 2
    height = 26 + 70 * power + (n + index) * 17 % 24
    first = at.x * 0.8 + 14 * drift, at.y + 9 * way
    second = at.x * 0.97, at.y + 2 * way
    between = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
    # Its time, the ground under it, its height, its turn still to come, its size and its pitch.
    poses = (
        (0, hand, 0, spin, 0.95, 1, "cubic-bezier(.2,.7,.5,1)"),
        (0.34, over, height, spin * 0.5, 1.4 + 0.8 * power, 0.8, "cubic-bezier(.5,0,.9,.5)"),
        (0.62, first, 0, way * 46, 1, 0.94, "ease-out"),
        (0.75, between, 12 + 12 * power, way * 22, 1.14, 0.86, "ease-in"),
        (0.87, second, 0, way * -6, 1, 1, "ease-out"),
        (1, (at.x, at.y), 0, 0, 1, 1, "linear"),
    )
    stick: list[Frame] = []
    shadow: list[Frame] = []
    for offset, (x, y), up, turn, size, pitch, easing in poses:
        timing: Frame = {"offset": offset, "easing": easing}
        stick.append({"transform": placed(x, y - up, at.turn + turn, size, pitch), **timing})
        ground = placed(x, y, at.turn + turn, 1 - up / 400, pitch)
        shadow.append({"transform": ground, "opacity": round(max(1 - up / 70, 0.2), 2), **timing})
    return stick, shadow


def on_a_knife_edge(fallen: Sticks) -> bool:
    """Whether the last stick decides a yut, a mo or a back-do. It never asks the last stick."""
    return fallen[:3] in ((True, True, True), (False, False, False), (True, False, False))


def tumble(
    animation: Animation,
    fallen: Sticks,
    n: int = 0,
    gesture: Gesture | None = None,
    teeter: bool = True,
    dice: bool = False,
) -> None:
    """Toss the sticks, and wait until they lie as `sticks(fallen, n)` drew them."""
    gesture = gesture or Gesture()
    ms = TUMBLE_MS * (0.84 + 0.4 * gesture.power) - 3 * _STAGGER_MS
    teeter = teeter and not dice and on_a_knife_edge(fallen)
    for index, flat in enumerate(fallen):
        stick, lasts = f"#sticks .stick-{index}", ms + _STAGGER_MS * index
        flight, shadow = _flight(lie(n, index), n, index, gesture)
        animation.move(stick, flight, lasts)
        animation.move(f"#sticks .shade-{index}", shadow, lasts)
        teeters = teeter and index == 3
        rolls = () if dice else _roll(flat, 1 + (gesture.power > 0.6 or index % 2), teeters)
        for layer, frames in zip(("bark", "cuts", "flat"), rolls, strict=False):
            if teeters:
                animation.move(f"{stick} .{layer}", frames, lasts + _TEETER_MS)
            else:
                animation.move(
                    f"{stick} .{layer}", frames, lasts, easing="cubic-bezier(.3,.4,.7,1)"
                )
    if dice:
        blurred: list[Frame] = [{"opacity": 0}, {"opacity": 0, "offset": 0.85}, {"opacity": 1}]
        animation.move("#sticks .pips i", blurred, ms)
    animation.sound("toss")
    animation.sound("clack", ms * 0.62)
    animation.buzz(12, 40, 8, after=ms * 0.62)
    animation.wait(ms + 3 * _STAGGER_MS)
    if teeter:
        animation.sound("teeter")
        animation.wait(_TEETER_MS)
        animation.sound("settle", -40)

"""How horses move. Each motion ends where the horse is drawn."""

from itertools import pairwise
from math import dist

from yut.shared.board.views.geometry import HORSE_SIZE, Point, between
from yut.ui.animation import Animation, Frame

_HOP_MS = 140
_RUNNERS = ".runner"


def _shift(spot: Point, rest: Point, size: float = 1, turn: float = 0) -> str:
    """The transform that puts a horse that rests at one point on another."""
    x, y = ((spot[axis] - rest[axis]) / HORSE_SIZE * 100 for axis in (0, 1))
    return f"translate({x:.0f}%,{y:.0f}%) rotate({turn:.0f}deg) scale({size})"


def hop(animation: Animation, way: list[Point]) -> None:
    rest, frames = way[-1], list[Frame]()
    # The hop from the yard is longer, and the last one comes down harder.
    times = [_HOP_MS * (1.6 if dist(*step) > 25 else 1) for step in pairwise(way)]
    times[-1] += 50
    total, begun = sum(times), 0.0
    for (here, there), ms in zip(pairwise(way), times, strict=True):
        x, y = between(here, there, 0.5)
        rear = 12 if there[0] <= here[0] else -12
        top = _shift((x, max(y - ms / 26, 6)), rest, round(1 + ms / 700, 2), rear)
        frames += (
            {"transform": _shift(here, rest), "offset": begun / total, "easing": "ease-out"},
            {"transform": top, "offset": (begun + ms / 2) / total, "easing": "ease-in"},
        )
        begun += ms
        animation.sound("stop" if there == rest else "hop", begun)
    animation.move(_RUNNERS, [*frames, {"transform": _shift(rest, rest)}], total)
    animation.wait(total)


def leap(animation: Animation, start: Point, rest: Point) -> None:
    x, y = between(start, rest, 0.5)
    frames: list[Frame] = [
        {"transform": _shift(start, rest, 1, -360)},
        {"transform": _shift(start, rest, 0.8, -360), "offset": 0.25, "easing": "ease-out"},
        {"transform": _shift((x, y - 16), rest, 1.8, -180), "offset": 0.62, "easing": "ease-in"},
        {"transform": _shift(rest, rest)},
    ]
    animation.move(_RUNNERS, frames, 700)
    animation.wait(700)


def squash(animation: Animation, horses: str, weight: float = 1) -> None:
    give = 0.07 * weight
    shapes = ((1, 1), (1 + give, 1 - give), (1 - give / 2, 1 + give / 2), (1, 1))
    frames: list[Frame] = [{"transform": f"scale({x:.2f},{y:.2f})"} for x, y in shapes]
    animation.move(horses, frames, 160 + 70 * weight, fill="none")


def ripple(animation: Animation, ring: str, size: int) -> None:
    frames: list[Frame] = [
        {"opacity": 1, "transform": "scale(.25) rotate(0deg)", "easing": "ease-out"},
        {"opacity": 1, "transform": f"scale({0.65 + size / 5}) rotate(10deg)", "offset": 0.45},
        {"opacity": 0, "transform": f"scale({0.8 + size / 4}) rotate(16deg)"},
    ]
    animation.move(ring, frames, 420 + 60 * size, fill="none")


def knock(animation: Animation, horse: str, rest: Point, rider: int) -> None:
    """Up, towards the eye and off the foot of the board, each rider its own way."""
    away = (-1 if rest[0] > 50 else 1) * (26 + 11 * rider)
    top = rest[0] + away * 0.6, max(rest[1] - 26, 13) + 5 * rider
    frames: list[Frame] = [
        {"opacity": 1, "transform": _shift(rest, rest), "easing": "cubic-bezier(.1,.7,.4,1)"},
        {"opacity": 1, "transform": _shift(top, rest, 2.1, 260), "easing": "ease-in"},
        {"opacity": 1, "transform": _shift((rest[0] + away, 92), rest, 0.8, 680), "offset": 0.92},
        {"opacity": 0, "transform": _shift((rest[0] + away, 96), rest, 0.5, 720)},
    ]
    animation.move(horse, frames, 850 + 70 * rider)


def sink(animation: Animation, horses: str) -> None:
    frames: list[Frame] = [
        {"opacity": 1, "transform": "rotate(0deg) scale(1)", "easing": "ease-in"},
        {"opacity": 1, "transform": "rotate(-25deg) scale(.9)", "offset": 0.3},
        {"opacity": 0, "transform": "rotate(320deg) scale(.1)"},
    ]
    animation.move(horses, frames, 800)


def bow(animation: Animation, horses: str) -> None:
    """A leap for joy at the gate."""
    poses = ((0, 0, 1, 1), (-150, -14, 1.9, 1), (-20, 0, 1.2, 1), (-90, 12, 1.5, 1), (0, 0, 0.4, 0))
    frames: list[Frame] = [
        {
            "transform": f"translateY({y}%) rotate({turn}deg) scale({size})",
            "opacity": seen,
            "easing": "ease-in" if y < -50 else "ease-out",
        }
        for y, turn, size, seen in poses
    ]
    animation.move(horses, frames, 850)

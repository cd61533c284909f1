"""A show: the motions and sounds that follow a redraw.

The page is always drawn in its final state first. Motions only lead up to that, so a show can be
skipped at any moment.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Frame = dict[str, str | float]


class Motion(NamedTuple):
    """Web Animations keyframes, on transform and opacity, for all that match `selector`."""

    selector: str
    frames: Sequence[Frame]
    at: float
    ms: float
    # "backwards" holds the first frame until the motion starts.
    fill: Literal["backwards", "none"] = "backwards"


class Sound(NamedTuple):
    """One of `yut.ui.sounds.SOUNDS`."""

    name: str
    at: float


@dataclass
class Show:
    motions: list[Motion] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)
    # When the next beat starts, and so in the end how long the show is.
    ms: float = 0

    def move(self, selector: str, frames: Sequence[Frame], ms: float, after: float = 0) -> None:
        self.motions.append(Motion(selector, frames, self.ms + after, ms))

    def pulse(self, selector: str, ms: float = 360) -> None:
        frames: list[Frame] = [{"transform": f"scale({size})"} for size in (1, 1.25, 1)]
        self.motions.append(Motion(selector, frames, self.ms, ms, "none"))

    def reveal(self, selector: str) -> None:
        """Keep something out of sight until this beat."""
        self.move(selector, [{"opacity": 0}, {}], 140)

    def pop(self, selector: str, ms: float = 260) -> None:
        frames: list[Frame] = [
            {"opacity": 0, "transform": "scale(.5)", "easing": "ease-out"},
            {"opacity": 1, "transform": "scale(1.15)", "offset": 0.6},
            {"opacity": 1, "transform": "scale(1)"},
        ]
        self.move(selector, frames, ms)

    def sound(self, name: str, after: float = 0) -> None:
        self.sounds.append(Sound(name, self.ms + after))

    def wait(self, ms: float) -> None:
        self.ms += ms

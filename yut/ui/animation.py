"""An animation: the motions, sounds, speech and buzzes that follow a redraw.

Motions only lead up to what is drawn, so they can be cut short at any time. What must not be seen
yet is not drawn yet: see `yut.app.animations`.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from yut.ui.html import Html, el

Frame = dict[str, str | float]
# "backwards" holds the first frame until the motion starts.
Fill = Literal["backwards", "none"]

# Round each part of a page that is redrawn by itself.
PART = "<!--part-->"


class Motion(NamedTuple):
    """Web Animations keyframes, on transform and opacity, for all that match `selector`."""

    selector: str
    frames: Sequence[Frame]
    at: float
    ms: float
    fill: Fill = "backwards"
    easing: str = "linear"


class Sound(NamedTuple):
    """One of `yut.ui.sounds.SOUNDS`."""

    name: str
    at: float


class Speech(NamedTuple):
    """Words to call aloud. `zest` runs from -1, a groan, to 1, a shout."""

    words: str
    at: float
    zest: float = 0
    language: str = "ko"
    # Whether it lets what is being said finish.
    waits: bool = False


class Buzz(NamedTuple):
    """Milliseconds of vibration and of pause, by turns."""

    pattern: tuple[int, ...]
    at: float


class Gesture(NamedTuple):
    """How the sticks left the hand. It shapes their flight, and never how they fall."""

    # From 0 to 1, and from -1 (left) to 1.
    power: float = 0.4
    drift: float = 0


@dataclass
class Animation:
    motions: list[Motion] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)
    # When the next thing starts, and so in the end how long the animation is.
    ms: float = 0
    speeches: list[Speech] = field(default_factory=list)
    buzzes: list[Buzz] = field(default_factory=list)
    # Fades, which stand in for the motions when motion is off.
    fades: list[Motion] = field(default_factory=list)

    def move(
        self,
        selector: str,
        frames: Sequence[Frame],
        ms: float,
        after: float = 0,
        easing: str = "linear",
        fill: Fill = "backwards",
    ) -> None:
        self.motions.append(Motion(selector, frames, self.ms + after, ms, fill, easing))

    def pulse(self, selector: str, ms: float = 360) -> None:
        frames: list[Frame] = [{"transform": f"scale({size})"} for size in (1, 1.25, 1)]
        self.motions.append(Motion(selector, frames, self.ms, ms, "none"))

    def shake(self, selector: str, px: float, ms: float = 320) -> None:
        jolts = ((0, 0), (-1, 0.6), (0.8, -0.5), (-0.55, -0.3), (0.3, 0.3), (0, 0))
        frames: list[Frame] = [
            {"transform": f"translate({x * px:.1f}px,{y * px:.1f}px)"} for x, y in jolts
        ]
        self.motions.append(Motion(selector, frames, self.ms, ms, "none"))

    def reveal(self, selector: str) -> None:
        """Fade something in. Never a control: it could be tapped unseen."""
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

    def say(self, words: str, zest: float = 0) -> None:
        self.speeches.append(Speech(words, self.ms, zest))

    def tell(self, words: str, language: str) -> None:
        """Say something calmly, in the player's language."""
        self.speeches.append(Speech(words, self.ms, -0.25, language, waits=True))

    def buzz(self, *pattern: int, after: float = 0) -> None:
        self.buzzes.append(Buzz(pattern, self.ms + after))

    def wait(self, ms: float) -> None:
        self.ms += ms

    def scaled(self, by: float) -> "Animation":
        """The same show with all its times multiplied."""
        if by == 1:
            return self
        return Animation(
            [motion._replace(at=motion.at * by, ms=motion.ms * by) for motion in self.motions],
            [sound._replace(at=sound.at * by) for sound in self.sounds],
            self.ms * by,
            [speech._replace(at=speech.at * by) for speech in self.speeches],
            [buzz._replace(at=buzz.at * by) for buzz in self.buzzes],
            self.fades,
        )

    @staticmethod
    def stilled(animations: Sequence["Animation"]) -> "Animation":
        """What is left with motion off: the last fade, sound, cry and buzz, at once."""
        speeches = [speech._replace(at=0) for each in animations for speech in each.speeches]
        return Animation(
            motions=[fade for animation in animations for fade in animation.fades][-1:],
            sounds=[sound._replace(at=0) for animation in animations for sound in animation.sounds][
                -1:
            ],
            speeches=[said for said in speeches if not said.waits][-1:]
            + [said for said in speeches if said.waits],
            buzzes=[buzz._replace(at=0) for animation in animations for buzz in animation.buzzes][
                -1:
            ],
        )


def ahead(actions: Iterable[object], says: Mapping[str, str] | None = None) -> Html:
    """During an animation these are the only `data-action` controls: for scripts, and unseen."""
    controls = (
        el("button", type="button", data_action=text, data_say=says.get(text) if says else None)
        for text in map(str, actions)
    )
    return el("div", controls, id="ahead", hidden=True)


def part(element: Html) -> Html:
    """Mark one element with an id, so that a change within it redraws nothing else.

    Parts do not nest.
    """
    return Html(f"{PART}{element}{PART}")

"""Running animations, so that everything is seen before it is played."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from yut.app.host import Host
from yut.play.settings import Settings
from yut.ui.animation import Animation, Gesture

T = TypeVar("T")
_Beats = list[tuple[Callable[[], None], Animation]]

_PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Animator:
    """`handle` runs a function and then redraws."""

    def __init__(
        self,
        host: Host,
        settings: Callable[[], Settings],
        handle: Callable[[Callable[[], None]], None],
    ) -> None:
        self._host, self._settings, self._handle = host, settings, handle
        # How the sticks have just left the hand, for the throw that is being played.
        self.gesture = Gesture()
        self._coming: _Beats = []
        self._then: Callable[[], None] | None = None
        # What starts after the next redraw.
        self._beat: Animation | None = None
        self._flourish: Animation | None = None

    @property
    def pace(self) -> float:
        return _PACES[self._settings().speed]

    @property
    def moving(self) -> bool:
        return bool(self.pace) and not self._host.still()

    @property
    def running(self) -> bool:
        """Whether the screen trails the game."""
        return bool(self._coming)

    def play(
        self,
        beats: Sequence[tuple[T, Animation]],
        reach: Callable[[T], None],
        then: Callable[[], None] | None = None,
    ) -> float:
        """Go through the beats: `reach` its moment, redraw, and perform its animation.

        The last moment is the game as it stands. On reaching it, in time or by `finish`, the
        controls are live again and `then` is called, so its animation must hide none of them.
        Returns the length of them all, in ms.
        """
        self.drop()
        self._coming = [(partial(reach, moment), animation) for moment, animation in beats]
        self._then = then
        if self.moving:
            self._advance(self._coming)
        else:
            self.finish()
        return sum(animation.ms for _moment, animation in beats) * self.pace

    def perform(self, animation: Animation) -> float:
        """A flourish over the screen as it stands, after the redraw. Returns its length in ms."""
        if not self.running:
            self._host.skip()
        self._flourish = animation if self.moving else Animation.stilled([animation])
        return animation.ms * self.pace

    def finish(self) -> None:
        """Go straight to the end of the animation, if one is running."""
        if coming := self._coming:
            self._host.skip()
            if not self.moving:
                coming[-1] = (
                    coming[-1][0],
                    Animation.stilled([animation for _reach, animation in coming]),
                )
            del coming[:-1]
            self._advance(coming)

    def drop(self) -> None:
        """Forget the animation: its screen is gone, or has been set to another position."""
        self._host.skip()
        self._coming, self._then, self._beat, self._flourish = [], None, None, None

    def start(self) -> None:
        """The page has been drawn, so the beat's motions have something to move."""
        beat, flourish, coming = self._beat, self._flourish, self._coming
        self._beat = self._flourish = None
        for animation in filter(None, (beat, flourish)):
            self._host.perform(self._as_wanted(animation), self.pace)
        if beat and coming:
            self._host.later(beat.ms * self.pace, lambda: self._ring(coming))

    def _as_wanted(self, animation: Animation) -> Animation:
        settings = self._settings()
        return replace(
            animation,
            sounds=animation.sounds if settings.sound else [],
            speeches=animation.speeches if settings.sound and settings.voice and self.pace else [],
            buzzes=animation.buzzes if settings.vibration else [],
        )

    def _ring(self, coming: _Beats) -> None:
        if coming and coming is self._coming:
            self._handle(lambda: self._advance(coming))

    def _advance(self, coming: _Beats) -> None:
        reach, self._beat = coming.pop(0)
        reach()
        if not coming and (then := self._then):
            self._then = None
            then()

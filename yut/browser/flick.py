"""Throwing by hand: a flick, or a hold and a release.

An element with `data-toss` names the id of the button that throws. Either takes the gesture.
"""

from math import hypot
from typing import Any

from pyscript import document

from yut.browser.double_tap import Meaning, meaning
from yut.ui.animation import Gesture

_HOLD_MS, _FULL_HOLD_MS = 260, 1200
_FLICK_PX = 24
# Pixels a millisecond, over the last moments of the swing.
_FULL_SPEED, _SWING_MS = 2.2, 90
# Drawing the hand down and away puts the sticks back.
_PUT_BACK_PX = 60


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


class Flick:
    def __init__(self) -> None:
        self._button: Any = None
        self._sticks: Any = None
        self._meaning: Meaning = ()
        self._trail: list[tuple[float, float, float]] = []

    def grip(self, event: Any, control: Any) -> None:
        """`control` is the one under the finger, if any is."""
        area = event.target.closest("[data-toss]") or document.querySelector("[data-toss]")
        button = area and document.getElementById(area.getAttribute("data-toss"))
        if not button or button.hasAttribute("disabled"):
            return
        on_area = area.contains(event.target) and (not control or control.contains(area))
        if on_area or control == button:
            self._button, self._meaning = button, meaning(button)
            self._trail = [(event.timeStamp, event.clientX, event.clientY)]
            self._sticks = document.getElementById("sticks")
            if self._sticks:
                self._sticks.setAttribute("data-held", "")

    def swing(self, event: Any) -> None:
        if self._button and event.isPrimary:
            x, y = event.clientX, event.clientY
            self._trail.append((event.timeStamp, x, y))
            _ms, x0, y0 = self._trail[0]
            if self._sticks:
                self._sticks.style.transform = f"translate({(x - x0) / 4}px,{(y - y0) / 4}px)"

    def release(self, event: Any) -> tuple[Any, Gesture] | None:
        """The button to press and the gesture, unless this was a plain tap."""
        button = self._button
        self.let_go()
        if not button or not button.isConnected or meaning(button) != self._meaning:
            return None
        now, x, y = event.timeStamp, event.clientX, event.clientY
        began, x0, y0 = self._trail[0]
        still = hypot(x - x0, y - y0) < _FLICK_PX
        if (still and now - began < _HOLD_MS) or y - y0 > _PUT_BACK_PX:
            return None
        lately = (point for point in self._trail if now - point[0] < _SWING_MS)
        then, x1, y1 = next(lately, self._trail[-1])
        speed = hypot(x - x1, y - y1) / max(now - then, 8)
        power = max(speed / _FULL_SPEED, (now - began) / _FULL_HOLD_MS)
        return button, Gesture(_within(power, 0.15, 1), _within((x - x0) / 120, -1, 1))

    def let_go(self) -> None:
        if self._sticks:
            self._sticks.removeAttribute("data-held")
            self._sticks.removeAttribute("style")
        self._button = self._sticks = None

"""Throwing by hand: a flick, or a hold and a release.

An element with `data-toss` names the id of the button that throws. Either takes the gesture.
On a table that lies flat, `data-facing` says which edge the hand comes from.
"""

from collections.abc import Callable
from functools import partial
from math import hypot
from typing import Any

from pyscript import document, window

from yut.browser.bridge import plain
from yut.browser.double_tap import Meaning, meaning
from yut.ui.animation import Gesture

_HOLD_MS, _FULL_HOLD_MS = 260, 1200
# A quick tap is over before the sticks are gathered up, and so has no need to restyle them.
_GATHER_MS = 120
_FLICK_PX = 24
# A finger that slips this far gets no click, so where a tap would throw it counts as a flick.
_SLIP_PX = 8
# Pixels a millisecond, over the last moments of the swing.
_FULL_SPEED, _SWING_MS = 2.2, 90
# Drawing the hand down and away puts the sticks back, unless the table lies flat.
_PUT_BACK_PX = 60
# The thrower's right, on the screen.
_RIGHT = {"bottom": (1, 0), "left": (0, 1), "top": (-1, 0), "right": (0, -1)}


def _within(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


class Flick:
    def __init__(self, later: Callable[[float, Callable[[], None]], None]) -> None:
        self._later = later
        self._button: Any = None
        self._sticks: Any = None
        self._meaning: Meaning = ()
        self._edge, self._least_px = "", _FLICK_PX
        # Chrome takes a flick for a fling, and drops the next tap, unless its moves are cancelled.
        self._touched: Any = None
        self._no_fling = window.Function.new("event", "event.cancelable && event.preventDefault()")
        self._not_passive = plain({"passive": False})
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
            self._least_px = _SLIP_PX if control in (button, area) else _FLICK_PX
            self._touched = event.target
            self._touched.addEventListener("touchmove", self._no_fling, self._not_passive)
            turned = area.closest("[data-facing]")
            self._edge = turned.getAttribute("data-facing") if turned else ""
            self._trail = [(event.timeStamp, *self._spot(event))]
            self._sticks = document.getElementById("sticks")
            self._later(_GATHER_MS, partial(self._gather, self._trail))

    def _gather(self, trail: object) -> None:
        if self._sticks and self._trail is trail:
            self._sticks.setAttribute("data-held", "")

    def _spot(self, event: Any) -> tuple[float, float]:
        """Where the finger is, as the thrower sees it."""
        (across, down), x, y = _RIGHT[self._edge or "bottom"], event.clientX, event.clientY
        return x * across + y * down, y * across - x * down

    def swing(self, event: Any) -> None:
        if self._button:
            x, y = self._spot(event)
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
        now, (x, y) = event.timeStamp, self._spot(event)
        began, x0, y0 = self._trail[0]
        still = hypot(x - x0, y - y0) < self._least_px
        if (still and now - began < _HOLD_MS) or (y - y0 > _PUT_BACK_PX and not self._edge):
            return None
        lately = (point for point in self._trail if now - point[0] < _SWING_MS)
        then, x1, y1 = next(lately, self._trail[-1])
        speed = hypot(x - x1, y - y1) / max(now - then, 8)
        power = max(speed / _FULL_SPEED, (now - began) / _FULL_HOLD_MS)
        return button, Gesture(_within(power, 0.15, 1), _within((x - x0) / 120, -1, 1))

    def let_go(self) -> None:
        if self._touched:
            self._touched.removeEventListener("touchmove", self._no_fling)
        if self._sticks:
            self._sticks.removeAttribute("data-held")
            self._sticks.removeAttribute("style")
        self._button = self._sticks = self._touched = None

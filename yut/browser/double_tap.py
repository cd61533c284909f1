"""A control that has just appeared or changed its meaning rests, so that it is seen first.

After a tap those are the ones under the finger, so that a double tap plays once. When the page
changes by itself or an animation ends, a finger may be on its way anywhere, so it is all of them.
"""

import json
from collections.abc import Callable
from typing import Any

from pyscript import document, window

from yut.browser.bridge import Timers

CONTROLS = "[data-action], [data-do], a[href], button, input, select, textarea, label, summary"
# A second tap this soon, and this near, is taken for a slip of the finger.
REST_MS = 350
_AROUND = ((0, 0), (-24, 0), (24, 0), (0, -24), (0, 24))
# A page that is drawn during one of these shows what the player has just asked for.
_INPUTS = ("click", "pointerup", "keydown", "input", "submit", "cancel", "hashchange")
_MAY_REST = (
    ":is([data-action], [data-do], a[href])"
    ":not([disabled], [data-do=skip], [data-do=hurry], #ahead > *)"
)
# An action means something else in another position. Reading each control from Python would
# cost an animation several ms a beat.
_MEANINGS = """
const game = document.querySelector("[data-position], [data-total]")?.dataset;
const state = game?.position ?? game?.total;
return JSON.stringify([...document.querySelectorAll(selector)].map((control) => {
  const { action, do: name, value, once } = control.dataset;
  const plays = action ?? (once === undefined ? undefined : value);
  const says = plays ? state : once === undefined ? "" : control.textContent;
  return [action, name, value, control.getAttribute("href"), says].join();
}));
"""

Meaning = tuple[str | None, ...]
Spot = tuple[float, float]


def data(element: Any, name: str) -> str | None:
    return element.getAttribute(f"data-{name}") or None


def meaning(control: Any) -> Meaning:
    """What a control says and does."""
    if not control:
        return ()
    does = (data(control, name) for name in ("action", "do", "value"))
    return *does, control.getAttribute("href") or None, control.textContent


def once(control: Any) -> bool:
    return bool(control.matches("[data-action], [data-once]"))


def _near(x: float, y: float) -> list[Any]:
    stacks = (document.elementsFromPoint(x + dx, y + dy) for dx, dy in _AROUND)
    found = {element.js_id: element for stack in stacks for element in stack}
    return [element for element in found.values() if element.matches(CONTROLS)]


class DoubleTapGuard:
    def __init__(self, timers: Timers, on_waking: Callable[[], None]) -> None:
        self._timers, self._on_waking = timers, on_waking
        self._read_meanings = window.Function.new("selector", _MEANINGS)
        # Whether the last click came from a script, which has no finger to slip.
        self.scripted = False
        self._spot: Spot | None = None
        # The controls there that may be tapped again at once.
        self._familiar: set[Meaning] = set()
        # What was on offer before a change that nobody asked for, and what each one brought.
        self._before: set[str] | None = None
        self._brought: list[set[str]] = []
        # Whether a game control is among those, so that its key rests too.
        self.holds_keys = False
        self._showing = False
        self._resting: list[Any] = []

    @property
    def active(self) -> bool:
        return bool(self._spot or self._brought)

    def begin(self, spot: Spot, control: Any = None) -> None:
        """Call before the tap is answered. A control that steps or switches stays live."""

        def end() -> None:
            if self._spot is spot:
                self._spot = None

        self._spot = spot
        near = _near(*spot) if control and not once(control) else ()
        self._familiar = {meaning(other) for other in near if not once(other)}
        self._after_rest(end)

    def before_drawing(self) -> None:
        self._wake()
        asked = not self._showing and getattr(window.event, "type", "") in _INPUTS
        self._before = None if asked or self.scripted else set(self._meanings())

    def apply(self) -> None:
        """The page has changed, or a rest has begun or ended."""
        self._wake()
        before, self._before = self._before, None
        self._showing = bool(document.getElementById("ahead"))
        offered = self._meanings() if before is not None or self._brought else []
        if before is not None and (new := set(offered) - before):
            self._brought.append(new)
            self._after_rest(lambda: self._brought.remove(new))
        if unseen := set().union(*self._brought):
            for control, means in zip(document.querySelectorAll(_MAY_REST), offered, strict=True):
                if means in unseen:
                    self.holds_keys |= self._rest(control)
        # During an animation there is nothing to play, and looking would lay the page out early.
        if self._spot and not self._showing:
            for control in _near(*self._spot):
                live = not control.hasAttribute("disabled") and data(control, "do") != "skip"
                if live and meaning(control) not in self._familiar:
                    self._rest(control)

    def _meanings(self) -> list[str]:
        return list(json.loads(self._read_meanings(_MAY_REST)))

    def _after_rest(self, end: Callable[[], None]) -> None:
        def ended() -> None:
            end()
            self.apply()
            self._on_waking()

        # It is timed from the drawing, however long that takes.
        self._timers.later(0, lambda: self._timers.later(REST_MS, ended))

    def _rest(self, control: Any) -> bool:
        """Returns whether it is a game control."""
        self._resting.append(control)
        control.setAttribute("data-resting", "")
        return bool(control.toggleAttribute("disabled", once(control)))

    def _wake(self) -> None:
        self.holds_keys = False
        while self._resting:
            control = self._resting.pop()
            control.removeAttribute("data-resting")
            control.removeAttribute("disabled")

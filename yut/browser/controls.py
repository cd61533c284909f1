"""Taps and keys, held to one rule: nothing is played that was not seen.

A control acts only if it was there, with the same meaning, when the finger or key went down, and
has had its rest. Any other tap or key finishes the animation.
"""

from math import dist
from typing import Any

from pyscript import document, window

from yut.app.shell import App
from yut.browser.device import Device
from yut.browser.double_tap import CONTROLS, REST_MS, Meaning, Spot, data, meaning, once
from yut.browser.flick import Flick
from yut.browser.storage import note_route
from yut.ui.animation import Gesture

# On a table that lies flat, hands rest on the glass. A further finger counts on these.
_BESIDE_A_HAND = ".lying :is([data-action], [data-do], [data-toss])"
_TAP_MS, _TAP_PX = 600, 12


class _Tap:
    """Not a dataclass: this module runs at every start, where making one takes 8 ms."""

    def __init__(self, event: Any, meaning: Meaning | None) -> None:
        self.spot: Spot = event.clientX, event.clientY
        self.finger, self.began = event.pointerId, event.timeStamp
        # Of the control under the finger. None once the tap has been spent on something else.
        self.meaning = meaning
        self.finished_animation = False


class Controls:
    def __init__(self, device: Device, app: App) -> None:
        self._device, self._app, self._rest = device, app, device.rest
        self._hand = Flick(device.later)
        self._tap: _Tap | None = None
        self._key_meaning: Meaning | None = None
        self._key, self._key_taken = "", False
        self._resting_key: str | None = None
        # An event that is older than the latest reveal was aimed at something else.
        self._in_view: tuple[object, bool] = (None, False)
        self._revealed_at = 0.0
        device.on_drawn = self._drawn

    def _drawn(self) -> None:
        (screen, was_running), running = self._in_view, self._app.animator.running
        self._in_view = self._app.screen, running
        if self._app.screen is not screen or (was_running and not running):
            self._revealed_at = window.Event.new("now").timeStamp
        # A script's click has no finger to slip, so the next need not wait for the animation.
        if running and not self._rest.scripted:
            for control in document.querySelectorAll("#ahead > *"):
                control.disabled = True

    # Fingers.

    def down(self, event: Any) -> None:
        if event.button or not (event.isPrimary or event.target.closest(_BESIDE_A_HAND)):
            return
        self._hand.let_go()
        self._rest.scripted, self._key_meaning = False, None
        control, running = event.target.closest(CONTROLS), self._app.animator.running
        self._tap = tap = _Tap(event, meaning(control))
        if event.timeStamp < self._revealed_at:
            tap.meaning = None
        elif running and not self._app.dialog and (not control or data(control, "do") == "skip"):
            tap.meaning, tap.finished_animation = None, True
            self._app.press("skip")
        elif not running:
            self._hand.grip(event, control)

    def drag(self, event: Any) -> None:
        if self._tap and self._tap.finger == event.pointerId:
            self._hand.swing(event)

    def up(self, event: Any) -> None:
        if (tap := self._tap) is None or tap.finger != event.pointerId:
            return
        self._wake_sound()
        if toss := self._hand.release(event):
            tap.meaning = None
            self._rest.begin(tap.spot)
            button, self._app.animator.gesture = toss
            self._press(button)
            self._app.animator.gesture = Gesture()
        elif tap.finished_animation:
            self._rest.begin(tap.spot)
            self._rest.apply()
        elif not event.isPrimary:
            self._tap_beside_a_hand(tap, event)
        # Its click comes next, if it has one.
        self._device.later(REST_MS, lambda: self.cancel() if self._tap is tap else None)

    def _tap_beside_a_hand(self, tap: _Tap, event: Any) -> None:
        """A browser may send no click while another finger is down. One that comes is ignored."""
        control = event.target.closest("[data-action], [data-do]")
        seen, tap.meaning = tap.meaning, None
        still = dist(tap.spot, (event.clientX, event.clientY)) < _TAP_PX
        if control and seen == meaning(control) and still and event.timeStamp < tap.began + _TAP_MS:
            self._rest.begin(tap.spot, control)
            self._press(control)

    def cancel(self, event: Any = None) -> None:
        if event and self._tap and self._tap.finger != event.pointerId:
            return
        self._hand.let_go()
        self._tap = None

    def click(self, event: Any) -> None:
        target, self._rest.scripted = event.target, not event.isTrusted
        control = target.closest(CONTROLS)
        tap = self._tap if event.detail and not self._rest.scripted else None
        seen = tap.meaning if tap else self._key_meaning
        self._tap = self._key_meaning = None
        self._wake_sound()
        if (tap or seen is not None) and seen != meaning(control):
            event.preventDefault()
            return
        outside = target == self._device.dialog and not self._rest.active
        closing = outside and not target.querySelector("[data-stays]")
        if tap and (control or closing):
            self._rest.begin(tap.spot, control)
        by_key, screen = bool(seen) and not tap, self._app.screen
        if pressed := target.closest("[data-action], [data-do]"):
            plays = once(pressed)
            self._press(pressed)
            if by_key and (self._app.screen is not screen or (plays and self._played_at_once())):
                self._rest_key()
            return
        if by_key and control.matches("a"):
            self._rest_key()
        if closing:
            self._app.press("close")
        elif (anchor := target.closest("a[href^='#']")) and anchor.hash == window.location.hash:
            # The browser reports no change, but the player asked for the route afresh.
            self._app.open(anchor.hash)
        elif target.closest("a[href^='read/']"):
            note_route()

    def _press(self, control: Any) -> None:
        if control.hasAttribute("disabled"):
            return
        if action := data(control, "action"):
            self._app.act(action)
        else:
            self._app.press(data(control, "do") or "", data(control, "value") or "")

    def _wake_sound(self) -> None:
        if (settings := self._app.preferences.settings).sound:
            self._device.speaker.wake(settings.voice)

    # Keys.

    def key_down(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        # By position for letters, so that E is E on a Hangul keyboard too.
        key, code = getattr(event, "key", ""), getattr(event, "code", "")
        if not key.isascii() or key == "Process":
            key = code.removeprefix("Key")
        key = key.lower() if len(key) == 1 else key
        self._rest.scripted, self._key_taken, self._key_meaning = False, False, None
        if event.target.closest("input, textarea, select") or key in ("Tab", "Shift"):
            return
        self._key = key
        pressing, app = key in (" ", "Enter"), self._app
        control = event.target.closest("a, button, summary") if pressing else None
        screen, running = app.screen, app.animator.running
        unseen = key == self._resting_key or event.timeStamp < self._revealed_at
        # Only a key that moves about may be held: U would undo a whole game.
        if unseen or (event.repeat and (pressing or len(key) == 1)):
            self._key_taken = True
        elif control and not (running and data(control, "do") == "skip"):
            # The browser clicks it: for Space, only when the key comes up.
            self._key_meaning = meaning(control)
            self._key_taken = control.hasAttribute("data-resting")
        elif self._rest.holds_keys and not running and (pressing or len(key) == 1):
            self._key_taken = True
        elif not self._device.dialog.open:
            self._wake_sound()
            self._key_taken = app.key(key)
            plays = pressing and self._key_taken
            if running or app.screen is not screen or (plays and self._played_at_once()):
                self._rest_key()
        if self._key_taken:
            event.preventDefault()

    def key_up(self, event: Any) -> None:
        if getattr(event, "key", "") == " " and self._key_taken:
            event.preventDefault()

    def _played_at_once(self) -> bool:
        """Whether a key's second half would find no animation to spend itself on, where most do."""
        return self._app.animator.moving and not self._app.animator.running

    def _rest_key(self) -> None:
        self._resting_key = self._key
        self._device.later(REST_MS, lambda: setattr(self, "_resting_key", None))

"""Drawing into the document, without losing the focus."""

from typing import Any

import js

from yut.browser.bridge import Timers, plain
from yut.browser.speaker import Speaker
from yut.ui.html import Html
from yut.ui.show import Show

# A second tap this soon on the same control is taken for a slip of the finger.
_REST_MS = 300
_ANNOUNCEMENTS_KEPT = 6


class Page:
    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._document = document = js.document
        self._root = document.getElementById("app")
        self._live = document.getElementById("live")
        self.dialog = document.createElement("dialog")
        self.dialog.setAttribute("aria-labelledby", "dialog-title")
        document.body.append(self.dialog)
        self.speaker = Speaker()
        self._morphing = plain({"morphStyle": "innerHTML", "callbacks": {}})
        # Most of a page is as it was. This runs for every node, so it must not cross into Python.
        changed = js.Function.new("old", "next", "return !old.isEqualNode(next)")
        self._morphing.callbacks.beforeNodeMorphed = changed
        self._drawn: tuple[Html | None, Html | None] = (None, None)
        self._resting: str | None = None
        self._shows = 0
        self._motions: list[Any] = []

    def render(self, page: Html, dialog: Html | None, title: str) -> None:
        old_page, old_dialog = self._drawn
        self._drawn = page, dialog
        self._document.title = title
        if page != old_page:
            js.Idiomorph.morph(self._root, str(page), self._morphing)
        if dialog is None:
            if old_dialog is not None:
                self.dialog.close()
                self.dialog.replaceChildren()
        else:
            if dialog != old_dialog:
                js.Idiomorph.morph(self.dialog, str(dialog), self._morphing)
            if not self.dialog.open:
                self.dialog.showModal()
        self._rest(True)
        # Moving the focus lays the page out at once, so after a tap it waits for the rest to end.
        if not self._resting:
            self._keep_focus()

    def _keep_focus(self) -> None:
        """If the focused control has gone, the focus goes to the main one, or waits for it."""
        active = self._document.activeElement
        if not active or active.matches("body, :disabled, [data-waiting]"):
            scope = self.dialog if self.dialog.open else self._root
            for selector in ("[data-focus]:not(:disabled)", "[data-waiting]", "h1, button"):
                if target := scope.querySelector(selector):
                    target.focus(plain({"preventScroll": True}))
                    return

    def focus(self, selector: str) -> None:
        if target := self._document.querySelector(selector):
            if selector == "h1":
                js.scrollTo(0, 0)
            target.focus()

    def rest(self, controls: str) -> None:
        """Disable what a selector matches for a moment, so that a double tap plays once."""
        self._rest(False)
        self._resting = controls

        def wake() -> None:
            if self._resting is controls:
                self._rest(False)
                self._resting = None
                self._keep_focus()

        self._timers.later(_REST_MS, wake)

    def _rest(self, on: bool) -> None:
        if self._resting:
            selector = f":is({self._resting}):not([disabled])" if on else "[data-resting]"
            for control in self._root.querySelectorAll(selector):
                control.toggleAttribute("data-resting", on)
                control.toggleAttribute("disabled", on)

    def announce(self, text: str) -> None:
        # A new paragraph is read once, even when it repeats the one before.
        line = self._document.createElement("p")
        line.textContent = text
        self._live.append(line)
        if self._live.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._live.firstElementChild.remove()

    def perform(self, show: Show, pace: float) -> None:
        for motion in show.motions:
            timing = {"delay": motion.at * pace, "duration": motion.ms * pace, "fill": motion.fill}
            frames, options = plain([motion.frames, timing])
            for target in self._root.querySelectorAll(motion.selector):
                self._motions.append(target.animate(frames, options))
        this_show = self._shows

        def sound() -> None:
            for name, at in show.sounds if self._shows == this_show else ():
                self.speaker.play(name, at * pace)

        # Setting up the notes can wait until the tap has been answered.
        self._timers.after_paint(sound)

    def skip(self) -> None:
        self._shows += 1
        self.speaker.hush()
        while self._motions:
            self._motions.pop().finish()

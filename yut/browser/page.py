"""Drawing into the document, without losing the focus."""

import json
from collections.abc import Callable
from functools import partial

from pyscript import document, window

from yut.browser.bridge import Timers, plain
from yut.browser.double_tap import DoubleTapGuard
from yut.browser.speaker import Speaker
from yut.ui.animation import PART, Animation
from yut.ui.html import Html

_ANNOUNCEMENTS_KEPT = 6
# A throw is some twenty motions, and starting each from Python would cost a tap several ms.
# Most of their keyframes come again, and a copy takes a third of the time of parsing them.
_ANIMATE = """
if (parsed.size > 200) parsed.clear();
for (const [selector, frames, at, ms, fill, easing] of JSON.parse(motions)) {
  const key = JSON.stringify(frames);
  if (!parsed.has(key)) parsed.set(key, new KeyframeEffect(null, frames));
  for (const target of root.querySelectorAll(selector)) {
    const effect = Object.assign(new KeyframeEffect(parsed.get(key)), { target });
    effect.updateTiming({ delay: at * pace, duration: ms * pace, fill, easing });
    started.push(new Animation(effect));
    started.at(-1).play();
  }
}
"""
# Given text, Idiomorph would make a whole document for each part.
_REDRAW = """
template.innerHTML = parts;
for (const part of [...template.content.children])
  Idiomorph.morph(document.getElementById(part.id), part, options);
"""
_FINISH = "for (const motion of started.splice(0)) motion.finish();"


class Page:
    def __init__(self, timers: Timers) -> None:
        self._timers = timers
        self._root = document.getElementById("app")
        self._live = document.getElementById("live")
        self.dialog = document.createElement("dialog")
        self.dialog.className = "dialog"
        self.dialog.setAttribute("aria-labelledby", "dialog-title")
        document.body.append(self.dialog)
        self.speaker = Speaker(timers)
        self.rest = DoubleTapGuard(timers, self._keep_focus)
        self.on_drawn: Callable[[], None] = lambda: None
        # Most of a page is as it was. This runs for every node, so it must not cross into Python.
        changed = window.Function.new("old", "next", "return !old.isEqualNode(next)")
        self._inside, self._whole = (
            plain({"morphStyle": style, "callbacks": {}}) for style in ("innerHTML", "outerHTML")
        )
        for morphing in (self._inside, self._whole):
            morphing.callbacks.beforeNodeMorphed = changed
        # The page as drawn: the text between its parts and the parts themselves, by turns.
        self._pieces: list[str] = []
        self._new_screen = False
        self._dialog_drawn: Html | None = None
        self._title = ""
        self._animations = 0
        self._started, self._parsed = window.Array.new(), window.Map.new()
        self._animate = window.Function.new("root, motions, pace, started, parsed", _ANIMATE)
        self._template = document.createElement("template")
        self._redraw = window.Function.new("template", "parts", "options", _REDRAW)
        self._finish = window.Function.new("started", _FINISH)

    def render(self, page: Html, dialog: Html | None, title: str) -> None:
        if title != self._title:
            document.title = self._title = title
        # Nobody was aiming at anything before the first screen.
        if self._pieces:
            self.rest.before_drawing()
        self._draw_page(page.split(PART))
        self._draw_dialog(dialog)
        self.rest.apply()
        self.on_drawn()
        self._keep_focus()

    def begin_screen(self) -> None:
        # The first takes the place of its own likeness, on which a finger may be down.
        self._new_screen = bool(self._pieces)

    def _draw_page(self, pieces: list[str]) -> None:
        old, self._pieces = self._pieces, pieces
        new_screen, self._new_screen = self._new_screen, False
        if old[::2] == pieces[::2]:
            changed = [pair for pair in zip(old, pieces, strict=True) if pair[0] != pair[1]]
            if all(_id(was) == _id(now) for was, now in changed):
                self._redraw(self._template, "".join(now for _was, now in changed), self._whole)
                return
        # Morphing one screen into another takes many times as long as drawing it afresh.
        if new_screen and (main := self._root.querySelector("main")):
            main.remove()
        window.Idiomorph.morph(self._root, "".join(pieces), self._inside)

    def _draw_dialog(self, dialog: Html | None) -> None:
        old, self._dialog_drawn = self._dialog_drawn, dialog
        if dialog is None:
            if old is not None:
                self.dialog.close()
                self.dialog.replaceChildren()
            return
        if dialog != old:
            window.Idiomorph.morph(self.dialog, str(dialog), self._inside)
        if not self.dialog.open:
            self.dialog.showModal()

    def _keep_focus(self) -> None:
        """If the focused control has gone, the focus goes to the main one, or waits for it."""
        # It may only be resting, so this is asked again when the rest ends.
        if self.rest.active:
            return
        active = document.activeElement
        if not active or active.matches("body, :disabled, [data-waiting]"):
            scope = self.dialog if self.dialog.open else self._root
            for selector in ("[data-focus]:not(:disabled)", "[data-waiting]", "h1, button"):
                if target := scope.querySelector(selector):
                    target.focus(plain({"preventScroll": True}))
                    return

    def focus(self, selector: str) -> None:
        if target := document.querySelector(selector):
            if selector == "h1":
                window.scrollTo(0, 0)
            target.focus()

    def announce(self, text: str) -> None:
        # A new paragraph is read once, even when it repeats the one before.
        line = document.createElement("p")
        line.textContent = text
        self._live.append(line)
        if self._live.childElementCount > _ANNOUNCEMENTS_KEPT:
            self._live.firstElementChild.remove()

    def perform(self, animation: Animation, pace: float) -> None:
        motions = json.dumps(animation.motions)
        self._animate(self._root, motions, pace, self._started, self._parsed)
        # Sound can wait until the tap has been answered.
        if animation.sounds or animation.speeches or animation.buzzes:
            self._timers.after_paint(self._unless_skipped(partial(self._sound, animation, pace)))

    def _sound(self, animation: Animation, pace: float) -> None:
        for name, at in animation.sounds:
            self.speaker.play(name, at * pace)
        for speech in animation.speeches:
            self._timers.later(
                speech.at * pace, self._unless_skipped(partial(self.speaker.say, speech))
            )
        for pattern, at in animation.buzzes if _can_vibrate() else ():
            buzz = partial(window.navigator.vibrate, plain(pattern))
            self._timers.later(at * pace, self._unless_skipped(buzz))

    def _unless_skipped(self, step: Callable[[], object]) -> Callable[[], None]:
        this_animation = self._animations

        def run() -> None:
            if self._animations == this_animation:
                step()

        return run

    def skip(self) -> None:
        self._animations += 1
        self.speaker.drop_pending()
        self._finish(self._started)


def _id(part: str) -> str:
    return part.partition(' id="')[2].partition('"')[0]


def _can_vibrate() -> bool:
    """Before the first real tap, Chrome refuses with an error in the console."""
    activation = getattr(window.navigator, "userActivation", None)
    return hasattr(window.navigator, "vibrate") and bool(activation and activation.hasBeenActive)

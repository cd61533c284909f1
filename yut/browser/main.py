"""Starting the app, and passing it the page's events."""

from typing import Any

import js

from yut.app.main import make_app
from yut.browser.bridge import listen
from yut.browser.device import Device
from yut.browser.storage import note_route
from yut.play.store import PREFIX


def _data(element: Any, name: str) -> str | None:
    value = element.getAttribute(f"data-{name}")
    return value if isinstance(value, str) else None


class Controls:
    def __init__(self) -> None:
        self.device = Device()
        self.app = make_app(self.device)

    def click(self, event: Any) -> None:
        if self.app.preferences.settings.sound:
            self.device.speaker.wake()
        target = event.target
        control = target.closest("[data-action], [data-do]")
        if not control:
            self._click_elsewhere(target)
            return
        if control.hasAttribute("disabled"):
            return
        action = _data(control, "action")
        by_pointer = event.detail > 0
        if by_pointer and control.id and (action or control.hasAttribute("data-once")):
            # Within `data-rests`, other controls may appear where this one was.
            group = control.closest("[data-rests]")
            others = f", #{group.id} :is(a, button)" if group else ""
            self.device.rest(f"#{control.id}{others}")
        if action:
            self.app.act(action)
        else:
            self.app.press(_data(control, "do") or "", _data(control, "value") or "")

    def _click_elsewhere(self, target: Any) -> None:
        anchor = target.closest("a[href^='#']")
        if anchor and anchor.hash == js.location.hash:
            # The browser reports no change, but the player asked for the route afresh.
            self.navigate()
        elif target.closest("a[href^='read/']"):
            note_route()
        elif target == self.device.dialog:
            self.app.press("close")

    def type(self, event: Any) -> None:
        field = event.target
        if name := _data(field, "input"):
            key = _data(field, "value")
            self.app.press(name, f"{key}:{field.value}" if key else field.value)

    def submit(self, event: Any) -> None:
        event.preventDefault()
        field = event.target.querySelector("input, textarea")
        self.app.press(_data(event.target, "submit") or "", field.value if field else "")

    def key(self, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or self.device.dialog.open:
            return
        # By position for letters, so that E is E on a Hangul keyboard too.
        key, code = getattr(event, "key", ""), getattr(event, "code", "")
        if not key.isascii() or key == "Process":
            key = code.removeprefix("Key")
        key = key.lower() if len(key) == 1 else key
        pressing = key in (" ", "Enter")
        if event.target.closest("input, textarea, select") or key in ("Tab", "Shift"):
            return
        if pressing and event.repeat:
            event.preventDefault()
        elif not (pressing and event.target.closest("a, button, summary")):
            if self.app.preferences.settings.sound:
                self.device.speaker.wake()
            if self.app.key(key):
                event.preventDefault()

    def closed(self, _event: Any) -> None:
        if self.app.dialog and not self.device.dialog.open:
            self.app.press("close")

    def cancel(self, event: Any) -> None:
        event.preventDefault()
        self.app.press("close")

    def navigate(self, _event: Any = None) -> None:
        self.app.open(js.location.hash)

    def stored(self, event: Any) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self.app.refresh()

    def shown(self, _event: Any) -> None:
        if not js.document.hidden:
            self.app.refresh()


def start() -> None:
    controls, document = Controls(), js.document
    listen(document, "click", controls.click)
    listen(document, "input", controls.type)
    listen(document, "submit", controls.submit)
    listen(document, "keydown", controls.key)
    listen(document, "visibilitychange", controls.shown)
    listen(controls.device.dialog, "cancel", controls.cancel)
    listen(controls.device.dialog, "close", controls.closed)
    listen(js.window, "hashchange", controls.navigate)
    listen(js.window, "storage", controls.stored)
    controls.navigate()
    document.documentElement.setAttribute("data-ready", "")

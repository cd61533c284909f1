"""Starting the app, and passing it the page's events."""

from typing import Any

from pyscript import document, window

from yut.app.pasted import LONGEST_SHOWN
from yut.app.shell import App
from yut.browser.bridge import listen
from yut.browser.controls import Controls
from yut.browser.device import Device
from yut.browser.double_tap import data
from yut.features.registry import feature_of
from yut.play.store import PREFIX


class Events:
    """All but taps and keys, which `Controls` takes."""

    def __init__(self) -> None:
        self.device = Device()
        self.app = App(self.device, feature_of)
        # The address that Back has just left with a dialog open.
        self._returning_to = ""

    def type(self, event: Any) -> None:
        field = event.target
        if name := data(field, "input"):
            key = data(field, "value")
            self.app.press(name, f"{key}:{field.value}" if key else field.value)

    def submit(self, event: Any) -> None:
        event.preventDefault()
        field = event.target.querySelector("input, textarea")
        self.app.press(data(event.target, "submit") or "", field.value if field else "")

    def paste(self, event: Any) -> None:
        """A very long text is taken at once, and never reaches its field."""
        form = getattr(event.target, "form", None)
        if form and data(form, "submit") == "paste" and event.clipboardData:
            text = event.clipboardData.getData("text/plain")
            if len(text) > LONGEST_SHOWN:
                event.preventDefault()
                self.app.press("paste", text)

    def closed(self, _event: Any) -> None:
        if self.app.dialog and not self.device.dialog.open:
            self.app.press("close")

    def cancel(self, event: Any) -> None:
        event.preventDefault()
        self.app.press("close")

    def navigate(self, event: Any) -> None:
        """Back only closes an open dialog. It cannot be cancelled, so it is undone."""
        returning_to, self._returning_to = self._returning_to, ""
        if event.newURL == returning_to:
            self.app.press("close")
        elif self.app.dialog and self.device.went_back():
            self._returning_to = event.oldURL
            window.history.forward()
        else:
            self.device.note_entry()
            self.app.open(window.location.hash)

    def stepped(self, _event: Any) -> None:
        """A screen that leads back to the one before it leaves two entries with one address."""
        if not self.device.same_address():
            return
        went_back = self.device.went_back()
        self.device.note_entry()
        if went_back and self.app.dialog:
            self.app.press("close")
        elif went_back:
            window.history.back()

    def resized(self, _event: Any) -> None:
        self.device.forget_window()
        self.app.resized()

    def stored(self, event: Any) -> None:
        if not event.key or event.key.startswith(PREFIX):
            self.app.refresh()

    def shown(self, _event: Any) -> None:
        if not document.hidden:
            self.app.refresh()


def start() -> None:
    events = Events()
    controls = Controls(events.device, events.app)
    listen(document, "pointerdown", controls.down)
    listen(document, "pointermove", controls.drag)
    listen(document, "pointerup", controls.up)
    listen(document, "pointercancel", controls.cancel)
    listen(document, "click", controls.click)
    listen(document, "keydown", controls.key_down)
    listen(document, "keyup", controls.key_up)
    listen(document, "input", events.type)
    listen(document, "paste", events.paste)
    listen(document, "submit", events.submit)
    listen(document, "visibilitychange", events.shown)
    listen(events.device.dialog, "cancel", events.cancel)
    listen(events.device.dialog, "close", events.closed)
    listen(window, "hashchange", events.navigate)
    listen(window, "popstate", events.stepped)
    listen(window, "resize", events.resized)
    listen(window, "storage", events.stored)
    if note := window.yutUpdate.note:
        events.app.notify(note)
    events.app.open(
        window.location.hash, lambda: document.documentElement.setAttribute("data-ready", "")
    )

"""The browser as a `Host`."""

from collections.abc import Callable
from datetime import datetime, timedelta, timezone
from traceback import format_exception
from typing import Any

from pyscript import document, window

from yut.app.host import Window
from yut.browser.bridge import Timers, fetch_file, find_update, listen, load, settled, take_update
from yut.browser.page import Page
from yut.browser.share_targets import ShareTargets
from yut.browser.storage import LocalStorage
from yut.core.i18n import MAIN_LANGUAGES, language
from yut.play.phone import Phone


class Device(Page, ShareTargets):
    def __init__(self) -> None:
        timers = Timers()
        Page.__init__(self, timers)
        ShareTargets.__init__(self, timers.later)
        self.later, self.load, self.fetch = timers.later, load, fetch_file
        self.find_update, self.take_update = find_update, take_update
        self.storage = LocalStorage()
        installed = window.matchMedia("(display-mode: standalone)").matches
        self.phone = Phone(
            window.navigator.userAgent, window.navigator.maxTouchPoints > 1, installed
        )
        # Sliced work reads the clock at every step, so no Date may cross into Python.
        self._ms = window.Function.new("return Date.now()")
        self._zone_offset = window.Function.new("return new Date().getTimezoneOffset()")
        self._less_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._window: Window | None = None
        self._awake = False
        self._wake_lock: Any = None
        self._put_off: list[Callable[[], None]] = []
        # The history's entries are numbered from 1, in their `state`, to tell Back from a link.
        self._entry, self._entry_route = 0, ""
        self.note_entry()
        listen(document, "visibilitychange", self._catch_up)
        listen(window, "pagehide", self._catch_up)
        # The browser lets go of a wake lock whenever the tab is hidden.
        listen(document, "visibilitychange", lambda _: self.keep_awake(self._awake))
        # WebKit refuses one until it is asked just after a tap.
        listen(document, "click", self._ask_again_to_stay_awake)

    def now(self) -> datetime:
        zone = timezone(timedelta(minutes=-self._zone_offset()))
        return datetime.fromtimestamp(self._ms() / 1000, zone)

    def ms_to_midnight(self) -> float:
        now = window.Date.new()
        midnight = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
        return float(midnight.getTime() - now.getTime())

    def fresh_seed(self) -> str:
        return str(window.crypto.getRandomValues(window.Uint8Array.new(6)).to_bytes().hex())

    def address(self) -> str:
        here = str(window.location.origin + window.location.pathname)
        if language() in MAIN_LANGUAGES:
            return here
        # That page gives a chat app its preview in the sender's language, and leads back here.
        return f"{here.rpartition('/')[0]}/{language()}/"

    def languages(self) -> list[str]:
        return list(window.navigator.languages.to_py())

    def still(self) -> bool:
        return bool(self._less_motion.matches)

    def window(self) -> Window:
        # Asking lays the page out, which a tap cannot wait for.
        if self._window is None:
            by_touch = bool(window.matchMedia("(pointer: coarse)").matches)
            self._window = Window(window.innerWidth, window.innerHeight, by_touch)
        return self._window

    def forget_window(self) -> None:
        self._window = None

    def set_look(self, language: str, theme: str, text_size: str) -> None:
        root = document.documentElement
        root.lang = language
        if text_size == "auto":
            text_size = root.getAttribute("data-device-text") or "usual"
        root.setAttribute("data-text", text_size)
        if theme == "auto":
            root.removeAttribute("data-theme")
        else:
            root.setAttribute("data-theme", theme)

    def set_route(self, route: str, replace: bool) -> None:
        if route != window.location.hash:
            if replace:
                window.history.replaceState(self._entry, "", route)
            else:
                self._entry += 1
                window.history.pushState(self._entry, "", route)
            self._entry_route = self.route

    def note_entry(self) -> None:
        """The browser has come to an entry of its history. A new one has no number yet."""
        self._entry = window.history.state or self._entry + 1
        self._entry_route = self.route
        window.history.replaceState(self._entry, "")

    def same_address(self) -> bool:
        """Whether the browser's entry has the address of the last one noted."""
        return self.route == self._entry_route

    def went_back(self) -> bool:
        return bool(window.history.state == self._entry - 1)

    @property
    def route(self) -> str:
        return str(window.location.hash)

    def reload(self) -> None:
        window.location.reload()

    def report(self, error: Exception) -> str:
        details = "".join(format_exception(error))
        window.console.error(details)
        return f"{details}{self.route.partition('?')[0]}\n{self.phone.user_agent}"

    def after_paint(self, then: Callable[[], None]) -> None:
        self._put_off.append(then)
        self._timers.after_paint(self._catch_up)
        # A hidden page is never painted.
        if document.hidden:
            self._catch_up()

    def _catch_up(self, _event: object = None) -> None:
        while self._put_off:
            self._put_off.pop(0)()

    def keep_awake(self, on: bool) -> None:
        def locked(lock: Any, _error: BaseException | None) -> None:
            if lock and (self._wake_lock or not self._awake):
                settled(lock.release())
            else:
                self._wake_lock = lock

        self._awake = on
        if self._wake_lock:
            settled(self._wake_lock.release())
            self._wake_lock = None
        if on and not document.hidden and getattr(window.navigator, "wakeLock", None):
            settled(window.navigator.wakeLock.request("screen"), locked)

    def _ask_again_to_stay_awake(self, _event: object) -> None:
        if self._awake and (not self._wake_lock or self._wake_lock.released):
            self.keep_awake(True)

    def can_fill_screen(self) -> bool:
        return bool(getattr(document, "fullscreenEnabled", False))

    def toggle_full_screen(self) -> None:
        filled = document.fullscreenElement
        settled(
            document.exitFullscreen() if filled else document.documentElement.requestFullscreen()
        )

    def keep_storage(self, then: Callable[[bool], None]) -> None:
        storage = getattr(window.navigator, "storage", None)
        if hasattr(storage, "persist"):
            settled(window.navigator.storage.persist(), lambda kept, _error: then(kept is True))
        else:
            then(False)

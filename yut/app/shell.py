"""The app around the screens: routes, dialogs, notices, timers and shows."""

from collections.abc import Callable, Generator, Mapping
from typing import TypeVar

from yut.app.host import Host, Shared
from yut.app.links import read_route
from yut.app.screen import Route, Screen
from yut.app.settings import SettingsSheet
from yut.core.errors import YutError, quote
from yut.core.i18n import N_, _
from yut.play.store import Store, Trouble
from yut.ui.html import Html, el, join
from yut.ui.show import Show
from yut.ui.widgets import notices, sheet

T = TypeVar("T")

_PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.5, "instant": 0.0}
_BRIEF_MS = 3500
_TROUBLES: dict[Trouble, str] = {
    "not-saved": N_(
        "Your progress is not being saved: this browser's storage is full or switched off."
        " You can still play."
    ),
    "damaged": N_("A damaged save was set aside. Everything else is as you left it."),
    "newer": N_(
        "A save from a newer version was left untouched, and play here will not replace it."
        " Reload to update."
    ),
}


class App:
    def __init__(self, host: Host, routes: Mapping[str, Route]) -> None:
        self.host = host
        self.notices: list[str] = []
        self.dialog: Callable[[], Html] | None = None
        self.store = Store(host.storage, lambda trouble: self.notify(_(_TROUBLES[trouble])))
        self.preferences = SettingsSheet(self)
        self.preferences.apply()
        self.screen = Screen(self, {})
        self._routes = routes
        self._shows: list[Show] = []
        self._focus: str | None = None

    # What the host calls.

    def open(self, route: str) -> None:
        """The address has changed."""
        self.host.skip()
        # What was noticed while starting has not been shown yet.
        if type(self.screen) is not Screen:
            self.notices.clear()
        self._handle(lambda: self._visit(route))

    def press(self, name: str, value: str = "") -> None:
        method = "do_" + name.replace("-", "_")
        for owner in (self.screen, self.preferences, self):
            if handler := getattr(owner, method, None):
                self._handle(lambda: handler(value))
                return

    def act(self, action: str) -> None:
        self.notices.clear()
        self._handle(lambda: self.screen.act(action))

    def key(self, key: str) -> bool:
        if key.isalpha() and len(key) == 1 and not self.preferences.settings.letter_keys:
            return False
        taken: list[bool] = []
        self._handle(lambda: taken.append(self.screen.key(key)))
        return any(taken)

    def refresh(self) -> None:
        self.preferences.apply()
        self._handle(self.screen.refresh)

    # What screens call.

    def go(self, route: str, replace: bool = False) -> None:
        """Open another route, such as `#/tables`."""
        self.host.set_route(route, replace)
        self._visit(route)

    def show(self, screen: Screen) -> None:
        """Put another screen in view, at the same address."""
        self.screen.leave()
        self.screen, self.dialog = screen, None
        self._shows.clear()
        self.focus("h1")
        screen.enter()

    def focus(self, selector: str) -> None:
        """Move the focus once the page is redrawn."""
        self._focus = selector

    def notify(self, text: str, brief: bool = False) -> None:
        """Show a notice until the next action, or for a moment."""
        if text not in self.notices:
            self.notices.append(text)
        if brief:
            self.later(
                _BRIEF_MS, lambda: self.notices.remove(text) if text in self.notices else None
            )

    def bind(self, then: Callable[[T], None]) -> Callable[[T], None]:
        """A callback that redraws after it runs, and does nothing once the screen is left."""
        screen = self.screen
        return lambda value: self._handle(lambda: then(value)) if self.screen is screen else None

    def later(self, ms: float, then: Callable[[], None]) -> None:
        bound: Callable[[None], None] = self.bind(lambda _none: then())
        self.host.later(ms, lambda: bound(None))

    def work(self, steps: Generator[object, None, T], then: Callable[[T], None]) -> None:
        """Run a search a slice at a time, between frames. Close the generator to drop it.

        The page is redrawn at the end, and whenever a slice yields something true.
        """
        screen = self.screen

        def advance() -> None:
            if self.screen is not screen or getattr(steps, "gi_frame", None) is None:
                return
            try:
                progress = next(steps)
            except StopIteration as done:
                self.bind(then)(done.value)
            except YutError as error:
                self.bind(self.notify)(error.worded())
            else:
                if progress:
                    self._redraw()
                self.host.later(0, advance)

        self.host.later(0, advance)

    def perform(self, show: Show) -> float:
        """Cut any show short, and start this one after the redraw. Returns its length in ms."""
        settings = self.preferences.settings
        moving = settings.speed != "instant" and not self.host.still()
        sounds = show.sounds if moving else [sound._replace(at=0) for sound in show.sounds[-1:]]
        self.host.skip()
        self._shows = [Show(show.motions if moving else [], sounds if settings.sound else [])]
        return show.ms * self.pace

    @property
    def pace(self) -> float:
        return _PACES[self.preferences.settings.speed]

    def share(self, text: str) -> None:
        """By the share sheet, else the clipboard, else as text to select."""

        def shared(outcome: Shared) -> None:
            if outcome == "copied":
                self.notify(_("Copied. Paste it to a friend."), brief=True)
            elif outcome == "failed":
                self.dialog = lambda: sheet(
                    _("Select and copy"),
                    el("textarea.copy", text, readonly=True, rows=8, aria_label=_("Text to copy")),
                )

        self.host.share(text, self.bind(shared))

    def do_close(self, _value: str = "") -> None:
        self.dialog = None

    def do_dismiss(self, _value: str) -> None:
        self.notices.clear()

    def _visit(self, route: str) -> None:
        try:
            path, query = read_route(route)
            if path not in self._routes:
                raise YutError("unknown-page", N_("There is no page {page}."), page=quote(path))
            screen = self._routes[path](self, query)
        except YutError as error:
            self.notify(error.worded())
            screen = self._routes[""](self, {})
        self.show(screen)

    def _handle(self, handler: Callable[[], None]) -> None:
        try:
            handler()
        except YutError as error:
            self.notify(error.worded())
        self._redraw()

    def _redraw(self) -> None:
        # Drawing may read a save and so raise a notice: the notices are drawn last.
        view, dialog = self.screen.view(), self.dialog() if self.dialog else None
        if dialog:
            page, dialog = join(view, notices([])), join(dialog, notices(self.notices, "dialog"))
        else:
            page = join(view, notices(self.notices))
        self.host.render(page, dialog, self.screen.title())
        while self._shows:
            self.host.perform(self._shows.pop(), self.pace)
        if self._focus:
            self.host.focus(self._focus)
            self._focus = None

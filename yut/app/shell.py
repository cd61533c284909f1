"""The app around the screens: routes, dialogs, notices, timers and animations."""

from collections.abc import Callable, Generator
from functools import partial
from importlib import import_module
from typing import TypeVar

from yut.app.animator import Animator
from yut.app.failure import Failure
from yut.app.frame import BaseScreen, Query
from yut.app.handlers import Handler, find_handler
from yut.app.host import Host
from yut.app.links import read_route
from yut.app.settings import SettingsSheet
from yut.app.sharing import Sharing
from yut.app.storage_warnings import StorageWarnings
from yut.app.updates import Updates
from yut.core.errors import YutError, quote
from yut.core.i18n import N_, _
from yut.play.store import Store, Trouble
from yut.ui.html import Html, join
from yut.ui.widgets import notices

T = TypeVar("T")
Route = Callable[["App", Query], BaseScreen]

_BRIEF_MS = 3500
# So that the board is seen again before anything moves on it.
_AFTER_DIALOG_MS = 400
_MINUTE_MS = 60_000
_TROUBLES: dict[Trouble, str] = {
    "damaged": N_("A damaged save was set aside. Everything else is as you left it."),
    "newer": N_(
        "A save from a newer version was left untouched, and play here will not replace it."
    ),
}


class App:
    def __init__(self, host: Host, feature_of: Callable[[str], str]) -> None:
        """`feature_of` names the module whose `ROUTES` have a path."""
        self.host = host
        self.notices: list[str] = []
        self.dialog: Callable[[], Html] | None = None
        self.store = Store(host.storage, self._tell_trouble)
        self.updates = Updates(self, self._handle)
        self.screen = BaseScreen()
        # Where the player was before the screen in view.
        self.came_from = ""
        self._feature_of = feature_of
        self._route = ""
        self._visits = 0
        self._handling = False
        self._focus: str | None = None
        self._after_paint: list[Callable[[], None]] = []
        self._after_dialog: list[Callable[[], None]] = []
        # How often each brief notice has been raised: only its latest timer takes it down.
        self._raised: dict[str, int] = {}
        self._on_first_screen: Callable[[], None] | None = None
        self.preferences = SettingsSheet(self, self._handle)
        self.preferences.apply()
        self.animator = Animator(host, lambda: self.preferences.settings, self._handle)
        self.storage_warnings = StorageWarnings(self)
        self.sharing = Sharing(self)
        self._watch_clock()

    # What the host calls.

    def open(self, route: str, then: Callable[[], None] | None = None) -> None:
        """The address has changed. `then` is called once a screen has been drawn."""
        self._on_first_screen = then or self._on_first_screen
        # What was noticed while starting has not been shown yet.
        if type(self.screen) is not BaseScreen:
            self.notices.clear()
            self.updates.cancel()
        self._handle(lambda: self._visit(route))

    def handler(self, name: str) -> Handler:
        """What answers a control with this `data-do`."""
        screen = self.screen
        everywhere = self.preferences, self.sharing, self.storage_warnings, self
        return find_handler((screen, *screen.parts(), *everywhere), name)

    def press(self, name: str, value: str = "") -> None:
        # Skipping is no sign that a notice has been read.
        if name not in ("skip", "hurry"):
            self.notices.clear()
        self._input(lambda: self.handler(name)(value))

    def act(self, action: str) -> None:
        self.notices.clear()
        self.updates.cancel()
        self._input(lambda: self.screen.act(action))

    def key(self, key: str) -> bool:
        if self.animator.running:
            self._handle(self.animator.finish)
            return True
        if key.isalpha() and len(key) == 1 and not self.preferences.settings.letter_keys:
            return False
        taken: list[bool] = []
        self._handle(lambda: taken.append(self.screen.key(key)))
        return any(taken)

    def refresh(self) -> None:
        self._handle(self._refresh)

    def resized(self) -> None:
        if self.screen.resized():
            self._handle(self.animator.finish)

    # What screens call.

    def go(self, route: str, replace: bool = False) -> None:
        """Open another route, such as `#/tables`."""
        self.host.set_route(route, replace)
        self._visit(route)

    def show(self, screen: BaseScreen) -> None:
        """Put another screen in view, at the same address."""
        self._catch_up()
        self.screen.leave()
        self._replace_screen(screen)
        screen.enter()

    def load(self, module: str, then: Callable[[], None]) -> None:
        """Call `then` once a feature's module can be imported."""
        self.host.load(module, self.bind(lambda arrived: then() if arrived else self._not_loaded()))

    def focus(self, selector: str) -> None:
        """Move the focus once the page is redrawn."""
        self._focus = selector

    def notify(self, text: str, brief: bool = False) -> None:
        """Show a notice until the player next does anything, and if `brief` only for a moment."""
        if text not in self.notices:
            self.notices.append(text)
        if brief:
            self._raised[text] = count = self._raised.get(text, 0) + 1

            def expire() -> None:
                if self._raised[text] == count and text in self.notices:
                    self._handle(lambda: self.withdraw(text))

            # A notice outlasts its screen, so its timer must too.
            self.host.later(_BRIEF_MS, expire)

    def withdraw(self, text: str) -> None:
        """Take down a notice that is no longer true."""
        if text in self.notices:
            self.notices.remove(text)

    def bind(self, then: Callable[[T], None]) -> Callable[[T], None]:
        """A callback that redraws after it runs, and does nothing once the screen is left."""
        screen = self.screen
        return lambda value: self._handle(lambda: then(value)) if self.screen is screen else None

    def later(self, ms: float, then: Callable[[], None]) -> None:
        bound: Callable[[None], None] = self.bind(lambda _none: then())
        self.host.later(ms, lambda: bound(None))

    def after_paint(self, then: Callable[[], None]) -> None:
        """Put off work, such as a save, until this tap is painted or anything else happens."""
        self._after_paint.append(then)

    def when_in_view(self, then: Callable[[], None]) -> None:
        """Call `then` now or, if a dialog covers the screen, a moment after it has closed."""
        if self.dialog:
            self._after_dialog.append(then)
        else:
            then()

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
            except Exception as error:
                self._handle(partial(self._explain, error))
            else:
                if progress:
                    self._handle(lambda: None)
                self.host.later(0, advance)

        self.host.later(0, advance)

    def do_skip(self, _value: str = "") -> None:
        """Any press finishes the animation, and this one does no more."""

    def do_close(self, _value: str = "") -> None:
        self.dialog = None
        self.screen.dialog_closed()

    def do_dismiss(self, _value: str) -> None:
        """Any press takes the notices down, and this one does no more."""

    # Routes.

    def _visit(self, route: str) -> None:
        self._visits += 1
        self.came_from, visit = self._route, self._visits
        self.updates.link = route
        try:
            path, query = read_route(route)
        except YutError as error:
            self.notify(error.worded())
            path, query = "", {}

        def loaded(arrived: bool) -> None:
            # A feature may be slow to arrive, and the player may have gone elsewhere.
            if visit == self._visits:
                self._handle(lambda: self._arrive(path, query) if arrived else self._not_loaded())

        self.host.load(self._feature_of(path), loaded)

    def _arrive(self, path: str, query: Query) -> None:
        routes: dict[str, Route] = import_module(self._feature_of(path)).ROUTES
        try:
            if path not in routes:
                raise YutError("unknown-page", N_("There is no page {page}."), page=quote(path))
            screen = routes[path](self, query)
        except YutError as error:
            if not path:
                raise
            self._explain(error)
            self._visit("#/")
        else:
            self.show(screen)

    def _not_loaded(self) -> None:
        self.notify(_("That part of the game could not be loaded. Check the connection."))
        # A newer version may have taken the place of this one's files.
        self.updates.look(quiet=True)
        if type(self.screen) is BaseScreen:
            self._replace_screen(Failure(self, self.sharing, self.host.route.partition("?")[0]))

    def _replace_screen(self, screen: BaseScreen) -> None:
        self.screen, self.dialog = screen, None
        self._after_dialog.clear()
        self.host.begin_screen()
        self.animator.drop()
        self.storage_warnings.move_on()
        self.focus("h1")

    # Time, faults and drawing.

    def _refresh(self) -> None:
        self.preferences.apply()
        self.screen.refresh()

    def _watch_clock(self) -> None:
        """Look on each minute, midnight among them: a sleeping device stops a longer timer."""
        day = self.host.now().date()

        def look() -> None:
            self._watch_clock()
            if day != self.host.now().date() or not self.store.saving:
                self.refresh()

        self.host.later(self.host.ms_to_midnight() % _MINUTE_MS + 50, look)

    def _catch_up(self) -> None:
        while self._after_paint:
            self._after_paint.pop(0)()

    def _painted(self) -> None:
        saving = self.store.saving
        try:
            self._catch_up()
        except Exception as error:
            self._handle(partial(self._explain, error))
        if self.store.saving != saving:
            self._handle(lambda: None)

    def _tell_trouble(self, trouble: Trouble) -> None:
        self.notify(_(_TROUBLES[trouble]))
        if trouble == "newer":
            self.updates.look()

    def _explain(self, error: Exception) -> None:
        if isinstance(error, YutError):
            self.notify(error.worded())
            self.updates.look_if_newer(error)
        else:
            self._replace_screen(Failure(self, self.sharing, self.host.report(error)))

    def _input(self, handler: Callable[[], None]) -> None:
        screen, self.updates.link = self.screen, None

        def after_animation() -> None:
            self.animator.finish()
            if self.screen is screen:
                handler()

        self._handle(after_animation)

    def _handle(self, handler: Callable[[], None]) -> None:
        """Everything that happens comes through here, and only the outermost call redraws."""
        if self._handling:
            handler()
            return
        self._handling = True
        try:
            try:
                self._catch_up()
                handler()
            except Exception as error:
                self._explain(error)
            self.store.flush()
            while self._after_dialog and not self.dialog:
                self.later(_AFTER_DIALOG_MS, partial(self.when_in_view, self._after_dialog.pop(0)))
            try:
                self._redraw()
            except Exception as error:
                self._replace_screen(Failure(self, self.sharing, self.host.report(error)))
                self._redraw()
        finally:
            self._handling = False
        if self._after_paint:
            self.host.after_paint(self._painted)

    def _redraw(self) -> None:
        if type(self.screen) is BaseScreen:
            return
        self._route = self.host.route
        # Drawing may read a save and so raise a notice: the notices are drawn last.
        view, dialog = self.screen.view(), self.dialog() if self.dialog else None
        page = join(
            self.storage_warnings.strip(self.animator.running),
            view,
            notices([] if dialog else self.notices),
        )
        if dialog:
            dialog = join(dialog, notices(self.notices, "dialog"))
        self.host.render(page, dialog, self.screen.title())
        self.animator.start()
        if self._focus and not self.animator.running:
            self.host.focus(self._focus)
            self._focus = None
        if drawn := self._on_first_screen:
            self._on_first_screen = None
            drawn()

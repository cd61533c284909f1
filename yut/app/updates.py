"""Taking the newer version of the game at once, when this one meets something that needs it."""

from collections.abc import Callable

from yut.app.frame import Frame
from yut.app.host import Update
from yut.core.errors import YutError
from yut.core.i18n import N_, _

_ANSWERS: dict[Update, str] = {
    "newest": N_("This is already the newest version of the game."),
    "unreachable": N_("Could not look for a newer version. Check the connection and try again."),
    "stuck": N_("A newer version would not start. Close the game's tabs and try again."),
    "ready": N_("There is a newer version. Back up your unsaved play, then reload."),
}


def _needs_newer(error: YutError) -> bool:
    causes = (value for value in error.values.values() if isinstance(value, YutError))
    return error.code.startswith(("newer-", "unknown-page")) or any(map(_needs_newer, causes))


class Updates:
    """`handle` runs a function and then redraws."""

    def __init__(self, app: Frame, handle: Callable[[Callable[[], None]], None]) -> None:
        self._app, self._handle = app, handle
        # The route being opened, until the player does anything else.
        self.link: str | None = None
        self._look: object = None

    def look_if_newer(self, error: YutError) -> None:
        """Call with whatever refused a link, a file or a pasted text."""
        if _needs_newer(error):
            again = _("The game has been updated. Paste that text or choose that file again.")
            self.look(self.link, again if self.link is None else "")

    def look(self, link: str | None = None, note: str = "", quiet: bool = False) -> None:
        """If there is a newer version, start it at `link`, or here, and have it say `note`."""
        app, looking = self._app, _("Looking for a newer version…")

        def answered(update: Update) -> None:
            app.withdraw(looking)
            if self._look is not look:
                return
            self._look = None
            if update == "ready" and app.store.saving:
                app.host.set_route(link or app.host.route, True)
                app.host.take_update(note)
            elif not quiet:
                app.notify(_(_ANSWERS[update]))

        if self._look is None:
            self._look = look = object()
            if not quiet:
                app.notify(looking)
            app.host.find_update(lambda update: self._handle(lambda: answered(update)))

    def cancel(self) -> None:
        """The player has moved on, and must not be interrupted."""
        self._look = None

"""The settings dialog, which opens over any screen."""

from collections.abc import Callable
from typing import Any

from yut.app.frame import Frame
from yut.core.i18n import _, best_language, catalogue_path, language, use_language
from yut.play.settings import SETTINGS, Settings
from yut.ui.settings import settings_sheet


class SettingsSheet:
    """`handle` runs a function and then redraws."""

    def __init__(self, app: Frame, handle: Callable[[Callable[[], None]], None]) -> None:
        self._app, self._handle = app, handle
        self.settings = Settings()

    def apply(self) -> None:
        """Take up the saved settings."""
        self.settings = self._app.store.get(SETTINGS, "main") or Settings()
        code = self._wanted_language()
        if code == "en":
            use_language(code)
        elif code != language():
            self._app.host.load(
                catalogue_path(code),
                lambda arrived: self._handle(lambda: self._catalogue_loaded(code, arrived)),
            )
        self._set_look()

    def _wanted_language(self) -> str:
        return best_language([self.settings.language, *self._app.host.languages()])

    def _catalogue_loaded(self, code: str, arrived: bool) -> None:
        # Another may have been chosen meanwhile.
        if code != self._wanted_language():
            return
        if arrived:
            use_language(code)
            self._set_look()
        else:
            self._app.notify(_("That language could not be loaded. Check the connection."))

    def _set_look(self) -> None:
        self._app.host.set_look(language(), self.settings.theme, self.settings.text)

    def do_settings(self, _value: str) -> None:
        self._app.dialog = lambda: settings_sheet(self.settings, self._app.host.phone)

    def do_set(self, value: str) -> None:
        name, _, choice = value.partition(":")
        self.change(**{name: choice or not getattr(self.settings, name)})

    def change(self, **change: Any) -> None:
        now = int(self._app.host.now().timestamp())
        self._app.store.update(
            SETTINGS, "main", lambda old: (old or Settings()).choose(now, **change)
        )
        self.apply()

"""The settings dialog, which opens over any screen."""

from typing import Any

from yut.app.frame import Frame
from yut.core.i18n import language, languages, use_language
from yut.play.settings import SETTINGS, Settings
from yut.ui.settings import settings_sheet


class SettingsSheet:
    def __init__(self, app: Frame) -> None:
        self._app = app
        self.settings = Settings()

    def apply(self) -> None:
        """Take up the saved settings."""
        host, known = self._app.host, languages()
        self.settings = self._app.store.get(SETTINGS, "main") or Settings()
        wanted = (self.settings.language, *(tag.split("-")[0].lower() for tag in host.languages()))
        chosen = next((code for code in wanted if code in known), "en")
        if chosen != language():
            use_language(chosen)
        host.set_look(language(), self.settings.theme, self.settings.text)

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

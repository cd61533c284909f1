"""Telling the player when saves are at risk: unwritten, inside a chat app, or not for keeps."""

from yut.app.frame import Frame
from yut.play.settings import TOLD
from yut.ui.html import Html
from yut.ui.storage_warnings import chat_app_strip, persistence_strip, unsaved_strip


class StorageWarnings:
    def __init__(self, app: Frame) -> None:
        self._app = app
        self._advice = ""
        self._up = False
        # Whether the browser has agreed to keep the saves, once it has been asked.
        self.kept: bool | None = None
        if app.host.phone.chat_app:
            self._advise("chat-app")

    def ask(self, advise: bool = True) -> None:
        """There is now something to lose."""

        def answered(kept: bool) -> None:
            self.kept = kept
            phone = self._app.host.phone
            # A chat app has had its own advice, and Home goes on giving it.
            if advise and not (kept or phone.installed or phone.chat_app):
                self._advise("keeping")

        if self.kept is None:
            self._app.host.keep_storage(self._app.bind(answered))
        else:
            answered(self.kept)

    def strip(self, mid_animation: bool) -> Html | None:
        if not self._app.store.saving:
            return unsaved_strip()
        # Advice may follow a win, and must not give one away. Once up it stays, so nothing jumps.
        self._up = bool(self._advice) and (self._up or not mid_animation)
        if not self._up:
            return None
        chat_app = self._app.host.phone.chat_app
        return chat_app_strip(chat_app) if chat_app else persistence_strip()

    def do_dismiss_advice(self, _value: str = "") -> None:
        self._advice, self._up = "", False

    def move_on(self) -> None:
        """Advice goes with the screen on which it was seen."""
        if self._up:
            self.do_dismiss_advice()

    def _advise(self, advice: str) -> None:
        if not self._app.store.get(TOLD, advice):
            self._advice = advice
            self._app.store.put(TOLD, advice, True)

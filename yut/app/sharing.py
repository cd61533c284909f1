"""Getting text, files and pictures off the device, by whatever way the browser has."""

from collections.abc import Callable
from importlib import import_module

from yut.app.frame import Frame
from yut.app.host import Shared
from yut.core.i18n import _
from yut.ui.html import Html
from yut.ui.sharing import FileOptions, file_buttons, file_sheet, picture_sheet, text_sheet

_QR = "yut.ui.qr"


class Sharing:
    def __init__(self, app: Frame) -> None:
        self._app = app
        # The file on offer: its name, its content, and a line to go with a picture.
        self._file: Callable[[], tuple[str, str | bytes, str]] = lambda: ("", "", "")

    def share(self, text: str) -> None:
        """By the share sheet, else the clipboard, else as text to select."""
        self._app.host.share(text, self._outcome(text, _("Copied. Paste it to a friend.")))

    def copy(self, text: str, copied: str = "") -> None:
        self._app.host.copy(text, self._outcome(text, copied or _("Copied.")))

    def offer_file(self, name: str, text: str) -> None:
        self._app.dialog = lambda: file_sheet(name, self.buttons(name, lambda: text))

    def buttons(self, name: str, text: Callable[[], str]) -> Html:
        """The ways to save a file, for a screen that shows them itself."""
        self._file = lambda: (name, text(), "")
        return file_buttons(self._ways())

    def offer_picture(self, name: str, svg: str, text: str) -> None:
        """It is shown first: a browser opens its share sheet only straight after a tap."""

        def sheet(png: bytes) -> Html:
            self._file = lambda: (name, png, text)
            return picture_sheet(png, text, self._ways())

        def drawn(png: bytes | None) -> None:
            if png:
                self._app.dialog = lambda: sheet(png)
            else:
                self._app.notify(_("This browser could not make the picture."))
                self.share(text)

        self._app.host.draw_picture(svg, self._app.bind(drawn))

    def offer_qr(self, link: str, sheet: Callable[[Html], Html]) -> None:
        """Show a link's QR code, in the dialog that `sheet` puts round it."""

        def show() -> None:
            code = import_module(_QR).qr_code(link)
            self._app.dialog = lambda: sheet(code)

        self._app.load(_QR, show)

    def do_save_file(self, _value: str) -> None:
        name, content, _text = self._file()
        self._app.host.download(name, content)

    def do_share_file(self, _value: str) -> None:
        def shared(outcome: Shared) -> None:
            if outcome == "failed":
                self._app.notify(_("The file could not be shared. Try another way."))

        host, (name, content, text) = self._app.host, self._file()
        # Given both, WhatsApp and Slack on iOS take the text and drop the picture.
        host.share_file(
            name, content, "" if host.phone.kind == "ios" else text, self._app.bind(shared)
        )

    def do_copy_file(self, _value: str) -> None:
        _name, content, text = self._file()
        self.copy(content if isinstance(content, str) else text)

    def _ways(self) -> FileOptions:
        host = self._app.host
        # A chat app's browser takes a download and does nothing with it.
        return FileOptions(download=not host.phone.chat_app, share=host.can_share_files())

    def _outcome(self, text: str, copied: str) -> Callable[[Shared], None]:
        def tell(outcome: Shared) -> None:
            if outcome == "copied":
                self._app.notify(copied, brief=True)
            elif outcome == "failed":
                self._app.dialog = lambda: text_sheet(text)

        return self._app.bind(tell)

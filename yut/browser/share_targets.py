"""The ways in which text, files and pictures leave the page, and files come in."""

from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import quote

from pyscript import document, window

from yut.app.host import Shared
from yut.browser.bridge import listen, plain, settled

_KEEP_ADDRESS_MS = 60_000


def _array(data: bytes) -> Any:
    array = window.Uint8Array.new(len(data))
    array.assign(data)
    return array


def _file(name: str, content: str | bytes) -> Any:
    if isinstance(content, str):
        return window.File.new(window.Array.of(content), name, plain({"type": "text/plain"}))
    return window.File.new(window.Array.of(_array(content)), name, plain({"type": "image/png"}))


def _with_file(file: Any, text: str = "") -> Any:
    data = plain({"text": text} if text else {})
    data.files = window.Array.of(file)
    return data


def _read(body: Any, then: Callable[[bytes | None], None]) -> None:
    settled(body.arrayBuffer(), lambda data, error: then(None if error else data.to_bytes()))


@cache
def _shares_files() -> bool:
    asks = getattr(window.navigator, "canShare", None)
    return bool(asks and window.navigator.canShare(_with_file(_file("yut.txt", "yut"))))


class ShareTargets:
    def __init__(self, later: Callable[[float, Callable[[], None]], None]) -> None:
        self._later = later
        self._sheet_up = False
        self._to_copy: str | None = None
        listen(document, "copy", self._fill_clipboard)
        self._chosen: Callable[[Any], None] = lambda file: None
        self._picker = document.createElement("input")
        self._picker.type = "file"
        listen(self._picker, "change", lambda _: self._chosen(self._picker.files.item(0)))
        # Some phones never say that their sheet has closed, once it has led to another app.
        listen(document, "visibilitychange", lambda _: setattr(self, "_sheet_up", False))

    def copy(self, text: str, then: Callable[[Shared], None]) -> None:
        def written(_: object, refused: object) -> None:
            then("copied" if not refused or self._copy_by_command(text) else "failed")

        if getattr(window.navigator, "clipboard", None):
            settled(window.navigator.clipboard.writeText(text), written)
        else:
            written(None, True)

    def _copy_by_command(self, text: str) -> bool:
        """Android's web views refuse `writeText`, and still obey the older command."""
        self._to_copy = text
        done = document.execCommand("copy") and self._to_copy is None
        self._to_copy = None
        return bool(done)

    def _fill_clipboard(self, event: Any) -> None:
        if self._to_copy is not None:
            event.clipboardData.setData("text/plain", self._to_copy)
            event.preventDefault()
            self._to_copy = None

    def share(self, text: str, then: Callable[[Shared], None]) -> None:
        def shared(outcome: Shared) -> None:
            self.copy(text, then) if outcome == "failed" else then(outcome)

        if getattr(window.navigator, "share", None):
            self._open_sheet(plain({"text": text}), shared)
        else:
            self.copy(text, then)

    def can_share_files(self) -> bool:
        return _shares_files()

    def share_file(
        self, name: str, content: str | bytes, text: str, then: Callable[[Shared], None]
    ) -> None:
        self._open_sheet(_with_file(_file(name, content), text), then)

    def _open_sheet(self, data: Any, then: Callable[[Shared], None]) -> None:
        def closed(_: object, error: BaseException | None) -> None:
            self._sheet_up = False
            declined = getattr(error, "name", "") in ("AbortError", "InvalidStateError")
            then("cancelled" if declined else "failed" if error else "shared")

        if not self._sheet_up:
            self._sheet_up = True
            settled(window.navigator.share(data), closed)

    def download(self, name: str, content: str | bytes) -> None:
        anchor = document.createElement("a")
        anchor.href = address = window.URL.createObjectURL(_file(name, content))
        anchor.download = name
        anchor.click()
        self._later(_KEEP_ADDRESS_MS, lambda: window.URL.revokeObjectURL(address))

    def draw_picture(self, svg: str, then: Callable[[bytes | None], None]) -> None:
        image = window.Image.new()
        image.src = "data:image/svg+xml;charset=utf-8," + quote(svg)

        def decoded(_: object, error: BaseException | None) -> None:
            if error:
                then(None)
                return
            canvas = window.OffscreenCanvas.new(image.naturalWidth, image.naturalHeight)
            canvas.getContext("2d").drawImage(image, 0, 0)
            settled(
                canvas.convertToBlob(),
                lambda png, failed: then(None) if failed else _read(png, then),
            )

        settled(image.decode(), decoded)

    def print_page(self) -> None:
        window.print()

    def open_window(self, route: str) -> None:
        # With no opener it gets a process of its own, and so cannot slow this window's taps.
        window.open(route, "_blank", "popup,noopener,width=1280,height=720")

    def decode(self, data: bytes, encoding: str) -> str:
        return str(window.TextDecoder.new(encoding).decode(_array(data)))

    def choose_file(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        # An empty file is false to Pyodide, as all is whose size is 0.
        def chosen(file: Any) -> None:
            if not hasattr(file, "size"):
                return
            if file.size > most_bytes:
                then(None)
            else:
                _read(file, lambda data: then(data or b""))

        self._chosen = chosen
        self._picker.value = ""
        self._picker.click()

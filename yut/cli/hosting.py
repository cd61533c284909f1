"""Serve the built site on this machine, or copy it out for a static host."""

import contextlib
import functools
import gzip
import shutil
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from yut.core.errors import YutError
from yut.core.i18n import N_, _

_PACKAGE = Path(__file__).resolve().parent.parent
# Not `mimetypes`: it reads the system's tables, and some of those get scripts wrong.
_COMPRESSIBLE = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_TYPES = {**_COMPRESSIBLE, ".png": "image/png", ".woff2": "font/woff2"}


def site_folder() -> Path:
    """The site that came in the wheel, or else the one that a checkout has built."""
    for folder in (_PACKAGE / "site", _PACKAGE.parent / "_site"):
        if (folder / "index.html").is_file():
            return folder
    raise YutError(
        "site-not-built", N_("The site is not built yet. Run “python3 build.py” in the checkout.")
    )


def serve(port: int) -> None:
    """Serve the site to this machine until Ctrl+C. Port 0 takes any free one."""
    folder = site_folder()
    try:
        server = Server(folder, port, Handler)
    except (OSError, OverflowError) as error:
        raise YutError(
            "port-refused",
            N_("Cannot serve on port {port}: {reason}. Choose another with --port."),
            port=port,
            reason=_reason(error),
        ) from error
    with server, contextlib.suppress(KeyboardInterrupt):
        url = f"http://localhost:{server.server_port}/"
        print(_("Play at {url} (Ctrl+C stops the server)", url=url), flush=True)
        server.serve_forever()


def export(folder: Path) -> None:
    """Copy the site into a new or empty folder, or over an earlier export."""
    site = site_folder()
    try:
        if folder.exists() and not _is_export(folder) and any(folder.glob("[!.]*")):
            raise YutError(
                "folder-in-use",
                N_("{folder} holds other files. Choose a new or empty folder."),
                folder=folder,
            )
        if folder.resolve() != site.resolve():
            shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    except OSError as error:
        raise YutError(
            "folder-refused",
            N_("Cannot write the site to {folder}: {reason}."),
            folder=folder,
            reason=_reason(error),
        ) from error


def _is_export(folder: Path) -> bool:
    return any(folder.glob("assets/yut-*.bin"))


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).rstrip(".")


@functools.lru_cache(maxsize=64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    cache_control = "no-cache"

    def address(self) -> str | None:
        """The file asked for, relative to the site's root."""
        path = unquote(urlsplit(self.path).path)
        return (path + "index.html" if path.endswith("/") else path).lstrip("/")

    def do_GET(self) -> None:
        address = self.address()
        content = None if address is None else self.server.read(address)
        if address is None or content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        suffix = Path(address).suffix
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES.get(suffix, "application/octet-stream"))
        if suffix in _COMPRESSIBLE and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", self.cache_control)
        self.end_headers()
        if self.command == "GET":
            self.send_body(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002 - the base's name
        """A player has no use for a line about every file."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int, handler: type[Handler]) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder = folder

    def read(self, address: str) -> bytes | None:
        """The content of a file of the site. Nothing outside its folder is ever read."""
        try:
            path = (self.folder / address).resolve()
            return path.read_bytes() if path.is_relative_to(self.folder.resolve()) else None
        except (OSError, ValueError):
            return None

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser that leaves in mid-download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            sys.excepthook(*sys.exc_info())

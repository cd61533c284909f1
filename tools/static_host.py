"""A stand-in for GitHub Pages: a sub-path, gzip, ten minutes of HTTP cache, and a log."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from yut.cli.hosting import Handler, Server

PREFIX = "/family/yut/"


@dataclass(frozen=True)
class Transfer:
    address: str
    size: int


class _Handler(Handler):
    server: "StaticHost"
    cache_control = "max-age=600"

    def address(self) -> str | None:
        address = super().address() or ""
        return address.removeprefix(PREFIX[1:]) if address.startswith(PREFIX[1:]) else None

    def parse_request(self) -> bool:
        if (parsed := super().parse_request()) and not self.server.compresses:
            del self.headers["Accept-Encoding"]
        return parsed

    def send_body(self, body: bytes) -> None:
        address = self.address() or ""
        if self.server.stalls(address):
            self.wfile.write(body[: len(body) // 2])
            body = body[len(body) // 2 :]
            while self.server.stalls(address):
                time.sleep(0.05)
        if self.server.cuts_off(address):
            body = body[: len(body) // 2]
            self.close_connection = True
        self.server.transfers.append(Transfer(address, len(body)))
        super().send_body(body)


class StaticHost(Server):
    """Serves inside a `with` block. Set `folder` to publish another build at the same address."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, 0, _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.transfers: list[Transfer] = []
        self.compresses = True
        # Whether the line drops half way through this file.
        self.cuts_off: Callable[[str], bool] = lambda address: False
        # Whether it hangs there instead, for as long as this stays true.
        self.stalls: Callable[[str], bool] = lambda address: False
        # Files to serve beside the folder's.
        self.extras: dict[str, bytes] = {}

    def read(self, address: str) -> bytes | None:
        return self.extras.get(address) or super().read(address)

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.stalls = lambda address: False
        self.shutdown()
        self.server_close()

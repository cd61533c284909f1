"""Calls across to JavaScript that would leak a proxy each if made carelessly."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from pyodide.ffi import JsException
from pyscript import fetch, window
from pyscript.ffi import create_proxy


def plain(value: object) -> Any:
    """A value as plain JavaScript objects and arrays."""
    return window.JSON.parse(json.dumps(value))


def listen(target: Any, event: str, handler: Callable[[Any], None]) -> None:
    """Listen for the life of the page. PyScript's `when` would import its whole HTML library."""
    target.addEventListener(event, create_proxy(handler))


def settled(promise: Any, then: Callable[[Any, BaseException | None], None] | None = None) -> None:
    """Call back with a promise's value and error. With no callback, a refusal is ignored."""

    def done(future: Any) -> None:
        error = future.exception()
        if then:
            then(None if error else future.result(), error)

    promise.add_done_callback(done)


def load(module: str, then: Callable[[bool], None]) -> None:
    """Get the code that importing `module` needs, then say whether it came."""
    if window.yutCode.has(module):
        then(True)
    else:
        settled(window.yutCode.load(module), lambda _, error: then(error is None))


def find_update(then: Callable[[Any], None]) -> None:
    settled(window.yutUpdate.find(), lambda update, _error: then(update))


def take_update(note: str) -> None:
    settled(window.yutUpdate.take(note))


def fetch_file(path: str, then: Callable[[bytes | None], None]) -> None:
    """Get a file of the package that is in no pack."""
    reading = asyncio.ensure_future(_read(getattr(window.yutFiles, path)))
    settled(reading, lambda data, _error: then(data))


async def _read(address: str) -> bytes | None:
    kept = None
    # Where there is no service worker, only the page can look among the files on the device.
    with suppress(JsException, AttributeError):
        kept = await window.caches.match(address)
    if kept:
        return bytes((await kept.arrayBuffer()).to_bytes())
    response = await fetch(address)
    return bytes(await response.arrayBuffer()) if response.ok else None


class Timers:
    """Timers share their proxies."""

    def __init__(self) -> None:
        self._due: dict[int, Callable[[], None]] = {}
        self._ids = count()
        self._ring = create_proxy(lambda timer: self._due.pop(timer)())
        self._painting: list[Callable[[], None]] = []
        self._frame = create_proxy(self._on_frame)
        # Nested timeouts wait 4 ms each, which would slow a search; messages do not.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(lambda event: self._due.pop(event.data)())

    def after_paint(self, then: Callable[[], None]) -> None:
        if not self._painting:
            window.requestAnimationFrame(self._frame)
        self._painting.append(then)

    def _on_frame(self, _time: float) -> None:
        while self._painting:
            self.later(0, self._painting.pop(0))

    def later(self, ms: float, then: Callable[[], None]) -> None:
        timer = next(self._ids)
        self._due[timer] = then
        if ms > 0:
            window.setTimeout(self._ring, ms, timer)
        else:
            self._channel.port2.postMessage(timer)

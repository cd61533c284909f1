"""localStorage, whose every use can be refused."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from yut.play.store import PREFIX


@contextmanager
def _local() -> Iterator[Any]:
    try:
        yield window.localStorage
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from None


def note_route() -> None:
    """For the reading pages' way back."""
    with suppress(JsException, AttributeError):
        window.sessionStorage.setItem(f"{PREFIX}route", window.location.hash)


class LocalStorage:
    def __init__(self) -> None:
        # A backup reads thousands of saves, and each JavaScript object that Python touches is dear.
        self._get = window.Function.new("key", "return localStorage.getItem(key)")

    def get(self, key: str) -> str | None:
        try:
            value = self._get(key)
        except JsException as error:
            raise OSError(str(error)) from None
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _local() as storage:
            storage.setItem(key, value)

    def remove(self, key: str) -> None:
        with _local() as storage:
            storage.removeItem(key)

    def keys(self) -> list[str]:
        with _local() as storage:
            return list(window.Object.keys(storage).to_py())

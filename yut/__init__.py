"""Yut Nori: five games, their computer players and their screens. See docs/package/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from yut.core.errors import BadPosition, BadRecord, IllegalAction, YutError

__version__ = "2.0.0"

__all__ = [
    "BadPosition",
    "BadRecord",
    "Daily",
    "Game",
    "IllegalAction",
    "View",
    "YutError",
    "analyse",
    "choose",
    "match",
]

if TYPE_CHECKING:
    from yut.api import Game
    from yut.play.computer import analyse, choose
    from yut.play.daily import Daily
    from yut.play.match import match
    from yut.play.view import View
else:
    # Imported on first use, since the page runs this file before any screen of its own.
    _HOMES = {
        "Daily": "yut.play.daily",
        "Game": "yut.api",
        "View": "yut.play.view",
        "analyse": "yut.play.computer",
        "choose": "yut.play.computer",
        "match": "yut.play.match",
    }

    def __getattr__(name: str) -> object:
        if name == "env":
            return import_module("yut.env")
        if name not in _HOMES:
            raise AttributeError(f"module 'yut' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

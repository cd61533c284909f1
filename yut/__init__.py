"""Yut Nori: five games, their computer players and their screens. See docs/api.md."""

from yut.api import Game
from yut.core.errors import BadPosition, BadRecord, IllegalAction, YutError
from yut.play.computer import analyse, choose
from yut.play.daily.run import Daily

__version__ = "1.0.0"

__all__ = [
    "BadPosition",
    "BadRecord",
    "Daily",
    "Game",
    "IllegalAction",
    "YutError",
    "analyse",
    "choose",
]

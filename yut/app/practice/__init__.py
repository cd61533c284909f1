"""Practice's routes."""

from typing import Any

from yut.app.practice.hub import DailyPuzzle, Hub, open_mistake
from yut.app.practice.position import PositionScreen
from yut.app.screen import Route
from yut.play.practice.puzzles import ATTEMPTS
from yut.play.store import Shelf

ROUTES: dict[str, Route] = {
    "practice": Hub,
    "practice/puzzle": DailyPuzzle,
    "practice/mistakes": open_mistake,
    "position": PositionScreen,
}
SHELVES: tuple[Shelf[Any], ...] = (ATTEMPTS,)

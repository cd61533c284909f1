"""Practice's routes."""

from typing import Any

from yut.app.practice.hub import DailyPuzzle, Hub, open_drill, open_mistake
from yut.app.practice.position import PositionScreen
from yut.app.shell import Route
from yut.play.practice.drills import DRILLS
from yut.play.practice.mistakes import ANSWERS_SEEN
from yut.play.practice.puzzles import ATTEMPTS
from yut.play.store import Shelf

ROUTES: dict[str, Route] = {
    "practice": Hub.open,
    "practice/puzzle": DailyPuzzle,
    "practice/theme": open_drill,
    "practice/mistakes": open_mistake,
    "position": PositionScreen,
}
SHELVES: tuple[Shelf[Any], ...] = (ATTEMPTS, DRILLS, ANSWERS_SEEN)

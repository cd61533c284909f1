"""The routes of review, practice and statistics."""

from yut.app.shell import Route
from yut.features.study.screens.open_review import open_replay, open_review
from yut.features.study.screens.position import PositionScreen
from yut.features.study.screens.practice import (
    DailyPuzzle,
    PracticeScreen,
    open_drill,
    open_mistake,
)
from yut.features.study.screens.statistics import Statistics

ROUTES: dict[str, Route] = {
    "review": open_review,
    "replay": open_replay,
    "statistics": Statistics.open,
    "practice": PracticeScreen.open,
    "practice/puzzle": DailyPuzzle,
    "practice/theme": open_drill,
    "practice/mistakes": open_mistake,
    "position": PositionScreen,
}

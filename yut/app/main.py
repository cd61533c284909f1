"""Every route and every shelf: the whole app, short of a browser."""

from functools import partial
from typing import Any

from yut.app import daily, practice, review
from yut.app.backup import BackupScreen
from yut.app.home import Home
from yut.app.host import Host
from yut.app.lesson import Lesson
from yut.app.screen import Route
from yut.app.shell import App
from yut.app.statistics import Statistics
from yut.app.table import routes as table
from yut.play.settings import SETTINGS
from yut.play.store import Shelf

SHELVES: tuple[Shelf[Any], ...] = (
    SETTINGS,
    *daily.SHELVES,
    *table.SHELVES,
    *review.SHELVES,
    *practice.SHELVES,
)

ROUTES: dict[str, Route] = {
    "": Home,
    "lesson": Lesson,
    "backup": partial(BackupScreen, SHELVES),
    **daily.ROUTES,
    **table.ROUTES,
    **review.ROUTES,
    **practice.ROUTES,
    "statistics": Statistics,
}


def make_app(host: Host) -> App:
    return App(host, ROUTES)

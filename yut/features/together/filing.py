"""Bringing a finished game to the archive, away from the table."""

from collections.abc import Iterator

from yut.app.shell import App
from yut.features.together.model.games import GAMES, MODE
from yut.shared.table.model.saved_game import file_unfiled


def filing(app: App) -> Iterator[None]:
    file_unfiled(app.store, GAMES, MODE)
    yield

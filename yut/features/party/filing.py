"""Bringing a party's finished games to the archive, away from the table."""

from collections.abc import Iterator

from yut.app.shell import App
from yut.features.party.model.games import file_all_games


def filing(app: App) -> Iterator[None]:
    file_all_games(app.store, app.host.now())
    yield

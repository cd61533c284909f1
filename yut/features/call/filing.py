"""Bringing to the archive the calls that ended while storage was full."""

from collections.abc import Iterator

from yut.app.shell import App
from yut.features.call.model.storage import CALLS, MODE
from yut.shared.table.model.saved_game import file_unfiled


def filing(app: App) -> Iterator[None]:
    file_unfiled(app.store, CALLS, MODE)
    yield

"""Bringing to the archive the calls that ended while storage was full."""

from collections.abc import Iterator

from yut.app.shell import App
from yut.features.call.model.storage import CALLS, file_call


def filing(app: App) -> Iterator[None]:
    for saved in app.store.items(CALLS).values():
        file_call(app.store, saved)
        yield

"""Games that ended while storage was full reach the archive without being opened again."""

from collections.abc import Generator

from yut.app.shell import App
from yut.features.registry import parts
from yut.shared.table.model.saved_game import file_unfiled

_FILING = parts("filing")


def filing_finished(app: App) -> Generator[None, None, None]:
    file_unfiled(app.store)
    for part in _FILING:
        yield from part.filing(app)

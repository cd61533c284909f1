"""Games that ended while storage was full reach the archive without being opened again."""

from collections.abc import Generator

from yut.app.apart.filing import file_copies
from yut.app.shell import App
from yut.app.today.filing import ended_game, file_run, saved_runs
from yut.play.party.sittings import file_games
from yut.play.table.sitting import file_unfiled


def filing_finished(app: App) -> Generator[None, None, None]:
    file_unfiled(app.store)
    file_games(app.store, app.host.now())
    file_copies(app)
    for run in saved_runs(app):
        if game := ended_game(run):
            file_run(app, run, game)
        yield

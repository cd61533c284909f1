"""Games of Today's table that have ended, and have yet to be scored."""

from collections.abc import Iterator

from yut.app.host import fresh_id
from yut.app.shell import App
from yut.core.errors import BadRecord
from yut.features.today.model.score import TODAY
from yut.play.archive import archive, key_of
from yut.play.game import Game
from yut.play.today.game import SEATS, replay
from yut.shared.calendar.model.run_log import RunLog
from yut.shared.calendar.model.saves import FIRST, SavedRun
from yut.shared.table.model.saved_game import SavedGame

MODE = "today"


def saved_runs(app: App) -> Iterator[SavedRun]:
    run_log = RunLog(TODAY, app.store, app.host.now)
    for date in app.store.keys(TODAY.runs):
        yield from sorted(run_log.unfinished(date), key=lambda run: run.ended)


def ended_game(run: SavedRun) -> Game | None:
    try:
        game = replay(run.date, run.code)
    except BadRecord:
        return None
    return None if game.winner is None else game


def file_run(app: App, run: SavedRun, game: Game) -> None:
    """A run has no id, so the archive is searched for its moves."""
    if not key_of(app.store, game):
        saved_game = SavedGame(fresh_id(app.host), SEATS, "")
        archive(app.store, saved_game, game, app.host.now().date(), MODE, run.after != FIRST)


def filing(app: App) -> Iterator[None]:
    for run in saved_runs(app):
        if game := ended_game(run):
            file_run(app, run, game)
        yield

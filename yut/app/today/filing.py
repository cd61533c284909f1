"""Games of Today's table that have ended, and have yet to be scored."""

from collections.abc import Iterator

from yut.app.host import fresh_id
from yut.app.shell import App
from yut.core.errors import BadRecord
from yut.play.days.diary import Diary
from yut.play.days.shelves import FIRST, SavedRun
from yut.play.game import Game
from yut.play.table.archive import archive, key_of
from yut.play.table.sitting import Sitting
from yut.play.today.game import SEATS, replay
from yut.play.today.marks import TODAY

OCCASION = "today"


def saved_runs(app: App) -> Iterator[SavedRun]:
    diary = Diary(TODAY, app.store, app.host.now)
    for date in app.store.keys(TODAY.runs):
        yield from sorted(diary.unfinished(date), key=lambda run: run.ended)


def ended_game(run: SavedRun) -> Game | None:
    try:
        game = replay(run.date, run.code)
    except BadRecord:
        return None
    return None if game.winner is None else game


def file_run(app: App, run: SavedRun, game: Game) -> None:
    """A run has no id, so the archive is searched for its moves."""
    if not key_of(app.store, game):
        sitting = Sitting(fresh_id(app.host), SEATS, "")
        archive(app.store, sitting, game, app.host.now().date(), OCCASION, run.after != FIRST)

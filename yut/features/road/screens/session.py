"""A run that is open in this tab, kept in step with its save."""

from yut.app.host import fresh_id
from yut.app.shell import App
from yut.core.slices import finish
from yut.features.road.model.run import Run, Terms
from yut.features.road.model.saving import brought_up_to, replaying
from yut.features.road.model.storage import RUNS, SavedRun, latest_first, tidy_up

ROUTE = "#/road"


def _now(app: App) -> int:
    return int(app.host.now().timestamp())


def _stands(saved: SavedRun) -> tuple[int, str, str]:
    """A finished run may have lost its choices since."""
    return saved.played, saved.ending, "" if saved.ending else saved.choices


def begin(app: App, terms: Terms, saved: SavedRun | None = None, rival: str = "") -> None:
    """Make a run the one that `#/road` opens: `saved`, or else a new one."""
    latest = max((run.touched for run in latest_first(app.store)), default=0)
    if saved is None:
        tidy_up(app.store)
        saved = SavedRun(fresh_id(app.host), *terms)
    touched = max(_now(app), latest + 1)
    app.store.put(RUNS, saved.id, saved._replace(touched=touched, rival=rival or saved.rival))


class RunSession:
    def __init__(self, app: App, saved: SavedRun, run: Run) -> None:
        self.app, self.saved, self.run = app, saved, run

    def save(self) -> None:
        self.saved = brought_up_to(self.saved, self.run, _now(self.app))
        self.app.store.put(RUNS, self.saved.id, self.saved)

    def play(self, action: str) -> None:
        self.run.play(action)
        self.save()
        if self.run.over:
            self.app.storage_warnings.ask()

    def catch_up(self) -> bool:
        """Take up what another tab has saved, if it has. Returns whether it had."""
        store, mine = self.app.store, self.saved
        theirs = store.get(RUNS, mine.id)
        if theirs is None or _stands(theirs) == _stands(mine):
            return False
        if opened := finish(store.opening(RUNS, mine.id, replaying)):
            self.saved, self.run = opened
        return bool(opened)

    @property
    def left_behind(self) -> bool:
        """Whether another tab has given the run up, or ended it and begun the next."""
        return bool(self.saved.ending) and not self.run.over

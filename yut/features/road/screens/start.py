"""Before a run: choosing a road, and the book."""

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import _
from yut.features.road.model.edition import EDITIONS, LATEST
from yut.features.road.model.run import Terms
from yut.features.road.model.saving import terms_of
from yut.features.road.model.storage import (
    RUNS,
    SavedRun,
    latest_first,
    progress,
    tries_at,
    weekly_seed,
)
from yut.features.road.screens.session import ROUTE, begin
from yut.features.road.views.book import book
from yut.features.road.views.start import start
from yut.features.road.views.words import share_text, title
from yut.ui.html import Html
from yut.ui.widgets import confirm_sheet


def share(app: App, saved: SavedRun) -> None:
    """The link names its edition, and so gives the same road after a rebalance."""
    first_try = all(run.id >= saved.id for run in tries_at(app.store, saved.seed))
    beat = saved.results if saved.ending in ("won", "lost") and first_try else None
    route = write_route(
        "road", seed=saved.seed, year=saved.year, kit=saved.kit, beat=beat, v=saved.edition
    )
    app.sharing.share(f"{share_text(saved, first_try)}\n{app.host.address()}{route}")


class Start(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._edition, reached = EDITIONS[LATEST], progress(app.store)
        self._kit, self._year = Terms("").kit, 1
        if last := next(iter(latest_first(app.store)), None):
            kit = self._edition.kits.get(last.kit)
            if kit and kit.runs <= reached.finished:
                self._kit = kit.id
            self._year = min(max(last.year, 1), reached.year + 1, len(self._edition.years))

    def title(self) -> str:
        return title()

    def _week(self) -> Terms:
        return Terms(weekly_seed(self.app.host.now().date()))

    def view(self) -> Html:
        store = self.app.store
        first = next(iter(tries_at(store, self._week().seed)), None)
        runs = [run for run in latest_first(store) if run.played]
        return start(self._edition, progress(store), self._kit, self._year, runs, first)

    def do_kit(self, kit: str) -> None:
        self._kit = kit

    def do_year(self, year: str) -> None:
        self._year = int(year)

    def act(self, action: str) -> None:
        if action == "begin":
            self._open(Terms(self.app.host.fresh_seed(), self._year, self._kit))

    def do_weekly(self, _value: str) -> None:
        week = self._week()
        going = (run for run in tries_at(self.app.store, week.seed) if not run.ending)
        self._open(week, next(going, None))

    def do_take_up(self, run: str) -> None:
        if saved := self.app.store.get(RUNS, run):
            self._open(terms_of(saved), saved)

    def _open(self, terms: Terms, saved: SavedRun | None = None) -> None:
        begin(self.app, terms, saved)
        self.app.go(ROUTE, replace=True)

    def do_share_run(self, run: str) -> None:
        if saved := self.app.store.get(RUNS, run):
            share(self.app, saved)

    def do_ask_to_give_up(self, run: str) -> None:
        detail = _("It cannot be taken up again. What you found stays in the book.")
        self.app.dialog = lambda: confirm_sheet(
            _("Give up this run?"), detail, _("Give up"), "give-up", run
        )

    def do_give_up(self, run: str) -> None:
        self.app.dialog = None
        if (saved := self.app.store.get(RUNS, run)) and not saved.ending:
            self.app.store.put(RUNS, run, saved._replace(ending="given-up"))


class Book(Screen):
    def title(self) -> str:
        return _("The book")

    def view(self) -> Html:
        return book(EDITIONS[LATEST], progress(self.app.store))

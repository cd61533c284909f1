"""The road's routes."""

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.features.road.model.saving import read_terms, replaying, terms_of
from yut.features.road.model.storage import RUNS, are_results, under_way
from yut.features.road.screens.run import screen_for
from yut.features.road.screens.session import ROUTE, RunSession, begin
from yut.features.road.screens.start import Book, Start


def _opening(app: App) -> Reading:
    """The run that was played last. A damaged one is set aside."""
    for saved in under_way(app.store):
        if opened := (yield from app.store.opening(RUNS, saved.id, replaying)):
            return screen_for(RunSession(app, *opened))
    return Start(app, {})


def road(app: App, query: Query) -> Screen:
    if "seed" in query:
        terms, rival = read_terms(query), query.get("beat", "")
        same = next((run for run in under_way(app.store) if terms_of(run) == terms), None)
        begin(app, terms, same, rival if are_results(rival) else "")
        # A reload must go on with the run, and not begin it again once it is over.
        app.host.set_route(ROUTE, True)
    return open_sliced(app, _opening(app))


ROUTES: dict[str, Route] = {"road": road, "road/start": Start, "road/book": Book}

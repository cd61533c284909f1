"""Reviewing games between frames: one for its review, or all that have no report yet."""

from collections.abc import Generator

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.sage import with_sage
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.features.study.model.past_games import (
    PastGame,
    load_game,
    past_games,
    reading_past,
    ungraded,
)
from yut.features.study.screens.filing import filing_finished
from yut.features.study.views.statistics import grading_offer
from yut.shared.coach.model.analysis import Review, review
from yut.shared.coach.model.reports import file_report
from yut.shared.coach.screens.reviewing import in_slices
from yut.ui.html import Child


class PastScreen(Screen):
    """A screen about past games, which can grade those that were never reviewed."""

    def __init__(self, app: App, query: Query, games: list[PastGame]) -> None:
        super().__init__(app, query)
        self.games = games
        self._queue: list[PastGame] = []
        self._asked = 0
        self._done: float | None = None
        self._steps: Generator[bool, None, Review] | None = None

    @classmethod
    def open(cls, app: App, query: Query) -> Screen:
        """Its route."""

        def reading() -> Reading:
            yield from filing_finished(app)
            return cls(app, query, (yield from reading_past(app.store)))

        return open_sliced(app, reading(), N_("Working it out…"))

    def refresh(self) -> None:
        self.games = past_games(self.app.store)

    def grading(self) -> Child:
        return grading_offer(len(ungraded(self.games)), self._done)

    def do_grade(self, _value: str = "") -> None:
        self.do_stop_grading()
        self._queue = ungraded(self.games)
        self._asked, self._done = len(self._queue), 0.0
        self._grade_next()

    def do_stop_grading(self, _value: str = "") -> None:
        if self._steps:
            self._steps.close()
        self._queue, self._done = [], None

    def _grade_next(self) -> None:
        """The latest first, since those matter most if the player stops it."""
        queue, app = self._queue, self.app
        if not queue:
            self._done = None
            return
        key = queue.pop().key
        try:
            game, seats = load_game(app.store, key)
        except YutError as error:
            app.notify(error.worded())
            app.later(0, self._grade_next)
            return

        def note(done: float) -> None:
            self._done = (self._asked - len(queue) - 1 + done) / self._asked

        def graded(seen: Review) -> None:
            file_report(app.store, key, game, seats, seen)
            self.refresh()
            self._grade_next()

        def begin() -> None:
            if self._queue is queue:
                self._steps = in_slices(review(game), note)
                app.work(self._steps, graded)

        with_sage(app, game.rules, begin, self.do_stop_grading)

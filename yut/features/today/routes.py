"""Today's table as a game of the day."""

from collections.abc import Callable, Generator
from contextlib import suppress

from yut.app.frame import Query
from yut.app.sage import with_sage
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import BadRecord
from yut.core.i18n import N_
from yut.features.today.filing import ended_game, file_run, saved_runs
from yut.features.today.model.score import TODAY, TodayScore
from yut.features.today.model.scoring import COMPUTERS, computer_entry, marks_of
from yut.features.today.screens.result import TodayResult, review_route
from yut.features.today.screens.table import TodayTable
from yut.features.today.views.result import review_link
from yut.features.today.views.words import WORDS
from yut.play.run_codes import unfinished_run
from yut.play.today.game import RULES, encode, new_game, replay
from yut.shared.calendar.model.challenge import linked_code, read_challenge
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.calendar.screens.day import Day, DayScreens
from yut.shared.calendar.screens.routes import day_routes
from yut.ui.html import Child


class TodayScreens(DayScreens[TodayScore]):
    game, words = TODAY, WORDS

    def __init__(self) -> None:
        # Their games take a phone some seconds, so each date's are played once a visit.
        self._computers: dict[str, dict[str, Finish[TodayScore]]] = {}

    def run_screen(self, day: Day[TodayScore], code: str | None) -> Screen:
        try:
            return TodayTable(day, replay(day.date, code) if code else new_game(day.date))
        except BadRecord as error:
            day.app.notify(error.worded())
            day.run_log.give_up(day.date)
            return day.screen()

    def result_screen(self, day: Day[TodayScore]) -> Screen:
        return TodayResult(day)

    def fresh_code(self, date: str) -> str:
        return encode(new_game(date))

    def read_challenge(self, date: str, query: Query) -> Finish[TodayScore]:
        game = replay(date, linked_code(query), check_rival=True)
        if game.winner is None:
            raise unfinished_run()
        challenge = read_challenge(date, query, Origin.WAITING, TodayScore(0, 0, 0))
        if not challenge.first_try:
            raise BadRecord("not-first", N_("Only a first try counts at Today's table."))
        return challenge

    def story(self, entry: Finish[TodayScore]) -> Child:
        return review_link(review_route(entry))

    def find_computers(
        self, app: App, date: str, then: Callable[[list[Finish[TodayScore]]], None]
    ) -> None:
        known = self._computers.setdefault(date, {})

        def go_on() -> None:
            then(list(known.values()))
            if who := next((who for who in COMPUTERS if who not in known), None):
                with_sage(app, RULES, lambda: app.work(computer_entry(date, who), found))

        def found(entry: Finish[TodayScore]) -> None:
            known[entry.name] = entry
            go_on()

        go_on()

    def fill_in_scores(self, day: Day[TodayScore], then: Callable[[], None]) -> None:
        """The player's games that have ended, and then the challenges."""
        run_log, ranking, app = day.run_log, day.ranking, day.app
        ended = [(run, game) for run in saved_runs(app) if (game := ended_game(run))]
        waiting = ranking.waiting()

        def steps() -> Generator[bool | None, None, None]:
            for run, game in ended:
                score = yield from marks_of(game)
                with app.store.in_order():
                    file_run(app, run, game)
                    run_log.finish(run.date, run.code, score)
                then()
                yield True
            for entry in waiting:
                with suppress(BadRecord):
                    ranking.settle(entry, (yield from marks_of(replay(entry.date, entry.code))))
                then()
                yield True

        if ended or waiting:
            with_sage(app, RULES, lambda: app.work(steps(), lambda _none: None))


ROUTES = day_routes(TodayScreens())

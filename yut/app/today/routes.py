"""Today's table as a game of the day."""

from collections.abc import Callable, Generator
from contextlib import suppress

from yut.app.days.day import Day, Feature
from yut.app.days.routes import day_routes
from yut.app.frame import Query
from yut.app.sage import with_sage
from yut.app.screen import Screen
from yut.app.shell import App
from yut.app.today.filing import ended_game, file_run, saved_runs
from yut.app.today.result import TodayResult, review_route
from yut.app.today.table import TodayTable
from yut.core.errors import BadRecord
from yut.core.i18n import N_
from yut.play.days.challenge import linked_code, read_challenge
from yut.play.days.codes import unfinished_run
from yut.play.days.finishes import Finish, Origin
from yut.play.today.game import RULES, encode, new_game, replay
from yut.play.today.marks import TODAY, Marks
from yut.play.today.scoring import COMPUTERS, computer_entry, marks_of
from yut.ui.html import Child
from yut.ui.today.result import review_link
from yut.ui.today.words import WORDS


class TodayFeature(Feature[Marks]):
    game, words = TODAY, WORDS

    def __init__(self) -> None:
        # Their games take a phone some seconds, so each date's are played once a visit.
        self._computers: dict[str, dict[str, Finish[Marks]]] = {}

    def run_screen(self, day: Day[Marks], code: str | None) -> Screen:
        try:
            return TodayTable(day, replay(day.date, code) if code else new_game(day.date))
        except BadRecord as error:
            day.app.notify(error.worded())
            day.diary.give_up(day.date)
            return day.screen()

    def result_screen(self, day: Day[Marks]) -> Screen:
        return TodayResult(day)

    def fresh_code(self, date: str) -> str:
        return encode(new_game(date))

    def read_challenge(self, date: str, query: Query) -> Finish[Marks]:
        game = replay(date, linked_code(query), check_rival=True)
        if game.winner is None:
            raise unfinished_run()
        challenge = read_challenge(date, query, Origin.WAITING, Marks(0, 0, 0))
        if not challenge.first_try:
            raise BadRecord("not-first", N_("Only a first try counts at Today's table."))
        return challenge

    def story(self, entry: Finish[Marks]) -> Child:
        return review_link(review_route(entry))

    def find_computers(
        self, app: App, date: str, then: Callable[[list[Finish[Marks]]], None]
    ) -> None:
        known = self._computers.setdefault(date, {})

        def go_on() -> None:
            then(list(known.values()))
            if who := next((who for who in COMPUTERS if who not in known), None):
                with_sage(app, RULES, lambda: app.work(computer_entry(date, who), found))

        def found(entry: Finish[Marks]) -> None:
            known[entry.name] = entry
            go_on()

        go_on()

    def work_out(self, day: Day[Marks], then: Callable[[], None]) -> None:
        """The player's games that have ended, and then the challenges."""
        diary, ranking, app = day.diary, day.ranking, day.app
        ended = [(run, game) for run in saved_runs(app) if (game := ended_game(run))]
        waiting = ranking.waiting()

        def steps() -> Generator[bool | None, None, None]:
            for run, game in ended:
                marks = yield from marks_of(game)
                with app.store.in_order():
                    file_run(app, run, game)
                    diary.finish(run.date, run.code, marks)
                then()
                yield True
            for entry in waiting:
                with suppress(BadRecord):
                    ranking.settle(entry, (yield from marks_of(replay(entry.date, entry.code))))
                then()
                yield True

        if ended or waiting:
            with_sage(app, RULES, lambda: app.work(steps(), lambda _none: None))


ROUTES = day_routes(TodayFeature())
SHELVES = TODAY.shelves

"""Daily as a game of the day. All that comes after a run is imported only then."""

from collections.abc import Callable

from yut.app.daily.run import RunScreen
from yut.app.days.day import Day, Feature
from yut.app.days.routes import day_routes
from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App
from yut.play.daily.codes import encode, replay
from yut.play.daily.run import Daily
from yut.play.daily.tally import DAILY, Tally
from yut.play.days.challenge import linked_code, read_challenge
from yut.play.days.codes import unfinished_run
from yut.play.days.finishes import Finish, Origin
from yut.play.days.shelves import PLAYER
from yut.ui.daily.words import DailyWording
from yut.ui.html import Child


class DailyFeature(Feature[Tally]):
    game, words = DAILY, DailyWording()

    def run_screen(self, day: Day[Tally], code: str | None) -> Screen:
        run = replay(day.date, code) if code else Daily(day.date)
        if not run.over:
            return RunScreen(day, run)
        # Storage was full when this run ended, and its result was not stored.
        day.diary.finish(day.date, encode(run), Tally.of(run))
        return self.result_screen(day)

    def result_screen(self, day: Day[Tally]) -> Screen:
        from yut.app.daily.result import DailyResult

        return DailyResult(day)

    def fresh_code(self, date: str) -> str:
        return encode(Daily(date))

    def read_challenge(self, date: str, query: Query) -> Finish[Tally]:
        run = replay(date, linked_code(query))
        if not run.over:
            raise unfinished_run()
        return read_challenge(date, query, Origin.CHALLENGE, Tally.of(run))

    def story(self, entry: Finish[Tally]) -> Child:
        from yut.ui.daily.turns import run_story

        return run_story(entry)

    def find_computers(
        self, app: App, date: str, then: Callable[[list[Finish[Tally]]], None]
    ) -> None:
        from yut.play.daily.par import computers

        app.work(computers(date), then)


ROUTES = day_routes(DailyFeature())
SHELVES = (*DAILY.shelves, PLAYER)

"""Daily as a game of the day. All that comes after a run is imported only then."""

from collections.abc import Callable

from yut.app.frame import Query
from yut.app.screen import Screen
from yut.app.shell import App
from yut.features.daily.model.codes import encode, replay
from yut.features.daily.model.score import DAILY, DailyScore
from yut.features.daily.screens.run import RunScreen
from yut.features.daily.views.words import DailyWording
from yut.play.daily import Daily
from yut.play.run_codes import unfinished_run
from yut.shared.calendar.model.challenge import linked_code, read_challenge
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.calendar.screens.day import Day, DayScreens
from yut.shared.calendar.screens.routes import day_routes
from yut.ui.html import Child


class DailyScreens(DayScreens[DailyScore]):
    game, words = DAILY, DailyWording()

    def run_screen(self, day: Day[DailyScore], code: str | None) -> Screen:
        run = replay(day.date, code) if code else Daily(day.date)
        if not run.over:
            return RunScreen(day, run)
        # Storage was full when this run ended, and its result was not stored.
        day.run_log.finish(day.date, encode(run), DailyScore.of(run))
        return self.result_screen(day)

    def result_screen(self, day: Day[DailyScore]) -> Screen:
        from yut.features.daily.screens.result import DailyResult

        return DailyResult(day)

    def fresh_code(self, date: str) -> str:
        return encode(Daily(date))

    def read_challenge(self, date: str, query: Query) -> Finish[DailyScore]:
        run = replay(date, linked_code(query))
        if not run.over:
            raise unfinished_run()
        return read_challenge(date, query, Origin.CHALLENGE, DailyScore.of(run))

    def story(self, entry: Finish[DailyScore]) -> Child:
        from yut.features.daily.views.turns import run_story

        return run_story(entry)

    def find_computers(
        self, app: App, date: str, then: Callable[[list[Finish[DailyScore]]], None]
    ) -> None:
        from yut.features.daily.model.par import computers

        app.work(computers(date), then)


ROUTES = day_routes(DailyScreens())

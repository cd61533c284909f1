"""After the day's game: its score, its luck, and its one move to remember."""

from yut.app.links import write_route
from yut.app.sage import with_sage
from yut.core.names import clean_name
from yut.features.today.model.score import TodayScore
from yut.features.today.model.scoring import move_of_the_day
from yut.features.today.views import result as ui
from yut.features.today.views.words import share_text
from yut.play import replay as replay_codes
from yut.play.today.game import PLAYER, RULES, SEATS, replay
from yut.shared.board.views.roster import Roster
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.screens.day import Day
from yut.shared.calendar.screens.result import ResultScreen
from yut.shared.calendar.views.result import result_screen
from yut.shared.calendar.views.words import entry_name
from yut.shared.coach.model.analysis import Review, review
from yut.shared.coach.screens.reviewing import in_slices
from yut.shared.coach.views.step import ReviewedGame
from yut.ui.html import Html


def review_route(entry: Finish[TodayScore], at: int | None = None) -> str:
    """The game in the review, with its player's name if it has one."""
    seats = list(SEATS)
    if entry.name or not entry.own:
        seats[PLAYER] = seats[PLAYER]._replace(name=clean_name(entry_name(entry)))
    code = replay_codes.encode(replay(entry.date, entry.code), tuple(seats))
    return write_route("replay", g=code, at=at)


class TodayResult(ResultScreen[TodayScore]):
    def __init__(self, day: Day[TodayScore]) -> None:
        super().__init__(day)
        self._take_up()
        self._computers_sought = self._stuck = False

    def enter(self) -> None:
        super().enter()
        self._review()

    def share_text(self) -> str:
        return share_text(self.result)

    def view(self) -> Html:
        result = self.result
        verdict = self.verdict(ui.is_fine(result.figures), ui.headline(result))
        par = not self._stuck and ui.par_card(self.words, result, self.computers)
        reviewed = not self._stuck and ui.review_cards(self._reviewed, self._done)
        ranking = self.ranking_card(computers_play=not self._stuck)
        columns = (verdict, par), ranking, (reviewed, self.calendar_card())
        return result_screen(self.words, result.date, columns, data_position=self._game.position)

    def do_run(self, index: str) -> None:
        super().do_run(index)
        self._take_up()
        self._review()

    def _take_up(self) -> None:
        self._game = replay(self.result.date, self.result.code)
        self._reviewed: ui.Reviewed | None = None
        self._done = 0.0

    def _review(self) -> None:
        app, game, result = self.app, self._game, self.result

        def note(done: float) -> None:
            if self._game is game:
                self._done = done

        def reviewed(seen: Review) -> None:
            if self._game is game:
                at = move_of_the_day(seen)
                story = ReviewedGame(game, Roster(RULES, SEATS), seen)
                self._reviewed = ui.Reviewed(story, at, review_route(result, at))
            if not self._computers_sought:
                self._computers_sought = True
                self.find_computers()

        def stuck() -> None:
            self._stuck = True

        self._stuck = False
        with_sage(app, RULES, lambda: app.work(in_slices(review(game), note), reviewed), stuck)

"""The day's game, at the table."""

from yut.app.sage import with_sage
from yut.core.i18n import _
from yut.features.today.filing import MODE
from yut.features.today.model.score import TodayScore
from yut.features.today.views import table as ui
from yut.features.today.views.result import stamp_grade
from yut.features.today.views.words import score_text, share_text
from yut.play.archive import key_of
from yut.play.game import Game
from yut.play.today.game import RULES, SEATS, encode, replay
from yut.shared.board.views.scene import Scene
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.model.saves import FIRST
from yut.shared.calendar.screens.day import Day
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.screens.game_mode import GameMode, new_saved_game
from yut.shared.table.screens.screen import Table
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child

# Scoring waits for the end of the game to be seen.
_CHEERING_MS = 2000


class Today(GameMode):
    """Its save is the run log's, which holds the game as a code."""

    name = MODE
    hints = undo = False

    def __init__(self, day: Day[TodayScore], game: Game) -> None:
        super().__init__(day.app, new_saved_game(day.app, game, SEATS), game)
        saved = day.run_log.saved(day.date)
        self.day, self.replaying = day, saved.after != FIRST if saved else day.finished
        if self.saved_game.over:
            self.saved_game = self._as_filed(self.saved_game, game)
        self._code = encode(game)
        self._result: Finish[TodayScore] | None = None
        # Whether the player is waiting for the score, and whether Sage could not be fetched.
        self._asked = self._stuck = False

    def title(self) -> str:
        return self.day.feature.words.title(self.day.date)

    def load(self) -> SavedGame | None:
        run_log, date = self.day.run_log, self.day.date
        latest = run_log.saved(date) or next(reversed(run_log.results(date)), None)
        # The end card stays, whatever other game of this date is under way.
        if latest is None or latest.code == self._code or self.game.winner is not None:
            return self.saved_game
        self._code = latest.code
        game = replay(date, latest.code)
        saved_game = self.saved_game.with_game(game)
        return self._as_filed(saved_game, game) if saved_game.over else saved_game

    def _as_filed(self, saved_game: SavedGame, game: Game) -> SavedGame:
        """A game that ended on another visit or in another tab keeps the id that it had there."""
        return saved_game._replace(id=key_of(self.app.store, game) or saved_game.id)

    def save(self) -> None:
        self._code = encode(self.game)
        self.day.save(self._code, over=self.game.winner is not None)

    def add_to(self, scene: Scene) -> None:
        if not self.game.history:
            scene.banner = ui.welcome(self.day.rival)
        if self.replaying and self.game.winner is None:
            scene.tools = ui.way_back(), scene.tools

    def menu(self) -> Child:
        return ui.menu(self.day.calendar.route(self.day.date, "ranking"))

    def ending(self) -> Ending:
        label = _("Scoring…") if self._asked else _("See my score")
        return Ending(label, "result", ui.end_note(self._result, self._stuck))

    def finished(self) -> None:
        self.app.later(_CHEERING_MS * self.app.animator.pace, self.score)

    def do_result(self, _value: str = "") -> None:
        self._asked = True
        self.take_in_score()
        if not self._result:
            self.score()

    def do_share_game(self, _value: str) -> None:
        """In place of the table's picture and replay link, which would give the throws away."""
        if self._result:
            self.day.share(self._result, share_text(self._result))
        else:
            self.do_result()

    def take_in_score(self) -> None:
        day = self.day
        day.read_saves()
        results = [result for result in day.run_log.results(day.date) if result.code == self._code]
        waiting = any(run.code == self._code for run in day.run_log.unfinished(day.date))
        if results and not waiting and not self._result:
            self._result = results[-1]
            self.app.host.announce(score_text(self._result.figures))
        if self._result and self._asked:
            self.app.show(day.feature.result_screen(day))
            self.app.animator.perform(stamp_grade(self._result.figures))

    def score(self) -> None:
        def stuck() -> None:
            self._asked, self._stuck = False, True

        self._stuck = False
        with_sage(
            self.app,
            RULES,
            lambda: self.day.feature.fill_in_scores(self.day, self.take_in_score),
            stuck,
        )


class TodayTable(Table):
    def __init__(self, day: Day[TodayScore], game: Game) -> None:
        self._today = Today(day, game)
        super().__init__(self._today)

    def parts(self) -> tuple[object, ...]:
        return *super().parts(), self._today.day

    def enter(self) -> None:
        super().enter()
        self._today.day.enter(self._today.take_in_score)
        if self.game.winner is not None:
            self._today.score()

    def choose(self, action: str) -> None:
        if self.game.history or not self._today.day.rolls_over(played=False):
            super().choose(action)

    def refresh(self) -> None:
        over = self.game.winner is not None
        if over or not self._today.day.rolls_over(bool(self.game.history)):
            super().refresh()
            self._today.take_in_score()

"""Hints and undo, as far as the occasion allows them."""

from collections.abc import Callable

from yut.app.board.screen import BoardScreen
from yut.app.table.coach import Coach
from yut.app.table.occasion import Occasion
from yut.app.table.saving import keep
from yut.core.i18n import _
from yut.play.table.sitting import undo_depth
from yut.ui.board.scene import Scene
from yut.ui.table.sheets import help_sheet


class Help:
    def __init__(
        self, screen: BoardScreen, occasion: Occasion, taken_back: Callable[[], None]
    ) -> None:
        self._screen, self._app, self._occasion = screen, screen.app, occasion
        self._taken_back = taken_back
        self.coach = Coach(screen, occasion.sitting, self._note_hint) if occasion.hints else None

    def start_afresh(self) -> None:
        """Another game has taken this one's place."""
        if self.coach:
            self.coach.start_afresh(self._occasion.sitting)

    def follow(self) -> None:
        """The position has changed."""
        if self.coach:
            self.coach.follow()

    def advise(self, scene: Scene) -> None:
        if self.coach:
            self.coach.advise(scene)

    def undo_depth(self) -> int:
        occasion, sitting = self._occasion, self._occasion.sitting
        if not occasion.undo or (sitting.over and sitting.table):
            return 0
        return undo_depth(occasion.game, sitting.seats, self._app.preferences.settings.auto_move)

    def _asks_first(self, do: str, answer: str) -> bool:
        """The first help at a table costs stars, so it waits for a yes."""
        costly = self._occasion.help_costs_stars() and not self._occasion.game.marks and not answer
        self._app.dialog = (lambda: help_sheet(do)) if costly else None
        return costly

    def do_undo(self, answer: str = "") -> None:
        if self._screen.overtaken() or not (depth := self.undo_depth()):
            return
        if self._asks_first("undo", answer):
            return
        self._occasion.game.undo(depth)
        keep(self._occasion)
        self._taken_back()
        self._app.host.announce(f"{_('Taken back.')} {self._screen.heading()}")

    def do_hint(self, answer: str = "") -> None:
        choosing = len(self._screen.cursor.actions) > 1
        if self.coach and choosing and not self._asks_first("hint", answer):
            self.coach.hint()

    def do_coach(self, _value: str) -> None:
        if self.coach:
            self.coach.open()

    def do_coach_shows(self, name: str) -> None:
        if self.coach:
            self.coach.toggle(name)

    def do_tutor(self, answer: str) -> None:
        if self.coach:
            self.coach.answer_tutor(answer)

    def _note_hint(self) -> None:
        if "hint" not in self._occasion.game.marks and not self._screen.overtaken():
            self._occasion.game.mark("hint")
            keep(self._occasion)

"""Hints, undo and the helper, as far as the game mode allows them."""

from collections.abc import Callable

from yut.core.i18n import _, join_sentences
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.scene import Scene
from yut.shared.table.screens.coach import Coach
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.screens.saving import keep
from yut.shared.table.views.sheets import help_sheet
from yut.shared.table.views.small_hands import helpers_sheet


class Help:
    def __init__(self, screen: BoardScreen, mode: GameMode, reset: Callable[[], None]) -> None:
        self._screen, self._app, self._mode = screen, screen.app, mode
        self._reset = reset
        self.coach = Coach(screen, mode.saved_game, self._note_hint) if mode.hints else None

    def start_afresh(self) -> None:
        """Another game has taken this one's place."""
        if self.coach:
            self.coach.start_afresh(self._mode.saved_game)

    def follow(self) -> None:
        """The position has changed."""
        if self._screen.cursor.offer:
            self._note_hint()
        if self.coach:
            self.coach.follow()

    def advise(self, scene: Scene) -> None:
        if self.coach:
            self.coach.advise(scene)

    def undo_depth(self) -> int:
        mode, saved_game = self._mode, self._mode.saved_game
        if not mode.undo or (saved_game.over and saved_game.table):
            return 0
        return mode.undo_depth()

    def _asks_first(self, do: str, answer: str) -> bool:
        """The first help at a table costs stars, so it waits for a yes."""
        costly = self._mode.help_costs_stars() and not self._mode.game.marks and not answer
        self._app.dialog = (lambda: help_sheet(do)) if costly else None
        return costly

    def do_undo(self, answer: str = "") -> None:
        if self._screen.overtaken() or not (depth := self.undo_depth()):
            return
        if self._asks_first("undo", answer):
            return
        self._mode.take_back(depth)
        keep(self._mode)
        self._reset()
        self._app.host.announce(join_sentences(_("Taken back."), self._screen.heading()))

    def do_hint(self, answer: str = "") -> None:
        choosing = len(self._screen.cursor.actions) > 1
        if self.coach and choosing and not self._asks_first("hint", answer):
            self.coach.hint()

    def do_helpers(self, _value: str) -> None:
        self._app.dialog = lambda: helpers_sheet(self._screen.roster, self._mode.help_costs_stars())

    def do_helper_for(self, player: str) -> None:
        mode = self._mode
        if self._screen.overtaken():
            return
        seats = list(mode.saved_game.seats)
        seats[int(player)] = seats[int(player)]._replace(helper=not seats[int(player)].helper)
        mode.saved_game = mode.saved_game._replace(seats=tuple(seats))
        keep(mode)
        self._reset()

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
        if "hint" not in self._mode.game.marks and not self._screen.overtaken():
            self._mode.game.mark("hint")
            keep(self._mode)

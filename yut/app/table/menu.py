"""The table's menu, and the dialogs behind it."""

from yut.app.table.board_screen import BoardScreen
from yut.play.table.fairness import tallies
from yut.play.table.sitting import Sitting
from yut.race.events import TurnBegan
from yut.ui.table import sheets
from yut.ui.table.bookends import read_opening
from yut.ui.table.sitting import menu
from yut.ui.table.words import narrate


class MenuScreen(BoardScreen):
    """Nothing here changes the game."""

    sitting: Sitting

    def do_menu(self, _value: str) -> None:
        self.app.dialog = lambda: menu(self.sitting, self.game, self.app.host.can_fill_screen())

    def do_rules(self, _value: str) -> None:
        self.app.dialog = lambda: sheets.rules_sheet(self.cast, self.app.store.saving)

    def do_log(self, _value: str) -> None:
        self.app.dialog = lambda: sheets.log_sheet(
            self.cast, self._log(), read_opening(self.cast, self.game.opening)
        )

    def _log(self) -> list[tuple[int, list[str]]]:
        turns: list[tuple[int, list[str]]] = []
        fresh = True
        for played in self.game.history:
            if fresh:
                turns.append((played.before.turn, []))
            turns[-1][1].extend(narrate(self.cast, self.game.player_in(played.before), played))
            fresh = any(isinstance(event, TurnBegan) for event in played.events)
        return turns

    def do_fairness(self, _value: str) -> None:
        game = self.game
        drawn = any(played.drawn for played in game.history)
        self.app.dialog = lambda: sheets.fairness_sheet(self.cast, game.seed, tallies(game), drawn)

    def do_save_record(self, _value: str) -> None:
        self.app.host.download(f"yut-{self.sitting.id}.txt", self.sitting.record)

    def do_full_screen(self, _value: str) -> None:
        self.app.dialog = None
        self.app.host.toggle_full_screen()

"""The table's menu, and the dialogs behind it."""

from yut.app.board.screen import BoardScreen
from yut.app.table.occasion import Occasion
from yut.play.table.fairness import tallies
from yut.race.events import TurnBegan
from yut.ui.board.start_card import read_start
from yut.ui.board.words import narrate
from yut.ui.table import sheets
from yut.ui.table.sitting import menu


class Menu:
    """Nothing here changes the game."""

    def __init__(self, screen: BoardScreen, occasion: Occasion) -> None:
        self._screen, self._app, self._occasion = screen, screen.app, occasion

    def do_menu(self, _value: str) -> None:
        occasion, can_fill = self._occasion, self._app.host.can_fill_screen()
        self._app.dialog = lambda: menu(occasion.hints, can_fill, occasion.menu())

    def do_rules(self, _value: str) -> None:
        self._app.dialog = lambda: sheets.rules_sheet(self._screen.roster, self._app.store.saving)

    def do_log(self, _value: str) -> None:
        screen = self._screen
        self._app.dialog = lambda: sheets.log_sheet(
            screen.roster,
            screen.game.state,
            self._log(),
            read_start(screen.roster, screen.game.opening),
        )

    def _log(self) -> list[tuple[int, list[str]]]:
        roster, game = self._screen.roster, self._screen.game
        turns: list[tuple[int, list[str]]] = []
        fresh = True
        for played in game.history:
            if fresh:
                turns.append((played.before.turn, []))
            turns[-1][1].extend(narrate(roster, game.player_in(played.before), played))
            fresh = any(isinstance(event, TurnBegan) for event in played.events)
        return turns

    def do_fairness(self, _value: str) -> None:
        roster, counts = self._screen.roster, tallies(self._screen.game)
        self._app.dialog = lambda: sheets.fairness_sheet(
            roster, counts, self._occasion.proof(roster)
        )

    def do_save_record(self, _value: str) -> None:
        sitting = self._occasion.sitting
        self._app.sharing.offer_file(f"yut-{sitting.id}.txt", sitting.record)

    def do_full_screen(self, _value: str) -> None:
        self._app.dialog = None
        self._app.host.toggle_full_screen()

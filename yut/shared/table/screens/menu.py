"""The table's menu, and the dialogs behind it."""

from yut.race.events import TurnBegan
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.board.views.start_card import read_start
from yut.shared.board.views.words import narrate
from yut.shared.table.model.fairness import result_counts
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.screens.layout import Layout
from yut.shared.table.views import sheets
from yut.shared.table.views.saved_game import menu


class Menu:
    """Nothing here changes the game."""

    def __init__(self, screen: BoardScreen, mode: GameMode, layout: Layout) -> None:
        self._layout = layout
        self._screen, self._app, self._mode = screen, screen.app, mode

    def do_menu(self, _value: str) -> None:
        mode, can_fill = self._mode, self._app.host.can_fill_screen()
        self._app.dialog = lambda: menu(mode.hints, can_fill, (self._layout.menu(), mode.menu()))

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
        roster, counts = self._screen.roster, result_counts(self._screen.game)
        self._app.dialog = lambda: sheets.fairness_sheet(roster, counts, self._mode.proof(roster))

    def do_save_record(self, _value: str) -> None:
        saved_game = self._mode.saved_game
        self._app.sharing.offer_file(f"yut-{saved_game.id}.txt", saved_game.record)

    def do_full_screen(self, _value: str) -> None:
        self._app.dialog = None
        self._app.host.toggle_full_screen()

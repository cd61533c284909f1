"""The table's own game modes: a game for its own sake, and one of the seven tables."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.i18n import _
from yut.features.tables.views import star_verdict
from yut.play.campaign import SAGE_TABLE
from yut.play.game import Game
from yut.play.seats import Seat
from yut.shared.table.addresses import route_of
from yut.shared.table.model.saved_game import SAVED_GAMES, SavedGame, put_in_slot, take_up_other
from yut.shared.table.model.setup import new_game
from yut.shared.table.screens.drivers import Computer, Driver
from yut.shared.table.screens.game_mode import GameMode, new_saved_game
from yut.shared.table.views.saved_game import Ending
from yut.shared.table.views.sheets import replace_sheet
from yut.shared.table.views.table_names import table_name
from yut.ui.html import Child
from yut.ui.rule_sets import title
from yut.ui.widgets import button, icon, link


class FreePlay(GameMode):
    save_kind = SAVED_GAMES

    def __init__(self, app: App, saved_game: SavedGame, game: Game | None = None) -> None:
        super().__init__(app, saved_game, game)
        self.key = saved_game.slot

    def title(self) -> str:
        return title(self.game.rules)

    def save(self) -> None:
        self.saved_game = put_in_slot(self.app.store, SAVED_GAMES, self.key, self.saved_game)

    def _set_up(self) -> str:
        return write_route("new", rules=self.saved_game.rules)

    def _start_again(self) -> Child:
        do = "restart" if self.saved_game.under_way else "replace"
        return button(icon("rotate-ccw"), _("Start again"), do=do)

    def menu(self) -> Child:
        return self._start_again(), link(icon("users"), _("New game"), href=self._set_up())

    def ending(self) -> Ending:
        return Ending(
            _("Rematch"), "replace", buttons=link(icon("users"), _("Set-up"), href=self._set_up())
        )

    def finished(self) -> None:
        # From now on the link that began it would begin another.
        self.app.host.set_route(route_of(self.saved_game), True)

    def do_restart(self, _value: str) -> None:
        self.app.dialog = lambda: replace_sheet("close")

    def rematch(self) -> GameMode:
        app, old = self.app, self.saved_game
        game = new_game(self.game.rules, app.host.fresh_seed(), self.game.handicap)
        saved_game = new_saved_game(app, game, old.seats)._replace(table=old.table)
        app.host.set_route(route_of(saved_game), True)
        return mode_of(app, saved_game)


class SevenTables(FreePlay):
    back = "#/tables"

    def title(self) -> str:
        return table_name(self.saved_game.table)

    def driver(self, seat: Seat) -> Driver:
        # Sage's star is not for beating anyone else.
        return Computer(seat.who, stand_in=False) if seat.computer else super().driver(seat)

    def menu(self) -> Child:
        return self._start_again()

    def help_costs_stars(self) -> bool:
        return self.saved_game.table < SAGE_TABLE

    def ending(self) -> Ending:
        table = self.saved_game.table
        verdict = star_verdict(table, self.game)
        if table < SAGE_TABLE and self.game.winner == 0:
            again = button(icon("rotate-ccw"), _("Rematch"), do="replace")
            return Ending(_("Next table"), "next-table", verdict, again)
        return Ending(_("Rematch"), "replace", verdict)

    def do_next_table(self, _value: str) -> None:
        # In this table's place, so that Back leads to the map.
        self.app.go(write_route("tables", table=self.saved_game.table + 1), replace=True)


def take_up(app: App, slot: str, index: int) -> None:
    if chosen := take_up_other(app.store, SAVED_GAMES, slot, index):
        app.go(route_of(chosen))


def mode_of(app: App, saved_game: SavedGame, game: Game | None = None) -> GameMode:
    return (SevenTables if saved_game.table else FreePlay)(app, saved_game, game)

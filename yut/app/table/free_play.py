"""The table's own occasions: a game for its own sake, and one of the seven tables."""

from yut.app.links import write_route
from yut.app.shell import App
from yut.app.table.drivers import Computer, Driver
from yut.app.table.occasion import Occasion, new_sitting
from yut.app.table.status import route_of
from yut.core.i18n import _
from yut.play.game import Game
from yut.play.seats import Seat
from yut.play.table import campaign
from yut.play.table.setup import new_game
from yut.play.table.sitting import SITTINGS, Sitting, file_sitting
from yut.ui.campaign import star_verdict, table_name
from yut.ui.html import Child
from yut.ui.rule_sets import title
from yut.ui.table.sheets import replace_sheet
from yut.ui.table.sitting import Ending
from yut.ui.widgets import button, icon, link


class FreePlay(Occasion):
    shelf = SITTINGS

    def __init__(self, app: App, sitting: Sitting, game: Game | None = None) -> None:
        super().__init__(app, sitting, game)
        self.key = sitting.slot

    def title(self) -> str:
        return title(self.game.rules)

    def save(self) -> None:
        store = self.app.store
        saved = store.get(SITTINGS, self.key)
        self.sitting = self.sitting._replace(others=saved.others if saved else ())
        with store.in_order():
            if saved and saved.id != self.sitting.id:
                file_sitting(store, saved)
            super().save()

    def _set_up(self) -> str:
        return write_route("new", rules=self.sitting.rules)

    def _start_again(self) -> Child:
        do = "restart" if self.sitting.under_way else "replace"
        return button(icon("rotate-ccw"), _("Start again"), do=do)

    def menu(self) -> Child:
        return self._start_again(), link(icon("users"), _("New game"), href=self._set_up())

    def ending(self) -> Ending:
        return Ending(
            _("Rematch"), "replace", buttons=link(icon("users"), _("Set-up"), href=self._set_up())
        )

    def finished(self) -> None:
        # From now on the link that began it would begin another.
        self.app.host.set_route(route_of(self.sitting), True)

    def do_restart(self, _value: str) -> None:
        self.app.dialog = lambda: replace_sheet("close")

    def rematch(self) -> Occasion:
        app, old = self.app, self.sitting
        game = new_game(self.game.rules, app.host.fresh_seed())
        sitting = new_sitting(app, game, old.seats)._replace(table=old.table)
        app.host.set_route(route_of(sitting), True)
        return occasion_of(app, sitting)


class SevenTables(FreePlay):
    back = "#/tables"

    def title(self) -> str:
        return table_name(self.sitting.table)

    def driver(self, seat: Seat) -> Driver:
        # Sage's star is not for beating anyone else.
        return Computer(seat.who, stand_in=False) if seat.computer else super().driver(seat)

    def menu(self) -> Child:
        return self._start_again()

    def help_costs_stars(self) -> bool:
        return self.sitting.table < campaign.SAGE_TABLE

    def ending(self) -> Ending:
        table = self.sitting.table
        verdict = star_verdict(table, self.game)
        if table < campaign.SAGE_TABLE and self.game.winner == 0:
            again = button(icon("rotate-ccw"), _("Rematch"), do="replace")
            return Ending(_("Next table"), "next-table", verdict, again)
        return Ending(_("Rematch"), "replace", verdict)

    def do_next_table(self, _value: str) -> None:
        # In this table's place, so that Back leads to the map.
        self.app.go(write_route("tables", table=self.sitting.table + 1), replace=True)


def take_up(app: App, slot: str, index: int) -> None:
    """Open one of the other games that a backup brought. The slot's own game joins them."""
    saved = app.store.open(SITTINGS, slot)
    if saved and index < len(saved.others):
        chosen = saved.others[index]
        others = tuple(game for game in saved.games if game.under_way and game != chosen)
        with app.store.in_order():
            file_sitting(app.store, saved)
            app.store.put(SITTINGS, slot, chosen._replace(others=others))
        app.go(route_of(chosen))


def occasion_of(app: App, sitting: Sitting, game: Game | None = None) -> Occasion:
    return (SevenTables if sitting.table else FreePlay)(app, sitting, game)

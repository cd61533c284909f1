"""The routes that lead to a board game. None replaces a game under way without asking."""

from collections.abc import Callable
from functools import partial

from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError, quote
from yut.core.i18n import _
from yut.core.names import clean_name
from yut.core.spelling import tidy
from yut.features.tables.screens.modes import mode_of, take_up
from yut.features.tables.screens.setup import SetupScreen
from yut.features.tables.views import tables_map
from yut.play import campaign
from yut.play.game import Game
from yut.play.named_rules import NamedRules
from yut.race.actions import Action
from yut.race.options import make_rules, rule_set
from yut.race.rules import RULE_SETS
from yut.shared.table.addresses import route_of
from yut.shared.table.model.linked_game import linked_game
from yut.shared.table.model.saved_game import (
    SAVED_GAMES,
    TABLES,
    SavedGame,
    checking_saved_game,
    file_saved_game,
    file_unfiled,
)
from yut.shared.table.screens.game_mode import new_saved_game
from yut.shared.table.screens.screen import Table
from yut.shared.table.views.sheets import other_games, replace_sheet
from yut.ui.html import Html

Saved = tuple[SavedGame, Game]


class TablesMap(Screen):
    def title(self) -> str:
        return _("Seven tables")

    def enter(self) -> None:
        # From here a table means a new game, not the last one's end. That is in the archive.
        store = self.app.store
        saved = store.get(SAVED_GAMES, TABLES)
        if not (saved and saved.over):
            return
        with store.in_order():
            file_saved_game(store, saved)
            if saved.others:
                store.put(SAVED_GAMES, TABLES, saved.others[0]._replace(others=saved.others[1:]))
            else:
                store.remove(SAVED_GAMES, TABLES)

    def view(self) -> Html:
        saved = self.app.store.get(SAVED_GAMES, TABLES)
        playing = saved.table if saved and saved.under_way else 0
        return tables_map(campaign.bests(self.app.store), playing, other_games(saved))

    def do_take_up(self, index: str) -> None:
        take_up(self.app, TABLES, int(index))


class AskToReplace(Table):
    """The game under way, held still while the player chooses between it and a new one."""

    def __init__(self, app: App, saved: Saved, new: SavedGame) -> None:
        super().__init__(mode_of(app, *saved))
        self._new = new

    def enter(self) -> None:
        self.app.dialog = lambda: replace_sheet("close")

    def offered(self) -> list[Action]:
        return []

    def refresh(self) -> None:
        """Whichever is chosen is read afresh."""

    def dialog_closed(self) -> None:
        self.app.go(route_of(self.saved_game), replace=True)

    def do_replace(self, _value: str = "") -> None:
        self.app.show(_table(self.app, self._new))


def _table(app: App, saved_game: SavedGame, game: Game | None = None) -> Table:
    return Table(mode_of(app, saved_game, game))


def _with_saved(app: App, slot: str, then: Callable[[Saved | None], Screen]) -> Screen:
    """The slot's game is replayed once, which also checks it."""

    def reading() -> Reading:
        return then((yield from app.store.opening(SAVED_GAMES, slot, checking_saved_game)))

    return open_sliced(app, reading())


def _sit_down(app: App, saved: Saved | None, new: SavedGame) -> Screen:
    return AskToReplace(app, saved, new) if saved and saved[0].under_way else _table(app, new)


def _resume(rules: str, app: App, _query: Query) -> Screen:
    return _with_saved(
        app, rules, lambda saved: _table(app, *saved) if saved else SetupScreen(app, rules)
    )


def _new(app: App, query: Query) -> Screen:
    name = "family"
    options = {key: query[key] for key in query if key not in ("rules", "name")}
    try:
        name = rule_set(query.get("rules", name)).name
        sent = NamedRules(clean_name(query.get("name", "")), make_rules(name, options))
    except YutError as error:
        app.notify(error.worded())
        return SetupScreen(app, name)
    return SetupScreen(app, name, sent if options or "name" in query else None)


def _play(app: App, query: Query) -> Screen:
    if not query:
        return _resume("family", app, query)
    try:
        game, seats = linked_game(query, app.host.fresh_seed)
    except YutError as error:
        app.notify(_("That link cannot start a game. {cause}", cause=error.worded()))
        name = tidy(query.get("rules", ""))
        return SetupScreen(app, name if name in RULE_SETS else "family")
    link = write_route("play", **dict(sorted(query.items())))

    def screen(saved: Saved | None) -> Screen:
        if saved and saved[0].link == link and not saved[0].over:
            return _table(app, *saved)
        return _sit_down(app, saved, new_saved_game(app, game, seats)._replace(link=link))

    return _with_saved(app, game.rules.name, screen)


def _tables(app: App, query: Query) -> Screen:
    file_unfiled(app.store)
    if "table" not in query:
        return TablesMap(app, query)
    numbers = {str(table): table for table in range(1, campaign.SAGE_TABLE + 1)}
    table = numbers.get(query["table"].strip())
    if table is None:
        app.notify(_("There is no table {table}.", table=quote(query["table"])))
        return TablesMap(app, query)
    return _with_saved(app, TABLES, partial(_at_table, app, query, table))


def _at_table(app: App, query: Query, table: int, saved: Saved | None) -> Screen:
    if saved and saved[0].table == table:
        return _table(app, *saved)
    if table > campaign.last_open(campaign.bests(app.store)):
        app.notify(_("That table opens when you win table {n}.", n=table - 1))
        return TablesMap(app, query)
    game = campaign.new_game(table, app.host.fresh_seed())
    new = new_saved_game(app, game, campaign.seats_at(table))._replace(table=table)
    return _sit_down(app, saved, new)


ROUTES: dict[str, Route] = {
    "play": _play,
    "new": _new,
    "tables": _tables,
    **{name: partial(_resume, name) for name in RULE_SETS if name != "family"},
}

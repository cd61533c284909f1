"""The set-up screen."""

from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.names import clean_name
from yut.features.tables.screens.modes import FreePlay, take_up
from yut.play.house_rules import NamedRules, adopted, changed, spelled
from yut.play.seats import COLOURS, Seat, read_members, read_who
from yut.race.rules import Rules
from yut.shared.board.views.roster import Roster
from yut.shared.table.addresses import game_route
from yut.shared.table.model.saved_game import SAVED_GAMES
from yut.shared.table.model.setup import SETUPS, Setup, usual_setup
from yut.shared.table.screens.game_mode import new_saved_game
from yut.shared.table.screens.house_editor import HouseEditor
from yut.shared.table.screens.screen import Table
from yut.shared.table.views.setup import sent_rules, setup_page
from yut.shared.table.views.sheets import other_games, replace_sheet
from yut.ui.html import Html
from yut.ui.rule_sets import title


class SetupScreen(Screen):
    def __init__(self, app: App, rules: str, sent: NamedRules | None = None) -> None:
        """Rules that were `sent` by link replace the remembered ones only once they are used."""
        super().__init__(app, {})
        self.setup = app.store.get(SETUPS, rules) or usual_setup(rules)
        self._house = HouseEditor(app, lambda: self.setup.rules, self._use)
        self._drafts: dict[str, str] = {}
        self._sent = sent
        if sent:
            self.setup = self.setup._replace(rules=adopted(self.setup.rules, spelled(sent.rules)))
            self._house.name = sent.name

    def parts(self) -> tuple[object, ...]:
        return (self._house,)

    def title(self) -> str:
        return title(self.setup.rules)

    def view(self) -> Html:
        saved, sent = self.app.store.get(SAVED_GAMES, self.setup.rules.name), self._sent
        showing = sent and spelled(sent.rules) == spelled(self.setup.rules)
        news = sent_rules(sent) if sent and showing else None, other_games(saved)
        return setup_page(self.setup, self._drafts, news, self._house.view(), self._under_way())

    def _under_way(self) -> bool:
        saved = self.app.store.get(SAVED_GAMES, self.setup.rules.name)
        return bool(saved and saved.under_way)

    def _keep(self, setup: Setup) -> None:
        self.setup = setup._replace(changed=int(self.app.host.now().timestamp()))
        self.app.store.put(SETUPS, setup.rules.name, self.setup)

    def _use(self, rules: Rules) -> None:
        self._keep(self.setup._replace(rules=rules))

    def _reseat(self, player: int, seat: Seat) -> None:
        chairs = self.setup.chairs
        self._keep(self.setup._replace(chairs=(*chairs[:player], seat, *chairs[player + 1 :])))

    def _seat(self, value: str) -> tuple[int, Seat, str]:
        player, _, text = value.partition(":")
        return int(player), self.setup.chairs[int(player)], text

    def do_rules(self, rules: str) -> None:
        self.setup = self.app.store.get(SETUPS, rules) or usual_setup(rules)
        self._drafts, self._sent = {}, None
        self.app.host.set_route(write_route("new", rules=rules), True)

    def do_players(self, count: str) -> None:
        self._use(changed(self.setup.rules, {"players": count}))

    def do_who(self, value: str) -> None:
        player, seat, who = self._seat(value)
        self._reseat(player, seat._replace(who=read_who(who)))

    def do_name(self, value: str) -> None:
        player, seat, text = self._seat(value)
        self._drafts[f"name:{player}"] = text
        self._reseat(player, seat._replace(name=clean_name(text)))

    def do_members(self, value: str) -> None:
        player, seat, text = self._seat(value)
        self._drafts[f"members:{player}"] = text
        self._reseat(player, seat._replace(members=read_members(text)))

    def do_real_sticks(self, value: str) -> None:
        player, seat, _text = self._seat(value)
        self._reseat(player, seat._replace(real_sticks=not seat.real_sticks))

    def do_colour(self, value: str) -> None:
        """Whoever had the colour gets this seat's old one."""
        player, _seat, colour = self._seat(value)
        if colour in COLOURS:
            rules, chairs = self.setup.rules, self.setup.chairs
            paints = Roster(changed(rules, {"players": len(chairs)}), chairs).paints
            traded = {paints[player]: colour, colour: paints[player]}
            seated = zip(chairs, paints, strict=True)
            chairs = tuple(seat._replace(colour=traded.get(paint, paint)) for seat, paint in seated)
            self._keep(self.setup._replace(chairs=chairs))

    def do_teams(self, _value: str) -> None:
        self._keep(self.setup.with_teams(not self.setup.teams))

    def do_start(self, _value: str) -> None:
        if self._under_way():
            self.app.dialog = lambda: replace_sheet("resume")
        else:
            self.do_replace()

    def do_resume(self, _value: str) -> None:
        self.app.go(game_route(self.setup.rules.name), replace=True)

    def do_take_up(self, index: str) -> None:
        take_up(self.app, self.setup.rules.name, int(index))

    def do_replace(self, _value: str = "") -> None:
        app, setup = self.app, self.setup
        self._keep(setup)
        app.host.set_route(game_route(setup.rules.name), True)
        saved_game = new_saved_game(app, setup.game(app.host.fresh_seed()), setup.seats)
        app.show(Table(FreePlay(app, saved_game)))

"""What every set-up screen's seats and house rules do."""

from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.names import clean_name
from yut.play.house_rules import changed
from yut.play.lists.reader import read_members
from yut.play.seats import COLOURS, Seat, read_who
from yut.race.rules import Rules
from yut.shared.board.views.roster import Roster
from yut.shared.table.model.setup import SETUPS, Setup
from yut.shared.table.screens.house_editor import HouseEditor


class SetupEditor(Screen):
    """Each change is saved as it is made."""

    save_kind = SETUPS

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, {})
        self.setup = setup
        self._house = HouseEditor(app, lambda: self.setup.rules, self._use)
        self._drafts: dict[str, str] = {}

    def parts(self) -> tuple[object, ...]:
        return (self._house,)

    def _keep(self, setup: Setup) -> None:
        self.setup = setup._replace(changed=int(self.app.host.now().timestamp()))
        self.app.store.put(self.save_kind, setup.rules.name, self.setup)

    def _use(self, rules: Rules) -> None:
        self._keep(self.setup._replace(rules=rules))

    def _reseat(self, player: int, seat: Seat) -> None:
        chairs = self.setup.chairs
        self._keep(self.setup._replace(chairs=(*chairs[:player], seat, *chairs[player + 1 :])))

    def _seat(self, value: str) -> tuple[int, Seat, str]:
        player, _, text = value.partition(":")
        return int(player), self.setup.chairs[int(player)], text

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

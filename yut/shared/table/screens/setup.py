"""What every set-up screen's seats and house rules do."""

from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.names import clean_name
from yut.play.house_rules import changed
from yut.play.lists.reader import read_members
from yut.play.seats import COLOURS, PERSON, Seat, read_who
from yut.race.rules import Rules
from yut.shared.board.views.roster import Roster
from yut.shared.family.model import Family, family_of, free_face
from yut.shared.family.views import family_button, seats_of
from yut.shared.table.model.setup import SETUPS, Setup, fill_seats
from yut.shared.table.screens.house_editor import HouseEditor
from yut.shared.table.screens.small_hands import SmallHands
from yut.ui.html import Child


def with_family(setup: Setup, family: Family) -> Setup:
    """The family in the seats, and its house rules. With no family, as it was."""
    if not family.teams:
        return setup
    family = family._replace(game=setup.rules.name).fitted()
    return setup._replace(rules=family.table_rules()).seating(seats_of(family))


class SetupEditor(Screen):
    """Each change is saved as it is made."""

    save_kind = SETUPS

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, {})
        self.setup = setup
        self._house = HouseEditor(app, lambda: self.setup.rules, self._use)
        self._small_hands = SmallHands(
            app, lambda: self.setup.rules, lambda player: self.setup.chairs[player], self._reseat
        )
        self._drafts: dict[str, str] = {}

    def parts(self) -> tuple[object, ...]:
        return self._house, self._small_hands

    def family_offer(self) -> Child:
        """A button that seats the family, unless it is seated."""
        family = family_of(self.app.store)
        theirs = with_family(self.setup, family)
        differs = (theirs.seats, theirs.rules) != (self.setup.seats, self.setup.rules)
        return differs and family_button(family)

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
        self._keep(self.setup.with_players(int(count)))

    def do_seat_family(self, _value: str) -> None:
        self._drafts = {}
        self._keep(with_family(self.setup, family_of(self.app.store)))

    def do_face(self, value: str) -> None:
        player, seat, _text = self._seat(value)
        face = free_face(self.setup.seats, after=seat.faces[0])
        self._reseat(player, seat._replace(faces=(face, *seat.faces[1:])))

    def do_computer(self, value: str) -> None:
        """The switch between a person and a relative who is not yet playing."""
        player, seat, _text = self._seat(value)
        seats = self.setup.seats
        who = PERSON if seat.computer else fill_seats(seats, len(seats) + 1)[-1].who
        self._reseat(player, seat._replace(who=who))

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

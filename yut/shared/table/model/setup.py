"""How a family likes its game, remembered for each rule set."""

from typing import Any, NamedTuple

from yut.play.game import Game
from yut.play.house_rules import changed, spelled
from yut.play.seats import PERSON, Seat, read_seats, write_seats
from yut.play.sources import FirstPlayer
from yut.play.store import SaveKind, expect
from yut.race.handicap import Handicap
from yut.race.options import house_rules, make_rules
from yut.race.rules import FAMILY, Rules
from yut.shared.family.model import free_face

_NEWCOMERS = ("auntie", "uncle", "grandma", "grandpa", "cousin")
ALONE = (Seat(), Seat(_NEWCOMERS[0]))


class Setup(NamedTuple):
    rules: Rules
    # As many as the rule set ever has. Each keeps what was typed for it, in use or not.
    chairs: tuple[Seat, ...]
    teams: bool = False
    # When it was last changed, in seconds since 1970.
    changed: int = 0

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Those who would play."""
        return tuple(
            _as_seated(seat, self.teams) if seat.person else Seat(seat.who, colour=seat.colour)
            for seat in self.chairs[: self.rules.players]
        )

    def game(self, seed: str) -> Game:
        return new_game(self.rules, seed, handicap_of(self.rules, self.seats))

    def with_teams(self, teams: bool) -> "Setup":
        """Teams are people, so the computers leave their seats."""
        chairs = tuple(seat._replace(who=PERSON) for seat in self.chairs) if teams else self.chairs
        return self._replace(chairs=chairs, teams=teams)

    def seating(self, seats: tuple[Seat, ...]) -> "Setup":
        """With just these playing. The chairs after them keep what was typed."""
        rules = changed(self.rules, {"players": len(seats)})
        chairs = _chairs(rules, (*seats, *self.chairs[len(seats) :]))
        return self._replace(rules=rules, chairs=chairs, teams=any(s.members for s in seats))

    def with_players(self, players: int) -> "Setup":
        """A seat that is added is a person's."""
        rules, before = changed(self.rules, {"players": players}), self.rules.players
        chairs = (
            seat._replace(who=PERSON) if before <= n < players else seat
            for n, seat in enumerate(self.chairs)
        )
        return self._replace(rules=rules, chairs=tuple(chairs))


def _as_seated(seat: Seat, teams: bool) -> Seat:
    """A team whose members are not the ones that its faces were for has only the first."""
    members = seat.members if teams else ()
    faces = seat.faces if len(seat.faces) == len(members) else seat.faces[:1]
    return seat._replace(members=members, faces=faces)


def handicap_of(rules: Rules, seats: tuple[Seat, ...]) -> Handicap:
    """Partners have the greater of theirs, and every side keeps a horse to run."""
    sides = (seats[side :: rules.sides] for side in range(rules.sides))
    return tuple(min(max(seat.handicap for seat in side), rules.horses - 1) for side in sides)


def new_game(rules: Rules, seed: str, handicap: Handicap = (), first: int = 0) -> Game:
    """`first` is the player who starts, unless the rules have their own way to settle that."""
    options: dict[str, Any] = {"players": rules.players, **house_rules(rules)}
    chance = FirstPlayer(seed, first) if first and rules.who_starts == "first-seat" else None
    return Game(rules.name, seed=seed, chance=chance, handicap=handicap, **options)


def fill_seats(seats: tuple[Seat, ...], players: int) -> tuple[Seat, ...]:
    """Just so many seats, any new ones going to relatives who are not yet playing."""
    seated = {seat.who for seat in seats}
    newcomers = (Seat(who) for who in _NEWCOMERS if who not in seated)
    return (*seats, *newcomers, *[Seat()] * players)[:players]


def _chairs(rules: Rules, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Every chair that the rule set has, each with a face ready for a person."""
    count = max(players for players, _sides, _horses in rules.seatings)
    chairs = [*seats, *[Seat()] * count][:count]
    for n, seat in enumerate(chairs):
        if not seat.faces or any(seat.faces[0] in other.faces for other in chairs[:n]):
            chairs[n] = seat._replace(faces=(free_face(chairs),))
    return tuple(chairs)


def usual_setup(name: str) -> Setup:
    """The family game seats people. The others are more often tried alone."""
    rules = make_rules(name, {})
    return Setup(rules, _chairs(rules, () if name == FAMILY.name else ALONE))


def _read(data: Any) -> Setup:
    """Version 1 has only the seats in use, and has teams if any has members."""
    seats = read_seats(data["seats"], data.get("real_sticks", False))
    players = expect(data.get("players", len(seats)), int)
    rules = make_rules(data["rules"], {**expect(data["options"], dict), "players": players})
    teams = expect(data.get("teams", any(seat.members for seat in seats)), bool)
    if not all(seat.person or seat.computer for seat in seats):
        raise ValueError(seats)
    return Setup(rules, _chairs(rules, seats), teams, expect(data.get("changed", 0), int))


def _write(setup: Setup) -> dict[str, Any]:
    return {
        "rules": setup.rules.name,
        "players": setup.rules.players,
        "options": spelled(setup.rules),
        "seats": write_seats(setup.chairs),
        "teams": setup.teams,
        "changed": setup.changed,
    }


def _choices(setup: Setup) -> tuple[object, ...]:
    """What was tapped rather than typed, in a form that can be put in order."""
    seats = [seat._replace(name="", members=()) for seat in setup.chairs]
    return setup.changed, setup.rules.players, [*spelled(setup.rules).items()], setup.teams, seats


def _merge(mine: Setup, theirs: Setup) -> Setup:
    """The later one, with the other's names and members wherever it has none."""

    def typed(field: str, chair: int) -> Any:
        both = ((getattr(each.chairs[chair], field), each.changed) for each in (mine, theirs))
        return max((bool(value), changed, value) for value, changed in both)[-1]

    later = max(mine, theirs, key=_choices)
    chairs = (
        seat._replace(name=typed("name", n), members=typed("members", n))
        for n, seat in enumerate(later.chairs)
    )
    return later._replace(chairs=tuple(chairs))


SETUPS = SaveKind(
    "setup", _read, _write, _merge, 2, fits=lambda key, setup: key == setup.rules.name
)

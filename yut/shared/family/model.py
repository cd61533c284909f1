"""The family that this device remembers: its people, who of them is playing, and its rules."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from yut.core.i18n import N_
from yut.play.house_rules import changed, spelled
from yut.play.packing import CodeKind, pack
from yut.play.seats import FACE_NAMES, MOST_MEMBERS, Seat, read_seats, read_who, write_seats
from yut.play.store import DAMAGE, SaveKind, Store, expect
from yut.race.options import make_rules, rule_set
from yut.race.rules import FAMILY, Rules

MOST_PLAYING = len(FACE_NAMES)


class Family(NamedTuple):
    # Each has one face. Those who are playing come first, and the rest sit out.
    people: tuple[Seat, ...] = ()
    # The side of each person who is playing.
    teams: tuple[int, ...] = ()
    # The computer player who has a side after theirs, if any.
    computer: str = ""
    game: str = FAMILY.name
    # Its house rules, for each game in which it has chosen any.
    house: tuple[Rules, ...] = ()
    # When it was last changed, in seconds since 1970.
    changed: int = 0

    @property
    def playing(self) -> tuple[Seat, ...]:
        return self.people[: len(self.teams)]

    @property
    def sides(self) -> int:
        """How many sides the people make."""
        return len(set(self.teams))

    def team(self, side: int) -> list[int]:
        return [n for n, each in enumerate(self.teams) if each == side]

    def side_counts(self, playing: int) -> range:
        """How many sides so many people can make, in its game and beside its computer."""
        computers = bool(self.computer)
        return range(2 - computers, min(playing, most_sides(self.game) - computers) + 1)

    def dealt(self, playing: int, sides: int = 0) -> "Family":
        """So many playing, in turn round the sides: a side each, or else teams of up to four."""
        possible = self.side_counts(playing)
        usual = playing if playing in possible else min(max(-(-playing // 4), 2), possible[-1])
        sides = sides if sides in possible else usual
        return self._replace(teams=tuple(n % sides for n in range(playing)))

    def fitted(self) -> "Family":
        """Dealt afresh, if its game or its computer has left no room for the sides."""
        playing = len(self.teams)
        return self if self.sides in self.side_counts(playing) else self.dealt(playing)

    def options(self, game: str = FAMILY.name) -> dict[str, str]:
        """Its house rules for a game, as links and saves write them."""
        return next((spelled(rules) for rules in self.house if rules.name == game), {})

    def rules(self, game: str = FAMILY.name) -> Rules:
        """A game with its house rules, for the usual number of players."""
        return make_rules(game, self.options(game))

    def with_rules(self, rules: Rules) -> "Family":
        return self._replace(house=_by_game((*self.house, make_rules(rules.name, spelled(rules)))))

    def table_rules(self) -> Rules:
        """The game that those who are playing would sit down to."""
        return changed(self.rules(self.game), {"players": self.sides + bool(self.computer)})


def most_sides(game: str) -> int:
    return max(sides for players, sides, _horses in rule_set(game).seatings if players == sides)


def free_face(seats: Iterable[Seat], after: str = "") -> str:
    """The next face that none of these has, or if they have all, just the next."""
    start = FACE_NAMES.index(after) + 1 if after else 0
    faces = FACE_NAMES[start:] + FACE_NAMES[:start]
    taken = {face for seat in seats for face in seat.faces}
    return next((face for face in faces if face not in taken), faces[0])


def with_faces(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Each with one face, and as far as they go round, none that an earlier seat has."""
    dealt = list(seats)
    for n, seat in enumerate(dealt):
        shared = n < len(FACE_NAMES) and any(seat.faces == other.faces for other in dealt[:n])
        if len(seat.faces) != 1 or shared:
            dealt[n] = seat._replace(faces=(free_face(dealt[: len(FACE_NAMES)]),))
    return tuple(dealt)


def _by_game(house: Iterable[Rules]) -> tuple[Rules, ...]:
    """Of several for one game, the last."""
    latest = {rules.name: rules for rules in house}
    return tuple(latest[game] for game in sorted(latest))


def joined(family: Family, other: Family) -> Family:
    """With the other's named people sitting out, and its rules for games that have none."""
    names = {person.name for person in family.people}
    more = (person for person in other.people if person.name and person.name not in names)
    people = with_faces((*family.people, *more)[:MOST_MEMBERS])
    return family._replace(people=people, house=_by_game((*other.house, *family.house)))


def _merge(mine: Family, theirs: Family) -> Family:
    def order(family: Family) -> tuple[object, ...]:
        house = [(rules.name, *spelled(rules).items()) for rules in family.house]
        choices = family.teams, family.computer, family.game
        return family.changed, choices, family.people, len(house), house

    earlier, later = sorted((mine, theirs), key=order)
    return joined(later, earlier)


def _read(data: Any) -> Family:
    people = with_faces(read_seats(expect(data["people"], list)[:MOST_MEMBERS]))
    computer = expect(data["computer"], str)
    house = expect(data["house"], dict).items()
    family = Family(
        tuple(person._replace(members=(), colour="") for person in people),
        tuple(expect(side, int) for side in expect(data["teams"], list)),
        computer and read_who(computer),
        rule_set(data["game"]).name,
        (),
        expect(data["changed"], int),
    )
    for game, options in house:
        family = family.with_rules(make_rules(game, expect(options, dict)))
    if not (
        all(person.person for person in people)
        and Seat(family.computer).computer
        and set(family.teams) == set(range(family.sides))
        and 2 <= len(family.teams) <= min(len(people), MOST_PLAYING)
        and family.sides in family.side_counts(len(family.teams))
    ):
        raise ValueError(family)
    return family


def _write(family: Family) -> dict[str, Any]:
    house = {rules.name: spelled(rules) for rules in family.house}
    people, teams = write_seats(family.people), list(family.teams)
    return {**family._asdict(), "people": people, "teams": teams, "house": house}


FAMILIES = SaveKind("family", _read, _write, _merge, fits=lambda key, _family: key == "main")


def family_of(store: Store) -> Family:
    """With nobody in it, until people have played together here."""
    return store.get(FAMILIES, "main") or Family()


_CODE = CodeKind(
    "family",
    1,
    N_("This family link is cut off. Ask for the whole link again."),
    N_("This family link is damaged. Ask for it again."),
    N_("This family link comes from a newer version."),
)


def encode(family: Family) -> str:
    """For a link: the fields of `Family` as JSON, by `yut.play.packing`. A permanent format."""
    return pack(_CODE.newest, _write(family._replace(changed=0)), b"")


def decode(code: str) -> Family:
    head, _picks = _CODE.unpack(code)
    try:
        return _read(json.loads(head))
    except DAMAGE:
        raise _CODE.damaged() from None

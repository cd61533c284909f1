"""Who sits at a table. There is a seat for each player, in playing order."""

from typing import Any, NamedTuple

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.names import clean_name
from yut.core.spelling import tidy
from yut.play.computer import PLAYERS
from yut.play.store import expect
from yut.race.rules import Rules

PERSON = "you"
# A person at another device.
ELSEWHERE = "elsewhere"
MOST_MEMBERS = 64
COLOURS = ("red", "blue", "green", "gold", "purple", "pink")
# In the order in which they are dealt, which mixes the ages. Saves and links hold these names.
FACE_NAMES = (
    *("pigtails", "necktie", "pearls", "flat-cap", "flower", "cap", "visor", "headphones"),
    *("ribbon", "bow-tie", "glasses", "beard", "ponytail", "beanie", "scarf", "bear"),
)


class Seat(NamedTuple):
    # PERSON, ELSEWHERE, or a computer player.
    who: str = PERSON
    name: str = ""
    # A team's members, who take its turns one after another.
    members: tuple[str, ...] = ()
    # One of COLOURS, or empty for the side's usual one.
    colour: str = ""
    # Whether it throws sticks of its own, and enters what they show.
    real_sticks: bool = False
    # From FACE_NAMES: a person's own, or one for each of a team's members.
    faces: tuple[str, ...] = ()
    # For small hands: whether moves are offered as pictures, and the horses that start at home.
    helper: bool = False
    handicap: int = 0
    # The members of a team with a helper who take their turns without it.
    unhelped: tuple[str, ...] = ()

    @property
    def person(self) -> bool:
        """Whether it is a person at this device."""
        return self.who == PERSON

    @property
    def computer(self) -> bool:
        return self.who not in (PERSON, ELSEWHERE)


def member_at(rules: Rules, seat: Seat, side_turns: int) -> str:
    """Which of a seat's members has its side's turn of that number, if it has members."""
    return _in_turn(rules, seat.members, side_turns)


def helper_at(rules: Rules, seat: Seat, side_turns: int) -> bool:
    """Whether a person here has the helper in their side's turn of that number."""
    return seat.person and seat.helper and member_at(rules, seat, side_turns) not in seat.unhelped


def face_at(rules: Rules, seat: Seat, side_turns: int) -> str:
    """The face of whoever has its side's turn of that number, if the seat has faces."""
    return _in_turn(rules, seat.faces, side_turns)


def _in_turn(rules: Rules, each: tuple[str, ...], side_turns: int) -> str:
    own_turn = max(side_turns - 1, 0) // (rules.players // rules.sides)
    return each[own_turn % len(each)] if each else ""


def read_who(text: str) -> str:
    if tidy(text) not in (PERSON, *PLAYERS):
        raise YutError(
            "unknown-seat",
            N_("Nobody called {name} can take a seat. Choose from: {choices}."),
            name=quote(text),
            choices=", ".join((PERSON, *PLAYERS)),
        )
    return tidy(text)


def write_seats(seats: tuple[Seat, ...]) -> list[dict[str, Any]]:
    return [{key: value for key, value in seat._asdict().items() if value} for seat in seats]


def read_seats(data: Any, real_sticks: object = False) -> tuple[Seat, ...]:
    """Version 1 of a save has one `real_sticks` for all its people."""
    seats = map(_read_seat, expect(data, list))
    if expect(real_sticks, bool):
        return tuple(seat._replace(real_sticks=seat.person) for seat in seats)
    return tuple(seats)


def _read_seat(data: Any) -> Seat:
    names = (clean_name(expect(name, str)) for name in expect(data.get("members", []), list))
    members = tuple(filter(None, names))[:MOST_MEMBERS]
    colour = data.get("colour", "")
    if colour not in ("", *COLOURS):
        raise ValueError(colour)
    who = ELSEWHERE if data["who"] == ELSEWHERE else read_who(data["who"])
    name, real_sticks = expect(data.get("name", ""), str), data.get("real_sticks", False)
    # A face that a later version drew costs only the picture.
    faces = tuple(expect(data.get("faces", []), list)[:MOST_MEMBERS])
    known = faces if all(face in FACE_NAMES for face in faces) else ()
    helper, handicap = expect(data.get("helper", False), bool), expect(data.get("handicap", 0), int)
    if handicap < 0:
        raise ValueError(handicap)
    seat = Seat(who, clean_name(name), members, colour, expect(real_sticks, bool), known)
    unhelped = tuple(name for name in members if name in expect(data.get("unhelped", []), list))
    return seat._replace(helper=helper, handicap=handicap, unhelped=unhelped)

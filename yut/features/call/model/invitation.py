"""What the devices of a call agree on, and how a link carries it. A permanent format.

`g` is packed by `yut.play.packing`, and holds the seats without `who` and the actions so far.
"""

import json
from collections.abc import Collection, Generator, Mapping
from typing import NamedTuple

from yut.core.chance import draw
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.play.game import SLICE, Game
from yut.play.packing import CodeKind, options, pack, pick_of
from yut.play.seats import ELSEWHERE, PERSON, Seat, read_seats, write_seats
from yut.play.store import DAMAGE
from yut.shared.table.model.linked_game import linked_game

_CODE = CodeKind(
    "call",
    1,
    N_("This call's link is cut off. Ask for the whole link again."),
    N_("This call's link is damaged. Ask for it again."),
    N_("This call's link comes from a newer version."),
)
_OWN_KEYS = ("me", "host", "g")


class Invitation(NamedTuple):
    """A game, as far as it has gone, and its seats as any one device has them."""

    game: Game
    seats: tuple[Seat, ...]

    @property
    def id(self) -> str:
        """It follows from all that play depends on, so names are no part of it."""
        head = self.game.head()
        seats = [(_who(seat), seat.real_sticks) for seat in self.seats]
        terms = json.dumps([head.rules, head.options, head.position, seats], sort_keys=True)
        return draw(head.seed, f"call:{terms}", 1)[:6].hex()

    @property
    def people(self) -> list[int]:
        return [player for player, seat in enumerate(self.seats) if not seat.computer]

    def seated(self, here: Collection[int]) -> "Invitation":
        """For the device that plays these seats."""
        seats = (
            seat if seat.computer else seat._replace(who=PERSON if player in here else ELSEWHERE)
            for player, seat in enumerate(self.seats)
        )
        return self._replace(seats=tuple(seats))

    def rematch(self) -> "Invitation":
        """Every device works out the same one, so it needs no link."""
        head = self.game.head()
        seed = draw(head.seed, "rematch", 1)[:8].hex()
        return self._replace(game=Game.begin(head._replace(seed=seed, marks=frozenset())))

    def query(self, with_moves: bool = False, **more: object) -> dict[str, object]:
        """A link's keys. The code comes last, where a wrapped link can be mended."""
        head = self.game.head()
        details = write_seats(tuple(seat._replace(who="") for seat in self.seats))
        picks = bytes(
            pick_of(played, self.seats[self.game.player_in(played.before)].real_sticks).place
            for played in (self.game.history if with_moves else ())
        )
        return {
            "rules": head.rules,
            "seats": ",".join(map(_who, self.seats)),
            **{name: value for name, value in head.options.items() if name != "players"},
            "position": head.position,
            **more,
            "seed": head.seed,
            "g": pack(_CODE.newest, details, picks) if picks or any(details) else None,
        }


def _who(seat: Seat) -> str:
    return seat.who if seat.computer else PERSON


def players_here(seats: tuple[Seat, ...]) -> list[int]:
    return [player for player, seat in enumerate(seats) if seat.person]


def read_players(text: str, invitation: Invitation) -> list[int]:
    """The seats that `me=0` or `me=0,2` names."""
    people = {str(player): player for player in invitation.people}
    named = {word.strip() for word in text.split(",")}
    if not named <= people.keys():
        raise YutError(
            "bad-seat",
            N_("No person has the seat {seat}. Choose from: {choices}."),
            seat=quote(text),
            choices=", ".join(people),
        )
    return sorted(people[word] for word in named)


def linked_terms(query: Mapping[str, str]) -> Invitation:
    """Before its code is read. Without `seats`, all are people, as is a `friend`."""
    terms = {key: value for key, value in query.items() if key not in _OWN_KEYS}
    if "seats" in terms:
        terms["seats"] = terms["seats"].replace("friend", PERSON)
    game, seats = linked_game(terms, lambda: "")
    invitation = Invitation(game, seats if "seats" in terms else (Seat(),) * len(seats))
    if not invitation.people:
        raise YutError("no-person", N_("Computers have all of its seats."))
    return invitation


def reading_invitation(query: Mapping[str, str]) -> Generator[None, None, Invitation]:
    game, seats = linked_terms(query)
    if "g" not in query:
        return Invitation(game, seats)
    head, picks = _CODE.unpack(query["g"])
    try:
        details = zip(seats, json.loads(head), strict=True)
        seats = read_seats([{**more, "who": seat.who} for seat, more in details])
        for count, pick in enumerate(picks, 1):
            game.play(options(game.actions(), seats[game.player].real_sticks)[pick])
            if count % SLICE == 0:
                yield
    except (YutError, *DAMAGE):
        raise _CODE.damaged() from None
    return Invitation(game, seats)

"""What a party takes from the family that this device remembers."""

from collections.abc import Sequence
from dataclasses import replace

from yut.core.names import Listed
from yut.features.party.model.party import Party
from yut.play.lists.reader import write_list
from yut.play.seats import Seat
from yut.shared.family.model import MOST_PLAYING, Family, with_faces


def with_family(party: Party, family: Family) -> Party:
    """Its names and its house rules, wherever the party has none of its own."""
    names = tuple(dict.fromkeys(person.name for person in family.people if person.name))
    if names and not party.name_list.text:
        party = replace(party, name_list=write_list([Listed("", names)]))
    house = party.house
    # A task and a special square cannot share a station.
    if house.options or family.rules().landings.keys() & house.task_squares:
        return party
    return replace(party, house=house._replace(options=tuple(family.options().items())))


def with_family_faces(seats: Sequence[Seat], family: Family) -> tuple[Seat, ...]:
    """Where any of the family plays, they have their own faces, and guests have spare ones."""
    own = {person.name: person.faces for person in family.people if person.name}
    playing = {name for seat in seats for name in seat.members}
    if playing.isdisjoint(own) or len(playing) > MOST_PLAYING:
        return tuple(seats)
    dealt = with_faces([Seat(name=name, faces=own.get(name, ())) for name in sorted(playing)])
    face = {person.name: person.faces[0] for person in dealt}
    return tuple(seat._replace(faces=tuple(face[n] for n in seat.members)) for seat in seats)

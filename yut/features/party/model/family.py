"""What a new party takes from the family that this device remembers."""

from dataclasses import replace

from yut.core.names import Listed
from yut.features.party.model.party import Party
from yut.play.lists.reader import write_list
from yut.shared.family.model import Family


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

"""Changing who plays, and on which side."""

from yut.play.seats import Seat
from yut.play.store import Store
from yut.race.rules import FAMILY
from yut.shared.family.model import MOST_PLAYING, Family, family_of, with_faces
from yut.shared.table.model.setup import SETUPS


def known_family(store: Store) -> Family:
    """Before there is one, the names and house rules of the family game's set-up."""
    family, setup = family_of(store), store.get(SETUPS, FAMILY.name)
    if family.people or not setup:
        return family
    people = (
        person
        for seat in setup.seats
        for person in ([Seat(name=name) for name in seat.members] or [seat._replace(colour="")])
        if person.name
    )
    return Family(with_faces([*people][:MOST_PLAYING])).with_rules(setup.rules)


def with_count(family: Family, count: int) -> Family:
    """So many playing. Whoever is new is dealt a face."""
    count = min(max(count, 2), MOST_PLAYING)
    if count == len(family.teams):
        return family
    people = with_faces((*family.people, *[Seat()] * (count - len(family.people))))
    return family._replace(people=people).dealt(count)


def refitted(before: Family, after: Family) -> Family:
    """For another game or computer. Teams that were chosen stay, as long as they fit."""
    count = len(before.teams)
    return after.dealt(count) if before == before.dealt(count) else after.fitted()


def with_person(family: Family, number: int, person: Seat) -> Family:
    """Whoever had that face gets this person's old one."""
    old = family.people[number].faces
    people = [p._replace(faces=old) if p.faces == person.faces else p for p in family.people]
    people[number] = person
    return family._replace(people=tuple(people))


def with_face(family: Family, number: int, face: str) -> Family:
    return with_person(family, number, family.people[number]._replace(faces=(face,)))


def with_side(family: Family, number: int, side: int) -> Family:
    """No side is left empty: someone who was alone trades places."""
    teams = list(family.teams)
    if teams.count(teams[number]) == 1:
        teams[teams.index(side)] = teams[number]
    teams[number] = side
    return family._replace(teams=tuple(teams))


def in_or_out(family: Family, number: int) -> Family:
    """Someone who is playing sits out, and someone who is sitting out joins in."""
    people, count = list(family.people), len(family.teams)
    after = count - 1 if number < count else count + 1
    if not 2 <= after <= MOST_PLAYING:
        return family
    people.insert(min(count, after), people.pop(number))
    return family._replace(people=with_faces(people)).dealt(after)

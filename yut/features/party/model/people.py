"""People and their names. Two may share a name, and a name may be put right, so each has an id.

An id is the name under which a person first came, with a number if that was taken.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, count

from yut.features.party.model.party import Guests, Party
from yut.features.party.model.teams import everyone, leave


def known(guests: Guests) -> set[str]:
    """Every id that has been given out."""
    return {*everyone(guests.teams), *guests.away, *guests.removed}


def named(guests: Guests, names: Iterable[tuple[str, str]]) -> Guests:
    """With these ids going by these names."""
    given = {**dict(guests.names), **dict(names)}
    return guests._replace(
        names=tuple(sorted(each for each in given.items() if each[0] != each[1]))
    )


def new_ids(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    used, ids = set(taken), []
    for name in names:
        numbered = (f"{name}#{n}" for n in count(2))
        ids.append(next(each for each in chain([name], numbered) if each not in used))
        used.add(ids[-1])
    return ids


def identify(party: Party, team: int, names: Iterable[str]) -> tuple[str, ...]:
    """The ids of those who sat down for a team under these names. They may have moved since."""
    people = list(dict.fromkeys((*party.lineup(team), *sorted(known(party.guests)))))
    ids = []
    for name in names:
        ids.append(next((each for each in people if party.name(each) == name), name))
        people = [each for each in people if each != ids[-1]]
    return tuple(ids)


def gone_home(guests: Guests, people: Sequence[str]) -> Guests:
    return guests._replace(teams=leave(guests.teams, people), away=(*guests.away, *people))


def removed(guests: Guests, people: Collection[str]) -> Guests:
    """They stay in the games that they played."""
    away = tuple(each for each in guests.away if each not in people)
    teams = leave(guests.teams, people)
    return guests._replace(teams=teams, away=away, removed=(*guests.removed, *people))

"""Two copies of a party as one, from two devices or two tabs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from yut.features.party.model.entrants import orders_with
from yut.features.party.model.entries import ResultEntry, joined
from yut.features.party.model.groups import renumbered_key
from yut.features.party.model.party import Call, Guests, Party
from yut.features.party.model.people import known, named
from yut.features.party.model.results import disturbs
from yut.features.party.model.teams import MOST_PEOPLE, MOST_TEAMS, Team, everyone, move


def _with_team(party: Party, team: Team) -> Party:
    """Where the draw has a place that costs no result, or else at the first that it has."""
    guests = party.guests._replace(teams=(*party.teams, team._replace(members=())))
    placed = [
        replace(party, guests=guests._replace(draw=party.draw._replace(order=order)))
        for order in orders_with(party, len(party.teams))
    ]
    return next((each for each in placed if not disturbs(party, each)), placed[0])


def _with_late_teams(party: Party, copy: Party) -> tuple[Guests, list[int]]:
    """With the teams that came on the other device, and the number here of each of its teams."""
    before, numbers = len(party.teams), list[int]()
    for number, team in enumerate(copy.teams):
        here = [each.came_as for each in party.teams]
        if team.came_as and team.came_as in here:
            numbers.append(here.index(team.came_as))
        elif (team.came_as or number >= len(here)) and len(here) < MOST_TEAMS:
            party = _with_team(party, team)
            numbers.append(len(here))
        else:
            # With no room for a late team, its results must count for no other.
            numbers.append(MOST_TEAMS + number if team.came_as else number)
    if before < len(party.teams) and numbers == [*range(len(party.teams))]:
        return party.guests._replace(draw=copy.draw), numbers
    return party.guests, numbers


def _with_arrivals(party: Party, copy: Party) -> tuple[Guests, list[int]]:
    """As `_with_late_teams`, and with the people who are unheard of here."""
    same_draw = copy.draw._replace(order=()) == party.draw._replace(order=())
    if not copy.begun or not (same_draw or len(copy.teams) == len(party.teams)):
        return party.guests, []
    guests, numbers = _with_late_teams(party, copy) if same_draw else (party.guests, [])
    teams, new = guests.teams, known(copy.guests) - known(guests)
    for number, team in zip(numbers or range(len(teams)), copy.teams, strict=True):
        room = MOST_PEOPLE - len(everyone(teams))
        arrivals = [person for person in team.members if person in new][:room]
        if arrivals and number < len(teams):
            teams = move(teams, arrivals, number)
    unseated = new.difference(everyone(teams))
    away = (*guests.away, *(p for p in (*copy.guests.away, *everyone(copy.teams)) if p in unseated))
    guests = guests._replace(teams=teams, away=away)
    return named(guests, ((person, copy.name(person)) for person in new)), numbers


def _renumbered(copy: Party, numbers: Sequence[int]) -> Party:
    """Its results and calls, for a party in which its teams have these numbers."""
    moved = {old: new for old, new in enumerate(numbers) if old != new}
    if not moved or len({*numbers}) < len(numbers):
        return copy

    def key(old: str) -> str:
        return renumbered_key(old, moved)

    def teams(old: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(moved.get(team, team) for team in old)

    def entry(old: ResultEntry) -> ResultEntry:
        return old._replace(score=old.score and old.score._replace(teams=teams(old.score.teams)))

    calls = tuple(Call(call.mat, key(call.match), teams(call.teams)) for call in copy.mats.calls)
    return replace(
        copy,
        mats=copy.mats._replace(calls=calls),
        entries={key(match): tuple(map(entry, each)) for match, each in copy.entries.items()},
        stamps={key(part): stamp for part, stamp in copy.stamps.items()},
    )


def _rank(party: Party, part: str) -> tuple[int, int, str]:
    # The text settles equal stamps.
    text = repr(getattr(party, part))
    return party.stamps.get(part, -1), len(text), text


def merge(mine: Party, theirs: Party) -> Party:
    """Every entry of both. Each other part is taken from the copy that changed it later."""
    other, lead = sorted(
        (mine, theirs),
        key=lambda party: (party.begun, _rank(party, "guests"), _rank(party, "mats")),
    )
    guests, numbers = _with_arrivals(lead, other)
    other = _renumbered(other, numbers)

    def later(part: str) -> Any:
        return getattr(max(lead, other, key=lambda party: _rank(party, part)), part)

    same_start = lead.begun and lead.draw.begun == other.draw.begun
    merged = Party(
        mine.id,
        max(mine.day, theirs.day),
        guests=guests,
        mats=later("mats") if same_start else lead.mats,
        entries={
            key: joined(lead.entries.get(key, ()), other.entries.get(key, ()))
            for key in {*lead.entries, *other.entries}
        },
        stamps={
            part: max(lead.stamps.get(part, 0), other.stamps.get(part, 0))
            for part in {*lead.stamps, *other.stamps}
        },
        **{part: later(part) for part in ("name_list", "house", "cards", "heading", "tasks_done")},
    )
    # Undo would take away what the other copy brought, so its steps last only if that is nothing.
    whole = (copy.steps for copy in (mine, theirs) if replace(copy, steps=()) == merged)
    return replace(
        merged, steps=max(whole, key=lambda steps: (len(steps), repr(steps)), default=())
    )

"""Two copies of a party as one, from two devices or two tabs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from yut.features.party.model.entrants import orders_with
from yut.features.party.model.entries import GameResult, ResultEntry, joined
from yut.features.party.model.groups import renumbered_key
from yut.features.party.model.party import SERIES, Call, Guests, Party
from yut.features.party.model.people import known, named
from yut.features.party.model.results import disturbs
from yut.features.party.model.teams import (
    MOST_PEOPLE,
    MOST_TEAMS,
    WITHDRAWN,
    Team,
    everyone,
    move,
    with_status,
    with_team,
)


def _new_results(copy: Party, party: Party) -> Iterator[GameResult]:
    """Those that stand in `copy`, and that `party` has never heard of."""
    heard = {entry.id for entries in party.entries.values() for entry in entries}
    new = (entry for key in copy.entries for entry in copy.standing(key) if entry.id not in heard)
    return (entry.score for entry in new if entry.score)


def _still_begun(copy: Party, party: Party) -> bool:
    """Whether `copy` has begun, by a start that `party` has not undone."""
    begun = copy.draw.begun
    return copy.begun and (begun == party.draw.begun or begun not in party.undone.starts)


def _as_drawn(party: Party) -> tuple[object, ...]:
    teams = [team.name or (team.who, {*team.members}) for team in party.teams]
    return party.draw._replace(order=party.order, by_lot=False, begun=0), teams


def went_two_ways(one: Party, other: Party) -> bool:
    """Whether each copy was begun by itself, with another draw.

    A result knows its teams by number, so as one party they would give wins to the wrong teams.
    """
    if one.draw.begun == other.draw.begun or _as_drawn(one) == _as_drawn(other):
        return False
    both_played = any(_new_results(one, other)) and any(_new_results(other, one))
    return both_played or (_still_begun(one, other) and _still_begun(other, one))


def _with_longer_series(party: Party, copy: Party) -> Party:
    """If the other device has made it longer, and played on."""
    mine, theirs = party.draw, copy.draw
    longer = theirs.format in SERIES and mine.format in SERIES[: SERIES.index(theirs.format)]
    if longer and mine.begun == theirs.begun and any(_new_results(copy, party)):
        return replace(party, guests=party.guests._replace(draw=theirs))
    return party


def _with_withdrawals(party: Party, copy: Party) -> Party:
    """If the other device's series went on without a team, which a deciding game would need."""
    if party.draw.format not in SERIES or party.draw.begun != copy.draw.begun:
        return party
    teams, there = party.teams, list(_new_results(copy, party))
    played_here = {team for score in _new_results(party, copy) for team in score.teams}
    for number in with_status(copy.teams[: len(teams)], WITHDRAWN) - played_here:
        if any(number not in score.teams for score in there):
            teams = with_team(teams, number, teams[number]._replace(status=WITHDRAWN))
    return replace(party, guests=party.guests._replace(teams=teams))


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
    played = {team for score in _new_results(copy, party) for team in score.teams}
    for number, team in enumerate(copy.teams):
        here = [each.came_as for each in party.teams]
        undone = team.came_as in party.undone.teams and number not in played
        if team.came_as and team.came_as in here:
            numbers.append(here.index(team.came_as))
        elif (team.came_as or number >= len(here)) and len(here) < MOST_TEAMS and not undone:
            party = _with_team(party, team)
            numbers.append(len(here))
        else:
            # The results of a late team that is left out must count for no other.
            numbers.append(MOST_TEAMS + number if team.came_as else number)
    if before < len(party.teams) and numbers == [*range(len(party.teams))]:
        return party.guests._replace(draw=copy.draw), numbers
    return party.guests, numbers


def _with_arrivals(party: Party, copy: Party) -> tuple[Guests, list[int]]:
    """As `_with_late_teams`, and with the people who are unheard of here."""
    same_draw = copy.draw._replace(order=()) == party.draw._replace(order=())
    if not _still_begun(copy, party) or not (same_draw or len(copy.teams) == len(party.teams)):
        return party.guests, []
    guests, numbers = _with_late_teams(party, copy) if same_draw else (party.guests, [])
    # A team that was undone here, and has played there, comes back with its people.
    returned = {team.came_as for team in guests.teams[len(party.teams) :]} & {*party.undone.teams}
    back = {person for team in copy.teams if team.came_as in returned for person in team.members}
    guests = guests._replace(removed=tuple(each for each in guests.removed if each not in back))
    teams, new = guests.teams, known(copy.guests) - known(guests)
    for number, team in zip(numbers or range(len(teams)), copy.teams, strict=True):
        room = MOST_PEOPLE - len(everyone(teams))
        arrivals = [person for person in team.members if person in new][:room]
        if arrivals and number < len(teams):
            teams = move(teams, arrivals, number)
    unseated = new.difference(everyone(teams))
    away = (*guests.away, *(p for p in (*copy.guests.away, *everyone(copy.teams)) if p in unseated))
    removed = (*guests.removed, *(person for person in copy.guests.removed if person in new))
    guests = guests._replace(teams=teams, away=away, removed=removed)
    return named(guests, ((person, copy.name(person)) for person in new)), numbers


def _renumbered(copy: Party, party: Party, numbers: Sequence[int]) -> Party:
    """Its calls, and the entries that `party` lacks, with the numbers that its teams have there."""
    moved = {old: new for old, new in enumerate(numbers) if old != new}
    if not moved or len({*numbers}) < len(numbers):
        return copy

    def key(old: str) -> str:
        return renumbered_key(old, moved)

    def teams(old: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(moved.get(team, team) for team in old)

    def entry(old: ResultEntry) -> ResultEntry:
        return old._replace(score=old.score and old.score._replace(teams=teams(old.score.teams)))

    def lacking(match: str) -> tuple[ResultEntry, ...]:
        held = {each.id for each in party.entries.get(match, ())}
        return tuple(entry(each) for each in copy.entries[match] if each.id not in held)

    entries = {key(match): new for match in copy.entries if (new := lacking(match))}
    stamps = {
        key(part): stamp
        for part, stamp in copy.stamps.items()
        if key(part) == part or key(part) in entries
    }
    calls = tuple(Call(call.mat, key(call.match), teams(call.teams)) for call in copy.mats.calls)
    return replace(copy, mats=copy.mats._replace(calls=calls), entries=entries, stamps=stamps)


def _rank(party: Party, part: str) -> tuple[int, int, str]:
    # The text settles equal stamps.
    text = repr(getattr(party, part))
    return party.stamps.get(part, -1), len(text), text


def _claim_to_lead(copy: Party, rival: Party) -> tuple[object, ...]:
    """Of two different draws, one that has been played comes first, and then one that has begun."""
    played = copy.draw.begun != rival.draw.begun and any(_new_results(copy, rival))
    return played, _still_begun(copy, rival), _rank(copy, "guests"), _rank(copy, "mats")


def merge(mine: Party, theirs: Party) -> Party:
    """Every entry of both. Each other part is taken from the copy that changed it later."""
    mine_leads = _claim_to_lead(mine, theirs) > _claim_to_lead(theirs, mine)
    lead, other = (mine, theirs) if mine_leads else (theirs, mine)
    played_on = _with_withdrawals(_with_longer_series(lead, other), other)
    guests, numbers = _with_arrivals(played_on, other)
    other = _renumbered(other, lead, numbers)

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
        undone=mine.undone.union(theirs.undone),
        **{part: later(part) for part in ("name_list", "house", "cards", "heading", "tasks_done")},
    )
    # Undo would take away what the other copy brought, so its steps last only if that is nothing.
    whole = (copy.steps for copy in (mine, theirs) if replace(copy, steps=()) == merged)
    return replace(
        merged, steps=max(whole, key=lambda steps: (len(steps), repr(steps)), default=())
    )

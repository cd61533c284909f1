"""Taking in a list that has been read: before the start, and for those who come late."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.names import Listed
from yut.features.party.model import teams as teaming
from yut.features.party.model.drawing import as_contest, by_lot, with_teams
from yut.features.party.model.entries import WITHDRAWAL
from yut.features.party.model.knockout import room_for
from yut.features.party.model.party import KNOCKOUT, SERIES, Party
from yut.features.party.model.people import known, named, new_ids
from yut.features.party.model.results import disturbs
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import (
    MOST_AT_A_BOARD,
    MOST_PEOPLE_OF_AN_EVENING,
    MOST_TEAMS,
    MOST_TEAMS_OF_AN_EVENING,
    WITHDRAWN,
    Team,
    Teams,
    check_size,
    everyone,
)


def _names(listed: Iterable[Listed]) -> list[str]:
    return [name for each in listed for name in each.people]


def _with_ids(listed: Iterable[Listed], ids: Iterable[str]) -> list[Listed]:
    unused = iter(ids)
    return [each._replace(people=tuple(islice(unused, len(each.people)))) for each in listed]


def _as_listed(before: Teams, listed: Sequence[Listed]) -> Teams:
    """A team keeps its settings. People in no team fill the smallest, or make the second."""
    old = {team.name: team for team in before}
    teams = tuple(
        Team(people, name, real_sticks=old.get(name, Team()).real_sticks)
        for name, people in listed
        if name
    )
    loose = _names(each for each in listed if not each.team)
    if len(teams) > 1:
        return teaming.arrive(teams, loose)
    if not loose:
        raise YutError("few-teams", N_("A party needs at least two teams."))
    return (*teams, Team(tuple(loose)))


def gather(party: Party, listed: Sequence[Listed], seed: str, now: int) -> Party:
    """The teams for a list. One that is too big for an evening makes it a contest."""
    names, given = _names(listed), sum(bool(each.team) for each in listed)
    check_size(given, len(names))
    ids, before = new_ids(names), party.teams
    if given:
        teams = _as_listed(before, _with_ids(listed, ids))
        same = party.guests.listed and [t.name for t in teams] == [t.name for t in before]
    elif len(names) < 2:
        raise YutError("few-names", N_("A party needs at least two names."))
    else:
        # Last year's teams are no start for a different crowd.
        crowd = everyone(before)
        same = len({*ids} & {*crowd}) * 2 >= max(len(ids), len(crowd))
        teams = before if same else (Team(),) * teaming.usual_count(len(ids))
        teams = teaming.regather(teams, ids, seed)
    guests = party.guests._replace(listed=bool(given), away=(), removed=(), names=())
    party = party.with_parts(now, guests=named(guests, zip(ids, names, strict=True)))
    if same:
        party = party.with_guests(now, teams=teams)
    else:
        party = with_teams(
            party.with_draw(now, format=party.draw.format if party.is_contest else "3"), teams, now
        )
    big = len(ids) > MOST_PEOPLE_OF_AN_EVENING or len(teams) > MOST_TEAMS_OF_AN_EVENING
    if big or given > MOST_AT_A_BOARD:
        party = as_contest(party, now)
    return by_lot(party, seed, now) if party.is_contest and not party.draw.order else party


def as_list(party: Party) -> list[Listed]:
    """Everyone, for the next party to start from."""
    away = tuple(map(party.name, party.guests.away))
    if not party.guests.listed:
        return [Listed("", (*map(party.name, everyone(party.teams)), *away))]
    teams = (Listed(team.name, tuple(map(party.name, team.members))) for team in party.teams)
    return [*teams, *([Listed("", away)] if away else [])]


def orders_with(party: Party, team: int) -> Iterator[tuple[int | None, ...]]:
    """In a knockout it takes a bye's place, or else plays an extra match to get in."""
    order = party.order
    if party.draw.format != KNOCKOUT:
        yield *order, team
        return
    size = room_for(team + 1 if team == len(order) else len(order))
    places = [*order, *[None] * (size - len(order))]
    if None not in places:
        places += [None] * size
    for seed in (seed for seed, taken in enumerate(places) if taken is None):
        yield *places[:seed], team, *order[seed + 1 :]


def with_late_team(party: Party, name: str, now: int) -> Party:
    """Wherever the draw has a place that costs no result, and stops no game."""
    check_size(len(party.teams) + 1, 0)
    most = MOST_TEAMS if party.is_contest else MOST_TEAMS_OF_AN_EVENING
    if party.draw.format not in SERIES and len(party.teams) < most and not schedule(party).over:
        taken = *(team.came_as for team in party.teams), *party.undone.teams
        (came_as,) = new_ids([name.casefold()], taken)
        bigger = party.with_guests(now, teams=(*party.teams, Team(name=name, came_as=came_as)))
        for order in orders_with(party, len(party.teams)):
            if not disturbs(party, joined := bigger.with_draw(now, order=order)):
                return joined
    late = N_("The draw has no place left for {team}.")
    raise YutError("too-late", late, team=quote(name))


def admit(party: Party, listed: Sequence[Listed], team_names: Sequence[str], now: int) -> Party:
    """Late arrivals. Each joins the team that is named, which may be new, or else the smallest.

    `team_names` are as the page shows them. Whoever had gone home comes back as themselves.
    """
    names, away = _names(listed), list(party.guests.away)
    check_size(0, len(everyone(party.teams)) + len(names))
    ids = new_ids(names, known(party.guests))
    for n, name in enumerate(names):
        if back := next((each for each in away if party.name(each) == name), None):
            ids[n] = away.pop(away.index(back))
    guests = named(party.guests._replace(away=tuple(away)), zip(ids, names, strict=True))
    party, folded = party.with_parts(now, guests=guests), [name.casefold() for name in team_names]
    for team, people in _with_ids(listed, ids):
        if team and team.casefold() not in folded:
            party = with_late_team(party, team, now)
            folded.append(team.casefold())
        if team:
            teams = teaming.move(party.teams, people, folded.index(team.casefold()))
        else:
            teams = teaming.arrive(party.teams, people, schedule(party).still_playing)
        party = party.with_guests(now, teams=teams)
    return party


def returned(party: Party, person: str, now: int) -> Party:
    """Someone who had gone home joins the team that they last played for, if it is still in."""
    check_size(0, len(everyone(party.teams)) + 1)
    playing, away = schedule(party).still_playing, party.guests.away
    own = [
        team
        for score in party.scores
        for team, lineup in zip(score.teams, score.lineups, strict=True)
        if person in lineup and team in playing
    ]
    teams = teaming.arrive(party.teams, [person], own[-1:] or playing)
    return party.with_guests(now, teams=teams, away=tuple(each for each in away if each != person))


def with_team_status(party: Party, team: int, status: str, now: int) -> Party:
    """A team that had withdrawn gets back each match that nothing has yet followed from."""
    back = party.teams[team].status == WITHDRAWN != status
    party = party.with_team(team, now, status=status)
    given = (
        (entry, key)
        for key in (party.entries if back else ())
        for entry in party.standing(key)
        if entry.score and entry.score.walkover == WITHDRAWAL and team in entry.score.ranked[1:]
    )
    for entry, key in sorted(given, reverse=True):
        if not disturbs(party, reopened := party.with_score(key, None, now, [entry]), key):
            party = reopened
    return party

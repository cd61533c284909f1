"""The draw before the start: the format, and the order of the teams."""

from yut.core.chance import draw
from yut.features.party.model.party import KNOCKOUT, SERIES, Party
from yut.features.party.model.teams import MOST_AT_A_BOARD, MOST_TEAMS_OF_AN_EVENING, Teams

_USUAL_MATS = 4


def most_groups(teams: int) -> int:
    return max(teams // 2, 1)


def usual_groups(teams: int) -> int:
    return (teams + 1) // 4


def with_groups(party: Party, count: int, now: int) -> Party:
    """A lone group must send two teams on, or there would be no final."""
    count = min(max(count, 1), most_groups(len(party.teams)))
    return party.with_draw(now, groups=count, through=2 if count == 1 else party.draw.through)


def with_teams(party: Party, teams: Teams, now: int) -> Party:
    """Other teams, in a format that suits their number, and in groups of about four."""
    party = party.with_guests(now, teams=teams).with_draw(now, order=(), by_lot=False)
    if party.draw.format in SERIES and (party.is_contest or len(teams) > MOST_AT_A_BOARD):
        party = party.with_draw(now, format=KNOCKOUT)
    party = with_groups(party, usual_groups(len(teams)), now)
    return as_contest(party, now) if len(teams) > MOST_TEAMS_OF_AN_EVENING else party


def as_contest(party: Party, now: int) -> Party:
    if party.is_contest:
        return party
    teams = len(party.teams)
    party = with_groups(party.with_draw(now, format=KNOCKOUT), usual_groups(teams), now)
    return party.with_mats(now, total=_USUAL_MATS)


def as_evening(party: Party, now: int) -> Party:
    kind = KNOCKOUT if len(party.teams) > MOST_AT_A_BOARD else "3"
    party = party.with_draw(now, format=kind, order=(), by_lot=False, third_place=True)
    return party.with_mats(now, total=0)


def by_lot(party: Party, seed: str, now: int) -> Party:
    order = sorted(range(len(party.teams)), key=lambda team: draw(seed, "order", team + 1))
    return party.with_draw(now, order=tuple(order), by_lot=True)


def swapped(party: Party, one: int, other: int, now: int) -> Party:
    """An order that has been changed by hand is no longer said to be drawn."""
    traded: dict[int | None, int] = {one: other, other: one}
    order = tuple(traded.get(team, team) for team in party.order)
    return party.with_draw(now, order=order, by_lot=False)

"""Who is on which team. A team is known by its number, and a person by an id. Neither changes."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from yut.core.chance import draw
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.play.seats import PERSON

MOST_TEAMS = 64
MOST_PEOPLE = 512
MOST_AT_A_BOARD = 4
# More than these make a contest.
MOST_TEAMS_OF_AN_EVENING, MOST_PEOPLE_OF_AN_EVENING = 16, 64
# A late team's matches wait for it. A withdrawn team's are walkovers.
STATUSES = HERE, LATE, WITHDRAWN = "here", "late", "withdrawn"


class Team(NamedTuple):
    members: tuple[str, ...] = ()
    # Empty for the name of its animal.
    name: str = ""
    # PERSON, or the computer player that was asked for.
    who: str = PERSON
    real_sticks: bool = False
    status: str = HERE
    # For a team added after the start, the id by which a merge tells it from another device's.
    came_as: str = ""

    @property
    def person(self) -> bool:
        return self.who == PERSON


Teams = tuple[Team, ...]


def check_size(teams: int, people: int) -> None:
    if teams > MOST_TEAMS:
        many = N_("That makes {n} teams. A party takes up to {most}.")
        raise YutError("many-teams", many, n=teams, most=MOST_TEAMS)
    if people > MOST_PEOPLE:
        many = N_("That makes {n} people. A party takes up to {most}.")
        raise YutError("many-names", many, n=people, most=MOST_PEOPLE)


def everyone(teams: Teams) -> list[str]:
    return [person for team in teams for person in team.members]


def with_status(teams: Teams, *statuses: str) -> set[int]:
    return {number for number, team in enumerate(teams) if team.status in statuses}


def usual_count(people: int) -> int:
    """About four to a team. A class gets eight teams, which makes a knockout with no byes."""
    if people > MOST_PEOPLE_OF_AN_EVENING:
        return min(people // 4, MOST_TEAMS)
    return 8 if people > 20 else min(max((people + 1) // 4, 2), MOST_AT_A_BOARD)


def with_team(teams: Teams, number: int, team: Team) -> Teams:
    return (*teams[:number], team, *teams[number + 1 :])


def _join(teams: Teams, person: str, to: int) -> Teams:
    """A computer gives up a team that a person joins."""
    team = teams[to]
    return with_team(teams, to, team._replace(members=(*team.members, person), who=PERSON))


def arrive(teams: Teams, people: Sequence[str], playing: Collection[int] = ()) -> Teams:
    """Each joins the smallest team of people, and one that is still `playing` if there is any."""
    teams = leave(teams, people)
    ranks = [(not t.person, n not in playing, len(t.members)) for n, t in enumerate(teams)]
    for person in people:
        to = ranks.index(min(ranks))
        teams, ranks[to] = _join(teams, person, to), (False, ranks[to][1], ranks[to][2] + 1)
    return teams


def leave(teams: Teams, people: Iterable[str]) -> Teams:
    leaving = set(people)
    return tuple(
        team._replace(members=tuple(each for each in team.members if each not in leaving))
        for team in teams
    )


def move(teams: Teams, people: Sequence[str], to: int) -> Teams:
    teams = leave(teams, people)
    for person in people:
        teams = _join(teams, person, to)
    return teams


def swap(teams: Teams, one: str, other: str) -> Teams:
    traded = {one: other, other: one}
    return tuple(
        team._replace(members=tuple(traded.get(each, each) for each in team.members))
        for team in teams
    )


def regather(teams: Teams, people: Sequence[str], seed: str) -> Teams:
    """For a changed list of names. Whoever is still on it stays where they were."""
    before = set(everyone(teams))
    staying = leave(teams, before.difference(people))
    new = (person for person in people if person not in before)
    return arrive(staying, sorted(new, key=lambda person: draw(seed, f"team:{person}", 1)))


def deal(teams: Teams, count: int, seed: str) -> Teams:
    """Everyone shuffled into `count` teams, which keep their names."""
    kept = (*teams, *[Team()] * count)[:count]
    return regather(tuple(team._replace(members=()) for team in kept), everyone(teams), seed)

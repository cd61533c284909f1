"""Who is on which team. A team is known by its number, which never changes."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from yut.core.chance import draw
from yut.play.seats import PERSON

MOST_TEAMS = 16
MOST_AT_A_BOARD = 4


class Team(NamedTuple):
    members: tuple[str, ...] = ()
    # Empty for the name of its animal.
    name: str = ""
    # PERSON, or the computer player that was asked for.
    who: str = PERSON
    real_sticks: bool = False

    @property
    def person(self) -> bool:
        return self.who == PERSON


Teams = tuple[Team, ...]


def everyone(teams: Teams) -> list[str]:
    return [name for team in teams for name in team.members]


def usual_count(people: int) -> int:
    """About four to a team. A class gets eight teams, which makes a knockout with no byes."""
    return 8 if people > 20 else min(max((people + 1) // 4, 2), MOST_AT_A_BOARD)


def with_team(teams: Teams, number: int, team: Team) -> Teams:
    return (*teams[:number], team, *teams[number + 1 :])


def arrive(teams: Teams, names: Iterable[str], playing: Collection[int] = ()) -> Teams:
    """Each joins the smallest team of people, and one that is still `playing` if there is any."""
    for name in names:
        ranks = [(not t.person, n not in playing, len(t.members)) for n, t in enumerate(teams)]
        teams = move(teams, name, ranks.index(min(ranks)))
    return teams


def leave(teams: Teams, names: Collection[str]) -> Teams:
    return tuple(
        team._replace(members=tuple(name for name in team.members if name not in names))
        for team in teams
    )


def move(teams: Teams, name: str, to: int) -> Teams:
    """A computer gives up a team that a person joins."""
    teams = leave(teams, [name])
    return with_team(teams, to, teams[to]._replace(members=(*teams[to].members, name), who=PERSON))


def swap(teams: Teams, one: str, other: str) -> Teams:
    traded = {one: other, other: one}
    return tuple(
        team._replace(members=tuple(traded.get(name, name) for name in team.members))
        for team in teams
    )


def regather(teams: Teams, names: Sequence[str], seed: str) -> Teams:
    """For a changed list of names. Whoever is still on it stays where they were."""
    before = everyone(teams)
    staying = leave(teams, set(before) - set(names))
    new = (name for name in names if name not in before)
    return arrive(staying, sorted(new, key=lambda name: draw(seed, f"team:{name}", 1)))


def deal(teams: Teams, count: int, seed: str) -> Teams:
    """Everyone shuffled into `count` teams, which keep their names."""
    kept = (*teams, *[Team()] * count)[:count]
    return regather(tuple(team._replace(members=()) for team in kept), everyone(teams), seed)

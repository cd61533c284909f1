"""Groups in which all play all, their tables, and who goes on from them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from yut.core.chance import draw
from yut.features.party.model.knockout import room_for, seed_order
from yut.features.party.model.matches import Match, match_between
from yut.features.party.model.party import GROUPS, Party

Groups = tuple[tuple[int, ...], ...]


class Row(NamedTuple):
    team: int
    place: int
    won: int
    lost: int
    # Whether only a lot set it apart from another team.
    by_lot: bool = False


class Table(NamedTuple):
    rows: tuple[Row, ...]
    finished: bool


class Qualifier(NamedTuple):
    """A place in a group, from 1, that leads to the knockout."""

    group: int
    place: int


def groups_of(party: Party) -> Groups:
    """The seeds are dealt there and back, which evens the groups out. A round robin has one."""
    count = party.draw.groups if party.draw.format == GROUPS else 1
    there_and_back = [*range(count), *reversed(range(count))]
    dealt: list[list[int]] = [[] for _ in range(count)]
    for seed, team in enumerate(team for team in party.order if team is not None):
        dealt[there_and_back[seed % (2 * count)]].append(team)
    return tuple(map(tuple, dealt))


def _rounds(teams: Sequence[int]) -> Iterator[Iterator[tuple[int, int]]]:
    """The circle method: one stays put and the rest go round. With an odd number, one rests."""
    circle = [*[None] * (len(teams) % 2), *teams]
    for _ in circle[1:]:
        facing = zip(circle[: len(circle) // 2], circle[::-1], strict=False)
        yield ((one, other) for one, other in facing if one is not None and other is not None)
        circle.insert(1, circle.pop())


def _key(pair: Sequence[int]) -> str:
    """It names its teams, so a late team changes none."""
    return f"{min(pair)}v{max(pair)}"


def renumbered_key(key: str, numbers: Mapping[int, int]) -> str:
    """A match's key once some teams have other numbers. Only a group's keys change."""
    pair = re.fullmatch("([0-9]{1,10})v([0-9]{1,10})", key)
    return _key([numbers.get(team, team) for team in map(int, pair.groups())]) if pair else key


@lru_cache(maxsize=4)
def _pairings(groups: Groups) -> list[tuple[int, int, str, tuple[int, int]]]:
    found = (
        (number, group, _key(pair), pair)
        for group, teams in enumerate(groups)
        for number, pairs in enumerate(_rounds(teams), 1)
        for pair in pairs
    )
    return sorted(found, key=lambda pairing: pairing[:2])


def group_matches(party: Party) -> list[Match]:
    """Round by round."""
    history = party.entries.get
    return [
        match_between(key, pair, number, history(key, ()), group)
        for number, group, key, pair in _pairings(groups_of(party))
    ]


class _Records:
    """Whom each team has beaten and lost to."""

    def __init__(self, teams: int, played: Iterable[Match]) -> None:
        self.beat: list[set[int]] = [set() for _ in range(teams)]
        self.lost_to: list[set[int]] = [set() for _ in range(teams)]
        self.walkovers_given: Counter[int] = Counter()
        for match in played:
            if match.score and match.winner is not None and match.loser is not None:
                self.beat[match.winner].add(match.loser)
                self.lost_to[match.loser].add(match.winner)
                if match.score.walkover:
                    self.walkovers_given[match.loser] += 1

    def tiers(self, teams: Sequence[int]) -> list[Sequence[int]]:
        """By the games among these teams, and then among each set that is left level."""
        among = set(teams)
        rank = {t: (-len(self.beat[t] & among), len(self.lost_to[t] & among)) for t in teams}
        split = [list(each) for _, each in groupby(sorted(teams, key=rank.__getitem__), rank.get)]
        return [teams] if len(split) == 1 else [tier for each in split for tier in self.tiers(each)]


def tables(party: Party, played: Iterable[Match]) -> list[Table]:
    """A finished group must say who goes through, so no two teams share a place in it."""
    records = _Records(len(party.teams), played)
    given = records.walkovers_given

    def table(teams: Sequence[int]) -> Table:
        finished = sum(len(records.beat[t]) for t in teams) * 2 == len(teams) * (len(teams) - 1)
        strict = finished and party.draw.format == GROUPS
        rows: list[Row] = []
        for tier in records.tiers(teams):
            first = len(rows) + 1
            if strict and len(tier) > 1:
                tier = sorted(tier, key=lambda team: (given[team], draw(party.id, "lot", team + 1)))
            for n, team in enumerate(tier):
                by_lot = strict and sum(given[other] == given[team] for other in tier) > 1
                won, lost = len(records.beat[team]), len(records.lost_to[team])
                rows.append(Row(team, first + n * strict, won, lost, by_lot))
        return Table(tuple(rows), finished)

    return list(map(table, groups_of(party)))


def qualifiers(groups: int, through: int) -> dict[int, Qualifier]:
    """By seed. Winners come first, and two from one group can meet again only in the final."""
    seeded = {group: Qualifier(group, 1) for group in range(groups)}
    if through > 1:
        order = seed_order(room_for(2 * groups))
        top_half, free = set(order[: len(order) // 2]), [*range(groups, 2 * groups)]
        for group in range(groups):
            seed = next(seed for seed in free if (seed in top_half) != (group in top_half))
            free.remove(seed)
            seeded[seed] = Qualifier(group, 2)
    return seeded


def going_on(party: Party, found: Sequence[Table]) -> Mapping[int, int | None]:
    """The seeds of the knockout that follows. A round robin has one only for level leaders."""
    if party.draw.format == GROUPS:
        return {
            seed: found[group].rows[place - 1].team if found[group].finished else None
            for seed, (group, place) in qualifiers(len(found), party.draw.through).items()
        }
    leaders = [row.team for row in found[0].rows if row.place == 1]
    return dict(enumerate(leaders)) if found[0].finished and len(leaders) > 1 else {}

"""The matches of a party and where its teams stand. All of it follows from the scores."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from yut.features.party.model.party import KNOCKOUT, GameResult, Party, ResultEntry

DECIDER, FINAL, THIRD = "decider", "final", "third"


class Match(NamedTuple):
    # Permanent: `game-2`, `of8-3` in a round of eight, or one of the three above.
    key: str
    # None where an earlier match has yet to say who. A team alone has a bye.
    teams: tuple[int | None, ...]
    # The results that stand for these teams.
    entries: tuple[ResultEntry, ...] = ()
    # In a knockout, how many teams its round has room for. In a series, its number.
    round: int = 0

    @property
    def results(self) -> list[ResultEntry]:
        """One entry for each different result, oldest first."""
        if len(self.entries) < 2:
            return [*self.entries]
        found: dict[GameResult, ResultEntry] = {}
        for entry in sorted(self.entries, key=lambda each: not (each.score and each.score.replay)):
            if entry.score and not any(score.confirms(entry.score) for score in found):
                found[entry.score] = entry
        return sorted(found.values())

    @property
    def disputed(self) -> bool:
        return len(self.results) > 1

    @property
    def score(self) -> GameResult | None:
        """None while there is a dispute: nothing follows from a result that may not stand."""
        results = self.results
        return results[0].score if len(results) == 1 else None

    @property
    def known(self) -> tuple[int, ...]:
        return tuple(team for team in self.teams if team is not None)

    @property
    def bye(self) -> bool:
        return len(self.teams) == 1

    @property
    def ready(self) -> bool:
        return not self.entries and not self.bye and None not in self.teams

    @property
    def winner(self) -> int | None:
        return self.teams[0] if self.bye else self.score.ranked[0] if self.score else None

    @property
    def loser(self) -> int | None:
        return self.score.ranked[-1] if self.score else None


def _match(party: Party, key: str, teams: Sequence[int | None], number: int) -> Match:
    """A score counts only for the teams that made it: a merge may have changed who got here."""
    entries = (
        each for each in party.standing(key) if each.score and {*each.score.teams} == {*teams}
    )
    return Match(key, tuple(teams), tuple(entries), number)


def wins(played: Sequence[Match], team: int) -> int:
    return sum(match.winner == team for match in played if match.score)


def _series(party: Party) -> list[Match]:
    """It ends when the leader cannot be caught. Leaders who are level at the end play again."""
    teams, games = range(len(party.teams)), int(party.guests.series)
    found: list[Match] = []
    for number in range(1, games + 1):
        found.append(_match(party, f"game-{number}", teams, number))
        if found[-1].disputed:
            later = (_match(party, f"game-{n}", teams, n) for n in range(number + 1, games + 1))
            return [*found, *(match for match in later if match.entries)]
        *_, second, best = sorted(wins(found, team) for team in teams)
        if not found[-1].score or best - second > games - number:
            return found
    level = [team for team in teams if wins(found, team) == best]
    return [*found, _match(party, DECIDER, level, games + 1)]


def _draw_sheet(teams: int) -> list[list[int]]:
    """The first round's pairs, so that byes go to the first teams and are spread evenly."""
    order = [0]
    while len(order) < teams:
        order = [each for team in order for each in (team, 2 * len(order) - 1 - team)]
    return [[team for team in order[i : i + 2] if team < teams] for i in range(0, len(order), 2)]


def _knockout(party: Party) -> list[Match]:
    found: list[Match] = []
    pairs: Sequence[Sequence[int | None]] = _draw_sheet(len(party.teams))
    while len(pairs) > 1:
        size = 2 * len(pairs)
        found += (_match(party, f"of{size}-{n}", pair, size) for n, pair in enumerate(pairs, 1))
        winners = [match.winner for match in found[-len(pairs) :]]
        pairs = [winners[i : i + 2] for i in range(0, len(winners), 2)]
    if len(party.teams) > 3:
        found.append(_match(party, THIRD, [match.loser for match in found[-2:]], 2))
    return [*found, _match(party, FINAL, pairs[0], 2)]


def matches(party: Party) -> list[Match]:
    """In the order of play. A series lists none beyond the next."""
    return _knockout(party) if party.guests.series == KNOCKOUT else _series(party)


def find_match(party: Party, key: str) -> Match | None:
    return next((match for match in matches(party) if match.key == key), None)


def ready(party: Party) -> list[Match]:
    return [match for match in matches(party) if match.ready]


def disputed(party: Party) -> list[Match]:
    return [match for match in matches(party) if match.disputed]


def is_over(party: Party) -> bool:
    return party.guests.begun and not any(m.ready or m.disputed for m in matches(party))


def scored(party: Party) -> dict[str, GameResult]:
    """The scores that count, by key, from the first entered to the latest."""
    found = sorted(matches(party), key=lambda match: [entry.at for entry in match.results])
    return {match.key: match.score for match in found if match.score}


def can_take_back(party: Party, key: str) -> bool:
    """Whether no other score depends on this one."""
    counted, without = scored(party), party.with_score(key, None, 0, party.standing(key))
    return key in counted and len(scored(without)) == len(counted) - 1


def still_playing(party: Party) -> set[int]:
    to_come = (match for match in matches(party) if not match.score and not match.bye)
    return {team for match in to_come for team in match.known}


def places(party: Party) -> dict[int, int]:
    """Each team's place, best first. Teams with nothing between them share one."""
    played = [match for match in matches(party) if match.score]
    teams = range(len(party.teams))
    if party.guests.series == KNOCKOUT:
        return _shared({team: _reached(played, team) for team in teams})
    regular = [match.score for match in played if match.score and match.key != DECIDER]
    return _shared(
        {
            team: (-wins(played, team), sum(score.place_of(team) for score in regular))
            for team in teams
        }
    )


def _reached(played: Sequence[Match], team: int) -> tuple[int, ...]:
    """Lower for a team that was first beaten later, and then for one that was beaten only once."""
    lost = [match.round for match in played if match.loser == team]
    return max(lost, default=0), len(lost)


def _shared(ranks: Mapping[int, tuple[int, ...]]) -> dict[int, int]:
    order = sorted(ranks, key=ranks.__getitem__)
    return {team: 1 + sum(rank < ranks[team] for rank in ranks.values()) for team in order}


def came_last(party: Party) -> list[int]:
    """Who owes a forfeit: the last in the latest game, or in the whole series once it is over."""
    if is_over(party) and party.guests.series != KNOCKOUT:
        standing = places(party)
    elif counted := list(scored(party).values()):
        standing = dict(zip(counted[-1].teams, counted[-1].places, strict=True))
    else:
        return []
    return sorted(team for team, place in standing.items() if place == max(standing.values()))

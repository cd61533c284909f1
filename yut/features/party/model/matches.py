"""A match: its teams, and what its history comes to for them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from yut.features.party.model.entries import GameResult, ResultEntry, standing

FINAL, THIRD = "final", "third"


class Match(NamedTuple):
    # Permanent. docs/code/saves.md lists the keys.
    key: str
    # None where an earlier match has yet to say who. A team alone has a bye.
    teams: tuple[int | None, ...]
    # In a knockout, how many teams its round has room for. Otherwise its round's number.
    round: int = 0
    # From 0, for a match that counts towards a table.
    group: int | None = None
    # The results that stand for these teams, and one of them for each that differs.
    entries: tuple[ResultEntry, ...] = ()
    results: tuple[ResultEntry, ...] = ()
    # None while there is a dispute: nothing follows from a result that may not stand.
    score: GameResult | None = None
    winner: int | None = None
    loser: int | None = None
    # Whether it can be played now.
    ready: bool = False

    @property
    def disputed(self) -> bool:
        return len(self.results) > 1

    @property
    def known(self) -> tuple[int, ...]:
        return tuple(team for team in self.teams if team is not None)

    @property
    def bye(self) -> bool:
        return len(self.teams) == 1


def _different(entries: Iterable[ResultEntry]) -> tuple[ResultEntry, ...]:
    """Oldest first. Of two that agree, the one with a replay."""
    found: dict[GameResult, ResultEntry] = {}
    for entry in sorted(entries, key=lambda each: not (each.score and each.score.replay)):
        if entry.score and not any(score.confirms(entry.score) for score in found):
            found[entry.score] = entry
    return tuple(sorted(found.values()))


def match_from(
    key: str,
    teams: tuple[int | None, ...],
    round_: int,
    entries: tuple[ResultEntry, ...],
    group: int | None = None,
) -> Match:
    """`entries` are the results that count for it."""
    results = _different(entries)
    score = results[0].score if len(results) == 1 else None
    ranked = score.ranked if score else [teams[0] if len(teams) == 1 else None, None]
    ready = not entries and len(teams) > 1 and None not in teams
    return Match(key, teams, round_, group, entries, results, score, ranked[0], ranked[-1], ready)


# A result changes few of a contest's matches, of which there may be two thousand.
@lru_cache(maxsize=4096)
def match_between(
    key: str,
    teams: tuple[int | None, ...],
    round_: int,
    history: tuple[ResultEntry, ...],
    group: int | None = None,
) -> Match:
    """A score counts only for the teams that made it: a correction may change who gets here.

    It counts again if they do meet after all.
    """
    theirs = (e for e in standing(history) if e.score and {*e.score.teams} == {*teams})
    return match_from(key, teams, round_, tuple(theirs), group)


def wins(played: Iterable[Match]) -> Counter[int | None]:
    return Counter(match.winner for match in played if match.score)


def shared_places(ranks: Mapping[int, tuple[int, ...]]) -> dict[int, int]:
    """Each team's place, best first. The lowest rank is best, and equal ranks share a place."""
    order = sorted(ranks, key=ranks.__getitem__)
    best_first = [ranks[team] for team in order]
    return {team: 1 + best_first.index(ranks[team]) for team in order}

"""Calling matches to the mats, and how long they will all take."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, islice
from math import ceil

from yut.features.party.model.groups import groups_of
from yut.features.party.model.matches import Match
from yut.features.party.model.party import SCREEN, Call, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import LATE, WITHDRAWN, with_status


def _kept(party: Party) -> list[Call]:
    """The calls that still hold. Nothing else takes a match off its mat."""
    found, absent = schedule(party), with_status(party.teams, LATE, WITHDRAWN)
    return [
        call
        for call in party.mats.calls
        if call.mat <= party.mats.total
        and (match := found.find(call.match))
        and match.ready
        and match.teams == call.teams
        and absent.isdisjoint(call.teams)
    ]


def _rested_first(party: Party, results_ahead: int = 0) -> Iterator[Match]:
    """The schedule's order spaces each team's games evenly, and is the one on paper.

    It is left only for teams that have just come off a mat. The longest rested of those go first.
    """
    found, tired = schedule(party), list[Match]()
    games = (m for m in reversed(found.played) if m.score and not m.score.walkover)
    latest = list(islice(games, max(party.mats.total - results_ahead, 0)))[::-1]
    came_off = {team: n for n, match in enumerate(latest) for team in match.teams}
    for match in found.ready:
        if came_off.keys().isdisjoint(match.teams):
            yield match
        else:
            tired.append(match)
    yield from sorted(tired, key=lambda match: max(came_off.get(team, 0) for team in match.teams))


def _apart(matches: Iterable[Match], busy: set[int]) -> Iterator[Match]:
    """Those that need no team that is busy, or that an earlier one needs."""
    for match in matches:
        if busy.isdisjoint(match.teams):
            busy.update(match.known)
            yield match


def _unavailable(party: Party, calls: Iterable[Call]) -> set[int]:
    return with_status(party.teams, LATE, WITHDRAWN).union(*(call.teams for call in calls))


def calls(party: Party) -> tuple[Call, ...]:
    """What is being played and where, with the next match called to each mat that is free."""
    if not party.is_contest or not party.begun:
        return ()
    kept = _kept(party)
    if free := sorted({*range(1, party.mats.total + 1)} - {call.mat for call in kept}):
        coming = _apart(_rested_first(party), _unavailable(party, kept))
        kept += (Call(mat, m.key, m.known) for mat, m in zip(free, coming, strict=False))
    return tuple(sorted(kept))


def up_next(party: Party, called: Iterable[Call]) -> Iterator[Match]:
    """The matches that only wait for a mat, in the order in which they will get one."""
    busy = _unavailable(party, called)
    for results_ahead in count(1):
        if not (match := next(_apart(_rested_first(party, results_ahead), busy), None)):
            return
        yield match


def call_for(party: Party, teams: Iterable[int]) -> Call | None:
    """Where any of these teams is playing."""
    wanted = set(teams)
    return next((call for call in calls(party) if not wanted.isdisjoint(call.teams)), None)


def on_screen(party: Party, match: Match, now: int) -> Party:
    """Its teams are called nowhere else, and any mat that it had is free."""
    others = (call for call in calls(party) if {*call.teams}.isdisjoint(match.teams))
    called = sorted((Call(SCREEN, match.key, match.known), *others))
    return party.with_mats(now, calls=tuple(called))


def off_screen(party: Party, key: str, now: int) -> Party:
    return party.with_mats(now, calls=tuple(c for c in calls(party) if c.match != key))


def minutes_needed(party: Party) -> int:
    """Roughly, from the start: a round of a knockout waits for the one before it."""
    found, mats = schedule(party), party.mats.total
    per_round = Counter(match.round for match in found.bracket if not match.bye)
    in_a_row = sum(ceil(games / mats) for games in per_round.values())
    if group_games := len(found.matches) - len(found.bracket):
        sizes = list(map(len, groups_of(party)))
        at_once = min(mats, sum(size // 2 for size in sizes))
        in_a_row += max(ceil(group_games / at_once), *(size - 1 + size % 2 for size in sizes))
    return in_a_row * party.mats.minutes

"""Results that are entered by hand, corrected, or given as walkovers."""

from collections.abc import Sequence

from yut.features.party.model.entries import WITHDRAWAL, GameResult, ResultEntry, new_entry
from yut.features.party.model.matches import Match
from yut.features.party.model.mats import calls
from yut.features.party.model.party import Party
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import WITHDRAWN, with_status


def by_hand(party: Party, order: Sequence[int], walkover: str = "") -> GameResult:
    """The teams from first to last. Those who give a walkover share second place."""
    teams = [party.teams[team] for team in order]
    places = (min(place, 2) if walkover else place for place in range(1, len(order) + 1))
    who = () if all(team.person for team in teams) else tuple(team.who for team in teams)
    lineups = tuple(team.members for team in teams)
    return GameResult(tuple(order), tuple(places), lineups, who=who, walkover=walkover)


def with_result(
    party: Party, match: Match, order: Sequence[int], now: int, walkover: str = ""
) -> Party:
    """It replaces the results that `match` has, and keeps their time and who played."""
    score = by_hand(party, order, walkover)
    if not (old := match.score):
        return party.with_score(match.key, score, now, match.entries)
    sides = [old.teams.index(team) for team in order]
    score = score._replace(
        lineups=tuple(old.lineups[side] for side in sides),
        who=old.who and tuple(old.who[side] for side in sides),
    )
    return party.with_entry(match.key, new_entry(match.results[0].at, score, match.entries), now)


def with_choice(party: Party, match: Match, chosen: ResultEntry, now: int) -> Party:
    """The answer to a dispute keeps its time, and so its place among the games."""
    return party.with_entry(match.key, new_entry(chosen.at, chosen.score, match.entries), now)


def taken_back(party: Party, match: Match, now: int) -> Party:
    return party.with_score(match.key, None, now, match.entries)


def set_aside(before: Party, after: Party, key: str = "") -> list[Match]:
    """The matches besides `key` whose results count before a change, and not after it."""
    played, counting = schedule(before).played, schedule(after).scored
    return [m for m in played if m.key != key and counting.get(m.key) != m.score]


def disturbs(before: Party, after: Party, key: str = "") -> bool:
    """Whether a change would cost a result besides that of `key`, or stop a game under way."""
    return not {*before.mats.calls} <= {*calls(after)} or bool(set_aside(before, after, key))


def settle(party: Party, now: int) -> Party:
    """Give the walkovers that withdrawn teams owe by now, and call matches to free mats.

    Walkovers are entered as results, so that a later withdrawal cannot change them.
    """
    gone = with_status(party.teams, WITHDRAWN) if party.begun else set()
    while gone and (owed := [m for m in schedule(party).ready if not gone.isdisjoint(m.teams)]):
        for match in owed:
            order = sorted(match.known, key=gone.__contains__)
            party = with_result(party, match, order, now, WITHDRAWAL)
    called = calls(party)
    return party if called == party.mats.calls else party.with_mats(now, calls=called)

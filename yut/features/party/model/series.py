"""A series: every team at one board, until the leader cannot be caught."""

from collections.abc import Sequence

from yut.features.party.model.matches import Match, match_from, shared_places, wins
from yut.features.party.model.party import Party
from yut.features.party.model.teams import MOST_AT_A_BOARD, WITHDRAWN, with_status

DECIDER = "decider"
# For a best of five that began as a best of three, which may have had its own.
_SECOND_DECIDER = "decider-5"


def is_decider(match: Match) -> bool:
    return match.key in (DECIDER, _SECOND_DECIDER)


def _game(party: Party, key: str, number: int, level: Sequence[int] = ()) -> Match:
    """It goes on without a team that has withdrawn. A deciding game is for those `level`."""
    due, gone = level or range(len(party.teams)), with_status(party.teams, WITHDRAWN)
    needed = set(level) - gone
    entries = tuple(
        each
        for each in party.standing(key)
        if each.score and needed <= {*each.score.teams} <= {*due}
    )
    played = {team for each in entries if each.score for team in each.score.teams}
    teams = sorted(played or set(due) - gone)
    return match_from(key, tuple(teams if len(teams) > 1 else due), number, entries)


def games(party: Party, series: str) -> list[Match]:
    """Those that have been played, and the next. Leaders who are level at the end play again."""
    length, teams = int(series), range(len(party.teams))
    after_three = series == "5" and "3" in party.draw.shorter
    found: list[Match] = []

    def goes_on(games_left: int) -> bool:
        *_, second, best = sorted(map(wins(found).__getitem__, teams))
        return all(match.score for match in found) and best - second <= games_left

    for number in range(1, length + 1):
        match = _game(party, f"game-{number}", number)
        if match.entries or goes_on(length - number + 1):
            found.append(match)
        if number == 3 and after_three and (decider := _game(party, DECIDER, 4)).entries:
            found.append(decider)
    if goes_on(0):
        won = wins(found)
        level = [team for team in teams if won[team] == max(won.values())]
        found.append(_game(party, _SECOND_DECIDER if after_three else DECIDER, length + 1, level))
    return found


def places(played: Sequence[Match], teams: int) -> dict[int, int]:
    """By wins, then by the deciding game, and then by the sum of places."""

    def place(match: Match, team: int) -> int:
        took_part = match.score and team in match.score.teams
        return match.score.place_of(team) if match.score and took_part else MOST_AT_A_BOARD

    won, deciding = wins(played), [match for match in played[-1:] if is_decider(match)]
    regular = [match for match in played if not is_decider(match)]
    return shared_places(
        {
            team: (-won[team], *(sum(place(m, team) for m in each) for each in (deciding, regular)))
            for team in range(teams)
        }
    )


def earlier_champions(party: Party) -> dict[str, int]:
    """Who won each shorter series, before it was made longer."""
    played = {series: games(party, series) for series in party.draw.shorter}
    return {
        series: next(iter(places(found, len(party.teams))))
        for series, found in played.items()
        if all(match.score for match in found)
    }

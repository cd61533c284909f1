"""A party's matches and where its teams stand, in any format. All follows from the scores."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from yut.features.party.model import groups, knockout, series
from yut.features.party.model.entries import GameResult
from yut.features.party.model.matches import Match, shared_places
from yut.features.party.model.party import GROUPS, KNOCKOUT, SERIES, Party
from yut.features.party.model.teams import WITHDRAWN, Team, with_status
from yut.play.seats import PERSON


class Schedule:
    def __init__(self, party: Party) -> None:
        self.party, draw = party, party.draw
        self.tables: list[groups.Table] = []
        self.bracket: list[Match] = []
        # In the order of play. A series lists none beyond the next.
        self.matches: list[Match] = []
        if draw.format in SERIES:
            self.matches = series.games(party, draw.format)
        elif draw.format == KNOCKOUT:
            seeded = {seed: team for seed, team in enumerate(party.order) if team is not None}
            self.matches = self.bracket = knockout.bracket(party, seeded, draw.third_place)
        else:
            played = groups.group_matches(party)
            self.tables = groups.tables(party, played)
            if going_on := groups.going_on(party, self.tables):
                third_place = draw.third_place and draw.format == GROUPS
                self.bracket = knockout.bracket(party, going_on, third_place)
            self.matches = played + self.bracket

    def find(self, key: str) -> Match | None:
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> dict[str, Match]:
        return {match.key: match for match in self.matches}

    @cached_property
    def ready(self) -> list[Match]:
        return [match for match in self.matches if match.ready]

    @cached_property
    def disputed(self) -> list[Match]:
        return [m for m in self.matches if m.entries and not m.score]

    @property
    def over(self) -> bool:
        return self.party.begun and not self.ready and not self.disputed

    @cached_property
    def played(self) -> list[Match]:
        """Those with a score that counts, from the first entered to the latest."""
        return sorted((m for m in self.matches if m.score), key=lambda match: match.results[0].at)

    @property
    def scored(self) -> dict[str, GameResult]:
        return {match.key: match.score for match in self.played if match.score}

    @property
    def games(self) -> int:
        """How many matches there are to win, as far as can be told."""
        return len(self.matches) - sum(match.bye for match in self.bracket)

    @cached_property
    def still_playing(self) -> set[int]:
        """The teams that have a match to come, or may have when their group ends."""
        beyond_groups = self.bracket if self.tables else self.matches
        to_come = (match for match in beyond_groups if not match.score and not match.bye)
        undecided = (row.team for table in self.tables if not table.finished for row in table.rows)
        teams = {*(team for match in to_come for team in match.known), *undecided}
        return teams - with_status(self.party.teams, WITHDRAWN)

    @cached_property
    def places(self) -> dict[int, int]:
        """Each team's place, best first. Teams with nothing between them share one."""
        if self.party.draw.format in SERIES:
            return series.places(self.matches, len(self.party.teams))
        ranks: dict[int, tuple[int, ...]]
        ranks = {row.team: (1, row.place) for table in self.tables for row in table.rows}
        ranks |= {team: (0, *rank) for team, rank in knockout.ranks(self.bracket).items()}
        return shared_places(dict(sorted(ranks.items())))

    @property
    def came_last(self) -> list[int]:
        """Who owes a forfeit: the last in the latest game, or of all once it is over."""
        if self.over:
            standing = self.places
        elif self.played and (score := self.played[-1].score) and not score.walkover:
            standing = dict(zip(score.teams, score.places, strict=True))
        else:
            return []
        gone = with_status(self.party.teams, WITHDRAWN)
        last = max((place for team, place in standing.items() if team not in gone), default=1)
        return sorted(t for t, place in standing.items() if place == last > 1 and t not in gone)


_latest: list[Schedule] = []


def schedule(party: Party) -> Schedule:
    """It is worked out again only when the results or the guests are not those of last time."""
    for known in _latest:
        if known.party.entries is party.entries and known.party.guests is party.guests:
            return known
    _latest[:] = [Schedule(party)]
    return _latest[0]


def as_played(party: Party, scores: Iterable[GameResult] | None = None) -> Party:
    """With each team as it was in these games, or in all that count, whoever has moved since."""
    members: dict[int, dict[str, None]] = {}
    who: dict[int, str] = {}
    for score in schedule(party).scored.values() if scores is None else scores:
        for side, team in enumerate(score.teams):
            members.setdefault(team, {}).update(dict.fromkeys(score.lineups[side]))
            if score.who or score.lineups[side]:
                who[team] = score.who[side] if score.who else PERSON

    def played(number: int, team: Team) -> Team:
        people = tuple(members.get(number, team.members))
        return team._replace(members=people, who=who.get(number, team.who))

    teams = tuple(played(*each) for each in enumerate(party.teams))
    return replace(party, guests=party.guests._replace(teams=teams))

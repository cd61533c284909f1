"""A party, frozen. Each of its parts notes when it last changed, so that two copies can merge."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args

from yut.features.party.model.entries import GameResult, ResultEntry, joined, new_entry, standing
from yut.features.party.model.teams import Teams, with_team
from yut.play.lists.typed import NameList

# A series is named for the most games that it can have.
SERIES = ("1", "3", "5")
KNOCKOUT, ROUND_ROBIN, GROUPS = "knockout", "round-robin", "groups"
EVENING_FORMATS = (*SERIES, KNOCKOUT)
CONTEST_FORMATS = (KNOCKOUT, GROUPS, ROUND_ROBIN)
# What a series can become when the losers want another chance.
LONGER = {"1": "3", "3": "5"}
TIMERS = (0, 15, 30, 60)
MOST_MATS = 32
GAME_MINUTES = (10, 15, 20, 30)
# Where a match is played if it has no mat.
SCREEN = 0
LONGEST_TITLE = 40


class Draw(NamedTuple):
    """Who is to play whom."""

    format: str = "3"
    # The teams from the first seed down, or nothing for the order of their numbers.
    # A team that joins a knockout late may leave seeds before it empty.
    order: tuple[int | None, ...] = ()
    by_lot: bool = False
    groups: int = 1
    # How many teams of each group go through.
    through: int = 2
    third_place: bool = True
    # The series that were won, and then made longer.
    shorter: tuple[str, ...] = ()
    # When it began, or 0.
    begun: int = 0


class Guests(NamedTuple):
    """Who came, and what they have set out to play. People are known by their ids."""

    teams: Teams = ()
    draw: Draw = Draw()
    # Whether the teams came with the list, rather than from a shuffle.
    listed: bool = False
    # Those who have gone home. They are on next year's list, as the removed are not.
    away: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    # Each id and its name, where the two differ.
    names: tuple[tuple[str, str], ...] = ()


class PartyRules(NamedTuple):
    """How the games are played."""

    # The house rules of `family`, as a record spells them.
    options: tuple[tuple[str, str], ...] = ()
    task_squares: tuple[int, ...] = ()
    forfeits: bool = True
    # Seconds to act, or 0 for no timer; and whether it then plays for the side.
    timer: int = 0
    timer_plays: bool = False


class Heading(NamedTuple):
    """What the hall display and the certificates say of the occasion."""

    title: str = ""
    organiser: str = ""


class Call(NamedTuple):
    # From 1, or SCREEN.
    mat: int
    match: str
    teams: tuple[int, ...]


class Mats(NamedTuple):
    # A party with mats is a contest.
    total: int = 0
    # How long a game is expected to take.
    minutes: int = 20
    calls: tuple[Call, ...] = ()


ChangeKind = Literal[
    "start", "won", "no-show", "correct", "take-back", "longer", "mats", "screen",
    "arrive", "leave", "remove", "move", "person-name", "team-name", "team",
    "here", "late", "withdrawn", "rules", "cards", "heading",
]  # fmt: skip
CHANGES: tuple[ChangeKind, ...] = get_args(ChangeKind)


class Change(NamedTuple):
    """Something done, as Undo names it."""

    kind: ChangeKind
    team: int | None = None
    person: str = ""


class Step(NamedTuple):
    """A change, and how things stood before it."""

    change: Change
    mats: Mats
    # None if they did not change.
    guests: Guests | None
    # Each match whose results changed, with the ids of those that stood.
    results: tuple[tuple[str, tuple[str, ...]], ...]
    # The rules and the cards, or None if neither changed.
    rules: tuple[PartyRules, str | None] | None = None
    heading: Heading | None = None


class Undone(NamedTuple):
    """What Undo has taken away, and a merge would otherwise take for news. Both are sorted."""

    # Each start's `begun`, and each late team's `came_as`.
    starts: tuple[int, ...] = ()
    teams: tuple[str, ...] = ()

    def union(self, other: "Undone") -> "Undone":
        starts, teams = {*self.starts, *other.starts}, {*self.teams, *other.teams}
        return Undone(tuple(sorted(starts)), tuple(sorted(teams)))


@dataclass(frozen=True)
class Party:
    # When it was first thought of, in seconds since 1970, and a random tail.
    id: str
    day: date
    name_list: NameList = field(default_factory=NameList)
    guests: Guests = field(default_factory=Guests)
    house: PartyRules = field(default_factory=PartyRules)
    # The cards as typed, one a line. None for the usual ones, in the player's language.
    cards: str | None = None
    heading: Heading = field(default_factory=Heading)
    mats: Mats = field(default_factory=Mats)
    # For a match on the screen, the number of actions up to which every task card has been done.
    tasks_done: Mapping[str, int] = field(default_factory=dict)
    # By the match's key, oldest first.
    entries: Mapping[str, tuple[ResultEntry, ...]] = field(default_factory=dict)
    # When each part above, and each match, last changed.
    stamps: Mapping[str, int] = field(default_factory=dict)
    # What Undo can take back, the latest last.
    steps: tuple[Step, ...] = ()
    undone: Undone = field(default_factory=Undone)

    @property
    def teams(self) -> Teams:
        return self.guests.teams

    @property
    def draw(self) -> Draw:
        return self.guests.draw

    @property
    def begun(self) -> bool:
        return bool(self.draw.begun)

    @property
    def is_contest(self) -> bool:
        return bool(self.mats.total)

    @property
    def order(self) -> tuple[int | None, ...]:
        return self.draw.order or tuple(range(len(self.teams)))

    @cached_property
    def _names(self) -> dict[str, str]:
        return dict(self.guests.names)

    def name(self, person: str) -> str:
        return self._names.get(person, person)

    @property
    def changed(self) -> int:
        return max(self.stamps.values(), default=0)

    def next_stamp(self, now: int) -> int:
        """Later than all that went before, even if the clock has been put back."""
        return max(now, self.changed + 1)

    def with_parts(self, now: int, **parts: Any) -> "Party":
        stamps = dict.fromkeys(parts, self.next_stamp(now))
        return replace(self, **parts, stamps={**self.stamps, **stamps})

    def with_guests(self, now: int, **changes: Any) -> "Party":
        return self.with_parts(now, guests=self.guests._replace(**changes))

    def with_draw(self, now: int, **changes: Any) -> "Party":
        return self.with_guests(now, draw=self.draw._replace(**changes))

    def with_mats(self, now: int, **changes: Any) -> "Party":
        return self.with_parts(now, mats=self.mats._replace(**changes))

    def with_team(self, number: int, now: int, **changes: Any) -> "Party":
        team = self.teams[number]._replace(**changes)
        return self.with_guests(now, teams=with_team(self.teams, number, team))

    def with_score(
        self, key: str, score: GameResult | None, now: int, replacing: Iterable[ResultEntry] = ()
    ) -> "Party":
        """Any entry that it does not replace stands beside it."""
        return self.with_entry(key, new_entry(self.next_stamp(now), score, replacing), now)

    def with_entry(self, key: str, entry: ResultEntry, now: int) -> "Party":
        entries = {**self.entries, key: joined(self.entries.get(key, ()), [entry])}
        return replace(self, entries=entries, stamps={**self.stamps, key: self.next_stamp(now)})

    def with_luck(self, key: str, score: GameResult, luck: tuple[int, ...]) -> "Party":
        """It follows from the game, so it is no change of anyone's."""
        lucky = score._replace(luck=luck)
        entries = (e._replace(score=lucky) if e.score == score else e for e in self.entries[key])
        return replace(self, entries={**self.entries, key: tuple(entries)})

    def standing(self, key: str) -> list[ResultEntry]:
        return standing(self.entries.get(key, ()))

    def stands(self, key: str, played: GameResult) -> bool:
        return any(each.score and each.score.confirms(played) for each in self.standing(key))

    @cached_property
    def scores(self) -> list[GameResult]:
        """Every match's standing scores, the latest last."""
        found = sorted(entry for key in self.entries for entry in self.standing(key))
        return [entry.score for entry in found if entry.score]

    def lineup(self, team: int) -> tuple[str, ...]:
        """A team's members, beginning with whoever is next to throw after its last game."""
        members = self.teams[team].members
        for score in reversed(self.scores):
            if score.turns and team in score.teams:
                side = score.teams.index(team)
                waiting = _from(score.lineups[side], score.turns[side])
                first = next((person for person in waiting if person in members), None)
                return _from(members, members.index(first)) if first else members
        return members


def _from(people: tuple[str, ...], start: int) -> tuple[str, ...]:
    start %= len(people) or 1
    return people[start:] + people[:start]

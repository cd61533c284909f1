"""A party, frozen. Each of its parts notes when it last changed, so that two copies can merge."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from yut.features.party.model.teams import Teams

KNOCKOUT = "knockout"
# The most games in a series, or a knockout.
SERIES = ("1", "3", "5", KNOCKOUT)
# What a series can become when the losers want another chance.
LONGER = {"1": "3", "3": "5"}
TIMERS = (0, 15, 30, 60)
# How the id of an entry from a version 1 save begins.
VERSION_1 = "v1-"


class Guests(NamedTuple):
    """Who came, and what they have set out to play."""

    # The list of names as it was typed, and whether spaces part them. None leaves that to a guess.
    typed: str = ""
    at_spaces: bool | None = None
    teams: Teams = ()
    # Those who have gone home. They are on next year's list.
    away: tuple[str, ...] = ()
    series: str = "3"
    begun: bool = False


class PartyRules(NamedTuple):
    """How the games are played."""

    # The house rules of `family`, as a record spells them.
    options: tuple[tuple[str, str], ...] = ()
    task_squares: tuple[int, ...] = ()
    forfeits: bool = True
    # Seconds to act, or 0 for no timer; and whether it then plays for the side.
    timer: int = 0
    timer_plays: bool = False


class GameResult(NamedTuple):
    """How one game ended. Each tuple has an item for each side, in playing order."""

    teams: tuple[int, ...]
    # From 1. Sides that tie share a place.
    places: tuple[int, ...]
    # Each team's members, in the order in which they threw.
    lineups: tuple[tuple[str, ...], ...]
    # The game's replay code and how many turns each side had. Empty if it was entered by hand.
    replay: str = ""
    turns: tuple[int, ...] = ()
    # By the coach's measure, in hundredths of a point, once that has been worked out.
    luck: tuple[int, ...] = ()

    @property
    def ranked(self) -> list[int]:
        """The teams from first to last."""
        return [team for _, team in sorted(zip(self.places, self.teams, strict=True))]

    def place_of(self, team: int) -> int:
        return self.places[self.teams.index(team)]

    def confirms(self, other: "GameResult") -> bool:
        """Whether it says all that the other does: the same places, and the same game if any."""
        mine, theirs = (dict(zip(s.teams, s.places, strict=True)) for s in (self, other))
        return mine == theirs and other.replay in ("", self.replay)


class ResultEntry(NamedTuple):
    """One line of a match's history. Lines are only ever added, so two histories merge whole."""

    at: int
    id: str
    # None takes back what it replaces.
    score: GameResult | None
    # The ids of the entries that whoever made it had seen, and meant to correct.
    replaces: tuple[str, ...] = ()


def new_entry(at: int, score: GameResult | None, replaces: Iterable[str] = ()) -> ResultEntry:
    """Its id follows from what it says, so it is the same on every device."""
    ids = tuple(sorted(replaces))
    said = score and (score.teams, score.places, score.replay)
    return ResultEntry(at, f"{crc32(ascii((at, said, ids)).encode()):08x}", score, ids)


@dataclass(frozen=True)
class Party:
    # When it was first thought of, in seconds since 1970, and a random tail.
    id: str
    day: date
    guests: Guests = field(default_factory=Guests)
    house: PartyRules = field(default_factory=PartyRules)
    # The cards as typed, one a line. None for the usual ones, in the player's language.
    cards: str | None = None
    # By the match's key, oldest first.
    entries: Mapping[str, tuple[ResultEntry, ...]] = field(default_factory=dict)
    # When each of "guests", "house", "cards" and the matches last changed.
    stamps: Mapping[str, int] = field(default_factory=dict)

    @property
    def teams(self) -> Teams:
        return self.guests.teams

    @property
    def changed(self) -> int:
        return max(self.stamps.values(), default=0)

    def _stamped(self, part: str, now: int) -> dict[str, int]:
        # Later than all that went before, even if the clock has been put back.
        return {**self.stamps, part: max(now, self.changed + 1)}

    def with_guests(self, guests: Guests, now: int) -> "Party":
        return replace(self, guests=guests, stamps=self._stamped("guests", now))

    def with_house(self, house: PartyRules, now: int) -> "Party":
        return replace(self, house=house, stamps=self._stamped("house", now))

    def with_cards(self, cards: str | None, now: int) -> "Party":
        return replace(self, cards=cards, stamps=self._stamped("cards", now))

    def with_score(
        self, key: str, score: GameResult | None, now: int, replacing: Iterable[ResultEntry] = ()
    ) -> "Party":
        """Any entry that it does not replace stands beside it."""
        at = self._stamped(key, now)[key]
        return self._with_entry(key, new_entry(at, score, (old.id for old in replacing)), now)

    def with_choice(
        self, key: str, chosen: ResultEntry, among: Iterable[ResultEntry], now: int
    ) -> "Party":
        """The chosen result keeps its time, and so its place among the evening's games."""
        return self._with_entry(key, new_entry(chosen.at, chosen.score, (e.id for e in among)), now)

    def _with_entry(self, key: str, entry: ResultEntry, now: int) -> "Party":
        entries = {**self.entries, key: joined(self.entries.get(key, ()), [entry])}
        return replace(self, entries=entries, stamps=self._stamped(key, now))

    def with_luck(self, key: str, score: GameResult, luck: tuple[int, ...]) -> "Party":
        """It follows from the game, so it is no change of anyone's."""
        lucky = score._replace(luck=luck)
        entries = (e._replace(score=lucky) if e.score == score else e for e in self.entries[key])
        return replace(self, entries={**self.entries, key: tuple(entries)})

    def standing(self, key: str) -> list[ResultEntry]:
        """A match's results that nobody has corrected or taken back."""
        entries = self.entries.get(key, ())
        replaced = {old for entry in entries for old in entry.replaces}
        # Version 1 did not note what was taken back, only when.
        old = [entry for entry in entries if entry.id.startswith(VERSION_1)]
        cleared = max((entry.at for entry in old if not entry.score), default=0)
        replaced.update(entry.id for entry in old if entry.at < cleared)
        return [entry for entry in entries if entry.score and entry.id not in replaced]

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
                first = next((name for name in waiting if name in members), None)
                return _from(members, members.index(first)) if first else members
        return members

    def members(self, team: int) -> list[str]:
        """Those on a team now, and those who played for it and have gone home."""
        played = (
            name
            for score in self.scores
            if team in score.teams
            for name in score.lineups[score.teams.index(team)]
        )
        gone = (name for name in played if name in self.guests.away)
        return list(dict.fromkeys((*self.teams[team].members, *gone)))


def joined(mine: Iterable[ResultEntry], theirs: Iterable[ResultEntry]) -> tuple[ResultEntry, ...]:
    """Of two copies of an entry, the longer has its luck worked out."""
    by_length = sorted((*mine, *theirs), key=lambda entry: (len(repr(entry)), repr(entry)))
    return tuple(sorted({entry.id: entry for entry in by_length}.values()))


def _from(names: tuple[str, ...], start: int) -> tuple[str, ...]:
    start %= len(names) or 1
    return names[start:] + names[:start]

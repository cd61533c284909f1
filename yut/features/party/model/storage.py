"""Saved parties. A permanent format."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from yut.core.names import clean_name
from yut.features.party.model.names import LONGEST_LIST, MOST_NAMES
from yut.features.party.model.party import (
    KNOCKOUT,
    SERIES,
    TIMERS,
    VERSION_1,
    GameResult,
    Guests,
    Party,
    PartyRules,
    ResultEntry,
    joined,
    new_entry,
)
from yut.features.party.model.squares import rules_of
from yut.features.party.model.teams import MOST_AT_A_BOARD, MOST_TEAMS, Team, everyone, move
from yut.play.seats import read_who
from yut.play.store import SaveKind, Store, expect
from yut.race.squares import PLAIN_STATIONS

T = TypeVar("T")

LONGEST_CARDS = 8000


def storable(typed: str, longest: int) -> str:
    """Half a surrogate pair would make the whole party unreadable."""
    return typed[:longest].encode(errors="replace").decode()


def _names(data: Any) -> tuple[str, ...]:
    return tuple(clean_name(expect(name, str)) for name in expect(data, list))


def _numbers(data: Any) -> tuple[int, ...]:
    return tuple(expect(number, int) for number in expect(data, list))


def _read_team(data: Any) -> Team:
    name, real = clean_name(expect(data["name"], str)), expect(data["real_sticks"], bool)
    return Team(_names(data["members"]), name, read_who(data["who"]), real)


def _read_guests(data: Any) -> Guests:
    guests = Guests(
        expect(data["typed"], str)[:LONGEST_LIST],
        None if data["at_spaces"] is None else expect(data["at_spaces"], bool),
        tuple(map(_read_team, expect(data["teams"], list))),
        _names(data["away"]),
        expect(data["series"], str),
        expect(data["begun"], bool),
    )
    most = MOST_TEAMS if guests.series == KNOCKOUT else MOST_AT_A_BOARD
    whole = 2 <= len(guests.teams) <= most or not (guests.teams or guests.begun)
    if not whole or guests.series not in SERIES or len(everyone(guests.teams)) > MOST_NAMES:
        raise ValueError(guests)
    return guests


def _read_house(data: Any) -> PartyRules:
    house = PartyRules(
        tuple((name, expect(value, str)) for name, value in expect(data["options"], dict).items()),
        _numbers(data["task_squares"]),
        expect(data["forfeits"], bool),
        expect(data["timer"], int),
        expect(data["timer_plays"], bool),
    )
    free = set(PLAIN_STATIONS) - rules_of(house).landings.keys()
    if house.timer not in TIMERS or not free.issuperset(house.task_squares):
        raise ValueError(house)
    return house


def _read_score(data: Any) -> GameResult | None:
    if data is None:
        return None
    score = GameResult(
        _numbers(data["teams"]),
        _numbers(data["places"]),
        tuple(map(_names, expect(data["lineups"], list))),
        expect(data["replay"], str),
        _numbers(data["turns"]),
        _numbers(data["luck"]),
    )
    sides = len(set(score.teams))
    sizes = {len(score.teams), len(score.places), len(score.lineups)}
    sizes |= {len(score.turns), len(score.luck)} - {0}
    in_range = all(1 <= place <= sides for place in score.places)
    if sizes != {sides} or not in_range or score.places.count(1) != 1:
        raise ValueError(score)
    return score


def _read_entry(data: Any) -> ResultEntry:
    replaces = tuple(expect(old, str) for old in expect(data["replaces"], list))
    at, name = expect(data["at"], int), expect(data["id"], str)
    return ResultEntry(at, name, _read_score(data["score"]), replaces)


def _version_1_entry(score: Any, at: int) -> ResultEntry:
    entry = new_entry(at, _read_score(score))
    return entry._replace(id=VERSION_1 + entry.id)


def _read_entries(data: Any, stamps: dict[str, int]) -> dict[str, tuple[ResultEntry, ...]]:
    if "entries" not in data:
        scores = expect(data["scores"], dict)
        return {key: (_version_1_entry(score, stamps[key]),) for key, score in scores.items()}
    entries = expect(data["entries"], dict)
    return {key: tuple(map(_read_entry, expect(each, list))) for key, each in entries.items()}


def _read(data: Any) -> Party:
    stamps = {part: expect(stamp, int) for part, stamp in expect(data["stamps"], dict).items()}
    return Party(
        expect(data["id"], str),
        date.fromisoformat(data["day"]),
        _read_guests(data["guests"]),
        _read_house(data["house"]),
        None if data["cards"] is None else expect(data["cards"], str)[:LONGEST_CARDS],
        _read_entries(data, stamps),
        stamps,
    )


def _write_entry(entry: ResultEntry) -> dict[str, Any]:
    return {**entry._asdict(), "score": entry.score and entry.score._asdict()}


def _write(party: Party) -> dict[str, Any]:
    return {
        "id": party.id,
        "day": party.day.isoformat(),
        "guests": {**party.guests._asdict(), "teams": [team._asdict() for team in party.teams]},
        "house": {**party.house._asdict(), "options": dict(party.house.options)},
        "cards": party.cards,
        "entries": {key: [*map(_write_entry, each)] for key, each in sorted(party.entries.items())},
        "stamps": dict(sorted(party.stamps.items())),
    }


def _with_arrivals(guests: Guests, *copies: Guests) -> Guests:
    """With whoever has joined the evening on either device, and has not been seen to leave."""
    teams, known = guests.teams, {*everyone(guests.teams), *guests.away}
    for copy in copies:
        if copy.begun and len(copy.teams) == len(teams):
            for n, team in enumerate(copy.teams):
                for name in team.members:
                    if name not in known and len(everyone(teams)) < MOST_NAMES:
                        teams = move(teams, name, n)
    return guests._replace(teams=teams)


def _merge(mine: Party, theirs: Party) -> Party:
    """Every entry of both. Each other part is taken from the copy that changed it later."""

    def later(part: str, value: Callable[[Party], T]) -> T:
        def rank(party: Party) -> tuple[bool, int, int, str]:
            # The text settles equal stamps.
            begun, text = part == "guests" and party.guests.begun, repr(value(party))
            return begun, party.stamps.get(part, -1), len(text), text

        return value(max(mine, theirs, key=rank))

    def entries(key: str) -> tuple[ResultEntry, ...]:
        return joined(mine.entries.get(key, ()), theirs.entries.get(key, ()))

    def stamp(part: str) -> int:
        return max(mine.stamps.get(part, 0), theirs.stamps.get(part, 0))

    return Party(
        mine.id,
        max(mine.day, theirs.day),
        _with_arrivals(later("guests", lambda party: party.guests), mine.guests, theirs.guests),
        later("house", lambda party: party.house),
        later("cards", lambda party: party.cards),
        {key: entries(key) for key in {*mine.entries, *theirs.entries}},
        {part: stamp(part) for part in {*mine.stamps, *theirs.stamps}},
    )


PARTIES = SaveKind(
    "party",
    _read,
    _write,
    _merge,
    version=2,
    fits=lambda key, party: key == party.id,
    holds=lambda key, party: [("entry", f"party:{key}")],
)


def all_parties(store: Store) -> list[Party]:
    """The one that changed last comes first."""
    return sorted(store.items(PARTIES).values(), key=lambda p: (p.changed, p.id), reverse=True)

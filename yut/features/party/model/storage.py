"""Saved parties. A permanent format."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import Any

from yut.core.names import LONGEST_NAME, clean_name
from yut.features.party.model.entries import (
    NO_SHOW,
    VERSION_1,
    WITHDRAWAL,
    GameResult,
    ResultEntry,
    new_entry,
)
from yut.features.party.model.knockout import first_round
from yut.features.party.model.merging import merge, went_two_ways
from yut.features.party.model.party import (
    CHANGES,
    CONTEST_FORMATS,
    EVENING_FORMATS,
    GAME_MINUTES,
    GROUPS,
    LONGER,
    LONGEST_TITLE,
    MOST_MATS,
    SERIES,
    TIMERS,
    Call,
    Change,
    Draw,
    Guests,
    Heading,
    Mats,
    Party,
    PartyRules,
    Step,
    Undone,
)
from yut.features.party.model.squares import rules_of
from yut.features.party.model.teams import (
    HERE,
    MOST_AT_A_BOARD,
    MOST_PEOPLE,
    MOST_TEAMS,
    STATUSES,
    Team,
    everyone,
)
from yut.play.house_rules import free_stations
from yut.play.lists.typed import LONGEST_LIST, NameList
from yut.play.seats import read_who
from yut.play.store import SaveKind, Store, expect

LONGEST_CARDS = 8000


def storable(typed: str, longest: int) -> str:
    """Half a surrogate pair would make the whole party unreadable."""
    return typed[:longest].encode(errors="replace").decode()


def _require(true: object, what: object) -> None:
    if not true:
        raise ValueError(what)


@lru_cache(maxsize=2 * MOST_PEOPLE)
def _person(text: str) -> str:
    """An id may be shown as a name, and has room for a number after one."""
    return clean_name(expect(text, str), LONGEST_NAME + 8)


def _people(data: Any) -> tuple[str, ...]:
    return tuple(map(_person, expect(data, list)))


def _texts(data: Any) -> tuple[str, ...]:
    return tuple(expect(text, str) for text in expect(data, list))


def _numbers(data: Any) -> tuple[int, ...]:
    return tuple(expect(number, int) for number in expect(data, list))


def _number_or_none(data: Any) -> int | None:
    return None if data is None else expect(data, int)


def _read_list(data: Any) -> NameList:
    switches = (data["at_spaces"], data.get("as_teams"))
    at_spaces, as_teams = (None if on is None else expect(on, bool) for on in switches)
    text, answer = expect(data["typed"], str), expect(data.get("answer", ""), str)
    return NameList(text[:LONGEST_LIST], at_spaces, as_teams, answer)


def _write_list(typed: NameList) -> dict[str, Any]:
    _text, at_spaces, as_teams, answer = typed
    return {"typed": typed.text, "at_spaces": at_spaces, "as_teams": as_teams, "answer": answer}


def _read_team(data: Any) -> Team:
    name, real = clean_name(expect(data["name"], str)), expect(data["real_sticks"], bool)
    status, came_as = data.get("status", HERE), expect(data.get("came_as", ""), str)
    team = Team(_people(data["members"]), name, read_who(data["who"]), real, status, came_as)
    _require(team.status in STATUSES, team)
    return team


def read_draw(data: Any) -> Draw:
    return Draw(
        expect(data["format"], str),
        tuple(map(_number_or_none, expect(data["order"], list))),
        expect(data["by_lot"], bool),
        expect(data["groups"], int),
        expect(data["through"], int),
        expect(data["third_place"], bool),
        _texts(data["shorter"]),
        expect(data["begun"], int),
    )


def _read_guests(data: Any) -> Guests:
    teams, away = tuple(map(_read_team, expect(data["teams"], list))), _people(data["away"])
    if "draw" not in data:
        draw = Draw(expect(data["series"], str), begun=int(expect(data["begun"], bool)))
        return Guests(teams, draw, away=away)
    names = ((_person(each), clean_name(expect(name, str))) for each, name in data["names"].items())
    listed, removed = expect(data["listed"], bool), _people(data["removed"])
    return Guests(teams, read_draw(data["draw"]), listed, away, removed, tuple(sorted(names)))


def _write_guests(guests: Guests) -> dict[str, Any]:
    teams, draw = [team._asdict() for team in guests.teams], guests.draw._asdict()
    return {**guests._asdict(), "teams": teams, "draw": draw, "names": dict(guests.names)}


def _read_mats(data: Any) -> Mats:
    calls = (
        Call(expect(mat, int), expect(key, str), _numbers(teams))
        for mat, key, teams in data["calls"]
    )
    mats = Mats(expect(data["total"], int), expect(data["minutes"], int), tuple(calls))
    playing = [team for call in mats.calls for team in call.teams]
    used = [call.mat for call in mats.calls if call.mat]
    _require(0 <= mats.total <= MOST_MATS and mats.minutes in GAME_MINUTES, mats)
    _require(len({*playing}) == len(playing) and len({*used}) == len(used), mats)
    _require(all(mat > 0 for mat in used), mats)
    return mats


def check_draw(guests: Guests, mats: Mats) -> None:
    """Raises ValueError unless a schedule can be made of it."""
    draw, teams = guests.draw, len(guests.teams)
    _require(draw.format in (CONTEST_FORMATS if mats.total else EVENING_FORMATS), draw)
    if teams or draw.begun:
        _require(2 <= teams <= (MOST_AT_A_BOARD if draw.format in SERIES else MOST_TEAMS), teams)
    _require(len(everyone(guests.teams)) <= MOST_PEOPLE and {*draw.shorter} <= {*LONGER}, guests)
    if draw.order:
        seeded = {seed: team for seed, team in enumerate(draw.order) if team is not None}
        _require(sorted(seeded.values()) == [*range(teams)] and len(draw.order) <= MOST_TEAMS, draw)
        _require(all(first_round(seeded)), draw)
    _require(draw.through in (1, 2) and 1 <= draw.groups <= max(teams // 2, 1), draw)
    _require(draw.format != GROUPS or draw.groups * draw.through > 1, draw)


def _read_house(data: Any) -> PartyRules:
    house = PartyRules(
        tuple((name, expect(value, str)) for name, value in expect(data["options"], dict).items()),
        _numbers(data["task_squares"]),
        expect(data["forfeits"], bool),
        expect(data["timer"], int),
        expect(data["timer_plays"], bool),
    )
    free = free_stations(rules_of(house))
    _require(house.timer in TIMERS and free.issuperset(house.task_squares), house)
    return house


def _write_house(house: PartyRules) -> dict[str, Any]:
    return {**house._asdict(), "options": dict(house.options)}


def _read_cards(data: Any) -> str | None:
    return None if data is None else expect(data, str)[:LONGEST_CARDS]


def _read_heading(data: Any) -> Heading:
    return Heading(*(clean_name(text, LONGEST_TITLE) for text in _texts(data)))


def _read_score(data: Any) -> GameResult | None:
    if data is None:
        return None
    score = GameResult(
        _numbers(data["teams"]),
        _numbers(data["places"]),
        tuple(map(_people, expect(data["lineups"], list))),
        expect(data.get("replay", ""), str),
        _numbers(data.get("turns", [])),
        _numbers(data.get("luck", [])),
        tuple(map(read_who, _texts(data.get("who", [])))),
        data.get("walkover", ""),
    )
    sides = len(set(score.teams))
    sizes = {len(score.teams), len(score.places), len(score.lineups)}
    sizes |= {len(score.turns), len(score.luck), len(score.who)} - {0}
    _require(sizes == {sides} and sides > 1 and score.walkover in ("", NO_SHOW, WITHDRAWAL), score)
    _require(all(1 <= place <= sides for place in score.places), score)
    _require(score.places.count(1) == 1, score)
    return score


def _read_entry(data: Any) -> ResultEntry:
    at, name = expect(data["at"], int), expect(data["id"], str)
    return ResultEntry(at, name, _read_score(data["score"]), _texts(data["replaces"]))


def _write_entry(entry: ResultEntry) -> dict[str, Any]:
    score = entry.score and {name: value for name, value in entry.score._asdict().items() if value}
    return {"at": entry.at, "id": entry.id, "score": score, "replaces": entry.replaces}


def _version_1_entry(score: Any, at: int) -> ResultEntry:
    entry = new_entry(at, _read_score(score))
    return entry._replace(id=VERSION_1 + entry.id)


def _read_entries(data: Any, stamps: dict[str, int]) -> dict[str, tuple[ResultEntry, ...]]:
    if "entries" not in data:
        scores = expect(data["scores"], dict)
        return {key: (_version_1_entry(score, stamps[key]),) for key, score in scores.items()}
    entries = expect(data["entries"], dict)
    return {key: tuple(map(_read_entry, expect(each, list))) for key, each in entries.items()}


def _read_steps(data: Any, guests: Guests) -> Iterator[Step]:
    """The latest first, since each must suit the teams that those after it leave."""
    for each in reversed(expect(data, list)):
        kind, team, person = each["change"]
        change = Change(kind, _number_or_none(team), _person(person))
        _require(kind in CHANGES and 0 <= (change.team or 0) < len(guests.teams), change)
        before = None if each["guests"] is None else _read_guests(each["guests"])
        results = tuple((key, _texts(ids)) for key, ids in each["results"].items())
        rules = (
            (_read_house(each["house"]), _read_cards(each["cards"])) if "house" in each else None
        )
        heading = _read_heading(each["heading"]) if "heading" in each else None
        step = Step(change, _read_mats(each["mats"]), before, results, rules, heading)
        check_draw(guests := before or guests, step.mats)
        yield step


def _write_step(step: Step) -> dict[str, Any]:
    rules = {"house": _write_house(step.rules[0]), "cards": step.rules[1]} if step.rules else {}
    return {
        "change": step.change,
        "mats": step.mats._asdict(),
        "guests": step.guests and _write_guests(step.guests),
        "results": dict(step.results),
        **rules,
        **({"heading": step.heading} if step.heading else {}),
    }


def _read(data: Any) -> Party:
    stamps = {part: expect(stamp, int) for part, stamp in expect(data["stamps"], dict).items()}
    guests = _read_guests(data["guests"])
    mats = _read_mats(data["mats"]) if "mats" in data else Mats()
    check_draw(guests, mats)
    if "name_list" not in data and "guests" in stamps:
        # Before version 3 the list was part of the guests.
        stamps["name_list"] = stamps["guests"]
    undone_starts, undone_teams = data.get("undone", ([], []))
    return Party(
        expect(data["id"], str),
        date.fromisoformat(data["day"]),
        _read_list(data.get("name_list", data["guests"])),
        guests,
        _read_house(data["house"]),
        _read_cards(data["cards"]),
        _read_heading(data.get("heading", [])),
        mats,
        {key: expect(n, int) for key, n in sorted(data.get("tasks_done", {}).items())},
        _read_entries(data, stamps),
        stamps,
        tuple(_read_steps(data.get("steps", []), guests))[::-1],
        Undone(_numbers(undone_starts), _texts(undone_teams)),
    )


def _write(party: Party) -> dict[str, Any]:
    return {
        "id": party.id,
        "day": party.day.isoformat(),
        "name_list": _write_list(party.name_list),
        "guests": _write_guests(party.guests),
        "house": _write_house(party.house),
        "cards": party.cards,
        "heading": party.heading,
        "mats": party.mats._asdict(),
        "tasks_done": dict(party.tasks_done),
        "entries": {key: [*map(_write_entry, each)] for key, each in sorted(party.entries.items())},
        "stamps": dict(sorted(party.stamps.items())),
        "steps": [*map(_write_step, party.steps)],
        "undone": party.undone,
    }


def ways_of(store: Store, party_id: str) -> dict[str, Party]:
    """The parties that one set-up has become, by id."""
    name = party_id.partition("_")[0]
    keys = (key for key in store.keys(PARTIES) if key.partition("_")[0] == name)
    return {key: party for key in keys if (party := store.get(PARTIES, key))}


def _absorb(store: Store, key: str, theirs: Party) -> None:
    """A set-up that went two ways becomes two parties. The first to begin keeps the id."""
    ways = ways_of(store, key)
    same = (way for way in ways.values() if way.begun and way.draw.begun == theirs.draw.begun)
    mine = next(same, ways.get(key))
    if mine is None:
        store.put(PARTIES, key, theirs)
    elif went_two_ways(mine, theirs):
        first, second = sorted((mine, theirs), key=lambda party: party.draw.begun)
        name = f"{key.partition('_')[0]}_{second.draw.begun}"
        while name in ways:
            name += "_"
        store.put(PARTIES, name, replace(second, id=name))
        store.put(PARTIES, key, first)
    elif (merged := merge(mine, replace(theirs, id=mine.id))) != mine:
        store.put(PARTIES, mine.id, merged)


PARTIES: SaveKind[Party] = SaveKind(
    "party",
    _read,
    _write,
    merge,
    version=4,
    fits=lambda key, party: key == party.id,
    holds=lambda key, party: [("entry", f"party:{key}")],
    absorb=_absorb,
)


def all_parties(store: Store) -> list[Party]:
    """The one that changed last comes first."""
    return sorted(store.items(PARTIES).values(), key=lambda p: (p.changed, p.id), reverse=True)

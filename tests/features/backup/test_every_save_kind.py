"""Every kind of save, merged from two devices, with room and without."""

import json
from copy import deepcopy
from datetime import date
from hashlib import sha256
from typing import NamedTuple

import pytest

from tests.devices import device, records, restore, restored, values
from tests.failing_writes import after_each_failure
from tests.fake_host import FakeStorage
from tools import ROOT
from yut import Game
from yut.features.backup.saves import SAVE_KINDS
from yut.features.daily.model.codes import encode
from yut.play.archive import archive
from yut.play.daily import Daily
from yut.play.named_rules import NAMED_RULES
from yut.play.seats import Seat
from yut.play.store import Store
from yut.shared.table.model.saved_game import SavedGame

SAMPLES = {
    name: save
    for file in (
        "backup-1",
        "apart-1",
        "apart-2",
        "call-1",
        "coach-2",
        "days-2",
        "family-1",
        "party-1",
        "road-1",
        "table-2",
    )
    for name, save in json.loads((ROOT / "tests" / f"samples/{file}.json").read_text("utf-8"))[
        "saves"
    ].items()
}
ID = "01790000000-test"


class Device(NamedTuple):
    items: dict
    # Texts that show, in `contents`, what only this device had and a merge must keep.
    keeps: tuple = ()


def contents(items):
    return f"{values(items)} {records(Store(FakeStorage(items)))}"


def having(name, data, *keeps, version=1):
    return Device(device({name: {"v": version, "data": data}}), keeps)


def changed(name, /, *keeps, **fields):
    """A device with a released sample, and some of its fields changed."""
    save = deepcopy(SAMPLES[name])
    save["data"].update(fields)
    return Device(device({name: save}), keeps)


def together(*devices):
    items = {name: text for each in devices for name, text in each.items.items()}
    return Device(items, tuple(text for each in devices for text in each.keeps))


def line(name, text):
    return having(name, [text], text.partition(" ")[2], version=2)


def ending(first, second):
    """One of the ways to win a game by the same lead."""
    game = Game(seed="two", position="19,h/w,w do,gae", horses=2, back_do=False)
    for action in (first, second):
        if game.winner is None:
            game.play(action)
    return game


AT_ONCE, IN_TWO = ending("gae:19-h", ""), ending("do:19-0", "gae:0-h")


def finished(game, *keeps):
    store = Store(storage := FakeStorage())
    archive(store, SavedGame(ID, (Seat(), Seat("grandma")), ""), game, date(2026, 1, 1))
    return Device(storage.items, (repr(game.record()), *keeps))


def as_released(game):
    outcome = SAMPLES["outcome:01790000077-test"]["data"]
    outcome = {**outcome, "winner": 0, "lead": game.state.lead(0)}
    return together(
        having(f"outcome:{ID}", outcome, version=2),
        having(f"record:{ID}", game.record(), repr(game.record())),
    )


def graded(game, luck):
    check = sha256(game.record().encode()).hexdigest()[:8]
    report = {**SAMPLES["report:01790000077-test"]["data"], "check": check, "luck": luck}
    return together(as_released(game), having(f"report:{ID}", report, f"luck={luck}"))


def under_way(name, *actions, **fields):
    data = SAMPLES[name]["data"]
    game = Game.load(data["record"])
    for action in actions:
        game.play(action)
    record, played = game.record(), len(game.history)
    return changed(name, repr(record), record=record, played=played, **fields)


def unfiled(game, name):
    data = {**SAMPLES["sitting:family"]["data"], "id": name, "others": [], "over": True}
    data |= {"record": game.record(), "played": len(game.history)}
    return having("sitting:family", data, repr(game.record()), version=2)


def named(name, **options):
    data = {"name": name, "rules": "family", "options": options}
    key = NAMED_RULES.unwrap({"v": 1, "data": data}).key
    return having(f"house-rules:{key}", data, *(f"horses={n}" for n in options.values()))


def run(name, code):
    data = [{**SAMPLES[name]["data"][0], "code": code}]
    return having(name, data, code, version=2)


def daily_run(pick):
    """Each goes its own way at the first choice."""
    daily = Daily("2026-12-24")
    while len(daily.actions()) < 2:
        daily.play(daily.actions()[0])
    daily.play(daily.actions()[pick])
    return run("daily-run:2026-12-24", encode(daily))


def scored(match, *teams):
    score = {**SAMPLES[PARTY]["data"]["scores"]["of4-1"], "teams": teams}
    score["lineups"] = [[f"{match}-{team}"] for team in teams]
    scores = {**SAMPLES[PARTY]["data"]["scores"], match: score}
    stamps = {**SAMPLES[PARTY]["data"]["stamps"], match: 1798200100 + teams[0]}
    return changed(PARTY, f"{match}-{teams[0]}", scores=scores, stamps=stamps)


def road_run(action):
    data = SAMPLES[ROAD]["data"]
    return {"choices": f"{data['choices']} {action}", "played": data["played"] + 1}


def tries(*each):
    return having("drill:corner", [list(each)], str(each[0]))


PARTY, PARTY_GAME = "party:01798200000-sh-1", "party-game:01798200000-sh-1:of4-2:1.2"
LINK_GAME = "apart:01798200000-0faceff3"
CALL = "call:565d2067a561-0"
ROAD = "road:01798200000-road"
PUZZLE = "puzzle:2026-12-28"

# For each kind of save, pairs of devices that have gone different ways.
CASES = {
    "settings": [
        (
            changed("settings:main", "theme='dark'", theme="dark", chosen={"theme": 5}),
            changed("settings:main", "sound=False", sound=False, chosen={"sound": 5}),
        )
    ],
    **{
        f"{game}-results": [
            (
                line(f"{game}-results:2026", "2026-12-24 df@1798113600.9919ed 5 0 0 1555b18"),
                line(f"{game}-results:2026", "2026-12-24 df@1798113700.123456 9 0 0 1555b18"),
            )
        ]
        for game in ("daily", "today")
    },
    **{
        f"{game}-ranking": [
            (
                line(f"{game}-ranking:2026", "2026-12-24 cf@1798113600.769f8f 5 0 0 1555b18 Jun"),
                line(f"{game}-ranking:2026", "2026-12-24 cf@1798113600.123456 5 0 0 1555b18 Ari"),
            )
        ]
        for game in ("daily", "today")
    },
    "daily-run": [(daily_run(0), daily_run(1))],
    "today-run": [
        (run("today-run:2026-12-25", "100c09081"), run("today-run:2026-12-25", "100c1b760"))
    ],
    "daily-player": [
        (
            changed("daily-player:main", "Mina"),
            changed("daily-player:main", "odds=True", name="", odds=True, when=1798113607),
        )
    ],
    "sitting": [
        (
            under_way("sitting:family", "gae:w-2", "throw:do"),
            under_way("sitting:family", "gae:w-2", "throw:mo"),
        ),
        (unfiled(AT_ONCE, ID), unfiled(IN_TWO, "01790000001-test")),
        (unfiled(AT_ONCE, ID), under_way("sitting:family")),
    ],
    "setup": [
        (
            changed("setup:family", "Dee"),
            changed(
                "setup:family", "Cho", seats=[{"who": "you"}] * 2 + [{"who": "you", "name": "Cho"}]
            ),
        )
    ],
    "family": [
        (
            changed("family:main", "Ari", "pond=18"),
            changed(
                "family:main",
                "Cho",
                people=[{"who": "you", "name": "Cho"}, {"who": "you"}],
                teams=[0, 1],
                house={},
                changed=1798200060,
            ),
        )
    ],
    "together": [
        (under_way("together:main", "gae:w-2"), under_way("together:main", "yut:w-4")),
    ],
    "house-rules": [(named("Ours", horses="2"), named("Ours", horses="3"))],
    "outcome": [(finished(AT_ONCE), finished(IN_TWO)), (finished(AT_ONCE), as_released(IN_TWO))],
    "record": [(as_released(AT_ONCE), as_released(IN_TWO))],
    "report": [
        (graded(AT_ONCE, 111), graded(IN_TWO, 222)),
        (graded(AT_ONCE, 111), finished(IN_TWO)),
        (finished(AT_ONCE), graded(IN_TWO, 222)),
    ],
    "table": [
        (
            having("table:1", {"stars": 3, "lead": 30}, "stars=3"),
            having("table:1", {"stars": 1, "lead": 40}),
        )
    ],
    "party": [(scored("of4-2", 1, 2), scored("of4-2", 2, 1))],
    "party-game": [
        (under_way(PARTY_GAME, "gae:w-2", "throw:do"), under_way(PARTY_GAME, "gae:w-2", "throw:mo"))
    ],
    "apart": [
        (
            changed(LINK_GAME, SAMPLES[LINK_GAME]["data"]["keys"][0][1], "draft=('throw',)"),
            changed(LINK_GAME, keys=[], draft=[], seen=0),
        )
    ],
    "call": [(changed(CALL), under_way(CALL, "throw"))],
    "call-setup": [
        (
            changed("call-setup:family", "준호"),
            changed(
                "call-setup:family",
                "Cho",
                seats=[{"who": "you"}] * 2 + [{"who": "you", "name": "Cho"}],
            ),
        )
    ],
    "road": [
        (
            changed(ROAD, "'elsewhere'", found=["elsewhere"]),
            changed(ROAD, "next leave", **road_run("leave")),
        ),
        (
            changed(ROAD, "next restock", **road_run("restock")),
            changed(ROAD, "next leave", **road_run("leave")),
        ),
        (changed(ROAD, ending="given-up"), changed(ROAD, "ending=''", **road_run("leave"))),
    ],
    "tally": [
        (
            changed("tally:01798200060-sh-9"),
            changed("tally:01798200060-sh-9", "changes=4", changes=4, throws=[2, -1, 5, 1]),
        )
    ],
    "puzzle": [
        (changed(PUZZLE, misses=2), changed(PUZZLE, "solved=True", solved=True, shown=False))
    ],
    "drill": [(tries(1798200240, 1, 1, True), tries(1798200300, 1, 1, False))],
    "answer-seen": [
        (
            having(f"answer-seen:{ID}:1", "2026-12-25"),
            having(f"answer-seen:{ID}:1", "2026-12-26", "2026, 12, 26"),
        )
    ],
}
either_way = pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        pytest.param(*pair[::way], id=f"{name}-{n}-{way}")
        for name, pairs in CASES.items()
        for n, pair in enumerate(pairs)
        for way in (1, -1)
    ],
)


def lost(items, *devices):
    found = contents(items)
    return [text for each in devices for text in each.keeps if text not in found]


@pytest.mark.parametrize("save_kind", SAVE_KINDS, ids=lambda save_kind: save_kind.name)
def test_every_save_kind_has_two_devices_that_differ_in_it(save_kind):
    for pair in CASES[save_kind.name]:
        one, two = (Store(FakeStorage(each.items)).items(save_kind) for each in pair)
        assert one != two
        assert any(each.keeps for each in pair)


@either_way
def test_a_merge_loses_nothing_and_is_the_same_in_either_order_and_again(mine, theirs):
    both = restored(mine.items, theirs.items)
    assert not lost(both, mine, theirs)
    assert not any("set-aside" in name for name in both)
    assert values(both) == values(restored(theirs.items, mine.items))
    assert values(both) == values(restored(both, theirs.items, mine.items))


@either_way
def test_a_restore_that_runs_out_of_room_loses_nothing_and_can_be_repeated(mine, theirs):
    both = restored(mine.items, theirs.items)
    # Where the backup adds nothing to this device, try it on an empty one.
    start = mine if both != mine.items else Device({})
    whole = values(restored(start.items, theirs.items))
    for storage in after_each_failure(start.items, lambda storage: restore(storage, theirs.items)):
        assert not lost(storage.items, start)
        assert values(restored(storage.items, theirs.items)) == whole

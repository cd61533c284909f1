"""Finished games are kept for good, in little room."""

import json
import random

import pytest

from tests.devices import device, records, values
from tests.fake_host import FakeStorage, open_app
from tests.past_games import keep, played_out
from tools import ROOT
from yut import Game
from yut.core.errors import BadRecord
from yut.core.slices import finish
from yut.features.study.model.mistakes import open_mistakes
from yut.play.archive import OUTCOMES, RECORDS
from yut.play.archive_moves import Moves
from yut.play.store import Store
from yut.shared.coach.model.grades import Decision
from yut.shared.coach.model.reports import REPORTS, Report, clear_mistake

FOLDER = ROOT / "tests/samples"


def released(name):
    sample = json.loads((FOLDER / f"{name}.json").read_text("utf-8"))
    return device(sample["saves"]) if "saves" in sample else sample.get("storage", sample)


@pytest.mark.parametrize("real_sticks", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": "augments"},
        {"rules": "yoot", "players": 4},
        {"rules": "nyout", "sides": 3},
        {"horses": 2, "pond": 18},
        {"position": "7,2,w,w/4,12,w,w gae"},
    ],
)
def test_a_game_comes_back_move_for_move(options, real_sticks):
    game, choice = Game(seed='씨 "앗"', **options), random.Random(1).choice
    while game.winner is None:
        action = choice(game.actions())
        game.play(choice(["throw", "throw:geol"]) if real_sticks and action == "throw" else action)
    game.mark("hint")
    storage = FakeStorage()
    key = keep(Store(storage), game)
    assert records(Store(storage)) == {key: game.record()}


@pytest.mark.parametrize("picks", ["0", "2", "f" * 999, "-2"])
def test_damaged_moves_are_refused(picks):
    with pytest.raises(BadRecord, match="damaged"):
        finish(Moves.of(played_out())._replace(picks=picks).replaying())


@pytest.mark.parametrize("name", ["local-storage-1", "backup-1", "coach-1", "coach-2", "table-2"])
def test_released_games_keep_every_move_and_report(name):
    storage = FakeStorage(released(name))
    whole, reports = Store(storage).items(RECORDS), Store(storage).items(REPORTS)
    app, _host = open_app("#/statistics", storage)
    app.host.wait()
    assert not app.store.keys(RECORDS)
    assert records(Store(storage)) == whole != {}
    assert {past.key: past.report for past in app.screen.games if past.report} == reports


def test_the_oldest_of_many_games_keeps_its_moves_and_mistakes(monkeypatch):
    store, game = Store(storage := FakeStorage()), played_out(horses=2)
    first, *_ = [keep(store, game, n=n) for n in range(205)]
    store.put(REPORTS, first, Report(store.get(OUTCOMES, first).moves.check, 0, 1, 0, (9,)))
    assert finish(store.get(OUTCOMES, first).moves.replaying()).record() == game.record()
    # None is replayed to be listed.
    monkeypatch.delattr("yut.play.game.Game.begin")
    app, host = open_app("#/statistics", storage)
    host.wait()
    assert [past.kept for past in app.screen.games] == [True] * 205
    assert open_mistakes(store) == [(first, 9)]


@pytest.mark.parametrize(
    ("chances", "counted"),
    [
        ((0.4, 0.5), True),
        ((0.4, 0.5, 0.5), True),
        ((0.4, 0.5, 0.499), True),
        ((0.4, 0.5, 0.49), False),
        ((0.5, 0.5, 0.4), False),
        ((0.5, 0.5), False),
    ],
)
def test_a_blunder_is_a_past_mistake_though_two_best_moves_tie(chances, counted):
    assert clear_mistake(Decision(0, dict(enumerate(chances)))) is counted


def test_the_compact_formats_hold_what_the_released_ones_did():
    old = released("coach-2") | released("table-2")
    compact = values(released("table-3"))
    assert {name.partition(":")[0] for name in compact} == {"outcome", "report", "puzzle"}
    assert compact.items() <= values(old).items()
    assert records(Store(FakeStorage(released("table-3")))) == records(Store(FakeStorage(old)))

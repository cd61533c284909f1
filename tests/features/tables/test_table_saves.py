"""The table's saves: merging two devices', and reading them without a replay."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.devices import records
from tests.fake_host import FakeStorage, open_app
from tests.playing import sit
from tools.backups import merge_backup, read_backup, write_backup
from yut import Game
from yut.core.errors import BadRecord
from yut.features.backup.saves import SAVE_KINDS
from yut.play.archive import OUTCOMES, archive
from yut.play.house_rules import changed
from yut.play.seats import Seat
from yut.play.store import Store
from yut.shared.table.model.saved_game import SAVED_GAMES, SavedGame, actions_in
from yut.shared.table.model.setup import SETUPS, usual_setup


def saves(store):
    return {
        (save_kind.name, k): v
        for save_kind in SAVE_KINDS
        for k, v in store.items(save_kind).items()
    }


def restored(store, other):
    """A copy of one device, after restoring another's backup."""
    copy = Store(FakeStorage({f"yutnori:{k}": text for k, text in store.texts()}))
    merge_backup(
        copy, read_backup(write_backup(other, SAVE_KINDS).encode(), SAVE_KINDS), SAVE_KINDS
    )
    return copy


def play(store, name, picks, marks=()):
    game = Game(seed=name, position="16,19/14,18 -", horses=2, back_do=False)
    for pick in picks:
        if game.winner is None:
            game.play(game.actions()[pick % len(game.actions())])
    game.marks = frozenset(marks)
    saved_game = SavedGame(name, (Seat(), Seat()), "").with_game(game)
    store.put(SAVED_GAMES, "family", saved_game)
    if saved_game.over:
        archive(store, saved_game, game, date(2026, 1, 1))


@st.composite
def devices(draw):
    store, picks = Store(FakeStorage()), st.lists(st.integers(0, 1), max_size=14)
    for name in draw(st.lists(st.sampled_from(["1-a", "2-b", "3-c"]), unique=True)):
        play(store, name, draw(picks), draw(st.sets(st.sampled_from(["hint", "undo"]))))
    setup, names = usual_setup("family"), st.sampled_from(["", "Ari", "Bo"])
    chairs = tuple(seat._replace(name=draw(names)) for seat in setup.chairs)
    rules = changed(setup.rules, {"players": draw(st.integers(2, 4))})
    store.put(
        SETUPS,
        "family",
        setup._replace(rules=rules, chairs=chairs, changed=draw(st.integers(0, 1))),
    )
    return store


def games(store):
    kept = [*records(store).values()]
    kept += (game.record for saved in store.items(SAVED_GAMES).values() for game in saved.games)
    return [(Game.load(record).seed, actions_in(record)) for record in kept]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(devices(), devices())
def test_a_restore_is_a_true_merge(one, two):
    both = restored(one, two)
    assert saves(both) == saves(restored(two, one))
    assert saves(both) == saves(restored(both, two)) == saves(restored(both, one))
    for seed, actions in games(one) + games(two):
        kept = [its for other, its in games(both) if other == seed]
        assert not actions or any(its[: len(actions)] == actions for its in kept)
    for key, outcome in both.items(OUTCOMES).items():
        game = Game.load(records(both)[key])
        assert (game.winner, game.state.lead(game.winner)) == (outcome.winner, outcome.lead)
    chairs = zip(*(store.get(SETUPS, "family").chairs for store in (one, two, both)), strict=True)
    assert all(bool(kept.name) == bool(a.name or b.name) for a, b, kept in chairs)


def test_a_hint_outlives_a_merge_with_a_longer_game():
    one, two = Store(FakeStorage()), Store(FakeStorage())
    play(one, "1-a", [0], ["hint"])
    play(two, "1-a", [0, 0])
    game = Game.load(restored(two, one).get(SAVED_GAMES, "family").record)
    assert (len(game.history), game.marks) == (2, {"hint"})


def test_both_devices_games_can_be_played_on():
    one, host = sit(seed="one")
    two, _ = open_app("#/play?seed=two", now=host.now() - timedelta(days=1))
    for app in (one, two):
        app.act("throw")
        app.host.wait(100)
    stored = dict(restored(one.store, two.store).texts())
    app, host = open_app("#/new", FakeStorage({f"yutnori:{k}": v for k, v in stored.items()}))
    for seed in ("two", "one"):
        assert "Also under way" in host.text()
        app.press("take-up", "0")
        assert app.screen.game.seed == seed
        app.act(host.actions()[0])
        app.open("#/new")


def test_home_replays_no_game(monkeypatch):
    app, host = sit()
    app.act("throw")
    app.open("#/")
    monkeypatch.delattr("yut.play.game.Game.load")
    _, host = open_app("#/", host.storage)
    assert "Continue" in host.text()


@pytest.mark.parametrize(("field", "value"), [("over", True), ("played", 9), ("record", "end")])
def test_a_save_that_is_not_what_its_record_says_is_damaged(field, value):
    app, host = sit()
    app.act("throw")
    app.open("#/")
    stored = json.loads(host.storage.items["yutnori:sitting:family"])
    stored["data"][field] = value
    host.storage.items["yutnori:sitting:family"] = json.dumps(stored)
    with pytest.raises(BadRecord, match="damaged"):
        read_backup(write_backup(app.store, SAVE_KINDS).encode(), SAVE_KINDS)
    _, host = open_app("#/play", host.storage)
    assert "damaged save was set aside" in host.text()


def test_a_backups_names_are_cleaned():
    seats = [
        {"who": "you", "name": "\u202eMina" + "x" * 3000, "members": ["\u200b"]},
        {"who": "you"},
    ]
    data = {"rules": "family", "options": {}, "seats": seats, "real_sticks": False}
    seat = SETUPS.unwrap({"v": 1, "data": data}).seats[0]
    assert (seat.name, seat.members) == ("Mina" + "x" * 20, ())

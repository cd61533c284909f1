"""Two results for one match, and results whose writes fail."""

import json
import re
from datetime import UTC, datetime
from itertools import permutations

import pytest

from tests.failing_writes import after_each_failure
from tests.fake_host import FakeStorage, open_app
from tests.features.party.parties import (
    enter_by_hand,
    follow,
    gather,
    play_to_the_end,
    sit_down,
    start,
)
from tools import ROOT
from tools.backups import write_backup
from yut.features.backup.saves import SAVE_KINDS
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES, all_parties
from yut.features.party.status import status
from yut.play.archive import OUTCOMES

QUESTION = "Which result stands?"
VERSION_1 = (ROOT / "tests/samples/party-1.json").read_text(encoding="utf-8")


def begun(**options):
    app, host = gather(**options)
    start(app)
    return host.storage.items


def device(items, route="#/party"):
    return open_app(route, FakeStorage(items))


def backup_of(app):
    return write_backup(app.store, SAVE_KINDS)


def restore(app, *backups):
    for backup in backups:
        app.open("#/backup")
        app.press("paste", backup)
        app.host.wait()
    app.open("#/party")


def winners(app):
    return [score.ranked[0] for score in schedule(all_parties(app.store)[0]).scored.values()]


def choose(app, host, words):
    claims = re.findall('"choose-result" data-value="([^"]*)"(.*?)</button>', host.dialog)
    texts = {value: " ".join(re.sub("<[^>]*>", " ", label).split()) for value, label in claims}
    [value] = (value for value, text in texts.items() if words in text)
    app.press("choose-result", value)


def take_back(app, key):
    app.press("match", key)
    app.press("take-back", key)
    if app.dialog:
        app.press("correct")


def with_results(items, *teams):
    app, host = device(items)
    for team in teams:
        enter_by_hand(app, team)
    return app, host


@pytest.fixture(scope="module")
def last_move():
    """A party one action from the end of its first game, that action, and who wins by it."""
    app, host = gather()
    start(app)
    sit_down(app, host)
    while app.screen.game.winner is None:
        items, action = dict(host.storage.items), host.actions()[-1]
        app.act(action)
    return items, action, winners(app)[0]


def test_two_devices_results_are_both_kept_and_the_answer_outlives_any_merges():
    items = begun(series="1")
    (app, host), (other, _there) = with_results(items, 0), with_results(items, 1)
    old = backup_of(app), backup_of(other)
    restore(app, old[1])
    assert QUESTION in host.dialog and "Champions" not in host.text()
    assert status(app)[:2] == (f"Game 1 · {QUESTION}", True)
    undecided = backup_of(app)
    app.press("close")
    assert QUESTION in host.page
    app.press("match", "game-1")
    choose(app, host, "1st Tigers")
    assert "Champions Tigers" in host.text()
    for order in permutations((*old, undecided, backup_of(app))):
        third, screen = device({})
        restore(third, *order)
        assert "Champions Tigers" in screen.text() and QUESTION not in screen.text()


@pytest.mark.parametrize(("answer", "asks"), [("1st Tigers", False), ("1st Rabbits", True)])
def test_two_devices_that_answer_differently_are_asked_again(answer, asks):
    items = begun()
    (app, host), (other, there) = with_results(items, 0), with_results(items, 1)
    restore(app, backup_of(other))
    restore(other, backup_of(app))
    choose(app, host, "1st Tigers")
    choose(other, there, answer)
    restore(app, backup_of(other))
    assert (QUESTION in host.text()) == asks


def test_a_correction_is_no_dispute_and_nor_is_agreement():
    items = begun()
    app, _host = with_results(items, 0)
    other, _there = device(app.host.storage.items)
    mistaken = backup_of(app)
    take_back(app, "game-1")
    enter_by_hand(app, 1)
    restore(other, backup_of(app))
    restore(app, mistaken, backup_of(with_results(items, 1)[0]))
    assert winners(app) == winners(other) == [1]
    take_back(app, "game-1")
    assert "Play: Game 1" in app.host.text()


def test_later_games_wait_for_the_answer_and_keep_their_order():
    items = begun(series="5")
    app, host = with_results(items, 0, 0, 1)
    restore(app, backup_of(with_results(items, 1)[0]))
    assert winners(app) == [0, 1]
    choose(app, host, "1st Rabbits")
    assert winners(app) == [1, 0, 1]


@pytest.mark.parametrize("name", ["Tigers", "Magpies"])
def test_the_answer_for_a_semi_final_brings_the_final_that_followed_it(name):
    items = begun(teams=4, series="knockout")
    app, host = with_results(items, 0, 1, 2, 0)
    restore(app, backup_of(with_results(items, 3, 1, 2, 3)[0]))
    choose(app, host, f"1st {name}")
    assert f"Champions {name}" in host.text()


def test_a_result_entered_in_each_of_two_tabs():
    app, host = device(begun())
    app.press("by-hand", "game-1")
    enter_by_hand(open_app("#/party", host.storage)[0], 0)
    app.refresh()
    app.press("finisher", "1")
    choose(app, host, "1st Rabbits")
    assert winners(app) == [1]


def finished_after_a_result_by_hand(last_move, agrees=False):
    items, action, winner = last_move
    app, host = device(items, "#/party?game=game-1")
    enter_by_hand(open_app("#/party", host.storage)[0], winner if agrees else 1 - winner)
    app.act(action)
    return app, host, winner


@pytest.mark.parametrize("played", [True, False])
def test_a_game_that_ends_after_a_result_was_entered(last_move, played):
    app, host, winner = finished_after_a_result_by_hand(last_move)
    app.press("score")
    undecided = backup_of(app)
    choose(app, host, "Played on the screen" if played else "Entered by hand")
    restore(app, undecided)
    assert winners(app) == [winner if played else 1 - winner]
    assert len(app.store.keys(OUTCOMES)) == 1


def test_a_game_that_agrees_with_the_hand_counts_with_its_replay(last_move):
    app, host, _winner = finished_after_a_result_by_hand(last_move, agrees=True)
    app.press("score")
    app.press("match", "game-1")
    assert "Review" in host.dialog


def test_undoing_a_win_takes_back_only_that_games_result(last_move):
    app, host, winner = finished_after_a_result_by_hand(last_move)
    app.press("undo")
    assert winners(app) == [1 - winner]
    play_to_the_end(app, host)
    app.press("score")
    assert QUESTION in host.dialog


def version_1(score, at):
    backup = json.loads(VERSION_1)
    party = backup["saves"]["party:01798200000-sh-1"]["data"]
    party["scores"]["of4-1"] = score and {**party["scores"]["of4-1"], **score}
    party["stamps"]["of4-1"] = at
    return json.dumps(backup)


def test_a_version_1_party_opens_whole_and_can_be_corrected():
    app, host = device({})
    restore(app, VERSION_1)
    party = all_parties(app.store)[0]
    saved = json.loads(VERSION_1)["saves"][f"party:{party.id}"]["data"]["scores"]
    scores = schedule(party).scored.items()
    read = {key: dict(zip(saved[key], score, strict=False)) for key, score in scores}
    assert json.loads(json.dumps(read)) == saved and "Continue: Semi-final" in host.text()
    take_back(app, "of4-1")
    enter_by_hand(app, 3)
    restore(app, VERSION_1)
    assert winners(app) == [3, 3]


def test_version_1_results_that_differ_are_asked_about_unless_one_was_taken_back():
    app, host = device({})
    restore(app, version_1(None, 1798200070), VERSION_1)
    assert winners(app) == [3] and QUESTION not in host.text()
    app, host = device({})
    restore(app, version_1({"places": [2, 1]}, 1798200070), VERSION_1)
    assert QUESTION in host.dialog


def test_a_game_reaches_its_scoreboard_and_statistics_whichever_write_fails(last_move):
    items, action, winner = last_move

    def win_and_go_on(storage):
        app, host = open_app("#/party?game=game-1", storage)
        app.act(action)
        app.press("score")
        follow(app, host, "Play: Game 2")
        sit_down(app, host)

    for storage in after_each_failure(items, win_and_go_on):
        app, host = open_app("#/party", storage)
        if "Continue: Game 1" in host.text():
            follow(app, host, "Continue: Game 1")
            app.act(action)
        assert winners(app) == [winner]
        assert [each.mode for each in app.store.items(OUTCOMES).values()] == ["party"]


def test_an_answer_whose_write_fails_is_asked_for_again(last_move):
    _app, host, winner = finished_after_a_result_by_hand(last_move)

    def answer(storage):
        choose(*open_app("#/party", storage), "Entered by hand")

    for storage in after_each_failure(host.storage.items, answer):
        app, again = open_app("#/party", storage)
        if again.dialog:
            choose(app, again, "Entered by hand")
        assert winners(app) == [1 - winner] and app.store.keys(OUTCOMES)


def test_a_new_party_never_costs_the_names_of_an_unplayed_one():
    def begin_again(storage):
        open_app("#/party", storage, now=datetime(2027, 1, 1, tzinfo=UTC))[0].press("new-party")

    for storage in after_each_failure(begun(), begin_again):
        parties = open_app("#/", storage)[0].store.items(PARTIES).values()
        assert any("할머니" in party.name_list.text for party in parties)

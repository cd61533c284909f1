"""A game that ends while storage is full is filed once there is room."""

import random
from datetime import timedelta

import pytest

from tests.devices import device, restored
from tests.failing_writes import after_each_failure
from tests.fake_host import FakeStorage, open_app
from tests.features.by_link.phones import Phone, go_round, seated
from tests.features.party.parties import gather, play_to_the_end, sit_down, start
from tests.playing import sit
from yut import choose
from yut.features.study.model.past_games import past_games, summary
from yut.features.today.model.score import TODAY, TodayScore
from yut.play import campaign
from yut.play.archive import OUTCOMES
from yut.play.store import Store
from yut.play.today import game as today
from yut.shared.calendar.model.run_log import RunLog
from yut.shared.table.model.saved_game import SAVED_GAMES, SavedGame


def before_the_win(game):
    """Gives the winning action, with the game taken back to just before it."""
    action = str(game.history[-1].action)
    return game.branch(len(game.history) - 1), action


@pytest.fixture(scope="module")
def table_one():
    """Storage one action short of a win at table 1, and that action."""
    for seed in range(99):
        game = campaign.new_game(1, str(seed))
        while game.winner is None:
            game.play(choose(game, "grandma" if game.turn == 0 else "random"))
        if game.winner == 0:
            break
    game, action = before_the_win(game)
    saved_game = SavedGame("01798200000-test", campaign.seats_at(1), "", 1).with_game(game)
    return device({"sitting:tables": SAVED_GAMES.wrap(saved_game)}), action


def win(action, route, *then):
    def scenario(storage):
        app, _host = open_app(route, storage)
        app.act(action)
        assert app.screen.saved_game.over
        for name in then:
            app.press(name)

    return scenario


def not_yet_won(storage):
    """Whether the winning move itself was never stored, so that the game is still there to win."""
    saved = Store(storage).items(SAVED_GAMES).values()
    return any(each.under_way for each in saved)


@pytest.mark.parametrize("then", [(), ("next-table",), ("replace",)])
@pytest.mark.parametrize(
    "route", ["#/", "#/tables", "#/tables?table=1", "#/tables?table=2", "#/statistics"]
)
def test_a_table_won_with_storage_full_gives_its_stars(table_one, route, then):
    items, action = table_one
    for storage in after_each_failure(items, win(action, "#/tables?table=1", *then)):
        if not not_yet_won(storage):
            _app, host = open_app(route, storage)
            assert "opens when you win" not in host.text()
            assert list(campaign.bests(Store(storage))) == [1]
            assert len(Store(storage).keys(OUTCOMES)) == 1


@pytest.mark.parametrize("route", ["#/statistics", "#/play", "#/play?seed=next"])
def test_free_play_won_with_storage_full_reaches_statistics(route):
    _app, host = sit("0,h,h,h/w,w,w,w do")
    filed = 0
    for storage in after_each_failure(host.storage.items, win("do:0-h", "#/play")):
        if Store(storage).get(SAVED_GAMES, "family").over:
            filed += not Store(storage).keys(OUTCOMES)
            open_app(route, storage, now=host.now() + timedelta(hours=1))
            assert len(Store(storage).keys(OUTCOMES)) == 1
    assert filed


def test_a_win_taken_back_with_storage_full_is_a_result_only_if_it_still_stands():
    app, host = sit("0,h,h,h/w,w,w,w do")
    app.act("do:0-h")
    undo = lambda storage: open_app("#/play", storage)[0].press("undo")  # noqa: E731
    for storage in after_each_failure(host.storage.items, undo):
        app, _host = open_app("#/statistics", storage)
        assert len(app.screen.games) == app.store.get(SAVED_GAMES, "family").over


def without_outcomes(items):
    return FakeStorage({k: text for k, text in items.items() if ":outcome:" not in k})


def test_a_party_game_reaches_statistics_without_being_opened():
    app, host = gather()
    start(app)
    sit_down(app, host)
    play_to_the_end(app, host)
    app, _host = open_app("#/statistics", without_outcomes(host.storage.items))
    assert [past.outcome.mode for past in app.screen.games] == ["party"]


@pytest.fixture(scope="module")
def link_game():
    """The winner's storage, and the last link."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("os.urandom", random.Random(2).randbytes)
        phones, link = seated(terms="rules=family&horses=2")
        link = go_round(phones, link)
    winner = next(phone for phone in phones if phone.local.player == phone.local.game.winner)
    return winner.storage.items, link


def wins(items):
    return summary(past_games(Store(FakeStorage(items)))).won


def test_a_link_game_reaches_statistics_without_being_opened(link_game):
    app, _host = open_app("#/statistics", without_outcomes(link_game[0]))
    assert wins(app.host.storage.items) == 1


def test_removing_a_link_game_files_it_first(link_game):
    def remove(storage):
        Phone(storage).open(link_game[1]).app.press("remove", "yes")

    for storage in after_each_failure(without_outcomes(link_game[0]).items, remove):
        open_app("#/statistics", storage)
        assert wins(storage.items) == 1


def test_a_link_games_win_outlives_a_merge_with_an_onlookers_copy(link_game):
    played, link = link_game
    watched = Phone().open(link).storage.items
    assert (wins(watched), len(Store(FakeStorage(watched)).keys(OUTCOMES))) == (0, 1)
    assert wins(restored(played, watched)) == wins(restored(watched, played)) == 1


def test_a_win_that_an_onlookers_copy_displaced_comes_back(link_game):
    played, link = link_game
    watched = Phone().open(link).storage.items
    storage = FakeStorage(played | {k: text for k, text in watched.items() if ":outcome:" in k})
    open_app("#/statistics", storage)
    assert wins(storage.items) == 1


@pytest.mark.parametrize("route", ["#/statistics", "#/today?date=2026-10-27", "#/today"])
def test_todays_table_ended_with_storage_full_is_filed_once(route, monkeypatch):
    def scored_at_once(_game):
        yield
        return TodayScore(1, 20, 1)

    monkeypatch.setattr("yut.features.today.routes.marks_of", scored_at_once)
    day, game = "2026-10-27", today.new_game("2026-10-27")
    while game.winner is None:
        game.play(choose(game, "grandma"))
    _app, host = open_app()
    RunLog(TODAY, Store(host.storage), host.now).save(day, today.encode(game), day, over=True)

    def visit(storage, hours=0):
        open_app(route, storage, now=host.now() + timedelta(hours=hours))[1].wait(1000)

    for storage in after_each_failure(host.storage.items, visit):
        visit(storage, 1)
        (outcome,) = Store(storage).items(OUTCOMES).values()
        assert (outcome.mode, outcome.from_position) == ("today", False)

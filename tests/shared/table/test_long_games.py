"""Long work is done once, and in slices. These count the work, and time nothing."""

from dataclasses import replace
from functools import cache

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.past_games import played_out
from tools.bench.long_games import long_link, stalled, wandering
from yut import Daily
from yut.ai.sage import chances, seen_as
from yut.app.opening import SLICES_AT_ONCE
from yut.core.slices import finish
from yut.features.by_link.model import codes, protocol
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.storage import LOCAL_GAMES
from yut.features.daily.model import codes as daily_codes
from yut.features.daily.model.score import DAILY
from yut.play import game as game_module
from yut.play.game import SLICE
from yut.play.record import read_record, reading_record
from yut.play.replay import encode
from yut.play.seats import Seat
from yut.play.store import Store
from yut.shared.calendar.model.saves import SavedRun
from yut.shared.coach.model import analysis
from yut.shared.table.model.saved_game import SAVED_GAMES, SavedGame

SEATS = Seat(), Seat()
LONG = 3 * SLICES_AT_ONCE * SLICE
KEY = "yutnori:sitting:family"


class Calls:
    """Counts the calls of a function, and the most that were made between two frames."""

    def __init__(self, monkeypatch, owner, name):
        self.total = self.most = 0
        real = getattr(owner, name)

        def counted(*args):
            self.total += 1
            return real(*args)

        monkeypatch.setattr(owner, name, counted)

    def watch(self, host):
        later = host.later

        def frame(then):
            before = self.total
            then()
            self.most = max(self.most, self.total - before)

        host.later = lambda ms, then: later(ms, lambda: frame(then))


def opened(route, storage, calls):
    """With all that opening the route has put off still to come."""
    app, host = open_app("#/", storage)
    calls.watch(host)
    app.open(route)
    return app, host


def saved(game, storage=None):
    storage = storage or FakeStorage()
    Store(storage).put(SAVED_GAMES, "family", SavedGame("1-a", SEATS, "").with_game(game))
    return storage


@cache
def long_game():
    return wandering(LONG)


@cache
def link_of(legs):
    link, keys = long_link(400)
    cut = replace(link, picks=link.picks[:legs])
    return replace(cut, chance=replace(link.chance, legs=link.chance.legs[:legs])), keys


@pytest.mark.parametrize("route", ["#/play", "#/play?seed=another"])
def test_a_usual_saved_game_is_replayed_once_and_opens_at_once(monkeypatch, route):
    game = wandering(200)
    storage, actions = saved(game), Calls(monkeypatch, game_module, "apply")
    _app, host = opened(route, storage, actions)
    assert (host.attribute("data-position"), actions.total) == (game.position, 200)


def test_a_long_saved_game_is_replayed_once_between_frames(monkeypatch):
    storage, actions = saved(long_game()), Calls(monkeypatch, game_module, "apply")
    _app, host = opened("#/play", storage, actions)
    assert "<progress" in host.page and actions.total <= SLICES_AT_ONCE * SLICE
    host.wait(0)
    assert host.attribute("data-position") == long_game().position
    assert (actions.total, actions.most) == (LONG, SLICE)


@pytest.mark.parametrize("damaged", [False, True])
def test_what_another_tab_saves_meanwhile_is_opened_and_kept(damaged):
    storage = saved(long_game())
    if damaged:
        storage.items[KEY] = storage.items[KEY].replace("\\nend", " mo:w-9\\nend")
    _app, host = open_app("#/play", storage)
    newer = saved(wandering(30), storage).items[KEY]
    host.wait(0)
    assert host.attribute("data-position") == wandering(30).position
    assert storage.items[KEY] == newer and "damaged" not in host.text()


def test_damage_late_in_a_long_game_is_set_aside():
    storage = saved(long_game())
    text = storage.items[KEY] = storage.items[KEY].replace("\\nend", " mo:w-9\\nend")
    _app, host = open_app("#/play", storage)
    host.wait(0)
    assert "A damaged save was set aside" in host.text()
    assert storage.items["yutnori:set-aside:sitting:family:1"] == text


def test_leaving_stops_the_replay_and_changes_no_save(monkeypatch):
    storage, actions = saved(long_game()), Calls(monkeypatch, game_module, "apply")
    text = storage.items[KEY]
    app, host = opened("#/play?seed=another", storage, actions)
    app.open("#/")
    host.wait()
    assert actions.total < LONG and storage.items[KEY] == text


def test_a_record_of_many_lines_is_read_with_pauses():
    text = stalled(2000).record()
    assert len(list(reading_record(text))) >= 16
    assert len(read_record(text).actions) == 2000


def test_a_long_link_is_replayed_once_between_frames(monkeypatch):
    (link, keys), storage = link_of(400), FakeStorage()
    length = sum(map(len, link.picks))
    Store(storage).put(
        LOCAL_GAMES, link.id, LocalGame(link_of(398)[0], frozenset(keys[:1]), seen=length)
    )
    protocol._latest.clear()
    actions = Calls(monkeypatch, game_module, "apply")
    app, host = opened(f"#/apart?g={codes.encode(link)}", storage, actions)
    assert "<progress" in host.page and actions.total <= SLICES_AT_ONCE * SLICE < length / 3
    host.wait(0)
    assert host.attribute("data-position") and app.store.get(LOCAL_GAMES, link.id).game == link
    assert length <= actions.total < length + 100 and actions.most <= 2 * SLICE


def test_a_long_link_that_is_false_near_its_end_is_refused_and_not_saved():
    link = link_of(400)[0]
    link.replay()
    false = replace(link, picks=(*link.picks[:390], link.picks[390][:-1], *link.picks[391:]))
    app, host = open_app(f"#/apart?g={codes.encode(false)}")
    host.wait(0)
    assert "A move in turn 391 breaks the rules" in host.text()
    assert not app.store.keys(LOCAL_GAMES)


def test_a_review_asks_sage_once_for_a_position(monkeypatch):
    asked = Calls(monkeypatch, analysis, "chances")
    _app, host = open_app(f"#/replay?g={encode(stalled(LONG), SEATS)}")
    host.wait()
    # Each side to throw, and the end.
    assert 'id="step"' in host.page and asked.total == 3


def test_a_review_lets_the_page_draw_after_each_search(monkeypatch):
    asked = Calls(monkeypatch, analysis, "chances")
    _app, host = opened(f"#/replay?g={encode(played_out(), SEATS)}", None, asked)
    host.wait()
    assert 'id="step"' in host.page and asked.total > 40 and asked.most <= 2


@pytest.mark.parametrize("rules", ["family", "augments", "yoot", "nyout"])
def test_states_that_are_seen_as_one_have_the_same_chances(rules):
    for state, _action, _events in played_out(("random",) * 2, rules=rules).history[::5]:
        later = state._replace(
            sides=tuple(s._replace(turns=s.turns + 4, caught=s.caught + 1) for s in state.sides)
        )
        assert (seen_as(later) == seen_as(state)) == (rules != "augments")
        assert seen_as(state._replace(turn=1 - state.turn)) != seen_as(state)
        if rules != "augments":
            assert finish(chances(later)) == finish(chances(state))


@pytest.mark.parametrize("rules", ["family", "augments"])
def test_a_branch_plays_on_as_the_game_did_and_leaves_it_alone(rules):
    game = played_out(rules=rules)
    record = game.record()
    for at in range(0, len(game.history) + 1, 7):
        twin = game.branch(at)
        for played in game.history[at:]:
            twin.play(str(played.action))
        assert twin.record() == game.record() == record


def test_home_replays_a_daily_run_only_to_check_it(monkeypatch):
    run, storage = Daily("2026-12-25"), FakeStorage()
    run.play("throw")
    Store(storage).put(DAILY.runs, run.date, (SavedRun(run.date, daily_codes.encode(run)),))
    daily_codes.stage_reached.cache_clear()
    actions = Calls(monkeypatch, Daily, "play")
    app, host = open_app("#/", storage)
    app.refresh()
    assert "Stage 1" in host.text() and actions.total == 1

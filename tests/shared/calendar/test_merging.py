"""A restore is a true merge, for two devices that play the same days."""

import json
import re
from collections import Counter
from datetime import timedelta
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fake_host import FakeStorage, open_app
from tests.shared.calendar.players import NOON, TODAY, entry_lines, finish, names, run_log, send
from tools.backups import merge_backup, read_backup, stored, things_in, write_backup
from yut.daily.best import best
from yut.features.daily.model import codes
from yut.features.daily.model.score import DAILY, DailyScore
from yut.features.daily.saves import SAVE_KINDS as DAILY_SAVE_KINDS
from yut.features.daily.status import status
from yut.features.today.model.score import TODAY as TODAYS_TABLE
from yut.features.today.model.score import TodayScore
from yut.features.today.saves import SAVE_KINDS as TODAY_SAVE_KINDS
from yut.play.daily import Daily
from yut.play.dates import shift
from yut.play.store import Store
from yut.play.today import game as today
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.calendar.model.ranking import Ranking
from yut.shared.calendar.model.run_log import RunLog
from yut.shared.calendar.model.saves import PLAYER

SAVE_KINDS = (PLAYER, *DAILY_SAVE_KINDS, *TODAY_SAVE_KINDS)
DATES = ("2026-12-31", "2027-01-01")
WINNING = best(TODAY).winning.actions
HOUR = timedelta(hours=1)


def backup(store):
    return write_backup(store, SAVE_KINDS)


def restore(store, text):
    merge_backup(store, read_backup(text.encode(), SAVE_KINDS), SAVE_KINDS)


def restored(*texts, now=NOON):
    """The app on a device that had the first of these backups, and then restored the others."""
    app, host = open_app("#/", now=now)
    for text in texts:
        restore(app.store, text)
    return open_app("#/daily", host.storage, now=now)


def either_way(one, other):
    return restored(one, other), restored(other, one)


def played(actions, now=NOON, name=""):
    """A backup made after these actions, or with None, after a run that banks each throw."""
    app, host = open_app("#/daily", now=now)
    for action in actions or ():
        app.act(action)
    if actions is None:
        finish(app, host)
    if name:
        app.press("enter", name)
    return backup(app.store)


def released(run=None, results=()):
    """A backup in version 1 of each kind of save."""
    saves = {"daily-results:2026": {"v": 1, "data": list(results)}}
    if run:
        saves[f"daily-run:{TODAY}"] = {"v": 1, "data": {"date": TODAY, "code": run}}
    return json.dumps({"kind": "yut backup", "version": 1, "saves": saves})


def code_of(actions):
    run = Daily(TODAY)
    for action in actions:
        run.play(action)
    return codes.encode(run)


def test_a_run_at_stage_five_outlasts_a_single_throw():
    far = next(n for n in range(999) if codes.replay(TODAY, code_of(WINNING[:n])).stage == 5)
    for app, _host in either_way(played(WINNING[:1]), played(WINNING[:far])):
        assert status(app)[:2] == ("Stage 5", True)


def test_runs_that_parted_are_both_kept_and_the_further_comes_first():
    for app, host in either_way(played(["throw", "bank"]), played(["throw"] * 3)):
        assert app.screen.run.played == ["throw"] * 3
        finish(app, host)
        app, host = open_app("#/daily", host.storage)
        assert (status(app).under_way, host.actions()) == (False, [])
        assert "Continue the other game" in host.text()
        app.press("again")
        assert app.screen.run.played == ["throw", "bank"]


@pytest.mark.parametrize(("loss_at", "won"), [(NOON + HOUR, 1), (NOON, 1), (NOON - HOUR, 0)])
def test_the_earlier_of_two_first_tries_is_the_days(loss_at, won):
    for app, host in either_way(played(WINNING), played(None, loss_at)):
        app.go("#/daily/history")
        total = best(TODAY).winning.total
        assert f"Won {won}" in host.text()
        assert f"/8 {total if won else 4} {total}" in host.text()
        assert [result.first_try for result in run_log(app).results()] == [True, False]


def test_of_two_released_first_tries_the_better_is_the_days():
    win, loss = f"{TODAY} df 355 8 3 {code_of(WINNING)}", f"{TODAY} df 4 0 0 155be47"
    for app, host in either_way(released(results=[loss]), released(results=[win])):
        app.go("#/daily/history")
        assert "Won 1" in host.text()
        assert "8/8 355 355" in host.text()


def test_the_same_decisions_under_two_names_keep_both():
    for app, _host in either_way(played(None, name="김민아"), played(None, name="Dad")):
        assert names(app) == ["Dad", "김민아"]


def rows(host):
    return re.findall(r"<bdi>(.*?)</bdi><small><span[^>]*>(First try|Replay)<", host.page)


@pytest.mark.parametrize("later", [WINNING, None], ids=["other decisions", "the same"])
def test_the_ranking_agrees_with_the_results_on_which_try_was_first(later):
    for app, host in either_way(played(None, name="Mina"), played(later, NOON + HOUR, "Mina")):
        assert sorted(rows(host)) == [("Mina", "First try"), ("Mina", "Replay")]
        app.press("enter", "Mina")
        assert len(rows(host)) == 2
        app.press("withdraw", next(line for line in entry_lines(host) if " dr@" in line))
        assert sorted(rows(host)) == [("Mina", "First try"), ("You", "Replay")]


def test_a_released_first_try_that_came_second_is_ranked_once_and_can_be_removed():
    win, loss = f"{TODAY} df 355 8 3 {code_of(WINNING)}", f"{TODAY} df 4 0 0 155be47"
    app, host = restored(released(results=[loss]), released(results=[win]))
    app.store.put(DAILY.ranking, "2026", (f"{loss} Mina",))
    app.go("#/daily/result")
    assert rows(host) == [("Mina", "Replay")]
    app.press("withdraw", next(line for line in entry_lines(host) if line.endswith("Mina")))
    assert names(app) == []


@pytest.mark.parametrize(("name", "listed"), [("Mina", "Mina"), ("", "You")])
def test_a_challenge_from_ones_other_device_becomes_ones_own(name, listed):
    phone, phone_host = open_app("#/daily")
    finish(phone, phone_host)
    tablet, _host = open_app(send(phone, phone_host, name))
    for _app, host in either_way(backup(phone.store), backup(tablet.store)):
        assert rows(host) == [(listed, "First try")]
        assert "You tied" not in host.text()


def test_a_backup_from_the_middle_of_a_run_does_not_bring_it_back():
    new = played(WINNING[:9]), played(WINNING)
    old = released(code_of(WINNING[:9])), released(None, [f"{TODAY} df 9 8 3 {code_of(WINNING)}"])
    for middle in (new[0], old[0]):
        for end in (new[1], old[1]):
            for app, host in either_way(middle, end):
                assert (status(app).under_way, host.actions()) == (False, [])
                assert app.store.keys(DAILY.runs) == []


def test_a_replay_that_repeats_a_finished_run_is_still_under_way():
    app, host = open_app("#/daily")
    app.act("throw")
    middle = backup(app.store)
    finish(app, host)
    app.press("again")
    app.act("throw")
    replaying = backup(app.store)
    for app, host in either_way(replaying, middle):
        assert (status(app).under_way, "bank" in host.actions()) == (True, True)


def test_a_released_replay_opens_where_it_was():
    saves = json.loads(released(code_of(["throw"]), [f"{TODAY} df 4 0 0 155be47"]))["saves"]
    storage = FakeStorage({f"yutnori:{key}": json.dumps(save) for key, save in saves.items()})
    _, host = open_app("#/daily", storage)
    assert "bank" in host.actions()


def test_an_old_backup_brings_back_no_name_since_changed_or_removed():
    app, host = open_app("#/daily")
    finish(app, host)
    for name in ("Jun", "Mnia"):
        app.press("enter", name)
    old = backup(app.store)
    app.press("name", "Mina")
    app.press("rename")
    app.press("withdraw", next(line for line in entry_lines(host) if line.endswith("Jun")))
    new = backup(app.store)
    for app, _host in either_way(old, new):
        assert (names(app), run_log(app).player.name) == (["Mina"], "Mina")


def test_a_backup_counts_games_days_and_entries():
    app, _host = restored(played(None, name="Mina"), played(["throw"], NOON - 24 * HOUR))
    kinds = Counter(kind for kind, _id in things_in(stored(app.store, SAVE_KINDS)))
    assert kinds == {"game": 1, "day": 1, "entry": 1}


# Any play on two devices.


@cache
def way(game, date, style):
    """The codes along one way of playing a date, and the figures at its end."""
    if game is DAILY:
        run, steps = Daily(date), []
        while not run.over:
            run.play("bank" if run.stacked > 3 * style else "throw")
            steps.append(codes.encode(run))
        return steps, DailyScore.of(run)
    table, steps = today.new_game(date), []
    while table.winner is None:
        table.play(sorted(table.actions())[-style % len(table.actions())])
        steps.append(today.encode(table) if len(table.history) % 9 == 1 else None)
    return [*filter(None, steps[:-1]), today.encode(table)], TodayScore(style * 50, 20, style % 2)


class Device:
    def __init__(self, game, text=None):
        self.store, self.game, self.time = Store(FakeStorage()), game, NOON
        self.run_log = RunLog(game, self.store, lambda: self.time)
        self.ranking = Ranking(self.run_log)
        if text:
            restore(self.store, text)

    def do(self, deed, date, style, name):
        steps, figures = way(self.game, date, style)
        results, entries = self.run_log.results(date), self.ranking.entries(date)
        if deed in ("begin", "go on"):
            self.run_log.save(date, steps[0 if deed == "begin" else len(steps) // 2], date)
        elif deed == "finish":
            self.run_log.save(date, steps[-1], shift(date, style), over=True)
            self.run_log.finish(date, steps[-1], figures)
        elif deed == "enter" and results:
            self.ranking.enter(results[-1], name)
        elif deed == "accept":
            self.ranking.accept(Finish(date, Origin.CHALLENGE, True, figures, steps[-1], name))
        elif deed == "remove" and entries:
            self.ranking.remove(entries[0])
        elif deed == "odds":
            self.run_log.remember(self.run_log.player._replace(odds=style > 0))

    def runs(self):
        return [run for runs in self.store.items(self.game.runs).values() for run in runs]


DEEDS = st.tuples(
    st.sampled_from(["begin", "go on", "finish", "enter", "accept", "remove", "odds", "restore"]),
    st.sampled_from(DATES),
    st.integers(0, 2),
    st.sampled_from(["김민아", "Dad"]),
)


@pytest.mark.parametrize("game", [DAILY, TODAYS_TABLE], ids=["daily", "today"])
@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.booleans(), st.integers(-1, 2), DEEDS), min_size=6, max_size=18))
def test_a_merge_is_the_same_either_way_and_twice_and_loses_nothing(game, story):
    devices = Device(game), Device(game)
    for which, hours, (deed, *details) in story:
        device = devices[which]
        device.time += hours * HOUR
        if deed == "restore":
            restore(device.store, backup(devices[not which].store))
        else:
            device.do(deed, *details)
    one, other = (backup(device.store) for device in devices)
    merged, turned = Device(game, one), Device(game, other)
    restore(merged.store, other)
    restore(turned.store, one)
    whole = backup(merged.store)
    assert backup(turned.store) == whole
    for again in (one, other, whole):
        restore(merged.store, again)
        assert backup(merged.store) == whole

    results = merged.run_log.results()
    assert len(results) == len({r.tag for device in devices for r in device.run_log.results()})
    assert Counter(r.date for r in results if r.first_try) == Counter({r.date for r in results})
    standing = {entry.identity for entry in merged.ranking.entries()}
    for device, partner in (devices, devices[::-1]):
        for entry in device.ranking.entries():
            assert entry.identity in standing or partner.ranking.was_removed(entry)
        for run in device.runs():
            kept = (later for later in (*merged.runs(), *results) if later.date == run.date)
            assert any(game.follows(later.code, run.code) for later in kept)
    assert not any(game.has_ended(merged.store, run) for run in merged.runs())

import copy
import datetime as dt
import json
import pickle
from pathlib import Path

import pytest

from yut.core.errors import IllegalAction, YutError
from yut.core.sticks import HANGUL, Result
from yut.daily import day
from yut.daily.rules import (
    Bank,
    Banked,
    Charm,
    Cleared,
    Collapsed,
    Ended,
    Press,
    Stacked,
    State,
    Threw,
    apply,
)
from yut.play.daily import Daily

# Whole runs from a separate implementation of the rules.
RUNS = [
    json.loads(line)
    for line in (Path(__file__).parent / "runs.jsonl").read_text().split("\n")
    if line
]
FIELDS = ("stage", "turns_left", "stacked", "stage_score", "total", "baekdos", "over", "won")
BACK, GAE, YUT = (True, False, False, False), (True, True, False, False), (True,) * 4


def finished(case):
    run = Daily(case["date"])
    for _, action, _ in case["steps"]:
        run.play(action)
    return run


@pytest.mark.parametrize("case", RUNS, ids=lambda case: case["date"])
def test_agrees_with_recorded_runs(case):
    run = Daily(case["date"])
    for legal, action, after in case["steps"]:
        assert sorted(run.actions()) == legal.split()
        run.play(action)
        assert [getattr(run, field) for field in FIELDS] == after
    assert run.actions() == []
    assert run.best_total() == case["best_total"]


def test_a_chain_stacks_whole():
    state, events = apply(State(stacked=1), Press((YUT, GAE)))
    assert events == [Threw(YUT, Result.YUT), Threw(GAE, Result.GAE), Stacked(6, 7)]
    assert state.row == (Result.YUT, Result.GAE)


def test_baekdo_wipes_the_chain_too_and_no_charm_pays():
    state, events = apply(State(stacked=5, charms=(Charm.COINS,)), Press((YUT, BACK)))
    assert events[-1] == Collapsed(9)
    assert state == State(turns_left=2, baekdos=1, charms=(Charm.COINS,))


def test_a_bank_on_the_last_turn_can_clear_and_nothing_spare_carries_over():
    before = State(stage=2, turns_left=1, stacked=9, stage_score=8, total=20, charms=(Charm.POUCH,))
    state, events = apply(before, Bank(Charm.COINS))
    assert events == [Banked(9, 3), Cleared(2, Charm.COINS)]
    assert state == State(stage=3, total=32, charms=(Charm.POUCH, Charm.COINS))


def test_the_win_resets_nothing():
    state, events = apply(State(stage=8, stacked=5, stage_score=70), Bank(None))
    assert events[1:] == [Cleared(8, None), Ended(won=True)]
    assert (state.stage, state.stage_score, state.turns_left, state.cleared) == (8, 75, 2, 8)


def test_a_press_stops_at_twelve_throws(monkeypatch):
    monkeypatch.setattr(day, "throw_sticks", lambda date, n: YUT if n <= 13 else GAE)
    presses = day.presses("2026-01-01")
    assert [next(presses), next(presses)] == [Press((YUT,) * 12), Press((YUT, GAE))]


@pytest.mark.parametrize("action", ["bank", "throw:mo", "", "gae:3-5", None, 3])
def test_a_refused_action_changes_nothing(action):
    run = Daily("2026-01-01")
    with pytest.raises(IllegalAction):
        run.play(action)
    assert run.play("\ufeff THROW\r\n") == Daily("2026-01-01").play("throw")
    assert run.played == ["throw"]


def test_a_finished_run_takes_no_action():
    with pytest.raises(IllegalAction, match="over"):
        finished(RUNS[0]).play("throw")


@pytest.mark.parametrize(
    "date",
    [
        "\ufeff2026-01-05\r\n",
        "2026/1/5",
        "2026. 1. 5.",
        dt.date(2026, 1, 5),
        dt.datetime(2026, 1, 5, 9),
    ],
)
def test_dates_are_read_kindly(date):
    assert Daily(date).date == "2026-01-05"


@pytest.mark.parametrize(
    "date",
    ["", "today", "2026-02-30", "26-01-05", "2026-01", "0000-01-01", "2026-1-1" + "1" * 5000, None],
)
def test_wrong_dates_are_named(date):
    with pytest.raises(YutError, match="“"):
        Daily(date)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda run: pickle.loads(pickle.dumps(run))]
)
def test_a_copy_plays_on_by_itself(clone):
    run = Daily("2026-01-01")
    run.play("throw")
    twin = clone(run)
    assert twin.play("throw") == run.play("throw")
    assert twin.state == run.state


def test_the_shared_result_tells_how_far_and_spoils_nothing():
    text = finished(next(case for case in RUNS if case["date"] == "2027-09-15")).share_text()
    assert text.split("\n") == [
        "Yut Nori Daily 2027-09-15",
        "🟩🟩🟩🟥⬜⬜⬜⬜",
        "Reached stage 4 of 8",
        "Total 87 · Baekdo 3",
    ]
    assert not {*HANGUL.values(), *map(str, Result)} & set(text.split())
    assert "🟩" * 8 + "\nCleared all 8 stages" in finished(RUNS[0]).share_text()

"""Every exact figure of Daily, from the code."""

import datetime as dt
import random
from fractions import Fraction
from functools import cache

import pytest

from yut.daily import day, odds
from yut.daily.best import best
from yut.daily.rules import Bank, Charm, State, actions, apply
from yut.play.daily import Daily

YEAR = [str(dt.date(2027, 1, 1) + dt.timedelta(days)) for days in range(365)]


def test_a_throw_and_a_press():
    assert odds.mean_throw() == Fraction(9, 4)
    assert sum(odds.press_odds().values()) == 1
    # The twelve-throw limit takes a hair off 1/14.
    assert odds.collapse_chance() == Fraction(1, 14) * (1 - Fraction(1, 8) ** 12)
    assert f"{float(odds.mean_press()):.2f}" == "2.53"
    assert f"{float(odds.mean_surviving_press()):.2f}" == "2.72"
    assert f"{float(odds.break_even()):.1f}" == "35.4"


def test_stacking_before_a_baekdo():
    chances = [f"{odds.stack_chance(steps):.1%}" for steps in (8, 12, 17, 24, 35)]
    assert chances == ["77.3%", "69.5%", "60.8%", "50.4%", "37.6%"]


def test_a_blind_player_wins_two_runs_in_three():
    assert f"{odds.win_chance():.2%}" == "66.15%"


def test_a_player_who_knows_the_throws_wins_349_days_of_2027():
    assert sum(best(date).winning is not None for date in YEAR) == 349


def test_the_odds_at_the_edges():
    assert odds.action_chances(State(turns_left=0)) == {}
    assert odds.action_chances(State(turns_left=1, stacked=3))["bank"] == 0
    sure = odds.action_chances(State(turns_left=1, stacked=30))
    assert sure == pytest.approx({"throw": 13 / 14, "bank": 1})


def test_following_the_odds_clears_a_stage_as_often_as_they_say():
    start = State(stage=5, charms=(Charm.POUCH,) * 2)
    presses, cleared, runs = day.presses("odds"), 0, 1500
    for _ in range(runs):
        state = start
        while state.stage == start.stage and not state.over:
            chances = odds.action_chances(state)
            banks = chances.get("bank", 0) >= chances["throw"]
            state, _ = apply(state, Bank(None) if banks else next(presses))
        cleared += not state.over
    assert cleared / runs == pytest.approx(odds.stage_chance(5, 6), abs=0.03)


@pytest.mark.parametrize("date", random.Random(1).sample(YEAR, 25))
def test_best_lines_replay_to_what_they_claim(date):
    found = best(date)
    for line in filter(None, (found.richest, found.winning)):
        run = Daily(date)
        for action in line.actions:
            run.play(action)
        assert (run.over, run.total, run.won) == (True, line.total, line.won)


def test_no_way_to_play_a_short_day_beats_its_best_line():
    date = "2028-02-29"
    dealt = day.presses(date)
    presses = [next(dealt) for _ in range(400)]

    @cache
    def most(state, place):
        options = [state.total]
        if "throw" in actions(state):
            options.append(most(apply(state, presses[place])[0], place + 1))
        if "bank" in actions(state):
            options.append(most(apply(state, Bank(day.charm(date, state.stage)))[0], place))
        return max(options)

    assert most(State(), 0) == best(date).richest.total
    assert best(date).winning is None

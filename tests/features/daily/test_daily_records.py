"""Codes, challenges, stored lines and what they add up to."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yut.core.errors import BadRecord
from yut.core.names import clean_name
from yut.daily.best import best
from yut.features.daily.model import codes
from yut.features.daily.model.score import DailyScore
from yut.features.daily.model.turns import turns
from yut.features.daily.routes import DailyScreens
from yut.play.daily import Daily
from yut.play.run_codes import _check
from yut.shared.calendar.model.challenge import challenge_query
from yut.shared.calendar.model.finishes import Finish, Origin, merge_results, read_lines
from yut.shared.calendar.model.standings import longest_streak, ranked, streak

DATE = "2026-01-01"
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def played(actions, date=DATE):
    run = Daily(date)
    for action in actions:
        run.play(action)
    return run


RICHEST = played(best(DATE).richest.actions)
BEST = Finish(
    DATE, Origin.ON_TIME, True, DailyScore.of(RICHEST), codes.encode(RICHEST), tag="0a1b2c"
)
read_challenge = DailyScreens().read_challenge


@seeded
@given(st.dates(), st.lists(st.booleans(), max_size=150))
def test_any_run_comes_back_from_its_code(date, banks):
    run = Daily(date)
    for bank in banks:
        if not run.over:
            run.play("bank" if bank and run.stacked else "throw")
    again = codes.replay(run.date, f" {codes.encode(run).upper()}\n")
    assert (again.state, again.played) == (run.state, run.played)


def test_a_code_cut_anywhere_or_moved_to_another_day_is_refused():
    wrong = [(DATE, BEST.code[:n]) for n in range(len(BEST.code))]
    for date, code in [*wrong, ("2026-01-02", BEST.code), (DATE, "1" * 70_000), (DATE, "1_1ffff")]:
        with pytest.raises(BadRecord, match="cut off or damaged"):
            codes.replay(date, code)


@pytest.mark.parametrize(
    ("body", "why"),
    [("21", "newer version"), ("13", "does not replay"), ("11" + "0" * 90, "does not replay")],
)
def test_a_whole_code_can_still_be_wrong(body, why):
    with pytest.raises(BadRecord, match=why):
        codes.replay(DATE, body + _check(DATE, body))


def test_a_challenge_is_scored_by_replaying_it():
    query = challenge_query(replace(BEST, figures=DailyScore(9999, 8, 0)), "할머니")
    assert list(query) == ["try", "date", "by", "id", "run"]
    read = read_challenge(DATE, {**query, "total": "9999"})
    assert read == replace(BEST, origin=Origin.CHALLENGE, name="할머니")
    assert read.figures.total == 417


def test_an_unfinished_run_is_no_challenge():
    with pytest.raises(BadRecord, match="not played to its end"):
        read_challenge(DATE, {"run": codes.encode(played(["throw", "bank"]))})


@seeded
@given(st.text(st.characters(exclude_categories=())))
def test_any_name_survives_its_line(name):
    entry = replace(BEST, name=clean_name(name), when=1798200000)
    assert read_lines(DailyScore, [entry.line().encode().decode()]) == [entry]


def test_unreadable_lines_are_passed_over():
    line = BEST.line()
    assert read_lines(
        DailyScore,
        ["", line[:20], line.replace("01-01", "02-31"), line.replace(" 8 ", " 9 "), line],
    ) == [BEST]


def test_merging_loses_nothing_and_repeats_nothing():
    merged = merge_results(("a", "b", "b"), ("b", "c", "a", "a"))
    assert sorted(merged) == ["a", "a", "b", "b", "c"]
    assert merge_results(merged, ("b", "c", "a", "a")) == merged


@pytest.mark.parametrize(
    ("days", "today", "length"),
    [
        ("", "2028-03-01", 0),
        ("2028-02-28 2028-02-29 2028-03-01", "2028-03-01", 3),
        ("2028-02-28 2028-02-29", "2028-03-01", 2),
        ("2028-02-27 2028-02-28", "2028-03-01", 0),
        ("2028-02-27 2028-02-28 2028-03-01", "2028-03-01", 1),
        ("2026-12-31 2027-01-01 2027-01-02", "2026-12-31", 3),
        ("2026-12-31 2030-01-01", "2026-12-31", 1),
    ],
)
def test_streaks(days, today, length):
    assert streak(set(days.split()), today) == length


def test_the_longest_streak_counts_only_days_finished_on_time():
    origins = {1: "d", 2: "d", 3: "o", 4: "d"}
    runs = [replace(BEST, date=f"2026-05-0{day}", origin=Origin(o)) for day, o in origins.items()]
    assert longest_streak(runs) == 2


def test_equal_totals_share_a_place_with_first_tries_ahead():
    entries = [
        replace(BEST, name=name, figures=DailyScore(total, 0, 0), first_try=first)
        for name, total, first in [
            ("d", 5, True),
            ("c", 50, False),
            ("b", 50, True),
            ("a", 99, False),
        ]
    ]
    places = [(place, entry.name) for place, entry in ranked(entries)]
    assert places == [(1, "a"), (2, "b"), (2, "c"), (4, "d")]


def test_a_line_told_by_turns_adds_up():
    actions = best(DATE).richest.actions
    told = turns(DATE, actions)
    assert sum(turn.presses for turn in told) == actions.count("throw")
    assert (
        sum(sum(turn.throws) + turn.ending.bonus for turn in told if -1 not in turn.throws) == 417
    )

"""The computers' runs, and the decisions that went against the odds."""

import json
import re

import pytest

from tests.fake_host import open_app
from tests.shared.calendar.players import entry_lines, finish
from tools.bench import daily_year
from yut.core import slices
from yut.daily.odds import win_chance
from yut.daily.players import PLAYERS, choose
from yut.daily.rules import Charm, State
from yut.features.daily.model.codes import encode
from yut.features.daily.model.par import computer_run, long_shots
from yut.features.daily.views.turns import HABITS

DATE = "2026-12-25"


def run_of(player):
    return slices.finish(computer_run(DATE, player))


@pytest.mark.parametrize(
    ("state", "bankers"),
    [
        (State(4, stacked=2), {"auntie"}),
        (State(4, stacked=10), {"auntie", "grandma"}),
        (State(4, stacked=12), {"auntie", "grandma", "uncle"}),
        (State(4, stacked=15), {"auntie", "grandma", "uncle", "grandpa"}),
        (State(4, turns_left=1, stacked=30), set()),
        (State(4, turns_left=1, stacked=30, charms=(Charm.COINS,)), set(PLAYERS) - {"sage"}),
    ],
)
def test_each_relative_keeps_the_habit_that_the_page_tells_of(state, bankers):
    assert {who for who in HABITS if who != "sage" and choose(who, state) == "bank"} == bankers


def test_sage_wins_as_often_as_the_exact_odds_say_and_more_than_any_relative():
    results = json.loads(daily_year.RESULTS.read_text(encoding="utf-8"))
    won = {who: record["won"] / results["par_days"] for who, record in results["players"].items()}
    assert won["sage"] == pytest.approx(win_chance(), abs=0.025)
    assert sorted(won, key=won.get) == list(PLAYERS)


def test_sage_never_goes_against_the_odds_and_a_bank_that_ends_the_run_does():
    assert slices.finish(long_shots(DATE, encode(run_of("sage")))) == []
    app, host = open_app(f"#/daily?date={DATE}")
    finish(app, host)
    assert re.search(
        r"1 turn left\. You banked \d+: 0% to clear\. Throwing on gave \d+%", host.text()
    )


def test_the_result_leads_with_par_and_ranks_the_computers_only_once_the_day_is_done():
    par = run_of("sage").total
    app, host = open_app(f"#/daily/ranking?date={DATE}")
    host.wait(1000)
    assert "Computer" not in host.text()
    app.go(f"#/daily?date={DATE}")
    total = finish(app, host)
    text = host.text()
    assert text.index(f"Par {par}: {par - total} short") < text.index("could score")
    assert "of it" not in text
    app.go(f"#/daily/ranking?date={DATE}")
    host.wait(1000)
    assert host.text().count("Computer") == len(PLAYERS)
    app.press("entry", next(line for line in entry_lines(host) if line.endswith("grandma")))
    assert f"Grandma: {run_of('grandma').total}" in host.text()
    assert "Remove" not in host.dialog
    assert not any("grandma" in text for text in host.storage.items.values())

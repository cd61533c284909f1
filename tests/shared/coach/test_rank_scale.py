"""One player has one rank whatever the game, and is told how sure it is."""

import json
import re

import pytest

from tests.fake_host import open_app
from tests.past_games import keep, played_out
from tools.bench import rating
from yut.features.study.model.past_games import past_games
from yut.features.study.model.standing import Standing, standing
from yut.features.study.views.standing import rank_card
from yut.shared.coach.model.rating import PEGS, RANKS, Accuracy, total
from yut.shared.coach.model.themes import Theme
from yut.shared.coach.views.rating import likely_ranks_text

MEASURED = json.loads(rating.RESULTS.read_text("utf-8"))


@pytest.mark.parametrize("name", rating.SETUPS)
def test_every_game_has_the_pegs_that_the_benchmark_measured(name):
    setup, found = rating.SETUPS[name], MEASURED["pegs"][name]
    pegs = PEGS[setup["rules"], setup["sides"]]
    assert list(pegs) == sorted(set(pegs))
    for who, peg in list(zip(RANKS, pegs, strict=True))[1:]:
        assert peg == pytest.approx(found[who]["per_decision"], abs=found[who]["margin"])


@pytest.mark.parametrize("name", rating.SETUPS)
def test_grandma_is_within_a_rank_of_her_own_in_games_that_were_not_fitted(name):
    setup, found = rating.SETUPS[name], MEASURED["check"][name]["grandma"]
    given_up = found["per_decision"] * found["decisions"]
    score = Accuracy.in_game(given_up, found["decisions"], setup["rules"], setup["sides"])
    assert abs(score.rank - RANKS["grandma"]) <= 1


def test_a_mix_of_games_is_ranked_by_the_pegs_of_each():
    scores = [Accuracy.in_game(100 * pegs[2], 100, *game) for game, pegs in PEGS.items()]
    assert {each.rank for each in (*scores, total(scores))} == {RANKS["auntie"]}


def test_a_stored_game_is_ranked_by_its_own_rules():
    app, host = open_app()
    keep(app.store, played_out(("grandma", "grandma"), rules="augments"))
    app.open("#/statistics")
    app.press("grade")
    host.wait()
    score = standing(past_games(app.store)).recent
    assert score.decisions
    assert score.pegs == tuple(score.decisions * each for each in PEGS["augments", 2])


def test_the_likely_range_narrows_with_more_decisions():
    scores = [Accuracy.in_game(1.54 * n, n, "family", 2) for n in (20, 200, 200_000)]
    assert [each.likely_ranks for each in scores] == [(-17, 3), (-9, -3), (-6, -6)]
    assert "between 10 geup and 4 geup" in rank_card(Standing(scores[1], Accuracy(), 10, []))
    assert likely_ranks_text(scores[2]) == ""


def test_the_bars_of_costs_share_one_scale_with_or_without_a_link():
    costs = [(Theme.CATCH, 11), (Theme.OTHER, 9)]
    card = rank_card(Standing(Accuracy.in_game(100, 200, "family", 2), Accuracy(), 10, costs))
    bars = re.findall(r'</(a|div)><i class="cost" style="width:(\d+)%"></i></li>', card)
    assert bars == [("a", "11"), ("div", "9")]

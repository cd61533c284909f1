"""Matches, and the search for the seven tables."""

from fractions import Fraction
from itertools import pairwise

import pytest

from tools import tables
from yut import YutError
from yut.ai.relatives import RELATIVES
from yut.play.lineups import LINEUPS
from yut.play.match import match, over_seeds, score


def test_swapping_the_players_mirrors_the_score_on_any_number_of_cores():
    told = []
    one = match("auntie", "random", 12, jobs=1, progress=told.append)
    other = match("random", "auntie", 12, jobs=2)
    assert one.wins == 12 - other.wins > 6
    assert told == [2, 4, 6, 8, 10, 12]


def test_a_fault_on_another_core_never_leaves_the_caller_hanging():
    """Ending a pool at once would, now and then."""
    for _ in range(100):
        with pytest.raises(ValueError, match="'seed-1'"):
            list(over_seeds(int, "seed", 40, jobs=2))


def test_a_player_draws_with_itself_since_the_throws_are_paired():
    assert match("cousin", "cousin", 10, "nyout", jobs=1).wins == 5


def test_the_interval():
    # Pairs as independent games at 70% would give them: 1.96 * sqrt(0.7 * 0.3 / 2000) is 0.02.
    even = score([0] * 90 + [1] * 420 + [2] * 490)
    assert (even.rate, even.low, even.high) == pytest.approx((0.7, 0.68, 0.72), abs=0.001)
    sweep = score([2, 2])
    assert sweep.low < 0.5 < sweep.high == 1


@pytest.mark.parametrize(
    ("given", "says"),
    [({"games": 3}, "even"), ({"games": 0}, "even"), ({"options": {"sides": 3}}, "two sides")],
)
def test_a_bad_match(given, says):
    with pytest.raises(YutError, match=says):
        match("cousin", "random", **given)


def test_the_tables_fit_their_targets_and_grow_harder():
    assert [table.win_rate for table in LINEUPS] == pytest.approx(tables.TARGETS, abs=0.05)
    for number, table in enumerate(LINEUPS, 1):
        assert (table.rivals, table.back_do) in tables.candidates(number)
        assert 0 < table.two_stars < table.three_stars
    for easier, harder in pairwise(LINEUPS):
        assert easier.win_rate > harder.win_rate
        assert len(easier.rivals) <= len(harder.rivals)
    assert {name for table in LINEUPS for name in table.rivals} == set(RELATIVES)


def test_a_star_target_is_the_lead_that_its_share_of_wins_reach():
    run = [None] * 5 + list(range(1, 11))
    assert tables.win_rate(run) == pytest.approx(2 / 3)
    assert tables.reached_by(Fraction(7, 10), run) == 4
    assert tables.reached_by(Fraction(1, 3), run) == 7


def test_the_search_finds_line_ups_that_fit_exactly():
    wanted = [tables.Table(table.rivals, table.back_do) for table in LINEUPS]
    rates = {table: 0.5 for number in range(1, 8) for table in tables.candidates(number)}
    rates |= dict(zip(wanted, tables.TARGETS, strict=True))
    assert list(tables.best_fit(rates)) == wanted

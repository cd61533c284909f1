"""How the tips are judged, and that the verdicts still bear out what the pages say of them."""

import pytest

from tools.pages import figures, tips
from tools.pages.tips import TIPS, gaps, judge, lapse, read_choice


def test_a_tip_is_judged_only_where_it_makes_a_difference():
    choices = [
        read_choice("3,w,w,w/5,w,w,w gae", {"gae:3-5": 0.6, "gae:w-2": 0.5}),
        read_choice("3,w,w,w/5,w,w,w gae", {"gae:3-5": 0.5, "gae:w-2": 0.5005}),
        read_choice("3,9,w,w/5,w,w,w gae", {"gae:3-5": 0.4, "gae:9-11": 0.5, "gae:w-2": 0.1}),
        # No move catches, then every move does, then the hand holds two results.
        read_choice("3,w,w,w/9,w,w,w gae", {"gae:3-5": 0.1, "gae:w-2": 0.9}),
        read_choice("3,w,w,w/2,5,w,w gae", {"gae:3-5": 0.1, "gae:w-2": 0.9}),
        read_choice("3,w,w,w/5,w,w,w gae,gae", {"gae:3-5": 0.1, "gae:w-2": 0.9}),
    ]
    assert judge(TIPS["catch"], choices) == pytest.approx((3, 2 / 3, 4 / 9, 0.1))
    assert judge(TIPS["catch_first"], choices) == pytest.approx((1, 0, 1 / 2, 0.8))


def test_threats_follow_shortcuts_and_come_from_waiting_horses_too():
    legal = {"gae:4-6": 0, "gae:20-22": 0, "gae:28-h": 0, "gae:w-2": 0}
    state, chances = read_choice("4,20,28,w/5,10,27,w gae", legal)
    found = {str(move): gaps(state, move) for move in chances}
    assert found == {"gae:4-6": set(), "gae:20-22": {3}, "gae:28-h": set(), "gae:w-2": {2}}


@pytest.mark.parametrize(
    ("name", "tipped", "best"),
    [
        ("catch", "gae:2-4", "gae:w-2"),
        ("catch_first", "yut:1-5", "do:w-1"),
        ("two_ahead", "gae:21-23", "gae:w-2"),
        ("safe_stack", "do:3-4", "do:4-5"),
        ("corner", "gae:25-22", "gae:w-2"),
        ("corner_first", "mo:w-5", "mo:5-24"),
        ("home", "geol:27-h", "geol:5-22"),
    ],
)
def test_each_exception_is_the_one_that_its_caption_explains(name, tipped, best):
    found = lapse(name)
    assert (str(found.tipped), str(found.best)) == (tipped, best)
    assert found.choice.chances[found.best] - found.choice.chances[found.tipped] > 0.02


def test_the_verdicts_bear_out_the_prose():
    verdicts = figures.facts()["tips"]
    assert (verdicts["catch"].cases, round(verdicts["catch"].right, 3)) == (355, 0.977)
    assert (verdicts["home"].cases, round(verdicts["home"].right, 3)) == (518, 0.438)
    right = {name: verdict.right for name, verdict in verdicts.items()}
    assert min(verdict.cases for verdict in verdicts.values()) >= 100
    assert min(right["catch"], right["catch_first"]) > 0.95
    ahead = sorted(tips.GAPS, key=lambda steps: right[f"ahead_{steps}"])
    assert (ahead[0], ahead[-1]) == (2, 5)
    assert right["safe_stack"] > right["risky_stack"] > 0.5
    assert right["on_22"] < right["corner"] < 0.75
    assert right["home"] == pytest.approx(verdicts["home"].blind, abs=0.03)

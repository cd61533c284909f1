"""Grades, the curve, and luck told from skill. No test depends on Sage's exact figures."""

from copy import copy
from statistics import fmean, stdev

import pytest

from tests.past_games import played_out
from yut import Game, choose
from yut.core.slices import finish
from yut.core.sticks import odds
from yut.race.actions import Fall
from yut.race.turn import legal
from yut.shared.coach.model.analysis import review
from yut.shared.coach.model.grades import Decision, Grade, clearly_best, grade_of


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, Grade.BEST),
        (0.0019, Grade.BEST),
        (0.002, Grade.GOOD),
        (0.0099, Grade.GOOD),
        (0.01, Grade.SLIP),
        (0.03, Grade.MISTAKE),
        (0.07, Grade.BLUNDER),
        (1, Grade.BLUNDER),
    ],
)
def test_grades(loss, grade):
    assert grade_of(loss) is grade


def test_a_move_is_clearly_best_only_when_it_leads_every_other():
    assert clearly_best({"a": 0.5, "b": 0.56, "c": 0.1}) == "b"
    assert clearly_best({"a": 0.55, "b": 0.56, "c": 0.1}) is None
    assert clearly_best({"a": 0.5}) is None


def test_a_decision_matters_only_if_it_can_go_wrong():
    assert not Decision("a", {"a": 0.991, "b": 0.999}).mattered
    assert Decision("a", {"a": 0.5, "b": 0.4}).mattered


@pytest.mark.parametrize(
    ("rules", "players", "options"),
    [
        ("family", 2, {}),
        ("family", 3, {"horses": 2, "nak": True}),
        ("augments", 2, {}),
        ("yoot", 4, {}),
        ("nyout", 2, {}),
    ],
)
def test_every_account_adds_up_to_the_result(rules, players, options):
    game = played_out(("cousin",) * players, "sum", rules, **options)
    seen = finish(review(game))
    accounts = [seen.account(side) for side in range(game.rules.sides)]
    for side, (start, luck, own, rivals, end) in enumerate(accounts):
        assert end == (side == game.winner)
        assert start + luck + own + rivals == pytest.approx(end)
        assert start == pytest.approx(1 / game.rules.sides, abs=0.15)
        assert own == pytest.approx(-sum(made.loss for made in seen.decisions_of(side).values()))
    assert sum(account.luck for account in accounts) == pytest.approx(0, abs=1e-3)
    choices = [at for at, played in enumerate(game.history) if len(legal(played.before)) > 1]
    assert list(seen.decisions) == choices
    assert all(sum(chances) == pytest.approx(1, abs=1e-3) for chances in seen.curve)


def test_passing_up_a_win_is_a_blunder_and_a_turning_point():
    game = Game(seed="x", position="19,h,h,h/28,h,h,h back,gae")
    for action in ("back:19-18", "gae:18-0"):
        game.play(action)
    seen = finish(review(game))
    made = seen.decisions[0]
    assert (made.grade, str(made.best), made.chances[made.best]) == (Grade.BLUNDER, "gae:19-h", 1)
    assert seen.turning_points() == [0]
    assert (seen.score(0)[:2], seen.score(1)[:2]) == ((100 * made.loss, 1), (0, 0))
    assert seen.account(0).luck == 0


def test_the_luck_of_a_throw_averages_zero_over_the_ways_it_can_fall():
    game = played_out(("uncle", "cousin"), "falls")
    throws = [at for at, played in enumerate(game.history) if isinstance(played.action, Fall)]
    means = []
    for at in throws[5::7]:
        before = copy(game)
        before.undo(len(game.history) - at)
        if before.state.hand:
            continue
        lucks = {}
        for result in odds():
            after = Game(seed="x", position=before.position)
            after.play(f"throw:{result}")
            lucks[result] = finish(review(after)).account(0).luck
        assert max(lucks.values()) > min(lucks.values())
        means.append(sum(float(chance) * lucks[result] for result, chance in odds().items()))
    assert len(means) >= 3
    assert fmean(map(abs, means)) < 0.01


def test_luck_averages_zero_over_many_games_while_skill_does_not():
    accounts = []
    for seed in range(70):
        game = Game(seed=seed, position="3,7,h,h/2,6,h,h -")
        while game.winner is None:
            game.play(choose(game, ("grandma", "random")[game.turn]))
        accounts.append(finish(review(game)).account(0))
    lucks = [account.luck for account in accounts]
    skills = [account.own_choices + account.rival_choices for account in accounts]
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    assert fmean(skills) > 3 * stdev(skills) / len(skills) ** 0.5


def test_progress_rises_to_the_end():
    game = played_out(("random", "random"), horses=2)
    done = [step for step in review(game) if step is not None]
    assert done == sorted(done)
    assert (len(done), done[-1]) == (len(game.history), 1)

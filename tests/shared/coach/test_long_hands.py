"""A long hand is searched in full, or else it is not graded."""

import pytest

from tests.fake_host import open_app
from tests.past_games import keep
from tests.playing import sit
from yut import Game, analyse, choose
from yut.core.slices import finish
from yut.shared.coach.model.analysis import judge, review
from yut.shared.coach.model.grades import Grade

FIVE = "6,w,w,w/8,8,h,h gae,yut,yut,mo,mo"
GUESS = "so it can only guess"


def test_each_move_of_a_hand_of_four_is_worth_what_its_best_sequel_is():
    game = Game("augments", seed="a", position="2,7,w,w/4,9,13,23 gae,yut,yut,mo")
    for action, chance in analyse(game).items():
        game.play(action)
        if len(game.actions()) > 1:
            assert chance == pytest.approx(max(analyse(game).values()), abs=0.01), action
        game.undo()


@pytest.mark.parametrize("rules", ["family", "augments"])
def test_a_hinted_move_is_a_best_move(rules):
    game = Game(rules, seed="a", position="2,7,w,w/4,9,13,23 gae,yut,yut,mo")
    game.play(choose(game, "sage"))
    assert finish(judge(game.history[0])).grade is Grade.BEST


def test_a_hand_of_five_is_not_graded_and_the_review_says_why():
    game = Game(seed="a", position=FIVE)
    while game.winner is None:
        game.play(choose(game, "cousin"))
    decisions = finish(review(game)).decisions
    assert (0 in decisions, bool(decisions)) == (False, True)
    app, host = open_app()
    app.open(f"#/review?game={keep(app.store, game)}&at=0")
    host.wait()
    assert ("Not graded" in host.text(), GUESS in host.text()) == (True, True)


def test_a_hint_on_a_hand_of_five_owns_up_and_the_tutor_lets_it_be():
    app, host = sit(FIVE)
    app.press("hint")
    host.wait()
    assert GUESS in host.text()
    app, host = sit(FIVE)
    app.press("coach-shows", "tutor")
    chances = analyse(app.screen.game)
    app.act(min(chances, key=chances.get))
    host.wait()
    assert (len(app.screen.game.history), host.dialog) == (1, None)


def test_the_set_up_board_grades_no_move_of_a_hand_of_five():
    _, host = open_app(f"#/position?rules=family&position={FIVE}")
    host.wait()
    assert (GUESS in host.text(), "data-grade" in host.page) == (True, False)

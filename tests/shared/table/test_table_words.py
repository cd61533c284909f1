"""What the table says: commentary, squares, and the end card."""

import pytest

from tests.playing import sit
from yut import Game
from yut.play.seats import Seat
from yut.race.actions import Pick
from yut.race.turn import apply
from yut.shared.board.model.story import Fact, places, story
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import narrate, who_won, whose_turn
from yut.ui.animation import PART


def played(position, *actions, rules="family", **options):
    game = Game(rules, seed="abc", position=position, **options)
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("square", "before", "after"),
    [
        ("pond", "Pond: Splash! Horses that stop here", "Splash! 2 horses go back to waiting."),
        (
            "foal",
            "Foal: Stop here, and one of",
            "joins in, and that makes 3.",
        ),
        ("again", "Once more: Stop here, and throw again.", "Once more! Another throw!"),
        ("leap", "leap to the centre. It catches a horse.", "Leap! On to the centre. Red caught"),
    ],
)
def test_a_square_is_told_before_the_move_and_after(square, before, after):
    app, host = sit("7,7,w,w/22,w,w,w gae", **{square: 9})
    assert before in host.text()
    assert ": station 9." in host.page
    app.act("gae:7-9")
    assert after in host.announced[-1]


def test_a_typed_name_may_be_plural():
    game = Game(seed="abc")
    roster = Roster(game.rules, (Seat(name="The Tigers"), Seat()))
    assert [who_won(roster, side) for side in (0, 1)] == ["The Tigers won!", "Blue wins!"]
    assert whose_turn(roster, game.state, 0) == "The Tigers' turn"


def test_two_throws_earned_are_told_as_two():
    game = played("7,w,w,w/9,w,w,w gae", "gae:7-9", again=9)
    told = narrate(Roster(game.rules, (Seat(), Seat())), 0, game.history[-1])
    assert "2 more throws!" in told
    assert "Another throw!" not in told


def test_your_own_truce_is_told_to_you():
    game = played("w,w,w,w/3,3,w,w geol", "geol:w-3", rules="augments")
    told = narrate(Roster(game.rules, (Seat("uncle"), Seat())), 0, game.history[-1])
    assert "Truce: you are safe from the rival's next turn." in told


def test_dice_are_not_called_sticks():
    app, host = sit(rules="nyout", dice="yes")
    app.act("throw")
    assert " rolled " in host.announced[-1]
    app.press("rules")
    assert "count the odd faces" in host.text()


def test_people_get_commentary_unless_it_is_switched_off():
    app, host = sit("w,w,w,w/2,2,w,w gae")
    app.act("gae:w-2")
    assert "All that way for nothing." in host.text()
    app.press("set", "commentary")
    assert "All that way" not in host.text()


def test_places_go_by_steps_left_and_ties_share_one():
    state = played("0,h,h,h/w,w,w,w/10,h,h,h/14,h,h,h do", "do:0-h").state
    assert places(state) == [(1, 0, 0), (2, 2, 7), (2, 3, 7), (4, 1, 84)]


def test_the_story_is_true_of_the_game():
    actions = "gae:16-18", "throw:mo", "throw:yut", "throw:do", "mo:18-h", "yut:17-h"
    game = played("16,17/18,18 gae", *actions, horses=2)
    assert story(game) == [Fact("big-catch", 0, 2), Fact("chain", 0, 3)]


def test_a_loss_looks_and_reads_unlike_a_win():
    app, won = sit("0,h,h,h/19,h,h,h do", seats="you,uncle")
    app.act("do:0-h")
    _, lost = sit("0,h,h,h/19,h,h,h do", seats="uncle,you")
    lost.wait()
    assert "end-card won" in won.page
    assert "end-card lost" in lost.page
    assert (
        "Uncle wins! By 2 steps. So close! 1st Uncle All home 2nd You 2 steps left" in lost.text()
    )


def holding(augment, position, real_sticks=False):
    """A table at which the first side has just picked `augment`."""
    app, host = sit(position, rules="augments")
    game, seats = app.screen.game, (Seat(real_sticks=real_sticks),) * 2
    game.state = apply(game.state, Pick(augment))[0]
    app.screen.set_game(game, seats)
    app.refresh()
    return app, host


def part_of(host, name):
    return next(part for part in host.page.split(PART) if f' id="{name}"' in part)


@pytest.mark.parametrize(
    ("augment", "position", "said", "move"),
    [
        ("yut-leap", "18,h,h,h/w,w,w,w yut", "5 steps", "+5"),
        ("head-start", "w,w,w,w/w,w,w,w gae", "3 steps", "+3"),
        ("head-start", "7,w,w,w/w,w,w,w gae", "2 to 3 steps", "+3"),
        ("walk-together", "7,7,h,h/w,w,w,w do,geol", "Geol, 4 steps", "+4"),
        ("walk-together", "7,7,h,h/w,w,w,w back", "1 back", "−1"),
    ],
)
def test_the_mat_and_the_moves_count_an_augments_steps(augment, position, said, move):
    _app, host = holding(augment, position)
    assert said in part_of(host, "beside")
    assert f"<sub>{move}</sub>" in host.page


@pytest.mark.parametrize(
    ("augment", "key"), [("yut-leap", "Yut +5 5 steps"), ("no-backing", "Back-do +1 1 step")]
)
def test_the_keys_for_real_sticks_count_an_augments_steps(augment, key):
    _app, host = holding(augment, "7,w,w,w/w,w,w,w -", real_sticks=True)
    assert key in host.text()


@pytest.mark.parametrize(("cushions", "spent"), [(2, False), (1, False), (0, True)])
def test_soft_mat_is_struck_out_only_once_its_cushion_is_used(cushions, spent):
    app, host = holding("soft-mat", "7,w,w,w/w,w,w,w gae")
    game = app.screen.game
    mine, rival = game.state.sides
    game.state = game.state._replace(sides=(mine._replace(cushions=cushions), rival))
    app.press("sides")
    assert ("augment spent" in host.page, "0 uses left" in host.dialog) == (spent, spent)


def test_paybacks_throw_is_announced():
    app, host = holding("payback-throw", "7,w,w,w/6,w,w,w do", real_sticks=True)
    app.act("do:7-8")
    for action in (host.actions()[0], "throw:gae", "gae:6-8"):
        app.act(action)
    assert "augment spent" not in host.page
    app.act("throw:nak")
    assert "Payback Throw: an extra throw this turn." in host.announced[-1]
    assert "2 throws to make." in host.text()
    app.act("throw:gae")
    assert "Another throw!" in host.announced[-1]


@pytest.mark.parametrize(
    ("rules", "options", "said", "not_said"),
    [
        ("family", {}, ["Yut and Mo", "leads past the start corner", "as one"], ["may take"]),
        ("yoot", {}, ["Yoot and Mo", "every counter", "exactly one step"], ["horse", "leads past"]),
        ("nyout", {}, ["every bead", "North", "may take"], ["horse", "corner", "earns another"]),
        ("family", {"finish": "touch"}, ["is enough to go home"], ["past"]),
        ("family", {"shortcuts": "optional", "catch_throws": "no"}, ["may take"], ["earns"]),
    ],
)
def test_how_to_play_is_true_of_the_game_on_the_table(rules, options, said, not_said):
    app, host = sit(rules=rules, **options)
    app.press("rules")
    lines = host.dialog.partition("</ul>")[0]
    assert [words for words in (*said, *not_said) if words in lines] == said

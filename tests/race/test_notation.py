"""Typed actions and positions: ordinary spellings are read, and the rest refused by name."""

import pytest

from yut import BadPosition, Game, IllegalAction

NOBODY = "w,w,w,w"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" GAE:3-5\r\n", "gae:3-5"),
        ("\ufeff개 : 3 – 5", "gae:3-5"),
        ("gae:3->5", "gae:3-5"),
        ("gae:3-5x2", "gae:3-5"),
        ("gae:3-5 × 1", "gae:3-5x1"),
        ("모:W-5", "mo:w-5"),
    ],
)
def test_a_move_is_read_kindly(typed, clean):
    game = Game("yoot", position=f"3,3,w,w/{NOBODY} gae,mo")
    game.play(typed)
    assert str(game.history[-1].action) == clean


@pytest.mark.parametrize(
    ("typed", "clean"), [("Throw:빽도", "back"), ("throw: back-do", "back"), ("throw:낙", "nak")]
)
def test_real_sticks_are_read_kindly(typed, clean):
    game = Game()
    game.play(typed)
    assert str(game.history[-1].action) == f"throw:{clean}"


def test_an_augment_may_be_picked_by_its_name():
    game = Game("augments", seed="a")
    pick = game.actions()[0]
    game.play(pick.replace("-", " ").title())
    assert str(game.history[-1].action) == pick


@pytest.mark.parametrize(
    ("rules", "position", "action", "says"),
    [
        ("family", f"3,w,w,w/{NOBODY} gae", "gae:3-6", "Legal: gae:3-5, gae:w-2"),
        ("family", f"3,w,w,w/{NOBODY} gae", "throw", "not legal now"),
        ("family", f"3,w,w,w/{NOBODY} gae", "throw:mo", "not legal now"),
        ("family", f"3,w,w,w/{NOBODY} gae", "pass", "not legal now"),
        ("family", f"3,3,w,w/{NOBODY} gae", "gae:3-5x1", "not legal now"),
        ("family", f"3,w,w,w/{NOBODY} gae", None, "not legal now"),
        ("family", f"3,w,w,w/{NOBODY} gae", ["gae:3-5"], "not legal now"),
        ("family", f"3,w,w,w/{NOBODY} -", "gae:3-5", "a throw is owed"),
        ("family", f"3,w,w,w/{NOBODY} -", "throw:six", "cannot show “six”"),
        ("family", f"h,h,h,h/{NOBODY} -", "throw", "game is over"),
        ("augments", f"{NOBODY}/{NOBODY} -", "throw:do", "Legal: pick:"),
        ("yoot", f"3,w,w,w/{NOBODY} -", "throw:back", "no back-do"),
        ("yoot", f"19,w,w,w/{NOBODY} geol", "geol:19-h", "exact throw"),
        ("yoot", f"19,w,w,w/{NOBODY} do", "do:19-0", "may stop on the last station"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(rules, position, action, says):
    game = Game(rules, position=position)
    before = game.state, game.record(), game.actions()
    with pytest.raises(IllegalAction, match=says):
        game.play(action)
    assert (game.state, game.record(), game.actions()) == before


@pytest.mark.parametrize(
    "typed",
    [
        "5,W,1,5/h,w,3,w yut,gae",
        "\ufeff 1, 5, 5, w / 3, w, w, h   윷, 개\r\n",
        "1,5,5,w/3,w,w,h gae yut",
    ],
)
def test_a_position_is_read_kindly(typed):
    assert Game(position=typed).position == "1,5,5,w/3,w,w,h gae,yut"


@pytest.mark.parametrize(
    ("rules", "position", "says"),
    [
        ("family", "", "not a position"),
        ("family", 7, "not a position"),
        ("family", f"{NOBODY}/{NOBODY} " + "do," * 400, "not a position"),
        ("family", "3,w,w,w/3,w,w,w -", "share station 3"),
        ("family", f"{NOBODY}/29,w,w,w -", "Side 2 has a horse on “29”"),
        ("family", "h,h,h,h/h,h,h,h -", "only one can win"),
        ("family", f"{NOBODY}/h,h,h,h -", "must stand first"),
        ("family", f"h,h,h,h/{NOBODY} do", "must stand first"),
        ("family", f"{NOBODY}/w,w,w -", "side 2 has 3"),
        ("family", "w/w -", "horses cannot be “1”"),
        ("family", f"{NOBODY}/{NOBODY} six", "hand holds “six”"),
        ("augments", f"{NOBODY}/{NOBODY}/{NOBODY} -", "sides can be 2"),
        ("yoot", f"0,w,w,w/{NOBODY} -", "on station 0"),
        ("nyout", f"3,w,w,w/{NOBODY} back", "has none"),
    ],
)
def test_an_impossible_position_says_what_and_where(rules, position, says):
    with pytest.raises(BadPosition, match=says):
        Game(rules, position=position)


def test_a_position_must_agree_with_the_options():
    with pytest.raises(BadPosition, match="has 2 sides, but this game has 3"):
        Game(sides=3, position=f"{NOBODY}/{NOBODY} -")
    with pytest.raises(BadPosition, match="needs 3 horses"):
        Game(horses=3, position=f"{NOBODY}/{NOBODY} -")


@pytest.mark.parametrize(
    ("rules", "horses", "throw", "barred"),
    [
        ("yoot", "19,28,h,h", "geol", ("overshoot",)),
        ("yoot", "19,h,h,h", "do", ("stop-on-0",)),
        ("family", NOBODY, "back", ()),
    ],
)
def test_a_lost_hand_says_what_barred_it(rules, horses, throw, barred):
    *_, lost, _ = Game(rules, position=f"{horses}/{NOBODY} -").play(f"throw:{throw}")
    assert (str(*lost.hand), lost.barred) == (throw, barred)

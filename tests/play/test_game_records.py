"""Records, undo and marks."""

from pathlib import Path

import pytest

from yut import BadRecord, Game, IllegalAction, YutError
from yut.play.record import MOST_ACTIONS

SAMPLES = Path(__file__).parent.parent / "samples"
FAMILY = (SAMPLES / "record-1-family.yut").read_text(encoding="utf-8")


def record(actions):
    return f"yut record 1\nrules: family\nseed: abc\n\n{actions}\nend\n"


@pytest.mark.parametrize(
    ("name", "position", "winner"),
    [
        ("family", "h,h,h/22,w,h -", 1),
        ("augments", "h,h,h,h/3,h,h,h -", 0),
        ("yoot", "h,h,h,h/1,7,15,w -", 0),
        ("nyout", "9,22,w/2,w,w/3,3,w -", None),
        ("position", "h,h,h,h/0,h,h,h -", 1),
    ],
)
def test_version_1_means_what_it_always_has(name, position, winner):
    text = (SAMPLES / f"record-1-{name}.yut").read_text(encoding="utf-8")
    game = Game.load(text)
    assert (game.position, game.winner, game.record()) == (position, winner, text)


@pytest.mark.parametrize(
    "resaved",
    [
        "\ufeff" + FAMILY.replace("\n", "\r\n"),
        FAMILY.replace("\n", "\r"),
        FAMILY.upper(),
        FAMILY.replace("\n", " \n\n\t").rstrip(),
        FAMILY.replace("=", " = ").replace(":", " : "),
        FAMILY.replace("gae", "개").replace("throw=nak", "throw=낙"),
        FAMILY.replace("throw=geol", "throw"),
        "# Seollal at Grandma's\n" + FAMILY,
        FAMILY.encode("utf-16"),
    ],
    ids=range(9),
)
def test_a_record_is_read_kindly(resaved):
    assert Game.load(resaved).record() == FAMILY


@pytest.mark.parametrize("seed", ["", " a ", 'say "end"\nend', "#1", "\u2028", "설날", "\\"])
def test_any_seed_comes_back(seed):
    assert Game.load(Game(seed=seed).record()).seed == seed


@pytest.mark.parametrize(
    ("text", "code", "says"),
    [
        ("", "not-a-record", "it is empty"),
        (b"\x89PNG\r\n\x1a\n", "bad-encoding", "not text"),
        (None, "not-text", "is text"),
        (FAMILY.replace("record 1", "record 5"), "newer-version", "version 5"),
        (FAMILY[:400], "cut-off", "cut off"),
        (FAMILY.replace("rules: family\n", ""), "missing-line", "rules:"),
        (FAMILY.replace("rules: family", "rules: go"), "bad-head", "no rules called “go”"),
        (FAMILY.replace("horses=3", "horses=9"), "bad-head", "horses cannot be “9”"),
        (FAMILY.replace("horses=3", "horses"), "bad-line", "Line 4"),
        (FAMILY.replace("horses=3", "horses=3 horses=4"), "bad-line", "Line 4"),
        (FAMILY.replace('2026"', "2026"), "bad-line", "Line 3"),
        (FAMILY.replace("hint undo", "cheat"), "bad-line", "Line 5"),
        (FAMILY.replace("marks:", "seed: x\nmarks:"), "bad-line", "Line 5"),
        (FAMILY.replace("marks:", "event:"), "bad-action", "Line 5"),
        (FAMILY.replace("5-22", "5-9"), "bad-action", "Line 7.*geol:5-9"),
        (FAMILY.replace("throw=nak", "throw=mo"), "wrong-throw", "Line 17.*the seed gives nak"),
        (FAMILY.replace("throw=nak", "throw="), "bad-action", "Line 17"),
        (FAMILY.replace("\nend", "\nthrow\nend"), "bad-action", "game is over"),
        (FAMILY + " " * 1_000_000, "too-big", "1 MB"),
        (FAMILY + "#" + "윷" * 400_000, "too-big", "1 MB"),
        (record("x " * (MOST_ACTIONS + 1)), "too-long", "20,000"),
    ],
    ids=range(21),
)
def test_a_damaged_record_says_what_and_where(text, code, says):
    with pytest.raises(BadRecord, match=says) as refused:
        Game.load(text)
    assert refused.value.code == code


def test_no_cut_record_loads():
    for length in range(len(FAMILY.rstrip())):
        with pytest.raises(BadRecord):
            Game.load(FAMILY[:length])


def test_no_record_makes_a_state_grow_without_end():
    """Otherwise loading would take more than linear time."""
    with pytest.raises(BadRecord, match="already holds 100"):
        Game.load(record("throw:yut " * 101))
    there = "throw:mo throw:do mo:5-24 do:24-15 throw:nak"
    back = "throw:mo throw:do mo:15-20 do:20-5 throw:nak"
    game = Game("nyout", position="5,w,w,w/w,w,w,w -")
    for action in f"{there} {back}".split() * 50:
        game.play(action)
    assert game.position == "5,w,w,w/w,w,w,w -"
    assert len(game.state.mover.stacks[0].trail) <= 32


def drawn(game, throws):
    while len(falls := [played.action for played in game.history if played.drawn]) < throws:
        game.play(game.actions()[0])
    return falls


def test_undo_reload_and_real_sticks_never_change_a_drawn_throw():
    expected = drawn(Game(seed="undo"), 20)
    game = Game(seed="undo")
    game.play("throw:mo")
    drawn(game, 12)
    game.undo(9)
    game = Game.load(game.record())
    game.play(game.actions()[-1])
    assert drawn(game, 20) == expected


def test_undo_takes_back_real_sticks():
    game = Game(seed="undo")
    start = game.state
    game.play("throw:mo")
    game.undo()
    assert (game.state, game.actions(), "throw" in game.record()) == (start, ["throw"], False)


def test_marks_outlive_undo_and_reload():
    game = Game()
    game.play("throw")
    assert game.marks == set()
    game.mark("hint")
    game.undo()
    assert Game.load(game.record()).marks == {"hint", "undo"}
    with pytest.raises(YutError, match="hint or undo"):
        game.mark("luck")


@pytest.mark.parametrize("actions", [0, -1, 2, "1"])
def test_an_undo_too_far_changes_nothing(actions):
    game = Game()
    game.play("throw")
    before = game.record()
    with pytest.raises(IllegalAction, match="Cannot take back"):
        game.undo(actions)
    assert game.record() == before

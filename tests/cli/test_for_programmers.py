"""`yut match` with bots, `yut analyse` and `yut review`."""

import json
import sys
from pathlib import Path

import pytest

from yut import Game, analyse, choose
from yut.race.board import CROSS
from yut.race.rules import RULE_SETS, Rules

BOT = """\
import sys

def choose(view):
    print("thinking")
    return view.actions()[-1]

def crash(view):
    return {}["\\x1b[2J"]

def leave(view):
    sys.exit(3)

def wrong(view):
    return "throw"

NUMBER = 1
"""


@pytest.fixture
def bots(yut, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    files = {"MyBot": BOT, "json": BOT, "broken": "def choose(:", "needy": "\nimport nowhere"}
    for name, source in files.items():
        Path(f"{name}.py").write_text(source)
    yield
    sys.modules.pop("MyBot", None)


def test_a_bot_in_the_current_folder(yut, bots):
    done = yut("match", "MyBot:choose", "cousin", "-n", "4", "-j", "1", "--json")
    result = json.loads(done.out)
    assert (result["first"], result["games"]) == ("MyBot:choose", 4)
    assert "thinking" in done.err
    mirrored = yut("match", "cousin", "./MyBot.py:choose", "-n", "4", "-j", "2", "--json")
    assert json.loads(mirrored.out)["wins"] == 4 - result["wins"]


@pytest.mark.parametrize(
    ("bot", "says"),
    [
        ("MyBot:crash", "MyBot:crash failed at “"),
        ("MyBot:crash", "KeyError: '\\x1b[2J' (MyBot.py:8)"),
        ("MyBot:leave", "SystemExit: 3 (MyBot.py:11)"),
        ("MyBot:wrong", "MyBot:wrong answered “throw” at “"),
        ("MyBot:absent", "has no attribute 'absent'"),
        ("MyBot:NUMBER", "NUMBER is not a function"),
        ("MyBot:", "write mybot:choose"),
        ("absent:choose", "No module named 'absent'"),
        ("json:choose", "rename json.py"),
        ("broken:choose", "SyntaxError"),
        ("needy:choose", "No module named 'nowhere' (needy.py:2)"),
    ],
)
def test_a_bots_fault_is_one_line(yut, bots, bot, says):
    done = yut("match", bot, "random", "-n", "4", "-j", "2")
    assert (done.status, done.out, done.err.count("\n")) == (1, "", 1)
    assert says in done.err


def test_analyse(yut):
    position = "11,w,w,w/13,w,w,w gae"
    chances = analyse(Game(position=position, pond=2))
    result = json.loads(yut("analyse", position, "-o", "pond=2", "--json").out)
    assert result["chances"] == pytest.approx(chances, abs=0.0001)
    assert (result["best"], result["options"]["pond"], result["trained"]) == (
        "gae:11-13",
        "2",
        True,
    )
    done = yut("analyse", *position.split(), "-o", "pond=2")
    assert done.out.splitlines()[1].split() == ["gae:11-13", f"{chances['gae:11-13']:.1%}"]
    assert done.err == ""


def test_analyse_before_a_throw_at_a_draft_and_after_the_win(yut):
    assert "  throw " in yut("analyse", "3,w/w,w", "-").out
    draft = ("analyse", "w,w,w,w/w,w,w,w", "--rules", "augments")
    assert yut(*draft).out.count("pick:") == 3
    assert yut(*draft).out == yut(*draft).out
    assert "game is over" in yut("analyse", "h,h/w,w -").out
    assert json.loads(yut("analyse", "h,h/w,w -", "--json").out)["best"] is None


def test_untaught_rules_are_said_to_be(yut, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "new", Rules("new", track=CROSS))
    asked = ("analyse", "3,w,w,w/w,w,w,w do", "--rules", "new")
    assert "has not practised" in yut(*asked).err
    assert json.loads(yut(*asked, "--json").out)["trained"] is False
    assert "has not practised" in yut("play", "new", "--seats", "you,sage").err


def test_review(yut):
    game = Game(seed="a", position="11,w/13,w gae")
    game.play("gae:w-2")
    while game.winner is None:
        game.play(choose(game, "sage"))
    result = json.loads(yut("review", "-", "--json", typed=game.record()).out)
    blunder, *rest = result["decisions"]
    assert (blunder["played"], blunder["best"], blunder["grade"]) == (
        "gae:w-2",
        "gae:11-13",
        "blunder",
    )
    assert {made["points"] for made in rest} == {0}
    mine = result["sides"][0]
    assert mine["points_a_decision"] * mine["decisions"] == pytest.approx(
        blunder["points"], abs=0.01
    )
    assert mine["end"] == (result["winner"] == 0)
    _, fault, *sides = yut("review", "-", typed=game.record()).out.splitlines()
    assert fault.startswith("   1  A  11,w/13,w gae  Blunder: gae:w-2 gave up ")
    assert [line[:13] for line in sides] == ["A: Decisions:", "B: Decisions:"]


def test_review_of_a_game_with_no_decision(yut):
    out = yut("review", "-", typed=Game(seed="a").record()).out
    assert "A: No decisions." in out
    assert out.endswith("The game is not finished.\n")

import json
import os
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from yut import Game, __version__
from yut.cli import hosting

ROOT = Path(__file__).parents[2]
FAMILY = ROOT / "tests/samples/record-1-family.yut"
ESCAPE = "\x1b[2J\x9b\u202e"
DUEL = "3,w,w,w/5,w,w,w gae"


def test_version_and_help(yut):
    assert yut("--version").out == f"yut {__version__}\n"
    assert yut().out == yut("--help").out
    for command in ("play", "replay", "verify", "review", "analyse", "match", "serve", "export"):
        assert f"    {command} " in yut().out
        assert yut(command, "--help").out.startswith(f"usage: yut {command}")


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("family", "you,auntie,you"),
        ("augments", "you,grandpa"),
        ("yoot", "you,cousin,uncle,you"),
        ("nyout", "you,random"),
    ],
)
def test_a_person_finishes_each_board_game(yut, rules, seats):
    done = yut("play", rules, "--seats", seats, "--seed", "a", "--save", "g", typed="1\n" * 900)
    assert (done.status, done.err, done.out.count("won the game")) == (0, "", 1)
    assert Game.load(Path("g").read_bytes()).winner is not None
    assert [path.name for path in Path().iterdir()] == ["g"]


def test_a_person_finishes_daily(yut):
    done = yut("play", "daily", "--date", "2026-01-01", typed="b\nx\n\n\nb\n" + "\n" * 900)
    assert "nothing to bank" in done.out
    assert "“x” is not an action" in done.out
    assert "Banked 6." in done.out
    assert "Reached stage 1 of 8\nTotal 6 · Baekdo 2" in done.out
    assert "417" in done.out


def test_the_board_and_the_moves_are_shown(yut):
    out = yut("play", "--position", "3,3,w,w/5,w,w,w gae").out
    assert "  10    9     8     7     6     B\n" in out
    assert "  12                            A2\n" in out
    assert re.search(r"1  gae:3-5 +catches\n +2  gae:w-2\n", out)
    assert "\x1b" not in out


def test_a_slip_undo_and_resume(yut):
    typed = "9\nundo\n개:3-5\nundo\n2\nq\n"
    out = yut("play", "--position", DUEL, "--seats", "you,you", "--save", "g", typed=typed).out
    assert "“9” is not legal now" in out
    assert "nothing to take back" in out
    assert "Took back gae:3-5." in out
    yut("play", "--resume", "g", "--seats", "you you", typed="throw:mo\n")
    game = Game.load(Path("g").read_bytes())
    assert (game.position, game.marks) == ("5,w,w,w/2,3,w,w mo", {"undo"})


def test_a_hint_is_marked(yut):
    out = yut("play", "--position", DUEL, "--save", "g", typed="hint\n").out
    assert "Sage would play gae:3-5." in out
    assert Game.load(Path("g").read_bytes()).marks == {"hint"}


def test_replay(yut):
    out = yut("replay", FAMILY).out
    assert "\nA: mo\nA: another throw\nA: (||| geol\nA: mo:w-5\nA: geol:5-22\n\nB: " in out
    assert out.endswith("h,h,h/22,w,h -\nHelp used: hint, undo\n")
    assert yut("replay", "-", typed=FAMILY.read_text(encoding="utf-8")).out == out
    assert yut("replay", "--boards", FAMILY).out.count("waiting") == 2 * 23


def test_verify(yut):
    out = yut("verify", FAMILY).out
    assert f"   1  {sha256('yut:설날 2026:throw:1'.encode()).hexdigest()[:8]}  (|||  geol" in out
    assert "All 32 throws match the seed.\n1 throw was entered from real sticks" in out
    assert "printf %s 'yut:설날 2026:throw:1' | sha256sum" in out


def test_match(yut):
    asked = ["match", "Auntie", "random", "-n", "10", "-j", "1", "-o", "back-do=no"]
    result = json.loads(yut(*asked, "--json").out)
    assert (result["first"], result["games"]) == ("auntie", 10)
    assert result["low"] < result["rate"] == result["wins"] / 10 <= result["high"]
    assert yut(*asked).out.startswith(f"auntie beat random in {result['wins']} of 10 games")


def test_the_progress_bar_is_for_terminals_only(yut, monkeypatch):
    asked = ["match", "random", "random", "-n", "4", "-j", "1"]
    assert yut(*asked).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert f"[{'#' * 15}{'.' * 15}] 2/4" in yut(*asked).err


def test_serve_and_export_reach_the_site(yut, monkeypatch):
    calls = []
    monkeypatch.setattr(hosting, "serve", calls.append)
    monkeypatch.setattr(hosting, "export", calls.append)
    assert [yut("serve", "--port", "0").status, yut("export", "out").status] == [0, 0]
    assert calls == [0, Path("out")]


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("dance", "invalid choice"),
        ("replay", "required: FILE"),
        ("replay missing", "Cannot read 'missing': No such file"),
        ("replay .", "Cannot read '.'"),
        ("replay notes", "not a game record"),
        ("verify forged", "Throw 1 is noted as “gae”, but the seed gives geol"),
        ("verify huge", "over 1 MB"),
        ("play chess", "daily, family, augments"),
        ("play --seats you,granny", "no computer player called “granny”"),
        ("play augments --seats you,you,you", "can be 2, not “3”"),
        ("play --seats you,you -o players=3", "3 players, but --seats names 2"),
        ("play -o horses", "NAME=VALUE"),
        ("play -o seed=1", "is not one of sides"),
        ("play --position 29,w/w,w", "on “29”"),
        ("play --save notes", "already there"),
        ("play --save nowhere/g", "Cannot write"),
        ("play --resume notes", "not a game record"),
        ("play --resume good --seed 1", "--seed cannot be used with --resume"),
        ("play yoot --resume good", "a game of family, not yoot"),
        ("play --date 2026-01-01", "--date cannot be used with family"),
        ("play daily --date 2026-02-30", "no day"),
        ("play -o pond=5", "corner"),
        ("play -o pond=4 -o leap=4", "Two squares"),
        ("analyse", "required: POSITION"),
        ("analyse 3,w,w,w", "is not a position"),
        ("analyse 3,w/w,w do -o pond=3", "on a pond"),
        ("review notes", "not a game record"),
        ("match cousin sister", "no computer player"),
        ("match cousin random -n 3", "must be even"),
        ("match cousin random -j 0", "whole number"),
        ("match cousin random --rules daily", "no rules called"),
    ],
)
def test_an_error_is_one_line_and_loses_nothing(yut, command, says):
    good = FAMILY.read_bytes()
    files = {"good": good, "notes": b"Dear Grandma", "huge": good + b" " * 1_000_000}
    files["forged"] = good.replace(b"throw=geol", b"throw=gae", 1)
    for name, content in files.items():
        Path(name).write_bytes(content)
    done = yut(*command.split())
    assert done.status in (1, 2)
    assert (done.out, done.err.count("\n")) == ("", 1)
    assert says in done.err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == files


def test_python_m_yut_on_a_terminal_with_no_hangul():
    done = subprocess.run(
        [sys.executable, "-m", "yut", "verify", FAMILY],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "ascii", "LANGUAGE": "en"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert r"'\uc124\ub0a0 2026'" in done.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["play", "family", ESCAPE],
        ["play", f"--{ESCAPE}"],
        ["play", f"--s={ESCAPE}"],
        [ESCAPE],
        ["export", f"notes/{ESCAPE}"],
        ["match", f"{ESCAPE}:{ESCAPE}", "cousin"],
        ["play", "--save", ESCAPE, "--seed", ESCAPE],
        ["play", "family", "x" * 100_000],
    ],
)
def test_what_is_echoed_is_short_and_cannot_drive_the_terminal(yut, arguments, monkeypatch):
    monkeypatch.setattr(hosting, "site_folder", Path)
    Path("notes").touch()
    done = yut(*arguments)
    assert (done.out + done.err).replace("\n", "").isprintable()
    assert 0 < len(done.out + done.err) < 1200


@pytest.mark.parametrize(
    ("command", "status", "says"),
    [
        ("play <&-", 0, ""),
        ("play --seats random,random -o horses=2 >&-", 0, ""),
        ("replay - <&-", 1, "yut: This is not a game record: it is empty.\n"),
        ("play chess 2>&-", 1, ""),
        ("play 0>/dev/null", 1, "yut: [Errno 9] Bad file descriptor\n"),
    ],
)
def test_closed_streams(command, status, says):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m yut {command}', sys.executable],
        cwd=ROOT,
        env={**os.environ, "LANGUAGE": "en"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (status, says)
    assert "yut:" not in done.stdout


def test_squares_are_drawn_foretold_and_told(yut):
    squares = ["-o", "pond=4", "-o", "leap=9", "-o", "foal=2"]
    out = yut(
        "play", "--position", "7,w,w,w/22,w,w,w gae", *squares, "--save", "g", typed="1\n"
    ).out
    assert "\n  Foal 2, Pond 4, Leap 9\n" in out
    assert re.search(r"1  gae:7-9 +Leap, catches\n +2  gae:w-2 +Foal, stacks\n", out)
    assert "leap to the centre" in yut("replay", "g").out
    assert Game.load(Path("g").read_bytes()).position == "22,w,w,w/w,w,w,w -"


def test_verify_follows_the_games_own_source_of_chance(yut):
    game = Game(seed="today:2026-01-01", chance="by-turn")
    game.play("throw")
    out = yut("verify", "-", typed=game.record()).out
    assert sha256(b"yut:today:2026-01-01:throw:0:1:1").hexdigest()[:8] in out
    assert "printf %s 'yut:today:2026-01-01:throw:0:1:1' | sha256sum" in out


def test_a_right_to_left_seed_is_isolated_and_its_command_is_in_octal(yut):
    yut("play", "family", "--seed", "ש 1", "--save", "game.yut", typed="\n")
    out = yut("verify", "game.yut").out
    assert "Seed: \u2068'ש 1'\u2069." in out
    assert r"printf 'yut:\327\251\0401:throw:1' | sha256sum" in out

"""`yut play --resume` changes the game in a file, and nothing else about it."""

import os
from pathlib import Path

import pytest

from yut import Game

NOTED = """\
Dear Grandma, your turn.
yut record 1
rules: family
seed: "a"
options: players=2

# 설날, after lunch
throw:gae gae:w-2
# a bold one
throw:geol geol:w-3
throw:do
# what now?
end
Sent from my phone
"""
RESUME = ("play", "--resume", "g", "--seats", "you,you")


@pytest.fixture
def file(yut):
    Path("g").write_text(NOTED, encoding="utf-8")
    return Path("g")


def test_notes_stay_where_they_were(yut, file):
    assert yut(*RESUME, typed="do:2-3\nthrow:yut\n").status == 0
    carried_on = NOTED.replace("throw:do\n", "throw:do do:2-3 throw:yut\n")
    assert file.read_text(encoding="utf-8") == carried_on
    assert [path.name for path in Path().iterdir()] == ["g"]


def test_notes_outlive_undo_and_go_into_a_copy(yut, file):
    yut(*RESUME, "--save", "copy", typed="undo\n" * 3)
    assert file.read_text(encoding="utf-8") == NOTED
    copy = Path("copy").read_text(encoding="utf-8")
    assert Game.load(copy).position == "w,w,w,w/2,w,w,w -"
    assert copy.endswith("gae:w-2\n# a bold one\n# what now?\nend\nSent from my phone\n")


def test_looking_and_leaving_writes_nothing(yut, file):
    file.write_bytes(content := NOTED.upper().replace('"A"', '"a"').encode("utf-16"))
    assert yut(*RESUME, typed="board\nq\n").status == 0
    assert file.read_bytes() == content


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_the_mode_and_a_link_stay(yut, file, mode):
    file.chmod(mode)
    file.rename("real")
    file.symlink_to("real")
    yut(*RESUME, typed="1\n")
    assert (file.is_symlink(), file.stat().st_mode & 0o777) == (True, mode)
    assert len(Game.load(file.read_bytes()).history) == 6


def test_a_file_that_may_not_be_written_is_not_replaced(yut, file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    done = yut(*RESUME, typed="1\n")
    assert (done.status, done.err) == (1, "yut: Cannot write 'g': Permission denied.\n")
    assert file.read_text(encoding="utf-8") == NOTED


def test_notes_never_grow_a_record_past_what_can_be_read(yut, file):
    full = NOTED.encode() + b"#" * (1_000_000 - len(NOTED.encode()))
    file.write_bytes(full)
    assert "File too large" in yut(*RESUME, typed="1\n").err
    assert file.read_bytes() == full


@pytest.mark.parametrize("typed", ["", "q\n", "\n", "1\n", "you\n", "you,grandma,you\n"])
def test_no_computer_takes_a_seat_unasked(yut, file, typed):
    game = Game(position="3,w/5,w do", turn=1)
    file.write_text(game.record(), encoding="utf-8")
    done = yut("play", "--resume", "g", typed=typed)
    assert (done.status, file.read_text(encoding="utf-8")) == (0, game.record())
    assert "A record does not say who played." in done.out


@pytest.mark.parametrize(("answer", "second"), [("", "you"), ("you, Uncle", "uncle")])
def test_the_seats_are_asked_for_until_they_fit(yut, file, answer, second):
    out = yut("play", "--resume", "g", typed=f"nobody\nyou\n{answer}\ndo:2-3\n").out
    assert ("“nobody”" in out, out.count("Who plays> ")) == (True, 3)
    assert f"B ({second})" in out
    assert len(Game.load(file.read_bytes()).history) >= 6


def test_a_finished_game_needs_no_seats(yut, file):
    yut("play", "--seats", "uncle,uncle", "--seed", "a", "-o", "horses=2", "--save", "over")
    done = yut("play", "--resume", "over")
    assert (done.status, "Who plays>" in done.out) == (0, False)

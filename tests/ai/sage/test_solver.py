"""The solver against the engine, on the games small enough to solve in an instant."""

import json
import subprocess

import pytest

import yut
from tools.solver import build
from tools.solver.check import LONGEST_HAND, Replay, differences
from tools.solver.graded import FRESH, TUNING, position_of, state_of
from yut.race.turn import legal


class Solved:
    def __init__(self, back_do, folder):
        self.back_do = back_do
        self.command = [build(2, back_do, folder, ("-O1",)), folder / "table"]
        self.ask("solve")
        starts = (line.rpartition(" ") for line in self.ask("starts").splitlines())
        self.starts = {position: float(chance) for position, _, chance in starts}

    def ask(self, *words, given=""):
        done = subprocess.run([*self.command, *words], input=given, text=True, capture_output=True)
        if done.returncode:
            raise ValueError(done.stderr)
        return done.stdout


@pytest.fixture(scope="module", params=(False, True), ids=("plain", "back-do"))
def solved(request, tmp_path_factory):
    return Solved(request.param, tmp_path_factory.mktemp("solver"))


def test_the_table_and_the_graded_moves_are_what_the_engine_makes_of_them(solved):
    at_starts, after_moves = differences(solved.command, solved.back_do, 20, seed=7)
    assert len(at_starts) == 20
    assert max(at_starts + after_moves) < 0.0001


def test_so_is_every_spot_of_a_lone_horse(solved):
    sample = [position for position in solved.starts if position.endswith("h/19,h -")]
    sample += [position for position in solved.starts if position == "0<1,w/1,w -"]
    assert len(sample) >= 29
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*solved.command, "grade"], **pipes) as grader:
        for position in sample:
            chance = Replay(grader, LONGEST_HAND).throwing(state_of(position, solved.back_do))
            assert solved.starts[position] == pytest.approx(chance, abs=0.0001), position


def test_the_first_player_has_a_slight_edge(solved):
    edge = 0.5089 if solved.back_do else 0.5092
    assert solved.starts["w,w/w,w -"] == pytest.approx(edge, abs=0.0001)


def test_so_it_is_on_a_board_of_more_than_32_stations(tmp_path):
    command = [build(2, False, tmp_path, ("-O1",), corners=5), tmp_path / "table"]
    subprocess.run([*command, "solve"], check=True, capture_output=True)
    at_starts, after_moves = differences(command, False, 20, seed=7, corners=5)
    assert len(at_starts) == 20
    assert max(at_starts + after_moves) < 0.0001


def test_grading_gives_what_was_drawn(solved):
    lines = solved.ask("positions", "25", "7")
    positions = [json.loads(line)["position"] for line in lines.splitlines()]
    assert solved.ask("grade", given="\n".join(positions)) == lines


@pytest.mark.parametrize("position", ["3,w,w/3,w,w gae", "22,22<26/w,w do", "7<24,w/w,w do"])
def test_a_position_of_another_game_is_refused(solved, position):
    with pytest.raises(ValueError, match=f"Not a position of this game: {position}"):
        solved.ask("grade", given=position)


@pytest.mark.parametrize(
    ("begin", "move", "position"),
    [
        ("1,h/w,w back", "back:1-0", "w,w/0<1,h -"),
        ("24,h/w,w geol", "geol:24-17", "w,w/17<24,h -"),
        ("26,h/w,w yut", "yut:26-0", "w,w/0<26,h -"),
        ("22,h/w,w geol", "geol:22-0", "w,w/0<28,h -"),
    ],
)
def test_a_position_says_which_way_a_horse_came(begin, move, position):
    game = yut.Game(position=begin)
    game.play(move)
    assert position_of(game.state) == position
    assert state_of(position, True).sides[1].stacks == game.state.sides[0].stacks


@pytest.mark.parametrize("graded", [TUNING, *FRESH], ids=lambda graded: graded.file)
def test_the_graded_positions_list_the_engines_moves(graded):
    cases = graded.read(every=8)
    assert len(cases) == 500
    for state, moves in cases:
        assert (state.rules.horses, state.rules.back_do) == (graded.horses, graded.back_do)
        assert sorted(map(str, legal(state))) == sorted(moves)

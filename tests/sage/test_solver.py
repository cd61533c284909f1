"""The solver against the engine, on the games small enough to solve in an instant."""

import json
import random
import subprocess
from dataclasses import replace
from functools import cache

import pytest

import yut
from tools.solver import GRADED, build
from yut.core.sticks import odds
from yut.race.actions import PLACES, Fall
from yut.race.board import HOME, WAIT, usual_trail
from yut.race.position import write_position
from yut.race.rules import FAMILY
from yut.race.state import Side, Stack, State
from yut.race.turn import apply, legal

ODDS = [(Fall(result), float(chance)) for result, chance in odds(back_do=False).items()]
NUMBERS = {text: place for place, text in PLACES.items()}


class Solved:
    def __init__(self, horses, folder):
        self.rules = replace(FAMILY, horses=horses, back_do=False)
        self.command = [build(horses, folder, ("-O0",)), folder / "table"]
        self.ask("solve")
        starts = (line.rpartition(" ") for line in self.ask("starts").splitlines())
        self.starts = {position: float(chance) for position, _, chance in starts}

    def ask(self, *words, given=""):
        done = subprocess.run([*self.command, *words], input=given, text=True, capture_output=True)
        if done.returncode:
            raise ValueError(done.stderr)
        return done.stdout

    def state(self, position):
        horses, hand = position.split()
        sides = []
        for side in horses.split("/"):
            at = [NUMBERS[place] for place in side.split(",")]
            stacks = (Stack(n, at.count(n), usual_trail(n)) for n in sorted(set(at)) if n < WAIT)
            sides.append(Side(tuple(stacks), at.count(WAIT), at.count(HOME)))
        held = tuple(fall.result for fall, _ in ODDS for n in hand.split(",") if n == fall.name)
        return State(self.rules, tuple(sides), hand=held, owed=int(not held))

    def by_engine(self, longest_hand):
        """Side 0's chance in a state: the engine plays the turn, and the table takes over."""

        @cache
        def worth(state):
            if state.winner is not None:
                return 1
            if state.owed and not state.hand:
                chance = self.starts[write_position(state)]
                return 1 - chance if state.turn else chance
            if state.owed:
                return throwing(state)
            return max(worth(apply(state, move)[0]) for move in legal(state))

        def throwing(state):
            total = 0
            for fall, chance in ODDS:
                after = apply(state, fall)[0]
                full = len(after.hand) >= longest_hand
                total += chance * worth(after._replace(owed=0) if full else after)
            return total

        return worth, throwing


@pytest.fixture(scope="module", params=(1, 2))
def solved(request, tmp_path_factory):
    return Solved(request.param, tmp_path_factory.mktemp("solver"))


def test_the_table_is_what_the_engine_makes_of_it(solved):
    """Only the true chances are unchanged by playing one more turn."""
    _, throwing = solved.by_engine(longest_hand=3)
    count = {1: 120, 2: 30}[solved.rules.horses]
    for position in random.Random(1).sample(sorted(solved.starts), count):
        chance = throwing(solved.state(position))
        assert solved.starts[position] == pytest.approx(chance, abs=0.0003), position


def test_the_first_player_has_a_slight_edge(solved):
    waiting = ",".join("w" * solved.rules.horses)
    edge = {1: 0.5077, 2: 0.5092}[solved.rules.horses]
    assert solved.starts[f"{waiting}/{waiting} -"] == pytest.approx(edge, abs=0.0002)


def test_graded_moves_are_the_engines(solved):
    worth, _ = solved.by_engine(longest_hand=4)
    lines = solved.ask("positions", "25", "7")
    cases = [json.loads(line) for line in lines.splitlines()]
    assert len(cases) == 25
    for case in cases:
        state = solved.state(case["position"])
        engines = {str(move): worth(apply(state, move)[0]) for move in legal(state)}
        assert case["moves"] == pytest.approx(engines, abs=0.0001)
    assert solved.ask("grade", given="\n".join(case["position"] for case in cases)) == lines


def test_a_position_of_another_game_is_refused(solved):
    with pytest.raises(ValueError, match="Not a position of this game: 3,w,w/3,w,w gae"):
        solved.ask("grade", given="3,w,w/3,w,w gae")


def test_the_graded_positions_list_the_engines_moves():
    cases = [json.loads(line) for line in GRADED.read_text().splitlines()]
    assert len(cases) == 4000
    for case in cases[::8]:
        game = yut.Game("family", seed="a", position=case["position"], back_do=False)
        assert sorted(game.actions()) == sorted(case["moves"])

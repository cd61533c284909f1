"""Holding a solved table to the engine. Only the true chances are unchanged by one more turn."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.solver.graded import position_of, state_of
from yut.race.actions import Fall, Throw
from yut.race.odds import fall_odds
from yut.race.state import State
from yut.race.turn import apply, legal

# As in solve.h and main.cpp: a chain of throws stops at so many results in hand.
LONGEST_HAND, GRADING_HAND = 3, 4


class Replay:
    """Side 0's chance in a state: the engine plays out the turn, and the table takes over."""

    def __init__(self, grader: "subprocess.Popen[str]", longest_hand: int) -> None:
        self._grader, self._longest_hand = grader, longest_hand
        self._known: dict[State, float] = {}

    def tabled(self, state: State) -> float:
        assert self._grader.stdin
        assert self._grader.stdout
        print(position_of(state), file=self._grader.stdin, flush=True)
        chance: float = json.loads(self._grader.stdout.readline())["moves"]["throw"]
        return 1 - chance if state.turn else chance

    def worth(self, state: State) -> float:
        if state.winner is not None:
            return 1
        if state not in self._known:
            if state.owed:
                worth = self.throwing(state) if state.hand else self.tabled(state)
            else:
                moves = [move for move in legal(state) if not isinstance(move, Throw)]
                worth = max(self.worth(apply(state, move)[0]) for move in moves)
            self._known[state] = worth
        return self._known[state]

    def throwing(self, state: State) -> float:
        total = 0.0
        for result, chance in fall_odds(state.rules).items():
            after = apply(state, Fall(result))[0]
            full = len(after.hand) >= self._longest_hand
            total += float(chance) * self.worth(after._replace(owed=0) if full else after)
        return total


def differences(
    solver: Sequence[str | Path], back_do: bool, count: int, seed: int, corners: int = 4
) -> tuple[list[float], list[float]]:
    """How far the solver is from the engine, at starts of turns and after graded moves."""
    drawn = subprocess.check_output([*solver, "positions", str(count), str(seed)], text=True)
    at_starts, after_moves = [], []
    pipe = subprocess.PIPE
    with subprocess.Popen([*solver, "grade"], stdin=pipe, stdout=pipe, text=True) as grader:
        for case in map(json.loads, drawn.splitlines()):
            state = state_of(case["position"], back_do, corners)
            start, replay = state._replace(hand=(), owed=1), Replay(grader, LONGEST_HAND)
            at_starts.append(abs(replay.throwing(start) - replay.tabled(start)))
            replay = Replay(grader, GRADING_HAND)
            moves = [move for move in legal(state) if not isinstance(move, Throw)]
            if case["moves"].keys() != set(map(str, moves)):
                raise AssertionError(f"The engine has other moves in {case['position']}.")
            for move in moves:
                after_moves.append(
                    abs(replay.worth(apply(state, move)[0]) - case["moves"][str(move)])
                )
    return at_starts, after_moves

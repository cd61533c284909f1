"""The positions that the solver has graded, as states of the engine."""

import json
from typing import NamedTuple

from tools.solver import GRADED, SOLVED
from yut.race.position import read_position, write_position
from yut.race.state import State
from yut.race.turn import resume


class Graded(NamedTuple):
    state: State
    # The mover's chance to win after each legal move.
    moves: dict[str, float]


class GradedSet(NamedTuple):
    file: str
    horses: int
    back_do: bool
    corners: int = 4

    @property
    def name(self) -> str:
        return f"{self.horses} horses" + f", {self.corners} corners" * (self.corners != 4)

    def read(self, every: int = 1) -> list[Graded]:
        lines = (SOLVED / self.file).read_text(encoding="utf-8").splitlines()
        cases = map(json.loads, lines[::every])
        return [
            Graded(state_of(case["position"], self.back_do, self.corners), case["moves"])
            for case in cases
        ]


# Sage's settings were chosen with this one in view.
TUNING = GradedSet(GRADED.name, 4, back_do=False)
# Nothing may be trained or tuned on these. After doing so, draw them again from a new seed.
FRESH = (
    GradedSet("fresh-2.jsonl", 2, back_do=True),
    GradedSet("fresh-3.jsonl", 3, back_do=True),
    GradedSet("fresh-2-pentagon.jsonl", 2, back_do=True, corners=5),
    GradedSet("fresh-2-hexagon.jsonl", 2, back_do=True, corners=6),
)


def state_of(position: str, back_do: bool, corners: int = 4) -> State:
    return resume(read_position(position, "family", {"back_do": back_do, "corners": corners}))


def position_of(state: State) -> str:
    """The solver reads the ways that horses came, as a position writes them."""
    return write_position(state, ways=True)

"""How far Sage's verdict on a long hand is from a full search's."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any

from tools.bench.results import Table, report
from yut import Game
from yut.ai.sage import DEFAULT, _outcomes, _search
from yut.core.slices import finish
from yut.core.sticks import Result
from yut.play.match import play_out
from yut.race.state import State
from yut.race.turn import legal
from yut.shared.coach.model.grades import Grade

_SETUPS: tuple[dict[str, Any], ...] = (
    {},
    {"sides": 4},
    *({"rules": name} for name in ("augments", "yoot", "nyout")),
)
_POSITIONS, _FULL_NODES = 20, 5 * DEFAULT


def _choices(setup: dict[str, Any]) -> Iterator[State]:
    """Every seventh choice with one result in hand, in games between Grandmas."""
    games = (play_out(Game(seed=f"hands:{n}", **setup), ["grandma"] * 4) for n in count())
    states = (played.before for game in games for played in game.history)
    choices = (state for state in states if len(state.hand) == 1 and len(legal(state)) > 1)
    return islice(choices, 0, 7 * _POSITIONS, 7)


def _losses(state: State, nodes: int, every_line: bool) -> list[float]:
    search = _search(state, nodes).compare(_outcomes(state, legal(state)), state.turn, every_line)
    chances = [each[state.turn] for each in finish(search)]
    return [max(chances) - chance for chance in chances]


def _rows(states: list[State]) -> Iterator[list[object]]:
    full = [loss for state in states for loss in _losses(state, _FULL_NODES, True)]
    for name, every_line in (("promising lines", False), ("every line", True)):
        found = [loss for state in states for loss in _losses(state, DEFAULT, every_line)]
        pairs = list(zip(found, full, strict=True))
        errors = sorted(100 * abs(loss - true) for loss, true in pairs)
        wronged = sum(
            Grade.MISTAKE.value <= loss and true < Grade.SLIP.value for loss, true in pairs
        )
        usual, most = errors[int(0.95 * len(errors))], errors[-1]
        yield [len(states[0].hand), name, len(pairs), f"{usual:.1f}", f"{most:.1f}", wronged]


def main() -> None:
    states = [state for setup in _SETUPS for state in _choices(setup)]
    rows: list[list[object]] = []
    chance = Random("hands")
    for _ in range(4):
        # As long hands come about: a yut or a mo, and another throw.
        states = [
            state._replace(
                hand=tuple(sorted((*state.hand, chance.choice((Result.YUT, Result.MO)))))
            )
            for state in states
        ]
        rows += _rows(states)
    method = (
        f"{len(states)} positions of all four games, with yuts and mos added to the hand. Each"
        " move's loss, in points, is compared with what a search of every line with five times the"
        " usual nodes finds. The last column counts moves that lose 3 points or more by the one"
        " and under 1 by the other. Sage tries every line of up to four results, and a longer hand"
        " is not graded."
    )
    columns = "results", "search", "moves", "95% are within", "worst error", "false mistakes"
    report("long_hands", Table("The error in a long hand", method, columns, rows, detail=True))

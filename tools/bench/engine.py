"""The engine's speed on one core, in CPython and in Pyodide: random play, and loading a record.

`python3 -m tools.bench.engine CHECKOUT` times random play beside another checkout's, turn about.
"""

import json
import random
import sys
import time

from yut import Game
from yut.play.record import MOST_ACTIONS
from yut.race.rules import RULE_SETS

TARGET = 10_000
_ACTIONS = 15_000
_REPEATS = 3


def play_rate(rules: str) -> float:
    """Actions a second, through `Game.actions` and `Game.play`."""
    chance, played = random.Random(1), 0
    start = time.process_time()
    while played < _ACTIONS:
        game = Game(rules, seed=played)
        while game.winner is None:
            game.play(chance.choice(game.actions()))
        played += len(game.history)
    return played / (time.process_time() - start)


def long_record(actions: int) -> str:
    """A game that never ends: two horses catch each other on station 1, turn after turn."""
    game = Game(seed="long")
    while len(game.history) < actions:
        game.play("do:w-1" if game.state.hand else "throw:nak" if _on_1(game) else "throw:do")
    return game.record()


def _on_1(game: Game) -> bool:
    return game.state.mover.stack_at(1) is not None


def load_cost(actions: int) -> float:
    """Microseconds an action. It stays level if loading takes linear time."""
    record, start = long_record(actions), time.process_time()
    Game.load(record)
    return (time.process_time() - start) / actions * 1e6


def measure() -> dict[str, str]:
    rates = {
        f"Random `{rules}` play, actions a second": max(play_rate(rules) for _ in range(_REPEATS))
        for rules in RULE_SETS
    }
    costs = {
        f"Loading a record of {n:,} actions, µs each": min(load_cost(n) for _ in range(_REPEATS))
        for n in (MOST_ACTIONS // 10, MOST_ACTIONS)
    }
    return {name: f"{figure:,.0f}" for name, figure in (rates | costs).items()}


def main() -> None:
    # Not at the top: Pyodide imports this module too, and cannot start processes.
    from tools.bench.results import Table, report
    from tools.build.node import run_python

    script = f"import json, {__name__} as bench; print(json.dumps(bench.measure()))"
    here, there = measure(), json.loads(run_python(script))
    method = (
        f"CPU time on one core, the best of {_REPEATS}. Pyodide runs under Node."
        f" The target is {TARGET:,} actions a second in CPython."
    )
    rows = [(name, here[name], there[name]) for name in here]
    report("engine", Table("The engine", method, ("", "CPython", "Pyodide"), rows))


def beside_checkout(other: str) -> None:
    import subprocess

    def rate_in(checkout: str, rules: str) -> float:
        code = f"import runpy; print(runpy.run_path({__file__!r})['play_rate']({rules!r}))"
        return float(subprocess.check_output([sys.executable, "-c", code], cwd=checkout))

    for rules in RULE_SETS:
        runs = [(rate_in(".", rules), rate_in(other, rules)) for _ in range(_REPEATS)]
        ours, theirs = map(max, zip(*runs, strict=True))
        print(f"{rules}: {ours:,.0f} actions a second, beside {theirs:,.0f} ({ours / theirs:.2f})")


if __name__ == "__main__":
    beside_checkout(sys.argv[1]) if sys.argv[1:] else main()

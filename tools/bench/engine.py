"""The engine's speed on one core, in CPython and in Pyodide: random play, and loading a record."""

import random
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


def report(python: str) -> None:
    for rules in RULE_SETS:
        best = max(play_rate(rules) for _ in range(_REPEATS))
        print(f"{python}: random {rules:9}{best:7,.0f} actions a second")
    for actions in (MOST_ACTIONS // 10, MOST_ACTIONS):
        least = min(load_cost(actions) for _ in range(_REPEATS))
        print(f"{python}: loading {actions:6,} actions, {least:.0f} µs each")


def main() -> None:
    # Not at the top: Pyodide imports this module too, and cannot start processes.
    from tools.build.node import run_python

    print(f"Aiming at {TARGET:,} actions a second in CPython. Best of {_REPEATS}.")
    report("CPython")
    print(run_python(f"from {__name__} import report; report('Pyodide')"), end="")

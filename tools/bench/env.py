"""`yut.env`: its speed beside the engine's, and what the example learns."""

import random
import tempfile
import time
from contextlib import chdir
from typing import Any

import numpy as np

from examples import learner
from tools.bench.results import Table, report
from yut import Game, match
from yut.env import env

TARGET = 0.5
_STEPS, _REPEATS = 8000, 5
_GAMES: dict[str, dict[str, Any]] = {
    "`family`": {},
    "`family`, six corners, four sides": {"corners": 6, "sides": 4},
    **{f"`{rules}`": {"rules": rules} for rules in ("augments", "yoot", "nyout")},
}


def engine_rate(options: dict[str, Any]) -> float:
    chance, steps, start = random.Random(1), 0, time.process_time()
    while steps < _STEPS:
        game = Game(seed=steps, **options)
        while game.winner is None:
            game.play(chance.choice(game.actions()))
        steps += len(game.history)
    return steps / (time.process_time() - start)


def env_rate(options: dict[str, Any]) -> float:
    table, chance, steps, start = env(**options), random.Random(1), 0, time.process_time()
    while steps < _STEPS:
        table.reset(seed=steps)
        for _agent in table.agent_iter():
            seen, _reward, ended, cut_short, _info = table.last()
            assert seen is not None
            legal = seen["action_mask"].nonzero()[0]
            table.step(None if ended or cut_short else legal[chance.randrange(len(legal))])
        steps += len(table.game.history)
    return steps / (time.process_time() - start)


def speed() -> Table:
    rows = []
    for name, options in _GAMES.items():
        runs = [(engine_rate(options), env_rate(options)) for _ in range(_REPEATS)]
        engine, stepped = map(max, zip(*runs, strict=True))
        rows.append([name, f"{engine:,.0f}", f"{stepped:,.0f}", f"{stepped / engine:.2f}"])
    method = (
        f"Random play, in steps a second of CPU time, the best of {_REPEATS}. The environment's"
        " loop takes an observation at each step, and chooses from its mask. The target is a ratio"
        f" of {TARGET}."
    )
    return Table("The environment", method, ["", "`Game`", "`yut.env.env`", "Ratio"], rows)


def learning() -> Table:
    rows = []
    for games in (0, learner.GAMES):
        start = time.process_time()
        weights = learner.train(games)
        seconds = time.process_time() - start
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            np.save("learner.npy", weights)
            learner.trained.cache_clear()
            score = match(learner.choose, "cousin")
        won = f"{score.rate:.1%} ({score.low:.1%} to {score.high:.1%})"
        rows.append([f"{games:,}", f"{seconds:.0f} s", won])
    method = (
        "`examples/learner.py`, measured as `yut match learner:choose cousin` does: 2,000 paired"
        " games on seeds that it did not train on, with the 95% interval."
    )
    return Table(
        "The example learner", method, ["Games of training", "CPU time", "Beats Cousin"], rows
    )


def main() -> None:
    report("env", speed(), learning())

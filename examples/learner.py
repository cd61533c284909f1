"""Learn to beat Cousin, by TD(λ) on the position that each move leaves.

python learner.py                 # writes learner.npy
yut match learner:choose cousin
"""

import sys
from functools import cache

import numpy as np
from numpy.typing import NDArray

from yut import Game, View
from yut.env import Encoding, gym_env

Floats = NDArray[np.float64]

GAMES, RATE, DECAY = 3000, 0.02, 0.7
ENCODING = Encoding(Game().rules)
# "At least 1", "at least 2" and so on, so that a stack can be worth more than its horses.
LEVELS = np.arange(1, 5)[:, None]


def best(weights: Floats, view: View) -> tuple[int, Floats]:
    """The best action's number, and the features of what it leaves."""
    legal = ENCODING.legal(view)
    after = [ENCODING.observe(view.after(text).state, view.turn) for text in legal.values()]
    features = (np.array(after)[:, None] >= LEVELS).reshape(len(legal), -1).astype(float)
    chosen = int(np.argmax(features @ weights))
    return list(legal)[chosen], features[chosen]


def train(games: int) -> Floats:
    env = gym_env("family", opponent="cousin", seed="learner")
    env.reset(seed=1)
    weights = np.zeros(len(LEVELS) * len(ENCODING.features))
    for game in range(games):
        seen, over, reward = [], False, 0.0
        while not over:
            action, features = best(weights, View(env.game.state))
            seen.append(features)
            _, reward, ended, cut_short, _ = env.step(np.int64(action))
            over = ended or cut_short
        target = float(reward > 0)
        for features in reversed(seen):
            chance = 1 / (1 + np.exp(-features @ weights))
            weights += RATE * (1 - game / games) * (target - chance) * features
            target = DECAY * target + (1 - DECAY) * chance
        env.reset()
    return weights


@cache
def trained() -> Floats:
    return np.asarray(np.load("learner.npy"))


def choose(view: View) -> str:
    return ENCODING.legal(view)[best(trained(), view)[0]]


if __name__ == "__main__":
    np.save("learner.npy", train(int(sys.argv[1]) if sys.argv[1:] else GAMES))

"""The board games as environments for reinforcement learning. See docs/package/env.md."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401 - to fail here, with the remedy
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'yut.env needs {error.name}. From a checkout, run: pip install ".[env]"', name=error.name
    ) from error

from yut.env.aec import YutEnv
from yut.env.encoding import Encoding
from yut.env.solo import SoloEnv

__all__ = ["Encoding", "SoloEnv", "YutEnv", "env", "gym_env"]

# The names by which PettingZoo's users know to make one.
env, gym_env = YutEnv, SoloEnv

gymnasium.register("Yut-v0", entry_point="yut.env.solo:SoloEnv")

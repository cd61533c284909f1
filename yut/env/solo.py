"""Gymnasium's form: one learner, with a computer player or a bot in every other seat."""

from operator import index
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from yut.api import Game
from yut.env.aec import RENDER_MODES, YutEnv
from yut.env.encoding import Array
from yut.play.bots import Contestant, act, read_contestant

_MOST_DEALS = 100


class SoloEnv(gymnasium.Env[Array, np.int64]):
    """Without a `seat`, each game draws one."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - as Gymnasium has it

    def __init__(
        self,
        rules: str = "family",
        opponent: Contestant = "cousin",
        *,
        seat: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._table = table = YutEnv(rules, render_mode=render_mode, **options)
        self._opponent, self._seats = read_contestant(opponent), range(len(table.possible_agents))
        if seat is not None and seat not in self._seats:
            raise ValueError(f"seat is from 0 to {self._seats[-1]}, not {seat!r}.")
        self._fixed_seat, self.seat = seat, seat or 0
        self._over = True
        self.render_mode, self.encoding = render_mode, table.encoding
        self.observation_space = spaces.Box(0, self.encoding.highs, dtype=np.int8)
        self.action_space = spaces.Discrete(len(self.encoding.actions))

    @property
    def game(self) -> Game:
        return self._table.game

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self.seat]

    def action_masks(self) -> NDArray[np.bool_]:
        """By the name that sb3-contrib looks for."""
        return self._table.mask(self._agent).astype(bool)

    def _play_to_a_choice(self) -> None:
        table = self._table
        while table.legal and (self.game.player != self.seat or len(table.legal) == 1):
            act(self.game, self._opponent)
            table.catch_up()
        self._over = not table.legal
        if self.render_mode == "human":
            self.render()

    def _seen(self) -> tuple[Array, dict[str, Any]]:
        seen = self._table.observe(self._agent)
        return seen["observation"], {"action_mask": seen["action_mask"]}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        for deal in range(_MOST_DEALS):
            if self._fixed_seat is None:
                self.seat = int(self.np_random.integers(len(self._seats)))
            self._table.reset(None if deal else seed)
            self._play_to_a_choice()
            if not self._over:
                return self._seen()
        raise ValueError(f"{_MOST_DEALS} games in a row ended before the learner had a choice.")

    def step(self, action: np.int64) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        table, agent = self._table, self._agent
        if self._over:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset().")
        if index(action) not in table.legal and self.action_space.contains(action):
            # Many learners know nothing of masks, and must not be stopped by an exception.
            self._over = True
            seen, info = self._seen()
            return seen, -1.0, True, False, {**info, "illegal": True}
        table.step(index(action))
        self._play_to_a_choice()
        seen, info = self._seen()
        return seen, table.rewards[agent], table.terminations[agent], table.truncations[agent], info

    def render(self) -> Any:
        return self._table.render()

"""PettingZoo's form: an agent for each player."""

from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from yut.api import Game
from yut.cli.picture import LETTERS, picture
from yut.core.errors import BadPosition, IllegalAction, quote
from yut.core.i18n import N_
from yut.env.encoding import Array, Encoding
from yut.play.record import MOST_ACTIONS
from yut.race.notation import game_over

RENDER_MODES = ["ansi", "human"]


class YutEnv(AECEnv[str, Any, Any]):
    """A step is one action of `game`, a throw included. `options` are those of `yut.Game`."""

    metadata = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "yut_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: str = "family", *, render_mode: str | None = None, **options: Any
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is one of {RENDER_MODES}, not {render_mode!r}.")
        self.render_mode = render_mode
        self.game = Game(rules, **options)
        if self.game.winner is not None:
            raise BadPosition("won", N_("That game is already won, so there is nothing to ask."))
        self._options = {name: value for name, value in options.items() if name != "seed"}
        self._seed, self._games = self.game.seed, 0
        self.encoding = Encoding(self.game.rules)
        self.possible_agents = [f"player_{n}" for n in range(self.game.rules.players)]
        self._sides = {
            name: n % self.game.rules.sides for n, name in enumerate(self.possible_agents)
        }
        actions = len(self.encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._sides}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.encoding.highs, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._sides
        }
        self._begin()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game's seed is `seed`, and those after it `seed-1`, `seed-2` and so on."""
        if seed is not None:
            self._seed, self._games = str(seed), 0
        numbered = f"{self._seed}-{self._games}" if self._games else self._seed
        self._games += 1
        self.game = Game(self.game.rules.name, seed=numbered, **self._options)
        self._begin()
        if self.render_mode == "human":
            self.render()

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos = {agent: {} for agent in self.agents}
        self.catch_up()

    def catch_up(self) -> None:
        """Follow `game`, after it has been played on."""
        game, winner = self.game, self.game.state.winner
        if winner is None and len(game.history) < MOST_ACTIONS:
            self.legal = self.encoding.legal(game)
            self.agent_selection = self.possible_agents[game.player]
            return
        self.legal = {}
        if winner is None:
            self.truncations = dict.fromkeys(self.agents, True)
            return
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = {name: 1.0 if at == winner else -1.0 for name, at in self._sides.items()}
        self._cumulative_rewards = dict(self.rewards)

    def observe(self, agent: str) -> dict[str, Array]:
        return {
            "observation": self.encoding.observe(self.game.state, self._sides[agent]),
            "action_mask": self.mask(agent),
        }

    def mask(self, agent: str) -> Array:
        mask = bytearray(len(self.encoding.actions))
        if agent == self.agent_selection:
            for number in self.legal:
                mask[number] = 1
        return np.frombuffer(mask, np.int8)

    def step(self, action: int | None) -> None:
        if not self.legal and self.agents:
            self._was_dead_step(action)
            return
        if not self.legal:
            raise game_over()
        if action is None or (text := self.legal.get(index(action))) is None:
            raise IllegalAction(
                "masked",
                N_("Action {action} is not legal now. Legal: {legal}."),
                action=quote(action),
                legal=", ".join(f"{number} ({text})" for number, text in self.legal.items()),
            )
        self.game.play(text)
        self.catch_up()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        state = self.game.state
        text = f"{picture(state, LETTERS[: len(state.sides)])}\n  {self.game.position}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing open."""

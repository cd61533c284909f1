"""Sage: a network learned by self-play, under a search. See docs/package/sage.md.

Budgets are in nodes, never seconds, so the same question always gets the same answer. The two
searches are generators: they pause about every 10 ms of a browser's time, and may be dropped.
"""

from collections.abc import Generator, Hashable
from typing import Any

from yut.ai.sage.coverage import quick_plays, trained_for
from yut.ai.sage.exact import ExactGame
from yut.ai.sage.network import Chances
from yut.ai.sage.quick import QuickGame
from yut.ai.sage.search import LONGEST_FULL_HAND, Search
from yut.ai.sage.weights import install_weights, network_for, weights_needed
from yut.race.actions import Action, Throw
from yut.race.moves import wins
from yut.race.rules import FAMILY
from yut.race.state import State
from yut.race.turn import apply, legal

__all__ = [
    "DEFAULT",
    "GLANCE",
    "appraise",
    "chances",
    "install_weights",
    "seen_as",
    "trained_for",
    "weights_needed",
]

# What a usual decision is given. A clear one takes far less.
DEFAULT = 700
# How many times that a hand of so many results needs, or a sound move could pass for a mistake.
_LONG_HAND_TIMES = {3: 3, 4: 5}
# About one throw ahead: enough for a bar, a graph or the luck of a throw.
GLANCE = 12


def appraise(state: State, nodes: int = DEFAULT) -> Generator[None, None, dict[Action, float]]:
    """The mover's chance to win after each of `legal(state)`.

    One that wins at once stands first, so that it takes a tie with one that only wins later.
    """
    actions = legal(state)
    if not actions:
        return {}
    every_line = nodes >= DEFAULT and len(state.hand) <= LONGEST_FULL_HAND
    outcomes = _outcomes(state, actions)
    found = yield from _search(state, nodes).compare(outcomes, state.turn, every_line)
    pairs = sorted(zip(actions, found, strict=True), key=lambda pair: not wins(state, pair[0]))
    return {action: each[state.turn] for action, each in pairs}


def chances(state: State, nodes: int = GLANCE) -> Generator[None, None, Chances]:
    """Each side's chance to win from here, with best play."""
    if state.winner is not None:
        return tuple(float(side == state.winner) for side in range(len(state.sides)))
    outcomes = _outcomes(state, legal(state)) if state.offer else [state]
    found = yield from _search(state, nodes).compare(outcomes, state.turn)
    return max(found, key=lambda each: each[state.turn])


def seen_as(state: State) -> Hashable:
    """Two states of one game that are seen as the same have the same `chances`."""
    if not quick_plays(state.rules):
        return state[1:]
    horses = tuple([(side.stacks, side.waiting) for side in state.sides])
    return horses, state.turn, state.hand, state.owed, state.winner


def _outcomes(state: State, actions: list[Action]) -> list[State]:
    return [state if isinstance(action, Throw) else apply(state, action)[0] for action in actions]


def _search(state: State, nodes: int) -> Search[Any]:
    rules, network = state.rules, network_for(state.rules)
    game = QuickGame if quick_plays(rules) else ExactGame
    if nodes < DEFAULT:
        return Search(game(rules, network), nodes, hopeful=False)
    if times := _LONG_HAND_TIMES.get(len(state.hand)):
        return Search(game(rules, network), times * nodes, hopeful=True)
    # Few horses have few moves, which leaves time to look further.
    times = 2 if rules.sides == 2 and rules.horses < FAMILY.horses else 1
    # The daily puzzle and Today's scores come from the usual game, and must hold between releases.
    return Search(game(rules, network), times * nodes, hopeful=rules != FAMILY)

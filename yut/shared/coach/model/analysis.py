"""A game's chances from start to end, and who or what moved them.

docs/code/coach.md has the method.
"""

from collections.abc import Generator, Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

from yut.ai.sage import DEFAULT, appraise, chances, seen_as
from yut.ai.sage.network import Chances
from yut.play.game import Game, Played
from yut.race.actions import Action, Fall, Throw
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import apply
from yut.shared.coach.model.grades import Decision, Grade, gradable
from yut.shared.coach.model.rating import Accuracy, score

_TURNING_POINTS = 5
_LEAST_TURN = 0.05


class Account(NamedTuple):
    """How one side got from its first chance to its last. The first four add up to `end`."""

    start: float
    luck: float
    own_choices: float
    rival_choices: float
    end: float

    @property
    def skill(self) -> float:
        return self.own_choices + self.rival_choices


class Review(NamedTuple):
    rules: Rules
    history: Sequence[Played]
    # Each side's chance before each action, and after the last.
    curve: Sequence[Chances]
    # By their place in the history.
    decisions: dict[int, Decision]

    def mover(self, at: int) -> int:
        return self.history[at].before.turn

    def swing(self, at: int, side: int) -> float:
        """What one action did to a side's chance."""
        return self.curve[at + 1][side] - self.curve[at][side]

    def decisions_of(self, side: int) -> dict[int, Decision]:
        return {at: made for at, made in self.decisions.items() if self.mover(at) == side}

    def account(self, side: int) -> Account:
        luck = own = rivals = 0.0
        for played, (before, after) in zip(self.history, pairwise(self.curve), strict=True):
            swing = after[side] - before[side]
            if isinstance(played.action, Fall):
                luck += swing
            elif played.before.turn == side:
                own += swing
            else:
                rivals += swing
        return Account(self.curve[0][side], luck, own, rivals, self.curve[-1][side])

    def score(self, side: int) -> Accuracy:
        return score(self.decisions_of(side).values(), self.rules)

    def costliest(self, side: int) -> int | None:
        """Where the side gave up most. None if every move was a best one."""
        losses = {
            at: made.loss
            for at, made in self.decisions_of(side).items()
            if made.grade is not Grade.BEST
        }
        return max(losses, key=losses.__getitem__, default=None)

    def turning_points(self) -> list[int]:
        """The throws and choices that moved the mover's chance most, in the order of play."""
        sizes = [abs(self.swing(at, self.mover(at))) for at in range(len(self.history))]
        largest = sorted(range(len(sizes)), key=sizes.__getitem__)[-_TURNING_POINTS:]
        return sorted(at for at in largest if sizes[at] >= _LEAST_TURN)


def judge(played: Played, nodes: int = DEFAULT) -> Generator[None, None, Decision | None]:
    """None for a throw, a forced move, or a hand too long to be graded.

    It is the search that gives hints, marks puzzles and plays for Sage, with the same budget. Any
    other would now and then grade as a slip the very move that was hinted.
    """
    state, action, _ = played
    if isinstance(action, Fall) or not gradable(state):
        return None
    return Decision(action, (yield from appraise(state, nodes)))


def score_of(game: Game, side: int, nodes: int = DEFAULT) -> Generator[None, None, Accuracy]:
    """As a review's `score`, for a part of the work."""
    decisions = []
    for played in tuple(game.history):
        if played.before.turn == side and (made := (yield from judge(played, nodes))):
            decisions.append(made)
            yield
    return score(decisions, game.rules)


def luck_of(game: Game) -> Generator[float | None, None, Chances]:
    """What the throws gave each side, or took from it."""
    seen = yield from review(game)
    return tuple(seen.account(side).luck for side in range(game.rules.sides))


def review(game: Game) -> Generator[float | None, None, Review]:
    """Pauses during and after each search, and after each action yields the part that is done.

    It works back from the end. Sage is asked for the chances before each throw, and a choice moves
    them by just what it gave up, so a best move leaves the curve level.
    """
    history = tuple(game.history)
    curve = [(yield from chances(game.state))]
    decisions: dict[int, Decision] = {}
    # A game can only grow very long by going round in circles.
    met: dict[Hashable, Chances] = {}
    for at in reversed(range(len(history))):
        state, action, _ = history[at]
        before = curve[-1]
        if isinstance(action, Fall):
            if (position := seen_as(state)) not in met:
                met[position] = yield from chances(state)
                yield None
            before = met[position]
        elif made := (yield from judge(history[at])):
            decisions[at] = made
            effect = yield from _effect(state, made)
            before = tuple(after - change for after, change in zip(before, effect, strict=True))
            yield None
        curve.append(before)
        yield 1 - at / len(history)
    return Review(game.rules, history, curve[::-1], dict(sorted(decisions.items())))


def _effect(state: State, made: Decision) -> Generator[None, None, Chances]:
    """What a choice did to each side's chance, beside the best choice. It sums to zero."""
    sides = range(len(state.sides))
    gains: Sequence[float] = [0.0 for _ in sides]
    if made.loss and len(sides) > 2:
        # Among several rivals it matters whom the move spared, or caught.
        played = yield from _after(state, made.played)
        best = yield from _after(state, made.best)
        gains = [played[side] - best[side] for side in sides]
    unshared = (made.loss - sum(gains) + gains[state.turn]) / (len(sides) - 1)
    return tuple(-made.loss if side == state.turn else gains[side] + unshared for side in sides)


def _after(state: State, action: Action) -> Generator[None, None, Chances]:
    return chances(state if isinstance(action, Throw) else apply(state, action)[0])

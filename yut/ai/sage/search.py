"""A search that grows its tree wherever one more throw is most likely to change the answer.

A node is a moment when a throw is owed. Opening it tries each fall of the sticks and, for each,
every way to spend the hand. Until it is opened the network guesses its worth.
"""

from collections.abc import Generator
from math import exp, inf, log, sqrt
from typing import Generic

from yut.ai.sage.model import WON, Model, Position, Sides
from yut.ai.sage.network import Chances
from yut.race.state import State

# About 10 ms in a browser.
PAUSE_EVERY = 70
# An option this far behind the best gets 1/e of the attention: a little over the network's error.
_DOUBT = 0.007
_HOPELESS = 6 * _DOUBT
# The search ends early when no node matters more than this.
_SETTLED = 0.01
# A node with results in hand is guessed at as if they were spent before the throw. Spent after it,
# each can be worth this much more in an even game, so such a node is not passed over unopened.
_HOPE = 0.11
# A long hand is spent along only the most promising lines. These rank them, in log-odds.
_STEP_WORTH, _THROW_WORTH = 0.09, 0.25
_FEW_LINES, _MANY_LINES = 3, 16
# The nodes that the hand now held may take, whatever the budget: to miss a catch is no estimate.
_HAND_NODES = 900
# With one result left, finishing a line costs little more than ranking it, so more are kept.
_LAST_LINES = 12
# A longer hand can have too many lines to try them all: six results can take ten seconds.
LONGEST_FULL_HAND = 4


class Node(Generic[Sides]):
    __slots__ = ("chances", "falls", "hope", "next", "position", "urge")

    def __init__(self, position: Position[Sides], chances: Chances, hope: float) -> None:
        self.position, self.chances = position, chances
        # Once opened: the chance of each fall, and the mover's options after it.
        self.falls: list[tuple[float, list[Node[Sides]]]] = []
        # How much it matters to open the most pressing node from here down, and the way to it.
        chance = chances[position[1]]
        openness, held = 2 * sqrt(chance * (1 - chance)), len(position[2])
        self.urge = openness / max(1, held) ** 3
        # How much better for its mover it may yet prove.
        self.hope = hope * held * openness
        self.next: Node[Sides] | None = None

    def refresh(self) -> None:
        """Take the chances and the urge from the nodes below."""
        mover = self.position[1]
        totals = [0.0] * len(self.chances)
        self.urge = hope = 0.0
        for chance, options in self.falls:
            best, pressing, urge = _weigh(options, mover)
            for side, each in enumerate(best):
                totals[side] += chance * each
            if self.hope:
                hope += chance * _hope(options, mover, best[mover])
            if chance * urge > self.urge:
                self.urge, self.next = chance * urge, pressing
        self.hope = hope
        if self.falls:
            total = sum(totals)
            self.chances = tuple([each / total for each in totals])


def _hope(options: list[Node[Sides]], mover: int, top: float) -> float:
    return max([option.chances[mover] + option.hope for option in options]) - top


def _weigh(options: list[Node[Sides]], mover: int) -> tuple[Chances, Node[Sides], float]:
    """The chances after the best option, and the option most worth a deeper look, with its urge."""
    best = options[0]
    if len(options) == 1:
        return best.chances, best, best.urge
    for option in options:
        if option.chances[mover] > best.chances[mover]:
            best = option
    top, pressing, most = best.chances[mover], best, best.urge
    for option in options:
        if option.urge > most:
            urge = option.urge * exp(min(option.chances[mover] + option.hope - top, 0) / _DOUBT)
            if urge > most:
                pressing, most = option, urge
    return best.chances, pressing, most


class Search(Generic[Sides]):
    def __init__(self, model: Model[Sides], nodes: int, hopeful: bool) -> None:
        self._model, self._nodes, self._hope = model, nodes, _HOPE * hopeful
        self._spent, self._pause_at = 0, PAUSE_EVERY
        self._guesses: dict[Position[Sides], Chances] = {}

    def compare(
        self, states: list[State], mover: int, every_line: bool = False
    ) -> Generator[None, None, list[Chances]]:
        """The chances in each of the states that `mover` is choosing between."""
        roots = []
        for state in states:
            effort = len(states) * (len(state.hand) ** 2 + 1) * 2 * self._model.cost
            lines = min(max(_HAND_NODES // effort, 1), _MANY_LINES)
            start = self._model.enter(state)
            roots.append((yield from self._options(start, inf if every_line else lines)))
        if every_line:
            # However many lines there were, the best of them still need a look ahead.
            self._nodes = max(self._nodes, self._spent + self._nodes // 2)
        while True:
            weighed = [_weigh(options, mover) for options in roots]
            node = _most_pressing(roots, weighed, mover) if self._spent < self._nodes else None
            if node is None:
                return [chances for chances, _, _ in weighed]
            yield from self._deepen(node)

    def _deepen(self, node: Node[Sides]) -> Generator[None, None, None]:
        path = [node]
        while node.next is not None:
            path.append(node := node.next)
        # The way down costs time too, even when every guess is already known.
        self._spent += len(path)
        for chance, position in self._model.falls(node.position):
            node.falls.append((chance, (yield from self._options(position, _FEW_LINES))))
        for node in reversed(path):
            node.refresh()

    def _options(
        self, start: Position[Sides], lines: float
    ) -> Generator[None, None, list[Node[Sides]]]:
        """The nodes that the mover can reach by spending the hand.

        A throw owed in mid-turn makes a node with results still in hand. Its first guess is the
        best of spending them now and throwing afterwards, so the lines run on through it.
        """
        mover = start[1]
        ends: dict[Position[Sides], Chances] = {}
        # Each line's latest position, and the first position on it that owed a throw.
        frontier: dict[Position[Sides], Position[Sides] | None] = {start: None}
        while frontier:
            onward: dict[Position[Sides], Position[Sides] | None] = {}
            for position, stop in frontier.items():
                if self._spent >= self._pause_at:
                    self._pause_at = self._spent + PAUSE_EVERY
                    yield
                if stop is None and position[3]:
                    stop = position
                if position[2]:
                    # It takes time but no guess, so it brings only the pause nearer.
                    self._pause_at -= self._model.cost
                    for after in self._model.choices(position):
                        # Of two ways to one position, the one that throws sooner knows more.
                        other = onward.get(after)
                        if other is None or (stop and len(stop[2]) > len(other[2])):
                            onward[after] = stop
                elif stop is not None:
                    chances = self._guess(position)
                    if stop not in ends or chances[mover] > ends[stop][mover]:
                        ends[stop] = chances
            frontier = onward
            if len(frontier) > lines:
                yield from self._prune(frontier, int(lines))
        least = max([chances[mover] for chances in ends.values()]) - _HOPELESS
        nodes = [Node(end, chances, self._hope) for end, chances in ends.items()]
        return [node for node in nodes if node.chances[mover] + node.hope >= least]

    def _prune(
        self, frontier: dict[Position[Sides], Position[Sides] | None], lines: int
    ) -> Generator[None, None, None]:
        unfinished = [position for position in frontier if position[2]]
        if all(len(position[2]) == 1 for position in unfinished):
            lines += _LAST_LINES
        if len(unfinished) <= lines:
            return
        promise = {}
        for position in unfinished:
            if self._spent >= self._pause_at:
                self._pause_at = self._spent + PAUSE_EVERY
                yield
            _, mover, hand, owed = position
            chance = self._guess(position)[mover]
            odds = log(chance / (1 - chance))
            steps = sum([result.steps for result in hand])
            promise[position] = odds + _STEP_WORTH * steps + _THROW_WORTH * bool(owed)
        for position in sorted(promise, key=promise.__getitem__)[:-lines]:
            del frontier[position]

    def _guess(self, position: Position[Sides]) -> Chances:
        sides, turn, _, owed = position
        if owed == WON:
            return tuple([float(side == turn) for side in range(self._model.sides)])
        key = sides, turn, (), max(owed, 1)
        chances = self._guesses.get(key)
        if chances is None:
            self._spent += self._model.cost
            chances = self._guesses[key] = self._model.guess(key)
        return chances


def _most_pressing(
    roots: list[list[Node[Sides]]], weighed: list[tuple[Chances, Node[Sides], float]], mover: int
) -> Node[Sides] | None:
    """The node to look under next, or None once the choice is settled."""
    # The best choice needs no more attention than its nearest rival gets.
    ranked = sorted([chances[mover] for chances, _, _ in weighed], reverse=True)
    best, second = ranked[0], ranked[min(1, len(ranked) - 1)]
    pressing, most = None, _SETTLED
    for options, (chances, node, urge) in zip(roots, weighed, strict=True):
        hope = _hope(options, mover, chances[mover])
        urge *= exp(min(min(chances[mover], second) + hope - best, 0) / _DOUBT)
        if urge > most:
            pressing, most = node, urge
    return pressing

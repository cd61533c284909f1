"""A second opinion on the coach's English sentences, sharing no code with the coach.

The coach holds the turn open and compares states. This plays whole turns through the engine,
counts its events, goes through the sixteen ways that sticks fall, and has its own table of steps.
"""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple

from yut.core.sticks import read_sticks
from yut.race import events as ev
from yut.race.actions import Action, Fall, Move, Swap, Throw
from yut.race.board import HOME, WAIT
from yut.race.state import Stack, State
from yut.race.turn import apply, legal

_STEPS = {
    **{at: 21 - at for at in range(1, 20)},
    5: 12,
    10: 7,
    20: 11,
    21: 10,
    22: 4,
    23: 8,
    24: 7,
    25: 6,
    26: 5,
    27: 3,
    28: 2,
    0: 1,
}
# Crossing from East to West, by (station before, station).
_STEPS_AWAY = {(15, 24): 21, (24, 23): 20, (22, 21): 18, (21, 20): 17}


def _polygon_steps(corners: int) -> dict[int, int]:
    """A spoke leads in from each corner, but out to the last. The centre comes after them."""
    ring = 5 * corners
    steps = {0: 1, **{at: ring + 1 - at for at in range(1, ring)}}
    steps |= {**dict.fromkeys(range(5, ring - 10, 5), 12), ring - 10: 7}
    return steps | dict(enumerate([*[11, 10] * (corners - 3), 6, 5, 7, 8, 4, 3, 2], ring))


_BY_CORNERS = {4: _STEPS, 5: _polygon_steps(5), 6: _polygon_steps(6)}


def _steps(state: State, stack: Stack | None) -> int:
    corners = state.rules.corners
    steps = _BY_CORNERS[corners][stack.at] if stack else 5 * corners + 1
    if stack and corners == 4:
        steps = _STEPS_AWAY.get(((stack.trail or (0,))[-1], stack.at), steps)
    return steps - (state.rules.finish == "touch")


def _all_steps(state: State, side: int) -> int:
    own = state.sides[side]
    return own.waiting * _steps(state, None) + sum(s.horses * _steps(state, s) for s in own.stacks)


class Line(NamedTuple):
    state: State
    events: tuple[ev.Event, ...]

    def count_of(self, kind: type[ev.Event]) -> int:
        return sum(getattr(each, "horses", 1) for each in self.events if isinstance(each, kind))

    @property
    def home(self) -> int:
        moves = (each.move for each in self.events if isinstance(each, ev.Moved))
        return sum(move.horses for move in moves if move.to == HOME)


def _play(line: Line, action: Action) -> Line:
    """A throw is answered with 낙, which adds nothing to the hand."""
    state, events = apply(line.state, Fall(None) if isinstance(action, Throw) else action)
    return Line(state, line.events + events)


def _to_the_end(line: Line) -> Iterator[Line]:
    if line.count_of(ev.TurnBegan) or line.count_of(ev.Won):
        yield line
    else:
        for action in legal(line.state):
            yield from _to_the_end(_play(line, action))


def _throws(state: State, side: int) -> Iterator[tuple[float, list[Line]]]:
    """For each way that the sticks can fall for a side, each move that it could then make."""
    while state.turn != side:
        state, _ = apply(state._replace(draft=None), Fall(None))
    state, rules = state._replace(draft=None), state.rules
    flat = 154 / 256 if rules.sticks == "wooden" else 0.5
    for sticks in product((True, False), repeat=4):
        chance = prod(flat if stick else 1 - flat for stick in sticks) * (0.95 if rules.nak else 1)
        line = Line(*apply(state, Fall(read_sticks(sticks, rules.back_do, rules.mark))))
        while line.state.owed and not line.count_of(ev.TurnBegan):
            line = _play(line, Throw())
        offered = [] if line.count_of(ev.TurnBegan) else legal(line.state)
        yield chance, [Line(*apply(line.state, m)) for m in offered if isinstance(m, Move)]


def _danger(state: State, side: int) -> tuple[float, int]:
    safe, stake = 1.0, 0
    for rival in set(range(len(state.sides))) - {side}:
        risk = 0.0
        for chance, lines in _throws(state, rival):
            hits = [
                _all_steps(line.state, side) - _all_steps(state, side)
                for line in lines
                if any(isinstance(each, ev.Caught) and each.victim == side for each in line.events)
            ]
            risk, stake = risk + chance * bool(hits), max([stake, *hits])
        safe *= 1 - risk
    return 1 - safe, stake


def _stop(line: Line) -> int:
    """Where the line's first move came to rest."""
    landed = [each.to for each in line.events if isinstance(each, ev.Landed)]
    return landed[0] if landed else next(e.move.to for e in line.events if isinstance(e, ev.Moved))


def _joins(line: Line) -> bool:
    return any(
        (isinstance(each, ev.Moved) and each.joined)
        or (isinstance(each, ev.Landed) and each.joined and each.to != each.at)
        for each in line.events
    )


_SET_UP: dict[str, Callable[[Line], object]] = {
    "catch": lambda line: line.count_of(ev.Caught),
    "shortcut": lambda line: (
        _stop(line) in (*line.state.rules.track.corners[:-2], line.state.rules.track.centre)
        and _stop(line) != next(e.move.start for e in line.events if isinstance(e, ev.Moved))
    ),
    "finish": lambda line: line.home,
    "stack": _joins,
}


class Facts:
    """Of one action."""

    def __init__(self, state: State, action: Action) -> None:
        self.state, self.action, self.side = state, action, state.turn
        self.first = _play(Line(state, ()), action)

    @cached_property
    def lines(self) -> list[Line]:
        return list(_to_the_end(self.first))

    def ends(self, later: object) -> set[State]:
        """Where the turn can stop. Without `later`, the action itself must have spent the hand."""
        ends = {line.state for line in self.lines}
        if not later and any(line.count_of(ev.Moved) > 1 for line in self.lines):
            raise ValueError("the hand goes on")
        return ends

    def final(self, later: object) -> set[State]:
        if any(line.count_of(ev.ThrowEarned) for line in self.lines):
            raise ValueError("another throw comes first")
        return self.ends(later)

    def steps(self, later: object) -> int:
        return min(_all_steps(end, self.side) for end in self.ends(later))

    def risk(self, later: object) -> float:
        return min(_danger(end, self.side)[0] for end in self.final(later))

    def standing_risk(self) -> float:
        passed, _ = apply(self.state._replace(hand=(), owed=1), Fall(None))
        return _danger(passed, self.side)[0]

    def stake(self, later: object) -> int:
        return min(_danger(end, self.side)[1] for end in self.final(later))

    def set_up(self, later: object, what: str) -> float:
        return max(
            sum(odds for odds, lines in _throws(end, self.side) if any(map(_SET_UP[what], lines)))
            for end in self.final(later)
        )

    def most(self, count: Callable[[Line], int]) -> int:
        return max(map(count, self.lines))

    def tallest(self, line: Line) -> int:
        return max((stack.horses for stack in line.state.sides[self.side].stacks), default=0)

    @property
    def catches(self) -> int:
        return self.first.count_of(ev.Caught)

    @property
    def undone(self) -> int:
        rivals = set(range(len(self.state.sides))) - {self.side}
        return sum(_all_steps(self.first.state, n) - _all_steps(self.state, n) for n in rivals)

    @property
    def arrival(self) -> Stack:
        stack = self.first.state.sides[self.side].stack_at(_stop(self.first))
        if stack is None:
            raise ValueError("no horse stands there")
        return stack

    @property
    def saved(self) -> int:
        if (
            not isinstance(self.action, Move)
            or self.arrival.at not in self.state.rules.track.shortcuts
        ):
            raise ValueError("no shortcut")
        origin = _steps(self.state, self.state.mover.stack_at(self.action.start))
        walked = len(self.action.path) if self.action.result.steps > 0 else 0
        return origin - walked - _steps(self.state, self.arrival)

    def landed(self, square: str) -> list[ev.Landed]:
        return [e for e in self.first.events if isinstance(e, ev.Landed) and e.square == square]


def _n(word: str | None) -> int:
    return int(word) if word and word.isdigit() else 1


def _percent(chance: float, said: str) -> bool:
    return abs(100 * chance - int(said)) <= 0.5001


def _caught(line: Line) -> int:
    return line.count_of(ev.Caught)


# Each sentence, and whether it holds of this action and the other, given its groups.
_CLAIMS: dict[str, Callable[..., object]] = {
    "It wins the game": lambda a, b: a.first.state.winner == a.side,
    "The rest of the hand can then win the game": lambda a, b: (
        a.first.state.winner is None and a.most(lambda line: line.count_of(ev.Won))
    ),
    "The rest of the hand can then catch": lambda a, b: (
        a.most(_caught) > max(a.catches, b.most(_caught))
    ),
    r"It catches (a|\d) horses?(?: and undoes (\d+) steps)?": lambda a, b, n, steps: (
        a.catches == _n(n) > b.catches and (not steps or a.undone == int(steps))
    ),
    r"This catch undoes (\d+) steps, not (\d+)": lambda a, b, x, y: (
        a.catches and b.catches and a.undone == int(x) > int(y) == b.undone
    ),
    "It earns a throw before the rest of the hand is spent": lambda a, b: (
        a.first.state.owed > 0 < len(a.first.state.hand) and a.first.count_of(ev.ThrowEarned)
    ),
    r"It earns (another|\d) (?:throw|more throws)": lambda a, b, n: (
        a.first.state.turn == a.side and a.first.state.owed == _n(n)
    ),
    "The rest of the hand can then bring a horse home": lambda a, b: (
        a.most(lambda line: line.home) > max(a.first.home, b.most(lambda line: line.home))
    ),
    r"It brings (a|\d) horses? home, out of all danger": lambda a, b, n: (
        a.first.home == _n(n) > b.first.home
    ),
    r"The rest of the hand can then make a stack of (\d)": lambda a, b, n: (
        a.most(a.tallest) == int(n) > max(a.tallest(a.first), b.most(b.tallest))
    ),
    r"It makes a stack of (\d), whose horses can share throws": lambda a, b, n: (
        a.arrival.horses == int(n) > 1
        and (a.action.start == WAIT or a.action.horses < a.arrival.horses)
    ),
    r"It stops at a shortcut, which saves (\d+) steps?": lambda a, b, n: a.saved == int(n) > 0,
    "It keeps out of the pond": lambda a, b: b.landed("pond") and not a.landed("pond"),
    "A waiting horse joins it for nothing": lambda a, b: any(e.joined for e in a.landed("foal")),
    "It saves the augment for later": lambda a, b: (
        isinstance(b.action, Swap)
        and any(
            held.augment == b.action.augment and held in a.first.state.sides[a.side].augments
            for held in a.state.mover.augments
        )
    ),
    "This way every result in hand can be used": lambda a, b: (
        not all(line.count_of(ev.HandLost) for line in a.lines)
        and all(line.count_of(ev.HandLost) for line in b.lines)
    ),
    r"The risk of being caught(?: falls from|(, now)) (\d+)%(?:, can be brought)? to nothing": (
        lambda a, b, later, x: a.risk(later) == 0 and _percent(a.standing_risk(), x)
    ),
    r"(?:Steps to home, in all:|This hand (can) cut the steps to home to) (\d+), not (\d+)": (
        lambda a, b, later, x, y: a.steps(later) == int(x) < int(y) == b.steps(later)
    ),
    r"The risk of being caught (?:is|(can) be kept to) (\d+)%, not (\d+)%": (
        lambda a, b, later, x, y: (
            _percent(a.risk(later), x) and _percent(b.risk(later), y) and int(x) < int(y)
        )
    ),
    r"(?:Steps lost if caught: at worst|The steps lost if caught (can) be kept to)"
    r" (\d+), not (\d+)": (
        lambda a, b, later, x, y: a.stake(later) == int(x) < int(y) == b.stake(later)
    ),
    r"It (?:sets|(can) set) up a (\w+) for (\d+)% of next throws, not (\d+)%": (
        lambda a, b, later, what, x, y: (
            _percent(a.set_up(later, what), x)
            and _percent(b.set_up(later, what), y)
            and int(x) > int(y)
        )
    ),
}


def holds(sentence: str, this: Facts, other: Facts) -> bool:
    """False too for a sentence that is not known here, so that none goes unchecked."""
    for pattern, check in _CLAIMS.items():
        if found := re.fullmatch(pattern + r"\.", sentence):
            try:
                return bool(check(this, other, *found.groups()))
            except ValueError:
                return False
    return False

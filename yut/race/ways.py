"""The ways that lead to a station. A position names one by a station on it, as in `16<24`."""

from collections import deque
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from yut.race.board import FIRST, HOME, START, WAIT, Board, Path
from yut.race.moves import forward_paths
from yut.race.rules import Rules
from yut.race.state import Stack


@cache
def _routes(board: Board) -> tuple[Path, ...]:
    """Each way from the entry to a station that takes no step twice, the shortest first."""
    found: list[Path] = []
    waiting = deque[Path]([(WAIT, FIRST)])
    while waiting:
        *_, before, at = route = waiting.popleft()
        found.append(route[1:])
        onward = {board.walk(before, at, 1, turns) for turns in (False, at in board.shortcuts)}
        for (to,) in sorted(onward):
            if to != HOME and (at, to) not in pairwise(route):
                waiting.append((*route, to))
    return tuple(found)


@cache
def _trails_to(board: Board, at: int) -> Mapping[int, Path]:
    trails: dict[int, Path] = {}
    for route in ((*board.usual_trail(at), at), *_routes(board)):
        for via in reversed(route[:-1]) if route[-1] == at else ():
            trails.setdefault(via, route[:-1])
    return trails


def trails_to(rules: Rules, at: int) -> Mapping[int, Path]:
    """For each station that a horse on `at` can have come by way of, the trail that that means."""
    trails = _trails_to(rules.track, at)
    if at == START:
        trails = dict(trails)
        # Every way passes 1, so `0<1` is free to mean a back-do from there.
        del trails[FIRST]
        if rules.backs and rules.back_from_1 == "0":
            trails[FIRST] = ()
    return trails


def _shared(one: Path, other: Path) -> int:
    """How many steps back two trails agree for."""
    pairs = zip(reversed(one), reversed(other), strict=False)
    return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


def via_of(rules: Rules, stack: Stack) -> int | None:
    """Where a stack's way differed from the usual one. None if no move can ever show it."""
    usual = stack._replace(trail=rules.track.usual_trail(stack.at))
    if stack == usual:
        return None
    if not rules.backs:
        same = forward_paths(rules, stack, 1) == forward_paths(rules, usual, 1)
        return None if same else stack.before
    if not stack.trail:
        return FIRST
    trails = trails_to(rules, stack.at)
    via = max(trails, key=lambda via: _shared(trails[via], stack.trail), default=None)
    return None if via is None or trails[via] == usual.trail else via


@cache
def ways_to(rules: Rules, at: int) -> tuple[int, ...]:
    """The ways to a station that lead to different moves, the usual first. Empty if just one."""
    trails, usual = trails_to(rules, at), rules.track.usual_trail(at)
    vias = (via_of(rules, Stack(at, 1, trail)) for trail in trails.values())
    others = dict.fromkeys(via for via in vias if via is not None)
    if not others:
        return ()
    together = min(_shared(trails[via], usual) for via in others)
    return (usual[-1 - together], *others)

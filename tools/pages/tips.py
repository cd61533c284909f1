"""How the traditional board tips fare in positions from the solved game."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from statistics import fmean
from typing import NamedTuple

from tools.solver import GRADED
from yut.race.actions import Move
from yut.race.board import HOME, WAIT
from yut.race.moves import forward_paths, moves
from yut.race.position import read_position
from yut.race.state import Stack, State

# The solver is good to about this much of a win, so a move this near the best is as good.
TOLERANCE = 0.001
GAPS = range(1, 6)


class Choice(NamedTuple):
    """A position, and the mover's chance to win after each legal move."""

    state: State
    chances: Mapping[Move, float]


Follows = Callable[[State, Move], bool]


class Tip(NamedTuple):
    follows: Follows
    # Whether it is about the order of several results, or about a single one.
    ordering: bool = False
    # A position in which it is wrong. The pages explain this one, so it is not left to a search.
    exception: str = ""


class Verdict(NamedTuple):
    """Over the positions where some moves follow a tip and some do not."""

    cases: int
    # How often a best move followed it, and how often a move picked blindly would have.
    right: float
    blind: float
    # The chance to win that following it gave up, on average, where it was wrong.
    cost: float


class Lapse(NamedTuple):
    """The best that following a tip can do in a position, beside the best of all."""

    choice: Choice
    tipped: Move
    best: Move


def catches(state: State, move: Move) -> bool:
    return any(rival.stack_at(move.to) for rival in state.rivals(state.turn))


def gaps(state: State, move: Move) -> set[int]:
    """Each single throw with which a rival could land where a move ends. Waiting horses count."""
    return {
        steps
        for rival in state.rivals(state.turn)
        for stack in (*rival.stacks, *[Stack(WAIT, 1)] * bool(rival.waiting))
        for steps in GAPS
        if forward_paths(state.rules, stack, steps)[0][-1] == move.to != HOME
    }


def _corners(state: State, move: Move) -> bool:
    return move.to in state.rules.track.shortcuts


def _stacks(safely: bool) -> Follows:
    return lambda state, move: (
        state.mover.stack_at(move.to) is not None and bool(gaps(state, move)) != safely
    )


def _ends_ahead(steps: int) -> Follows:
    return lambda state, move: steps in gaps(state, move)


def _ends_on(place: int) -> Follows:
    return lambda state, move: move.to == place


TIPS = {
    "catch": Tip(catches, exception="2,w,h,h/4,16,16,27 gae"),
    "catch_first": Tip(catches, True, "1,w,w,w/5,21,21,w do,yut"),
    "two_ahead": Tip(
        lambda state, move: 2 not in gaps(state, move), exception="21,w,w,w/3,3,w,h gae"
    ),
    "safe_stack": Tip(_stacks(safely=True), exception="3,4,h,h/20,h,h,h do"),
    "risky_stack": Tip(_stacks(safely=False)),
    "corner": Tip(_corners, exception="25,25,w,w/1,20,20,h gae"),
    "corner_first": Tip(_corners, True, "5,w,w,w/17,17,17,17 geol,mo"),
    "home": Tip(_ends_on(HOME), exception="5,5,5,27/14,h,h,h geol"),
    **{f"on_{station}": Tip(_ends_on(station)) for station in (5, 10, 22)},
    **{f"ahead_{steps}": Tip(_ends_ahead(steps)) for steps in GAPS},
}


@cache
def graded() -> list[tuple[str, dict[str, float]]]:
    rows = map(json.loads, GRADED.read_text(encoding="utf-8").splitlines())
    return [(row["position"], row["moves"]) for row in rows]


def read_choice(position: str, chances: Mapping[str, float]) -> Choice:
    state = read_position(position, "family", {"back_do": False})
    return Choice(state, {move: chances[str(move)] for move in moves(state)})


def verdicts() -> dict[str, Verdict]:
    choices = [read_choice(*row) for row in graded()]
    # A catch is nearly always best, so one on offer would only be counted against the other tips.
    quiet = [c for c in choices if not any(catches(c.state, move) for move in c.chances)]
    return {
        name: judge(tip, choices if tip.follows is catches else quiet) for name, tip in TIPS.items()
    }


def judge(tip: Tip, choices: list[Choice]) -> Verdict:
    losses, shares = [], []
    for state, chances in choices:
        if (len(state.hand) > 1) == tip.ordering:
            followed = [chance for move, chance in chances.items() if tip.follows(state, move)]
            if 0 < len(followed) < len(chances):
                losses.append(max(chances.values()) - max(followed))
                shares.append(len(followed) / len(chances))
    wrong = [loss for loss in losses if loss > TOLERANCE]
    return Verdict(len(losses), 1 - len(wrong) / len(losses), fmean(shares), fmean(wrong or [0]))


def lapse(name: str) -> Lapse:
    tip = TIPS[name]
    state, chances = choice = read_choice(tip.exception, dict(graded())[tip.exception])
    ranked = sorted(chances, key=lambda move: -chances[move])
    return Lapse(choice, next(move for move in ranked if tip.follows(state, move)), ranked[0])

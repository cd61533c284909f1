"""What one throw could do to the board as it stands: a rival's next, or the mover's own."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from yut.race.actions import Fall
from yut.race.board import HOME, WAIT
from yut.race.moves import moves
from yut.race.odds import fall_odds
from yut.race.state import State
from yut.race.turn import apply


def _next_throws(state: State, side: int) -> Iterator[tuple[Fraction, State]]:
    """Each way for a side's next turn to open, if nobody moves until then."""
    while True:
        # A wasted throw passes the turn through the engine, so that truces begin and end.
        state, _ = apply(state._replace(hand=(), owed=1, draft=None, offer=()), Fall(None))
        if state.turn == side:
            break
    # The spare throw keeps the turn open.
    state = state._replace(owed=2, draft=None)
    for result, chance in fall_odds(state.rules).items():
        yield chance, apply(state, Fall(result))[0]


def _rivals(state: State) -> list[int]:
    return [side for side in range(len(state.sides)) if side != state.turn]


def risks(state: State, side: int) -> dict[int, Fraction]:
    """For each station within a rival's reach, the chance that at least one can land there."""
    state = state._replace(turn=side)
    if state.winner is not None or state.mover.truce.shields:
        return {}
    safe: dict[int, Fraction] = {}
    for rival in _rivals(state):
        reach: dict[int, Fraction] = {}
        for chance, thrown in _next_throws(state, rival):
            for station in {state.rules.rests_on(move.to) for move in moves(thrown)}:
                reach[station] = reach.get(station, Fraction()) + chance
        for station, chance in reach.items():
            safe[station] = safe.get(station, Fraction(1)) * (1 - chance)
    return {station: 1 - chance for station, chance in sorted(safe.items()) if station < WAIT}


class Danger(NamedTuple):
    # That some rival's next throw can catch some horse of the mover's.
    risk: Fraction
    # The steps that the worst such catch would undo.
    stake: int


def danger(state: State) -> Danger:
    held = {stack.at for stack in state.mover.stacks}
    steps, safe, stake = state.mover.steps_left(state.rules), Fraction(1), 0
    for rival in _rivals(state) if held else ():
        risk = Fraction()
        for chance, thrown in _next_throws(state, rival):
            catches = [move for move in moves(thrown) if state.rules.rests_on(move.to) in held]
            risk += chance * bool(catches)
            for move in catches:
                left = apply(thrown, move)[0].sides[state.turn]
                stake = max(stake, left.steps_left(state.rules) - steps)
        safe *= 1 - risk
    return Danger(1 - safe, stake)


class Prospects(NamedTuple):
    """The chance that the mover's next turn opens with a throw that can do each thing."""

    catch: Fraction
    shortcut: Fraction
    home: Fraction
    stack: Fraction


def prospects(state: State) -> Prospects:
    rules = state.rules
    targets = (
        {stack.at for rival in state.rivals(state.turn) for stack in rival.stacks},
        {at for at in rules.track.shortcuts if not rules.track.leads_away(at)},
        {HOME},
        {stack.at for stack in state.mover.stacks},
    )
    found = [Fraction()] * len(targets)
    for chance, thrown in _next_throws(state, state.turn):
        ends = {at for move in moves(thrown) if (at := rules.rests_on(move.to)) != move.start}
        found = [each + chance * bool(ends & to) for each, to in zip(found, targets, strict=True)]
    return Prospects(*found)

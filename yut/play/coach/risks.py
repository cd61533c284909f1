"""The odds of being caught: that a rival's next throw, alone, can land on a station."""

from fractions import Fraction

from yut.core.sticks import odds
from yut.play.draws import NAK_ONE_IN
from yut.race.actions import Fall
from yut.race.board import WAIT
from yut.race.moves import moves
from yut.race.state import State
from yut.race.turn import apply


def _reach(state: State, rival: int) -> dict[int, Fraction]:
    rules = state.rules
    on_the_mat = 1 - Fraction(rules.nak, NAK_ONE_IN)
    throwing = state._replace(turn=rival, hand=(), owed=2, draft=None, offer=())
    reach: dict[int, Fraction] = {}
    for result, chance in odds(rules.back_do, rules.flat_limit).items():
        # The engine reads the throw, so that augments count. The spare throw keeps the turn open.
        thrown, _ = apply(throwing, Fall(result))
        for station in {move.to for move in moves(thrown) if move.to < WAIT}:
            reach[station] = reach.get(station, Fraction()) + chance * on_the_mat
    return reach


def risks(state: State, side: int) -> dict[int, Fraction]:
    """For each station within a rival's reach, the chance that at least one can land there."""
    if state.winner is not None or state.sides[side].truce.shields:
        return {}
    safe: dict[int, Fraction] = {}
    for rival in range(len(state.sides)):
        for station, chance in _reach(state, rival).items() if rival != side else ():
            safe[station] = safe.get(station, Fraction(1)) * (1 - chance)
    return {station: 1 - chance for station, chance in sorted(safe.items())}

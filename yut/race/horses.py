"""Lifting a side's horses and setting them down."""

from yut.race.actions import Move
from yut.race.board import HOME, START, WAIT, Board
from yut.race.squares import Landing
from yut.race.state import Side, Stack

# More than any one lap. A bead that circles through the cross for ever must not fill the memory.
_LONGEST_TRAIL = 32


def lift(side: Side, at: int, horses: int) -> Side:
    if at == WAIT:
        return Side(side.stacks, side.waiting - horses, *side[2:])
    stacks = [
        stack._replace(horses=stack.horses - horses) if stack.at == at else stack
        for stack in side.stacks
        if stack.at != at or stack.horses > horses
    ]
    # Nearly every move comes through here and `set_down`, and `_replace` takes twice as long.
    return Side(tuple(stacks), *side[1:])


def set_down(side: Side, arrival: Stack) -> Side:
    """Horses already there take the trail of the arrival."""
    if arrival.at == WAIT:
        return side._replace(waiting=side.waiting + arrival.horses)
    if arrival.at == HOME:
        return side._replace(home=side.home + arrival.horses)
    if there := side.stack_at(arrival.at):
        arrival = arrival._replace(
            horses=arrival.horses + there.horses, dash=arrival.dash or there.dash
        )
    others = [stack for stack in side.stacks if stack.at != arrival.at]
    return Side(tuple(sorted((*others, arrival))), *side[1:])


def carry(board: Board, side: Side, move: Move) -> Side:
    """The side after its own move."""
    stack = side.stack_at(move.start)
    if move.result < 0 and (stack is None or not move.result.flies):
        # With no step to retrace, a rule has put it there. On 0 it keeps the empty trail.
        put = () if move.to == START else board.usual_trail(move.to)
        trail = stack.trail[:-1] if stack and stack.trail else put
        arrival = Stack(move.to, move.horses, trail, bool(stack and stack.dash))
    elif stack is None:
        arrival = Stack(move.to, move.horses, move.path[:-1])
    else:
        trail = (*stack.trail, stack.at, *move.path[:-1])
        arrival = Stack(move.to, move.horses, trail[-_LONGEST_TRAIL:])
    return set_down(lift(side, move.start, move.horses), arrival)


def land(board: Board, side: Side, at: int, landing: Landing) -> Side:
    """The side after a square has acted on its stack."""
    stack = side.stack_at(at)
    assert stack is not None
    foals = min(landing.joins, side.waiting)
    arrival = stack._replace(horses=stack.horses + foals)
    if (to := landing.sends_to) is not None:
        arrival = arrival._replace(at=to, trail=board.usual_trail(to))
    return set_down(lift(lift(side, WAIT, foals), at, stack.horses), arrival)


def give_dash(side: Side, at: int) -> Side:
    stacks = tuple(s._replace(dash=True) if s.at == at else s for s in side.stacks)
    return side._replace(stacks=stacks)

"""How many steps a result is worth to the side whose turn it is, with its augments."""

from yut.core.i18n import _
from yut.core.sticks import Result
from yut.race.augments import in_force
from yut.race.board import WAIT
from yut.race.state import Stack, State
from yut.ui.sticks import signed, steps_text, worth_text

_FLIGHT = "↗"


def steps_from(state: State, result: Result, start: int) -> int:
    stack = state.mover.stack_at(start) or Stack(WAIT, 1)
    strides = (augment.strides for augment in in_force(state.mover) if result.steps > 0)
    return result.steps + sum(stride(result, stack) for stride in strides if stride)


def figure_from(state: State, result: Result, start: int) -> str:
    flies = result.flies and start == WAIT
    return _FLIGHT if flies else signed(steps_from(state, result, start))


def worth(state: State, result: Result) -> tuple[str, str]:
    """In figures and in words. It is a range if some horses would go further than others."""
    side = state.mover
    if result.flies and side.waiting:
        return _FLIGHT, worth_text(result)
    starts = [stack.at for stack in side.stacks] + [WAIT] * bool(side.waiting)
    steps = [steps_from(state, result, start) for start in starts] or [result.steps]
    least, most = min(steps), max(steps)
    if least == most:
        return signed(least), steps_text(least)
    return f"{signed(least)}–{most}", _("{least} to {most} steps", least=least, most=most)

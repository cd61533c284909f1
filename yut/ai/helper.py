"""The helper for small hands: it narrows a choice to two good moves, by Grandma's judgement."""

from yut.ai.relatives import RELATIVES, choices_in, weigh
from yut.race.actions import Choice, Move
from yut.race.state import State

# How many steps a move may be worse than the best and still be offered. It is set so that taking
# either is an even game against Auntie. After a change, run `python3 build.py bench helper`.
MARGIN = 6.5


def offer(state: State) -> list[Choice]:
    """The best choice, and the next best if that is good too. A draft's cards are all offered."""
    choices = choices_in(state)
    if len(choices) < 2 or state.draft is not None:
        return choices
    worths = weigh(state, choices, RELATIVES["grandma"])
    best, *others = sorted(worths, key=lambda choice: -worths[choice])
    good = [choice for choice in others if worths[choice] >= worths[best] - MARGIN]
    # Two that land apart are easier to tell apart.
    good.sort(key=lambda choice: _end(choice) == _end(best))
    return [choice for choice in choices if choice in (best, *good[:1])]


def laid_out(state: State) -> list[Choice]:
    """The offer from left to right. It turns round every turn, so that no side is the better."""
    return offer(state)[:: -1 if state.mover.turns % 2 else 1]


def _end(choice: Choice) -> int | None:
    return choice.to if isinstance(choice, Move) else None

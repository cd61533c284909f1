"""What an augment can do: the named hooks that the turn logic calls."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from yut.core.sticks import Result
from yut.race.events import Event
from yut.race.state import Side, Stack, State


class Slot(IntEnum):
    """Which of a side's three drafts offers an augment."""

    OPENING = 0
    MIDDLE = 1
    FINALE = 2


OPENING, MIDDLE, FINALE = Slot


@dataclass(frozen=True, slots=True)
class Gift:
    """What an augment gives its side when it fires."""

    throws: int = 0
    throws_next_turn: int = 0
    result: Result | None = None
    cushions: int = 0
    # The stack on this station gets a dash.
    dash_at: int | None = None


@dataclass(frozen=True, slots=True)
class Augment:
    """Each hook that takes effect spends one of `uses`, if there is a limit."""

    id: str
    slot: int
    name: str
    effect: str
    uses: int | None = None
    # What a result counts as, as the sticks fall. None leaves it alone.
    reads: Callable[[Result, State], Result | None] | None = None
    # Extra steps for a forward move. An entering horse is a stack at WAIT.
    strides: Callable[[Result, Stack], int] | None = None
    # Where a forward move ends instead, by where it would have ended.
    diverts: Mapping[int, int] = field(default_factory=dict)
    # Whether rivals are barred from landing on this stack.
    guards: Callable[[Stack], bool] | None = None
    # This many waiting horses may enter as one, as a move of its own.
    enters: int = 0
    # The results in hand that may be given up, each for a gift.
    swaps: Mapping[Result, Gift] = field(default_factory=dict)
    # A gift for an event, given the event and the side that holds the augment.
    reacts: Callable[[Event, int], Gift | None] | None = None
    # Whether the side has yet to spend what it gave. Until then it is not shown as used.
    unspent: Callable[[Side], bool] | None = None
    # A few words under its name when it fires.
    note: str = ""

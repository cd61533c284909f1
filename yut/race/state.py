"""The whole state of a board game, frozen. It holds no seed."""

from enum import Enum
from typing import NamedTuple

from yut.core.sticks import Result
from yut.race.board import HOME, WAIT, Path
from yut.race.rules import Rules


class Stack(NamedTuple):
    """A side's horses on one station."""

    at: int
    horses: int
    # The stations before this one, for back-do and for the heading. Empty on 0 means backed from 1.
    trail: Path = ()
    dash: bool = False

    @property
    def before(self) -> int:
        """The station that it came from, which gives its heading."""
        return self.trail[-1] if self.trail else WAIT

    def steps_left(self, rules: Rules) -> int:
        """For each of its horses, by the shortest way open to it without another stop."""
        steps = rules.track.steps_home(self.at, self.before, rules.shortcuts == "forced")
        return steps - (rules.finish == "touch")


class Held(NamedTuple):
    """An augment that a side has picked. `uses` is what is left, or None for no limit."""

    augment: str
    uses: int | None


class Truce(Enum):
    UNUSED = "unused"
    PENDING = "pending"
    ACTIVE = "active"
    SPENT = "spent"

    @property
    def shields(self) -> bool:
        """Whether the side is safe in the rival's turn that is under way or comes next."""
        return self is Truce.PENDING or self is Truce.ACTIVE


class Side(NamedTuple):
    stacks: tuple[Stack, ...]
    waiting: int
    home: int = 0
    turns: int = 0
    # Horses of its own that have been caught.
    caught: int = 0
    cushions: int = 0
    truce: Truce = Truce.UNUSED
    augments: tuple[Held, ...] = ()
    # Extra throws owed at the start of its next turn.
    saved_throws: int = 0

    def stack_at(self, station: int) -> Stack | None:
        for stack in self.stacks:
            if stack.at == station:
                return stack
        return None

    def places(self) -> list[int]:
        """Where each horse is, in the order of a position."""
        on_board = [stack.at for stack in self.stacks for _ in range(stack.horses)]
        return on_board + [WAIT] * self.waiting + [HOME] * self.home

    def steps_left(self, rules: Rules) -> int:
        stacks = (*self.stacks, Stack(WAIT, self.waiting))
        return sum([stack.horses * stack.steps_left(rules) for stack in stacks])


class State(NamedTuple):
    rules: Rules
    sides: tuple[Side, ...]
    turn: int = 0
    hand: tuple[Result, ...] = ()
    # Throws that must be made before anything in hand is spent.
    owed: int = 0
    # The slot being drafted (0 to 2), and its three augments once they have been drawn.
    draft: int | None = None
    offer: tuple[str, ...] = ()
    winner: int | None = None

    @property
    def mover(self) -> Side:
        return self.sides[self.turn]

    def rivals(self, side: int) -> tuple[Side, ...]:
        return self.sides[:side] + self.sides[side + 1 :]

    def lead(self, side: int) -> int:
        """How many more steps the closest rival needs than this side does."""
        closest = min(rival.steps_left(self.rules) for rival in self.rivals(side))
        return closest - self.sides[side].steps_left(self.rules)

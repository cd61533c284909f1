"""What the search needs of a game."""

from typing import Protocol, TypeVar

from yut.ai.sage.network import Chances
from yut.core.sticks import Result
from yut.race.state import State

Sides = TypeVar("Sides")
Position = tuple[Sides, int, tuple[Result, ...], int]
"""The sides in a model's own form, whose turn it is, the hand, and the throws owed."""

# In place of the throws owed, when the side whose turn it is has won.
WON = -1


class Model(Protocol[Sides]):
    sides: int
    # How many nodes one position costs, so that a budget is about the same time in any game.
    cost: int

    def enter(self, state: State) -> Position[Sides]: ...

    def falls(self, position: Position[Sides]) -> list[tuple[float, Position[Sides]]]:
        """What the next throw can lead to, with each chance. Empty if a draft comes first."""

    def choices(self, position: Position[Sides]) -> list[Position[Sides]]:
        """What each use of one result leads to. Throws that are owed stay owed."""

    def guess(self, position: Position[Sides]) -> Chances:
        """The network's view, blind to the hand."""

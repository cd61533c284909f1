"""What happened. Animation, sound, the log and the screen reader all read these."""

from dataclasses import dataclass, field
from typing import Literal

from yut.core.sticks import Result
from yut.race.actions import Fall, Move


@dataclass(frozen=True, slots=True)
class TurnBegan:
    side: int


@dataclass(frozen=True, slots=True)
class Thrown:
    side: int
    fall: Fall
    # What it counts as, which an augment may have changed. None for 낙.
    result: Result | None


@dataclass(frozen=True, slots=True)
class Moved:
    side: int
    move: Move
    # The side's own horses that were already where it landed.
    joined: int
    on_corner: bool = field(default=False, repr=False)


@dataclass(frozen=True, slots=True)
class Landed:
    """A square acted on the stack that has just moved onto it."""

    side: int
    square: str
    at: int
    # Where the stack is now: `at`, another station, or WAIT.
    to: int
    horses: int
    # The side's other horses that are with it now: a foal, or those already on `to`.
    joined: int


@dataclass(frozen=True, slots=True)
class Caught:
    side: int
    victim: int
    at: int
    horses: int


@dataclass(frozen=True, slots=True)
class Cushioned:
    """A cushion was spent. It saves a horse unless a rival stands on station 1."""

    side: int
    saved: bool


@dataclass(frozen=True, slots=True)
class TruceEarned:
    side: int


@dataclass(frozen=True, slots=True)
class ThrowEarned:
    side: int
    reason: Literal["result", "catch", "augment", "square"]


@dataclass(frozen=True, slots=True)
class Picked:
    side: int
    augment: str


@dataclass(frozen=True, slots=True)
class Fired:
    side: int
    augment: str


@dataclass(frozen=True, slots=True)
class HandLost:
    side: int
    hand: tuple[Result, ...]
    # Why moves that the hand would have made were barred, each reason once: overshoot,
    # stop-on-0, truce or an augment's id.
    barred: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Won:
    side: int


Event = (
    TurnBegan
    | Thrown
    | Moved
    | Landed
    | Caught
    | Cushioned
    | TruceEarned
    | ThrowEarned
    | Picked
    | Fired
    | HandLost
    | Won
)

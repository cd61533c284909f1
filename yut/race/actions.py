"""What a player can do, and what chance does. `str()` of an action is its notation."""

from dataclasses import dataclass
from typing import NamedTuple

from yut.core.sticks import Result, Sticks
from yut.race.board import HOME, WAIT, Path

PLACES = {**{station: str(station) for station in range(WAIT)}, WAIT: "w", HOME: "h"}
# Every legal move is named, at every turn.
_RESULTS = {result: str(result) for result in Result}


@dataclass(frozen=True, slots=True)
class Throw:
    """The wish to throw. Whoever holds the sticks answers it with a `Fall`."""

    def __str__(self) -> str:
        return "throw"


class Move(NamedTuple):
    result: Result
    start: int
    path: Path
    horses: int = 1
    # Whether the notation counts the horses: fewer than may ride, or a twin entry.
    counted: bool = False
    # The augments that shaped it.
    helped: tuple[str, ...] = ()

    @property
    def to(self) -> int:
        return self.path[-1]

    def __str__(self) -> str:
        result, start, path, horses, counted, _ = self
        text = f"{_RESULTS[result]}:{PLACES[start]}-{PLACES[path[-1]]}"
        return f"{text}x{horses}" if counted else text


@dataclass(frozen=True, slots=True)
class Pick:
    augment: str

    def __str__(self) -> str:
        return f"pick:{self.augment}"


@dataclass(frozen=True, slots=True)
class Swap:
    """Give up a result in hand to an augment, for what it offers instead."""

    augment: str
    result: Result

    def __str__(self) -> str:
        return f"{self.augment}:{self.result!s}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Fall:
    """How a throw came out: None for 낙. `sticks` is empty unless it was drawn from a seed."""

    result: Result | None
    sticks: Sticks = ()
    dice: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return "nak" if self.result is None else str(self.result)

    def __str__(self) -> str:
        return "throw" if self.sticks else f"throw:{self.name}"


@dataclass(frozen=True, slots=True)
class Offer:
    """The three augments drawn for a draft."""

    augments: tuple[str, ...]


Choice = Move | Pick | Swap | Pass
Action = Throw | Choice
Chance = Fall | Offer

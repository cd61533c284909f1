"""A rule set is a value. The engine asks it how things work, never what it is called."""

from dataclasses import dataclass
from typing import Literal

from yut.core.sticks import FAIR, WOODEN


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are the family game."""

    name: str
    board: Literal["square", "spots", "round"] = "square"
    # Each way to seat the game: (players, sides, horses a side). The first is the usual one.
    seatings: tuple[tuple[int, int, int], ...] = ((2, 2, 4), (3, 3, 4), (4, 4, 4))
    # The fields below that a game may set for itself.
    options: tuple[str, ...] = ()

    players: int = 2
    sides: int = 2
    horses: int = 4
    opening: Literal["first-seat", "seed", "throw", "die"] = "first-seat"
    sticks: Literal["fair", "wooden"] = "fair"
    # Four dice stand in for the sticks, an odd face for a flat side.
    dice: bool = False
    nak: bool = False
    back_do: bool = True
    back_from_1: Literal["0", "waiting", "home"] = "0"
    shortcut_stations: tuple[int, ...] = (5, 10, 22)
    shortcuts: Literal["forced", "optional"] = "forced"
    # How many may move together when a stack can split. None: it always moves whole.
    riders: int | None = None
    catch_throws: bool = True
    # Whether a catch made with yut or mo earns a throw too, on top of the result's own.
    yut_catch_throws: bool = True
    finish: Literal["pass", "touch", "exact"] = "pass"
    stop_on_0: bool = True
    cushions: int = 0
    truce: bool = False
    # The turns of its own on which a side picks from the opening, middle and finale augments.
    drafts: tuple[int, ...] = ()

    @property
    def flat_limit(self) -> int:
        return WOODEN if self.sticks == "wooden" else FAIR


FAMILY = Rules(
    "family",
    options=(
        "horses",
        "back_do",
        "back_from_1",
        "finish",
        "shortcuts",
        "yut_catch_throws",
        "sticks",
        "nak",
    ),
)

AUGMENTS = Rules(
    "augments",
    seatings=((2, 2, 4),),
    opening="seed",
    back_from_1="waiting",
    cushions=1,
    truce=True,
    drafts=(1, 6, 12),
)

YOOT = Rules(
    "yoot",
    board="spots",
    seatings=((2, 2, 4), (3, 3, 3), (4, 2, 4), (6, 3, 4)),
    opening="throw",
    back_do=False,
    riders=3,
    finish="exact",
    stop_on_0=False,
)

NYOUT = Rules(
    "nyout",
    board="round",
    seatings=((2, 2, 4), (3, 3, 3), (4, 4, 4)),
    options=("dice",),
    opening="die",
    back_do=False,
    shortcut_stations=(5, 10, 15, 22),
    shortcuts="optional",
    riders=4,
    catch_throws=False,
)

RULE_SETS = {rules.name: rules for rules in (FAMILY, AUGMENTS, YOOT, NYOUT)}

"""The facts that a network can be shown, and their rows in its first layer.

A weight file lists its features by name, so one may be added here without harming any file. One
whose rows change in number or meaning needs a new name.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import accumulate

from yut.race.rules import Rules

MOST_HORSES = 5
# The ways to reach a station are the marked stick (0), the five results (1 to 5), and these:
# a do, gae or geol that follows another, a yut or a mo.
TWO_SHORT, AFTER_YUT, AFTER_MO, WAYS = range(6, 10)
# A horse approaches a square by a result that stops on it, or else by having it further on.
FURTHER_ON, APPROACHES = 6, 7
# Waiting, a lone horse, a stack.
LOADS = 3
# The steps of a way that leads away from home, which only Nyout's board has.
WESTWARD = 5
SQUARES = ("pond", "foal", "again", "leap")


def _backs_onto_0(rules: Rules) -> bool:
    return rules.backs and rules.back_from_1 == "0"


FLAGS: dict[str, Callable[[Rules], bool]] = {
    "always": lambda rules: True,
    "sides=3": lambda rules: rules.sides == 3,
    "sides=4": lambda rules: rules.sides == 4,
    "back_do": lambda rules: rules.backs,
    "back_from_1=waiting": lambda rules: rules.backs and rules.back_from_1 == "waiting",
    "back_from_1=home": lambda rules: rules.backs and rules.back_from_1 == "home",
    "finish=touch": lambda rules: rules.finish == "touch",
    "finish=exact": lambda rules: rules.finish == "exact",
    "shortcuts=optional": lambda rules: rules.shortcuts == "optional",
    "yut_catch_throws=no": lambda rules: not (rules.catch_throws and rules.yut_catch_throws),
    "sticks=wooden": lambda rules: rules.sticks == "wooden",
    "nak": lambda rules: rules.nak,
    "catch_throws=no": lambda rules: not rules.catch_throws,
    "back_from_0=1": lambda rules: _backs_onto_0(rules) and rules.back_from_0 == "1",
    "back_from_0=19": lambda rules: _backs_onto_0(rules) and rules.back_from_0 == "19",
    "back_enters=1": lambda rules: rules.backs and rules.back_enters == "1",
    "back_enters=19": lambda rules: rules.backs and rules.back_enters == "19",
    "corners=5": lambda rules: rules.corners == 5,
    "corners=6": lambda rules: rules.corners == 6,
    "mark=seoul": lambda rules: rules.back_do and rules.mark == "seoul",
    "mark=busan": lambda rules: rules.back_do and rules.mark == "busan",
}

# What a side can hold besides horses. An augment that is not here goes unseen.
HOLDINGS = (
    *("head-start", "twin-entry", "do-echo", "no-backing", "walk-together", "mo-bonus"),
    *("soft-mat", "payback-throw", "piggyback-dash", "second-look", "corner-cheer", "double-hunt"),
    *("low-threshold", "one-gust", "finish-cheer", "iron-stack", "comeback-wind", "yut-leap"),
    *("second-look again", "finish-cheer again", "cushion", "cushion again"),
    *("caught once", "truce spent", "truce coming", "truce", "extra throw", "draft due"),
    *(f"turn {turn}" for turn in range(1, 13)),
)


def _in_a_row(sizes: Mapping[str, int]) -> dict[str, range]:
    ends = zip(sizes.items(), accumulate(sizes.values()), strict=True)
    return {name: range(end - size, end) for (name, size), end in ends}


class Layout:
    """The rows of the features of the game, and after them those of each role in turn."""

    def __init__(self, roles: int, stations: int) -> None:
        self.stations = stations
        # A network for more than two sides has too many rows to give each way its own.
        self.group = tuple(range(WAYS)) if roles == 2 else (0, 1, 1, 1, 0, 0, 2, 2, 2)
        groups = max(self.group) + 1
        game = dict.fromkeys(FLAGS, 1) | dict.fromkeys(SQUARES, stations)
        role = {
            # After the stations come waiting and home.
            "stacks": (stations + 2) * MOST_HORSES,
            "westward": WESTWARD,
            **dict.fromkeys(HOLDINGS, 1),
            "ways": roles * WAYS,
            "where": groups * stations,
            "stake": groups * MOST_HORSES,
            **dict.fromkeys(SQUARES, APPROACHES * LOADS),
        }
        self.game, self.role = _in_a_row(game), _in_a_row(role)
        self.rows = sum(game.values()) + roles * sum(role.values())
        # Where each role's rows begin.
        self.bases = range(sum(game.values()), self.rows, sum(role.values()))

    def rows_of(self, of_game: Iterable[str], of_role: Iterable[str]) -> Iterator[int]:
        """The rows of some features, in the order that a file holds them."""
        for name in of_game:
            yield from self.game[name]
        within = [row for name in of_role for row in self.role[name]]
        yield from (base + row for base in self.bases for row in within)

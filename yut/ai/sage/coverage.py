"""The rules that each network was trained on.

The values are written out, and not taken from the engine's lists, so that whatever is added to
the engine is unknown to Sage until someone has taught it.
"""

from collections.abc import Container, Mapping
from dataclasses import fields, replace
from functools import lru_cache
from typing import NamedTuple

from yut.ai.sage.features import HOLDINGS, SQUARES, Layout
from yut.race.augments import AUGMENTS
from yut.race.board import CROSS, HEXAGON, PENTAGON, SQUARE, Board
from yut.race.rules import Rules


class Shape(NamedTuple):
    # The most sides that a network has room for, and the board whose stations it has rows for.
    roles: int
    board: Board = SQUARE

    @property
    def layout(self) -> Layout:
        return Layout(self.roles, len(self.board.stations))


NETWORKS = {
    "duel": Shape(2),
    "house": Shape(4),
    "augments": Shape(2),
    "yoot": Shape(4),
    "nyout": Shape(4, CROSS),
    "big-duel": Shape(2, HEXAGON),
    "big-house": Shape(4, HEXAGON),
}

_EITHER = (True, False)
# The values that each met in training. Any other field of `Rules` was at its default.
_TRAINED: dict[str, Mapping[str, Container[object]]] = {
    # Fewer horses are the usual game with some already home.
    "duel": {"horses": (2, 3, 4), "back_do": _EITHER},
    "house": {
        "sides": (2, 3, 4),
        "horses": (2, 3, 4, 5),
        **dict.fromkeys(("back_do", "catch_throws", "yut_catch_throws", "nak"), _EITHER),
        "back_from_1": ("0", "waiting", "home"),
        "back_from_0": ("home", "1", "19"),
        "back_enters": ("no", "1", "19"),
        "finish": ("pass", "touch", "exact"),
        "shortcuts": ("forced", "optional"),
        "sticks": ("fair", "wooden"),
        **dict.fromkeys(SQUARES, (None, *SQUARE.plain)),
    },
    "augments": {
        "back_from_1": ("waiting",),
        "cushions": (1,),
        "truce": (True,),
        "drafts": ((1, 6, 12),),
    },
    "yoot": {
        "sides": (2, 3),
        "horses": (3, 4),
        "back_do": (False,),
        "riders": (3,),
        "finish": ("exact",),
        "stop_on_0": (False,),
    },
    "nyout": {
        "sides": (2, 3, 4),
        "horses": (3, 4),
        "back_do": (False,),
        "track": (CROSS,),
        "shortcuts": ("optional",),
        "riders": (4,),
        "catch_throws": (False,),
    },
}
_BIG = {"track": (SQUARE, PENTAGON, HEXAGON), "mark": ("back", "seoul", "busan")}
_TRAINED["big-duel"] = {**_TRAINED["duel"], **_BIG}
_TRAINED["big-house"] = {
    **_TRAINED["house"],
    **_BIG,
    **dict.fromkeys(SQUARES, (None, *SQUARE.plain, *PENTAGON.plain, *HEXAGON.plain)),
}
# These change no move and no chance once a game has begun.
_OUTWARD = ("name", "board", "seatings", "options", "players", "who_starts", "dice")


def _strange(rules: Rules, network: str) -> int:
    """In how many fields the rules are unlike any that a network has met."""
    return sum(
        getattr(rules, field.name) not in _TRAINED[network].get(field.name, (field.default,))
        for field in fields(rules)
        if field.compare and field.name not in _OUTWARD
    )


@lru_cache(maxsize=8)
def _nearest(rules: Rules) -> tuple[str, bool]:
    rules = rules if rules.back_do else replace(rules, mark="back")
    roomy = [name for name, shape in NETWORKS.items() if rules.sides <= shape.roles]
    name = min(roomy, key=lambda name: _strange(rules, name))
    return name, type(rules) is Rules and not _strange(rules, name)


def name_for(rules: Rules) -> str:
    """The network that was trained on these rules, or else on the most like them."""
    return _nearest(rules)[0]


def trained_for(rules: Rules) -> bool:
    """Whether a network was trained on these rules. If not, Sage's chances are only a guess."""
    return _nearest(rules)[1] and not (rules.drafts and AUGMENTS.keys() - HOLDINGS)


def quick_plays(rules: Rules) -> bool:
    """Whether the tests hold `QuickGame` to the engine under these rules."""
    return trained_for(rules) and not rules.drafts

"""The rules of the games that each network learns from."""

from collections.abc import Callable
from random import Random

from yut.race.board import BOARDS
from yut.race.options import make_rules
from yut.race.rules import Rules
from yut.race.squares import SQUARES

Options = dict[str, object]


def _duel(dice: Random) -> Rules:
    return make_rules("family", {"back_do": dice.random() < 0.4})


def _house_rules(dice: Random, corners: int, back_do: bool) -> Options:
    options: Options = {"corners": corners, "back_do": back_do, "sides": dice.choice((3, 4))}
    if dice.random() < 0.25:
        return options
    options["sides"] = dice.choice((2, 2, 2, 2, 3, 4))
    options["horses"] = dice.choice((2, 3, 4, 4, 4, 4, 5, 5))
    if dice.random() < 0.65:
        stations = zip(SQUARES, dice.sample(BOARDS[corners].plain, len(SQUARES)), strict=True)
        options |= {square: at for square, at in stations if dice.random() < 0.7}
    if dice.random() < 0.25:
        return options
    return options | {
        "back_from_0": dice.choice(("home", "home", "1", "19")),
        "back_enters": dice.choice(("no", "no", "no", "1", "19")),
        "back_from_1": dice.choice(("0", "0", "waiting", "home")),
        "finish": dice.choice(("pass", "pass", "touch", "exact")),
        "shortcuts": "optional" if dice.random() < 0.3 else "forced",
        "catch_throws": dice.random() < 0.85,
        "yut_catch_throws": dice.random() < 0.7,
        "sticks": "wooden" if dice.random() < 0.3 else "fair",
        "nak": dice.random() < 0.3,
    }


def _house(dice: Random) -> Rules:
    return make_rules("family", _house_rules(dice, 4, dice.random() < 0.75))


def _board_and_mark(dice: Random) -> tuple[int, bool, str]:
    """Any but the square with a back-do or a do, which the other networks play."""
    corners = dice.choice((4, 5, 5, 6, 6))
    if corners == 4 or dice.random() < 0.35:
        return corners, True, dice.choice(("seoul", "busan"))
    return corners, dice.random() < 0.8, "back"


def _big_duel(dice: Random) -> Rules:
    options = dict(zip(("corners", "back_do", "mark"), _board_and_mark(dice), strict=True))
    return make_rules("family", {**options, "horses": dice.choice((2, 2, 3, 4, 4))})


def _big_house(dice: Random) -> Rules:
    corners, back_do, mark = _board_and_mark(dice)
    return make_rules("family", {**_house_rules(dice, corners, back_do), "mark": mark})


DEALS: dict[str, Callable[[Random], Rules]] = {
    "duel": _duel,
    "house": _house,
    "augments": lambda dice: make_rules("augments", {}),
    "yoot": lambda dice: make_rules("yoot", {"players": dice.choice((2,) * 6 + (3, 3, 6))}),
    "nyout": lambda dice: make_rules("nyout", {"sides": dice.choice((2, 2, 2, 3, 4))}),
    "big-duel": _big_duel,
    "big-house": _big_house,
}

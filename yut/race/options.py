"""Choosing a rule set, its seating and its house rules. Names and values are permanent."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.spelling import tidy
from yut.core.sticks import MARKED
from yut.race.board import BOARDS
from yut.race.rules import RULE_SETS, Rules
from yut.race.squares import SQUARES

Value = bool | int | str | None

CHOICES: dict[str, tuple[Value, ...]] = {
    "horses": (2, 3, 4, 5),
    "back_do": (True, False),
    "back_from_1": ("0", "waiting", "home"),
    "finish": ("pass", "touch", "exact"),
    "shortcuts": ("forced", "optional"),
    "yut_catch_throws": (True, False),
    "sticks": ("fair", "wooden"),
    "nak": (False, True),
    "dice": (False, True),
    "catch_throws": (True, False),
    "back_from_0": ("home", "1", "19"),
    "back_enters": ("no", "1", "19"),
    # Or a station, which depends on the board: see `values_of`.
    **dict.fromkeys(SQUARES, (None,)),
    "corners": tuple(BOARDS),
    "mark": tuple(MARKED),
}

_SWITCHES = {"true": "yes", "on": "yes", "1": "yes", "false": "no", "off": "no", "0": "no"}


def spell(value: object) -> str:
    """A value as records and links write it."""
    return ("yes" if value else "no") if isinstance(value, bool) else tidy(value)


def values_of(rules: Rules, option: str) -> tuple[Value, ...]:
    return CHOICES[option] + (rules.track.plain if option in SQUARES else ())


def _listed(values: Iterable[object]) -> str:
    return ", ".join(dict.fromkeys(map(spell, values)))


def rule_set(name: object) -> Rules:
    if tidy(name) not in RULE_SETS:
        raise YutError(
            "unknown-rules",
            N_("There are no rules called {name}. Choose from: {choices}."),
            name=quote(name),
            choices=_listed(RULE_SETS),
        )
    return RULE_SETS[tidy(name)]


def _seat(rules: Rules, sides: object, players: object) -> Rules:
    for seating in rules.seatings:
        given = zip((players, sides), seating, strict=False)
        if all(want is None or spell(want) == str(have) for want, have in given):
            if seating == (rules.players, rules.sides, rules.horses):
                return rules
            return replace(rules, players=seating[0], sides=seating[1], horses=seating[2])
    if sides is None or players is None:
        column = 0 if sides is None else 1
        raise YutError(
            "bad-seating",
            N_("In {rules}, the number of players can be {choices}, not {given}.")
            if sides is None
            else N_("In {rules}, the number of sides can be {choices}, not {given}."),
            rules=rules.name,
            choices=_listed(seating[column] for seating in rules.seatings),
            given=quote(players if sides is None else sides),
        )
    raise YutError(
        "bad-seating",
        N_("In {rules}, {players} players cannot make {sides} sides. Give only one of the two."),
        rules=rules.name,
        players=quote(players),
        sides=quote(sides),
    )


def _option(rules: Rules, name: str, given: object) -> tuple[str, Value]:
    option = tidy(name).replace("-", "_")
    if option not in rules.options:
        # Stating a rule as it already stands changes nothing.
        if option in CHOICES and spell(given) == spell(getattr(rules, option)):
            return option, getattr(rules, option)
        raise YutError(
            "unknown-option",
            N_("There is no option {option} in {rules}. It has: {choices}."),
            option=quote(name),
            rules=rules.name,
            choices=_listed(("sides", "players", *rules.options)),
        )
    text = spell(given)
    for value in values_of(rules, option):
        if spell(value) == (_SWITCHES.get(text, text) if isinstance(value, bool) else text):
            return option, value
    if option in SQUARES:
        raise _bad_square(rules, option, given)
    raise bad_option(option, given, CHOICES[option])


def bad_option(option: str, given: object, choices: Iterable[object]) -> YutError:
    return YutError(
        "bad-option",
        N_("The option {option} cannot be {given}. Choose from: {choices}."),
        option=option,
        given=quote(given),
        choices=_listed(choices),
    )


def _bad_square(rules: Rules, square: str, given: object) -> YutError:
    if spell(given) in map(str, rules.track.stations):
        return YutError(
            "square-on-corner",
            N_("The square “{square}” cannot be on {given}, a corner or the centre. Move it."),
            square=square,
            given=quote(given),
        )
    return YutError(
        "bad-option",
        N_(
            "The square “{square}” cannot be on {given}."
            " Give a station from 1 to {last}, or “none”."
        ),
        last=rules.track.stations[-1],
        square=square,
        given=quote(given),
    )


def _check_squares(rules: Rules) -> None:
    stations = [at for square in SQUARES if (at := getattr(rules, square)) is not None]
    if len(set(stations)) < len(stations):
        raise YutError(
            "shared-square", N_("Two squares cannot be on one station. Move one of them.")
        )


def on_board(rules: Rules, options: Mapping[str, object]) -> Rules:
    """On the board that the option `corners` names, if it is given."""
    for name, given in options.items():
        if tidy(name) == "corners" and (corners := _option(rules, name, given)[1]) != rules.corners:
            rules = replace(rules, track=BOARDS[int(str(corners))])
    return rules


def make_rules(name: object, options: Mapping[str, object]) -> Rules:
    """The named rule set with `sides`, `players` and house rules set, from values or text."""
    # Years of saves ask for the same few tables thousands of times.
    if all(type(given) is int for given in options.values()):
        return _with_numbers(rule_set(name), tuple(options.items()))
    return _with_options(rule_set(name), options)


@lru_cache(maxsize=32)
def _with_numbers(rules: Rules, options: tuple[tuple[str, object], ...]) -> Rules:
    return _with_options(rules, dict(options))


def _with_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    rules = _seat(rules, options.get("sides"), options.get("players"))
    # The board comes first, as it says where squares can be.
    rules = on_board(rules, options)
    house: dict[str, Any] = dict(
        _option(rules, option, given)
        for option, given in options.items()
        if option not in ("sides", "players")
    )
    house.pop("corners", None)
    rules = replace(rules, **house) if house else rules
    _check_squares(rules)
    return rules


def house_rules(rules: Rules) -> dict[str, Value]:
    """The options in which these rules differ from their rule set."""
    usual = RULE_SETS[rules.name]
    return {
        option: getattr(rules, option)
        for option in rules.options
        if getattr(rules, option) != getattr(usual, option)
    }

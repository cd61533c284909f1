"""The house rules in words."""

from typing import NamedTuple

from yut.core.i18n import N_, _
from yut.core.sticks import Result
from yut.race.board import SQUARE
from yut.race.options import spell
from yut.race.rules import RULE_SETS, Rules

# Each option's name, and the name of each value as `spell` writes it.
_WORDS = {
    "corners": (
        N_("Board"),
        {"4": N_("Square"), "5": N_("Five corners"), "6": N_("Six corners")},
    ),
    "horses": (N_("Horses a side"), {"2": "2", "3": "3", "4": "4", "5": "5"}),
    "mark": (
        N_("The mark on the stick"),
        {"back": N_("Back-do"), "seoul": N_("Seoul"), "busan": N_("Busan")},
    ),
    "back_do": (N_("Back-do"), {"yes": N_("In play"), "no": N_("Not in play")}),
    "back_from_1": (
        N_("Back-do from the first station"),
        {"0": N_("To the last"), "waiting": N_("To waiting"), "home": N_("Straight home")},
    ),
    "back_from_0": (
        N_("A second Back-do, from the last station"),
        {"home": N_("Straight home"), "1": N_("To the first"), "19": N_("One more back")},
    ),
    "back_enters": (
        N_("Back-do with no horse on the board"),
        {"no": N_("Is lost"), "1": N_("Enters on the first"), "19": N_("Enters near home")},
    ),
    "finish": (
        N_("Going home"),
        {
            "pass": N_("Pass the last station"),
            "touch": N_("Just touch it"),
            "exact": N_("Exact throw"),
        },
    ),
    "shortcuts": (N_("Shortcuts"), {"forced": N_("Always taken"), "optional": N_("Your choice")}),
    "catch_throws": (N_("After a catch"), {"yes": N_("Throw again"), "no": N_("No extra throw")}),
    "yut_catch_throws": (
        N_("A catch with Yut or Mo"),
        {"yes": N_("Throws again too"), "no": N_("No second throw")},
    ),
    "sticks": (N_("Sticks"), {"fair": N_("Even odds"), "wooden": N_("Wooden: 60% flat")}),
    "nak": (N_("Nak: a stick off the mat"), {"no": N_("Never"), "yes": N_("One throw in 20")}),
    "dice": (N_("Throw with"), {"no": N_("Sticks"), "yes": N_("Four dice")}),
}

_LINES = {
    "corners": N_(
        "More corners mean a longer way round but more shortcuts, so games last about as long."
    ),
    "mark": N_(
        "When the marked stick alone lands flat, Seoul puts a waiting horse on the centre, and"
        " Busan on the first corner. With none waiting, they move one step."
    ),
    "horses": N_("How many horses each side must bring home. Fewer make a shorter game."),
    "back_do": N_("When the marked stick alone lands flat, a horse moves one step back."),
    "back_from_1": N_("Where a horse goes when it backs off the first station."),
    "finish": N_("What a horse must do at the start corner, the last station, to go home."),
    "shortcuts": N_("Whether a horse that stops where a shortcut begins must take it."),
    "yut_catch_throws": N_("Yut and Mo earn a throw already. Does a catch with one earn another?"),
    "sticks": N_("Real sticks land flat more often than not: more Yut, and less Mo."),
    "nak": N_("Now and then a stick leaves the mat, and that throw is wasted."),
    "dice": N_("Four dice can stand in for the sticks: count the odd faces."),
    "catch_throws": N_("Whether catching a rival's horse earns another throw."),
    "back_from_0": N_("A horse backed from the first station to the last. Where does it go next?"),
    "back_enters": N_("It can enter a horse on the first station, or the one before the last."),
}


class SquareWords(NamedTuple):
    name: str
    effect: str


_SQUARES = {
    "pond": (N_("Pond"), N_("Splash! Horses that stop here go back to waiting.")),
    "foal": (N_("Foal"), N_("Stop here, and one of your waiting horses joins you.")),
    "again": (N_("Once more"), N_("Stop here, and throw again.")),
    "leap": (N_("Leap"), N_("Horses that stop here leap to the centre.")),
}


def square_words(square: str) -> SquareWords:
    """A rule set's own square, from its landing hook, goes by its id."""
    if square not in _SQUARES:
        return SquareWords(square.replace("-", " ").capitalize(), "")
    return SquareWords(*map(_, _SQUARES[square]))


def option_line(option: str) -> str:
    """What an option or a square means, in one line."""
    return _(_LINES[option]) if option in _LINES else square_words(option).effect


def option_words(option: str) -> tuple[str, dict[str, str]]:
    name, values = _WORDS[option]
    return _(name), {value: _(words) for value, words in values.items()}


def mark_line(rules: Rules) -> str:
    """What 서울 or 부산 does, in a game that has it."""
    if not rules.marked.flies:
        return ""
    if rules.marked is Result.SEOUL:
        return _(
            "The marked stick alone is Seoul: a waiting horse goes straight to the centre."
            " With none waiting, move one step."
        )
    return _(
        "The marked stick alone is Busan: a waiting horse goes straight to the first corner."
        " With none waiting, move one step."
    )


def options_that_apply(rules: Rules) -> list[str]:
    """Those that make a difference, given the others. Squares are placed, so they are not here."""
    backs_onto_0 = rules.backs and rules.back_from_1 == "0" and rules.finish != "touch"
    matters = {
        "back_do": not rules.marked.flies,
        "back_from_1": rules.backs,
        "back_from_0": backs_onto_0,
        "back_enters": rules.backs,
        "yut_catch_throws": rules.catch_throws,
    }
    # Each stands after the option that it depends on.
    offered = (option for option in _WORDS if option in rules.options)
    return [option for option in offered if matters.get(option, True)]


def rules_in_force(rules: Rules) -> list[tuple[str, str]]:
    """Each option's name and value, then each square's name and effect."""
    unsaid = {"corners": rules.corners == len(SQUARE.corners), "mark": not rules.marked.flies}
    said = (option for option in options_that_apply(rules) if not unsaid.get(option))
    worded = ((option, *option_words(option)) for option in said)
    chosen = [(name, values[spell(getattr(rules, option))]) for option, name, values in worded]
    squares = dict.fromkeys(landing.square for landing in rules.landings.values())
    return [*chosen, *map(square_words, squares)]


def unusual_rules(rules: Rules) -> list[tuple[str, str]]:
    """Those in force that its rule set does not usually have."""
    usual = rules_in_force(RULE_SETS[rules.name])
    return [rule for rule in rules_in_force(rules) if rule not in usual]

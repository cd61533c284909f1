"""The house rules in words."""

from yut.core.i18n import N_, _
from yut.race.options import spell
from yut.race.rules import Rules

# Each option's name, and the name of each value as `spell` writes it.
_WORDS = {
    "horses": (N_("Horses a side"), {"2": "2", "3": "3", "4": "4", "5": "5"}),
    "back_do": (N_("Back-do"), {"yes": N_("In play"), "no": N_("Not in play")}),
    "back_from_1": (
        N_("Back-do from the first station"),
        {"0": N_("To the last"), "waiting": N_("To waiting"), "home": N_("Straight home")},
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
    "yut_catch_throws": (
        N_("A catch with yut or mo"),
        {"yes": N_("Throws again too"), "no": N_("No second throw")},
    ),
    "sticks": (N_("Sticks"), {"fair": N_("Even odds"), "wooden": N_("Wooden: 60% flat")}),
    "nak": (N_("Nak: a stick off the mat"), {"no": N_("Never"), "yes": N_("One throw in 20")}),
    "dice": (N_("Throw with"), {"no": N_("Sticks"), "yes": N_("Four dice")}),
}


def option_words(option: str) -> tuple[str, dict[str, str]]:
    name, values = _WORDS[option]
    return _(name), {value: _(words) for value, words in values.items()}


def options_that_apply(rules: Rules) -> list[str]:
    return [option for option in rules.options if rules.back_do or option != "back_from_1"]


def rules_in_force(rules: Rules) -> list[tuple[str, str]]:
    worded = ((option, *option_words(option)) for option in options_that_apply(rules))
    return [(name, values[spell(getattr(rules, option))]) for option, name, values in worded]

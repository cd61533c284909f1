"""The rule sets side by side, and the house rules, read from the engine's own values."""

from typing import NamedTuple

from tools.pages.words import Words
from yut.race.options import CHOICES, spell
from yut.race.rules import FAMILY, RULE_SETS, Rules
from yut.ui.house_rules import option_line, options_that_apply


class HouseRule(NamedTuple):
    name: str
    usual: str
    others: list[str]
    meaning: str


def comparison(words: Words) -> list[list[str]]:
    """A row for each rule: its name, then what each rule set makes of it."""
    columns = [_describe(rules, words) for rules in RULE_SETS.values()]
    return [
        [words["rules"][rule]["name"], *(column[rule] for column in columns)] for rule in columns[0]
    ]


def house_rules(words: Words) -> list[HouseRule]:
    found = []
    for option in options_that_apply(FAMILY):
        usual = getattr(FAMILY, option)
        others = [_value(words, option, value) for value in CHOICES[option] if value != usual]
        name = words["rules"][option]["name"]
        found.append(HouseRule(name, _value(words, option, usual), others, option_line(option)))
    return found


def _value(words: Words, rule: str, value: object) -> str:
    return str(value if type(value) is int else words["rules"][rule][spell(value)])


def _describe(rules: Rules, words: Words) -> dict[str, str]:
    def plain(rule: str) -> dict[str, str]:
        return {rule: _value(words, rule, getattr(rules, rule))}

    def say(rule: str, key: str, **values: object) -> dict[str, str]:
        return {rule: _value(words, rule, key).format(**values)}

    seatings = (
        _value(words, "seatings", "alone" if players == sides else "pairs").format(
            players=players, sides=sides, horses=horses
        )
        for players, sides, horses in rules.seatings
    )
    forks = (_value(words, "shortcut_stations", str(at)) for at in rules.track.shortcuts)
    whole = rules.riders is None
    return {
        **plain("board"),
        "seatings": "<br>".join(seatings),
        **plain("who_starts"),
        **plain("back_do"),
        **say("back_from_1", rules.back_from_1 if rules.back_do else "never"),
        **plain("shortcuts"),
        "shortcut_stations": ", ".join(forks).capitalize(),
        **say("riders", "whole" if whole else "split", most=rules.riders),
        **plain("catch_throws"),
        **plain("finish"),
        **say("stop_on_0", spell(rules.stop_on_0)),
        **say("drafts", spell(bool(rules.drafts))),
    }

"""Every figure that a page may state: worked out here, or read from a benchmark's results."""

import json
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from tools import ROOT, tables
from tools.bench import daily_year, relatives, sage_strength
from tools.build.cache import cached
from tools.pages import tips
from tools.solver import GRADED
from yut.core import chance, sticks
from yut.core.i18n import format_number
from yut.daily import odds, rules
from yut.play.lineups import LINEUPS
from yut.race.augments import AUGMENTS
from yut.race.board import SQUARE, WAIT
from yut.race.odds import NAK_ONE_IN
from yut.race.rules import RULE_SETS
from yut.ui.house_rules import square_words
from yut.ui.html import Html, el


def percent(share: float | Fraction, places: int = 0) -> str:
    return format_number(float(share), f".{places}%")


def bar(share: float | Fraction, places: int = 0) -> Html:
    return el("span.share-bar", percent(share, places), style=f"--share:{float(share):.0%}")


FORMATS: dict[str, Callable[..., object]] = {
    "percent": percent,
    "bar": bar,
    "points": lambda share: format_number(100 * float(share), ".1f"),
    "decimal": lambda number, places: format_number(float(number), f".{places}f"),
    "thousands": lambda number: format_number(number, ","),
    "one_in": lambda share: round(1 / share),
}


def first_bank(stage: int, bonus: int) -> int:
    """The least run total that is worth banking on a stage's first turn."""
    # One charm of the whole bonus stands for any that add up to it.
    held: Any = (bonus,)
    for stacked in range(1, rules.GOALS[stage - 1]):
        chances = odds.action_chances(rules.State(stage, stacked=stacked, charms=held))
        if chances["bank"] >= chances["throw"]:
            return stacked
    return rules.GOALS[stage - 1]


def all_or_nothing(stage: int, bonus: int) -> float:
    """The chance to clear a stage by never banking short of its goal."""
    return 1 - (1 - odds.stack_chance(rules.GOALS[stage - 1] - bonus)) ** rules.TURNS


def _read(results: Path) -> Any:
    return json.loads(results.read_text(encoding="utf-8"))


def _verdicts() -> dict[str, tips.Verdict]:
    inputs = [GRADED, Path(tips.__file__), *sorted(ROOT.glob("yut/race/*.py"))]
    saved = cached("Testing the board tips", inputs, lambda: json.dumps(tips.verdicts()).encode())
    return {name: tips.Verdict(*verdict) for name, verdict in _read(saved).items()}


@cache
def facts() -> dict[str, object]:
    """By the names that the pages use."""
    return {
        "Result": sticks.Result,
        "throw_odds": sticks.odds,
        "wooden": sticks.WOODEN / 256,
        "fair_limit": sticks.FAIR,
        "nak_one_in": NAK_ONE_IN,
        "draw_text": chance.draw_text,
        "draw_bytes": chance.draw,
        "throw_of": lambda seed, n: sticks.read_sticks(sticks.throw_sticks(seed, n)),
        "board": SQUARE,
        "WAIT": WAIT,
        "square": square_words,
        "rule_sets": RULE_SETS,
        "augments": list(AUGMENTS.values()),
        "daily": rules,
        "odds": odds,
        "first_bank": first_bank,
        "all_or_nothing": all_or_nothing,
        "year": _read(daily_year.RESULTS),
        "lineups": LINEUPS,
        "tables": tables,
        "matches": _read(relatives.RESULTS),
        "sage": _read(sage_strength.RESULTS)["matches"],
        "tips": _verdicts(),
        "graded": len(tips.graded()),
        "tolerance": tips.TOLERANCE,
    }

"""The tables of docs/package/sage.md, written from the results that the benchmarks have saved.

Each stands between `<!-- name -->` and `<!-- end -->`. `python3 -m tools.bench.sage_pages` renews
them, and so does each benchmark.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tools import ROOT
from tools.bench.results import paragraph
from yut.race.augments import AUGMENTS
from yut.race.rules import RULE_SETS

PAGE = ROOT / "docs/package/sage.md"
GRADED = Path(__file__).with_name("sage.json")
STRENGTH = Path(__file__).with_name("sage_strength.json")
_EVEN = 0.5


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _table(columns: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (columns, *rows)]
    return "\n".join([lines[0], "|---" * len(columns) + "|", *lines[1:]])


def _rate(row: dict[str, float]) -> str:
    return f"{row['rate']:.1%} ± {50 * (row['high'] - row['low']):.1f}"


def _span(figures: list[float], spec: str) -> str:
    return f"{min(figures):{spec}} to {max(figures):{spec}}"


def graded() -> str:
    sets = _read(GRADED)
    columns = [
        f"{each['name']}, {'' if each['back_do'] else 'no '}back-do, "
        f"{'fresh' if each['fresh'] else 'used in tuning'}"
        for each in sets
    ]
    players = {name: [each["players"][name] for each in sets] for name in sets[0]["players"]}
    given_up = "{gives_up:.3f} ({blunders:.2%})"
    rows = [[name.title(), *map(given_up.format_map, row)] for name, row in players.items()]
    rows.append(["Sage's chances are off by", *(f"{row['off_by']:.2f}" for row in players["sage"])])
    errors = {name: max(each["standard_error"] for each in row) for name, row in players.items()}
    error = (
        f"Standard errors are at most {errors['sage']:.3f} for Sage, {errors['grandma']:.3f} for"
        f" Grandma and {max(errors.values()):.3f} for anyone."
    )
    return f"{_table(['', *columns], rows)}\n\n{error}"


def matches() -> str:
    """A row for each match by the usual rules, and a sentence for the rest."""
    rows = []
    housed: dict[int, list[float]] = {}
    for name, row in sorted(_read(STRENGTH)["matches"].items(), key=lambda m: m[1]["sides"]):
        if re.sub(r", \w+ sides$", "", name) in RULE_SETS:
            rows.append([name, f"{row['games']:,}", _rate(row)])
        else:
            housed.setdefault(row["sides"], []).append(row["rate"])
    spans = (f"{_span(rates, '.1%')} with {sides} sides" for sides, rates in housed.items())
    rest = (
        f"In {sum(map(len, housed.values()))} more matches, under house rules and on bigger boards,"
        f" Sage wins {', and '.join(spans)}."
    )
    return f"{_table(['rules', 'games', 'Sage wins'], rows)}\n\n{paragraph(rest)}"


def augments() -> str:
    """A row for each augment whose interval leaves out 50%, and a sentence for the rest."""
    rows, even = [], []
    for name, row in _read(STRENGTH)["augments"].items():
        if row["low"] <= _EVEN <= row["high"]:
            even.append(row["rate"])
        else:
            rows.append([AUGMENTS[name].name, _rate(row), f"{row['sage_takes']:.0%}"])
    table = _table(["augment", "its side wins", "Sage takes it when offered"], rows)
    rest = f"The other {len(even)} win {_span(even, '.1%')}, which cannot be told from even."
    return f"{table}\n\n{rest}"


def page() -> str:
    tables = {table.__name__: table for table in (graded, matches, augments)}
    return re.sub(
        r"(?s)<!-- (\w+) -->.*?<!-- end -->",
        lambda old: f"<!-- {old[1]} -->\n{tables[old[1]]()}\n<!-- end -->",
        PAGE.read_text(encoding="utf-8"),
    )


def write() -> None:
    PAGE.write_text(page(), encoding="utf-8")


if __name__ == "__main__":
    write()

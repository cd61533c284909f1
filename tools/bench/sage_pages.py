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
from tools.train.recipes import RECIPES
from yut.ai.sage.weights import path_of
from yut.race.augments import AUGMENTS
from yut.race.hooks import Slot

PAGE = ROOT / "docs/package/sage.md"
GRADED = Path(__file__).with_name("sage.json")
STRENGTH = Path(__file__).with_name("sage_strength.json")


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _table(columns: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (columns, *rows)]
    return "\n".join([lines[0], "|---" * len(columns) + "|", *lines[1:]])


def _rate(row: dict[str, float]) -> tuple[str, str]:
    return f"{row['rate']:.1%}", f"{row['low']:.1%} to {row['high']:.1%}"


def graded() -> str:
    sets = _read(GRADED)
    columns = [
        f"{each['name']}, {'' if each['back_do'] else 'no '}back-do, "
        f"{'fresh' if each['fresh'] else 'used in tuning'}"
        for each in sets
    ]
    players = {name: [each["players"][name] for each in sets] for name in sets[0]["players"]}
    given_up = "{gives_up:.3f} ± {standard_error:.3f} ({blunders:.2%})"
    rows = [[name.title(), *map(given_up.format_map, row)] for name, row in players.items()]
    rows.append(["Sage's chances are off by", *(f"{row['off_by']:.2f}" for row in players["sage"])])
    return _table(["", *columns], rows)


def matches() -> str:
    rows = (
        [name, f"{row['games']:,}", *_rate(row), f"{1 / row['sides']:.0%}"]
        for name, row in sorted(_read(STRENGTH)["matches"].items(), key=lambda m: m[1]["sides"])
    )
    return _table(["rules", "games", "Sage wins", "95% interval", "even share"], rows)


def augments() -> str:
    rows = []
    for name, row in _read(STRENGTH)["augments"].items():
        about = Slot(AUGMENTS[name].slot).name.lower(), AUGMENTS[name].name
        rows.append([*about, row["picked"], *_rate(row), f"{row['sage_takes']:.0%}"])
    return _table(["slot", "augment", "picked", "wins", "95% interval", "Sage takes"], rows)


def networks() -> str:
    rows = []
    for name, recipe in RECIPES.items():
        size = (ROOT / "yut" / path_of(name)).stat().st_size
        rows.append([f"`{name}.bin`", recipe.width, f"{recipe.turns:,}", f"{size / 1000:.0f}"])
    return _table(["file", "first layer", "turns of self-play", "KB"], rows)


def page() -> str:
    tables = {table.__name__: table for table in (graded, matches, augments, networks)}
    return re.sub(
        r"(?s)<!-- (\w+) -->.*?<!-- end -->",
        lambda old: f"<!-- {old[1]} -->\n{tables[old[1]]()}\n<!-- end -->",
        PAGE.read_text(encoding="utf-8"),
    )


def write() -> None:
    PAGE.write_text(page(), encoding="utf-8")


if __name__ == "__main__":
    write()

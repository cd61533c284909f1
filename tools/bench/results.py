"""What the benchmarks measured: one JSON file each, and the speed page written from them."""

import json
import os
import platform
import re
import textwrap
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mode

from tools import ROOT

RESULTS = Path(__file__).with_name("results")
PAGE = ROOT / "docs/code/speed.md"
_RESULTS_LINK = "../../tools/bench/results"
# The columns of a comparison with another build, which is printed and not kept.
BESIDE = ["", "This site", "The other", "Ratio"]
_OPENING = """`python3 build.py bench NAME` runs one benchmark and rewrites this page, so do not
edit it by hand. Use an idle machine, and compare a time only with others from the same run. Unless
a section names another machine, it was measured on {machine}."""
_DETAILS = "These benchmarks print more tables, and keep each with its method in their results."
# The page's sections, in order. A benchmark that is not here comes last, under its own name.
_HEADINGS = {
    "startup": "Start-up",
    "table": "Taps at the table",
    "pace": "Watching others play",
    "contest": "A contest's desk",
    "daily": "Daily",
    "sage": "Sage's decisions",
    "review": "Reviewing a game",
    "save_sizes": "Ten years of saves",
    "saves": "Starting with full saves",
    "backup": "Backups",
    "engine": "The engine",
    "env": "The environment",
    "call": "A game on a call",
    "helper": "The helper",
    "today": "Today's table",
    "road": "The road",
}


@dataclass(frozen=True)
class Table:
    title: str
    method: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    # Printed and kept, but the page only links to it. Never set it on a table that misses a target.
    detail: bool = False

    def grid(self) -> str:
        width = len(self.columns)
        rows = [[*row, *[""] * (width - len(row))] for row in (self.columns, *self.rows)]
        lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
        lines.insert(1, "|---" * width + "|")
        return "\n".join(lines)

    def markdown(self) -> str:
        return "\n\n".join([f"### {self.title}", paragraph(self.method), self.grid()])


def report(benchmark: str, *tables: Table) -> None:
    """Print a benchmark's tables, and keep them in place of its last ones."""
    print(*(table.markdown() for table in tables), sep="\n\n")
    kept = {"machine": machine(), "tables": [asdict(table) for table in tables]}
    RESULTS.mkdir(exist_ok=True)
    text = json.dumps(kept, indent=1, ensure_ascii=False)
    (RESULTS / f"{benchmark}.json").write_text(text + "\n", encoding="utf-8")


def machine() -> str:
    cpus = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", cpus.read_text() if cpus.exists() else "")
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores of {processor}, with CPython {platform.python_version()}"


def page() -> str:
    found = {path.stem: json.loads(path.read_bytes()) for path in sorted(RESULTS.glob("*.json"))}
    usual = mode(kept["machine"] for kept in found.values())
    parts = ["# Speed and other measurements", paragraph(_OPENING.format(machine=usual))]
    details = []
    for name in sorted(found, key=lambda name: [*_HEADINGS, name].index(name)):
        tables, its_machine = [Table(**t) for t in found[name]["tables"]], found[name]["machine"]
        if shown := [table for table in tables if not table.detail]:
            source = f"`bench {name}`" + f", on {its_machine}" * (its_machine != usual)
            first, *others = shown
            parts += [f"## {_HEADINGS.get(name, name)}", f"{paragraph(first.method)}\n({source})"]
            parts += [first.grid(), *(table.markdown() for table in others)]
        if titles := [table.title for table in tables if table.detail]:
            details.append(f"- [`{name}`]({_RESULTS_LINK}/{name}.json): {'. '.join(titles)}.")
    if details:
        parts += ["## More tables", _DETAILS, "\n".join(details)]
    return "\n\n".join(parts) + "\n"


def write_page() -> None:
    PAGE.write_text(page(), encoding="utf-8")


def paragraph(text: str) -> str:
    return textwrap.fill(" ".join(text.split()), 100, break_on_hyphens=False)

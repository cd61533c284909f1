"""What the benchmarks measured: one JSON file each, and the speed page written from them."""

import json
import os
import platform
import re
import textwrap
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from tools import ROOT

RESULTS = Path(__file__).with_name("results")
PAGE = ROOT / "docs/code/speed.md"
# The columns of a comparison with another build, which is printed and not kept.
BESIDE = ["", "This site", "The other", "Ratio"]
_OPENING = """# Speed

`python3 build.py bench` writes this page from `tools/bench/results/`, so do not edit it. Run the
benchmarks on an idle machine, and compare a figure only with those of the same run."""


@dataclass(frozen=True)
class Table:
    title: str
    method: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]

    def markdown(self) -> str:
        width = len(self.columns)
        rows = [[*row, *[""] * (width - len(row))] for row in (self.columns, *self.rows)]
        lines = [f"| {' | '.join(map(str, row))} |" for row in rows]
        lines.insert(1, "|---" * width + "|")
        return "\n\n".join([f"### {self.title}", _paragraph(self.method), "\n".join(lines)])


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
    parts = [_OPENING]
    for path in sorted(RESULTS.glob("*.json")):
        kept = json.loads(path.read_text(encoding="utf-8"))
        command = f"`python3 build.py bench {path.stem}`, on {kept['machine']}."
        parts += [f"## {path.stem}", _paragraph(command)]
        parts += [Table(**table).markdown() for table in kept["tables"]]
    return "\n\n".join(parts) + "\n"


def write_page() -> None:
    PAGE.write_text(page(), encoding="utf-8")


def _paragraph(text: str) -> str:
    return textwrap.fill(" ".join(text.split()), 100, break_on_hyphens=False)

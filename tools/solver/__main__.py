"""Solve the two-sided family game without back-do, and grade positions from the table."""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.solver import build


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.solver", description=__doc__)
    parser.add_argument("--horses", type=int, choices=(1, 2, 3, 4), default=4)
    parser.add_argument("table", help="the file that solve writes and the others read")
    parser.add_argument(
        "command",
        nargs="+",
        help="solve | grade < POSITIONS | starts | positions COUNT SEED | match GAMES",
    )
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        program = build(given.horses, Path(folder))
        return subprocess.run([program, given.table, *given.command], check=False).returncode


if __name__ == "__main__":
    raise SystemExit(main())

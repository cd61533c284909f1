"""Solve the two-sided family game, and grade positions from the table."""

import argparse
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.solver import build
from tools.solver.check import differences
from yut.race.board import BOARDS

CHECKED = 300


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.solver", description=__doc__)
    parser.add_argument("--horses", type=int, choices=(1, 2, 3, 4), default=4)
    parser.add_argument("--back-do", action="store_true", help="for up to three horses")
    parser.add_argument("--corners", type=int, choices=BOARDS, default=4)
    parser.add_argument("table", help="the file that solve writes and the others read")
    parser.add_argument(
        "command",
        nargs="+",
        help="solve | grade < POSITIONS | starts | positions COUNT SEED | match GAMES | check",
    )
    given = parser.parse_args()
    if given.back_do and given.horses > 3:
        parser.error("four horses with back-do would need over 60 GB of memory")
    if given.corners > 4 and given.horses > 3 - given.back_do:
        parser.error("a bigger board is solved for two horses with back-do, or three without")
    with TemporaryDirectory() as folder:
        program = build(given.horses, given.back_do, Path(folder), corners=given.corners)
        if given.command == ["check"]:
            found = differences([program, given.table], given.back_do, CHECKED, 1, given.corners)
            for what, each in zip(("starts of turns", "graded moves"), found, strict=True):
                print(f"{len(each)} {what}: at most {100 * max(each):.4f} points from the engine")
            return 0
        return subprocess.run([program, given.table, *given.command], check=False).returncode


if __name__ == "__main__":
    raise SystemExit(main())

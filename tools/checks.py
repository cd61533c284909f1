"""Everything that `build.py test` runs."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import ROOT, machine
from tools.build import setup, site

_NEEDS = {"unit": [machine.COMPILER], "e2e": machine.BROWSERS}


def _commands() -> dict[str, list[list[str | Path]]]:
    tool = Path(sys.executable).with_name
    pytest: list[str | Path] = [tool("pytest"), "-q", "--dist", "worksteal", "--durations", "5"]
    return {
        "lint": [
            [tool("ruff"), "check"],
            [tool("ruff"), "format", "--check"],
            [tool("lint-imports")],
            [Path(setup.node()), "node_modules/eslint/bin/eslint.js"],
        ],
        "types": [[tool("mypy")]],
        "unit": [[*pytest, "-n", "2"]],
        # A browser test spends part of its time waiting, so three keep two cores busy.
        "e2e": [[*pytest, "-n", "3", "e2e"]],
    }


def run(names: list[str]) -> None:
    """Run the named checks, or all. One that fails does not hide the others."""
    checks = _commands()
    if unknown := [name for name in names if name not in checks]:
        sys.exit(f"There is no check “{unknown[0]}”. Choose from: {', '.join(checks)}.")
    names = names or list(checks)
    with ThreadPoolExecutor() as meanwhile:
        needs = [need for name in names for need in _NEEDS.get(name, ())]
        provided = meanwhile.submit(machine.provide, needs)
        setup.install_node_modules()
        if "lint" in names:
            checks["lint"].append([Path(machine.actionlint())])
        if "e2e" in names:
            site.build()
        provided.result()
    failed = []
    for name in names:
        for command in checks[name]:
            label = " ".join(part.name if isinstance(part, Path) else part for part in command)
            setup.say(label)
            start = time.monotonic()
            if subprocess.call(command, cwd=ROOT):
                failed.append(label)
            setup.say(f"took {time.monotonic() - start:.0f} s")
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")
    setup.say("All checks passed")

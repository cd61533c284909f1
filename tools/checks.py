"""Everything that `build.py test` runs."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import ROOT, machine
from tools.build import setup, site

Command = list[str | Path]

_NEEDS = {"unit": [machine.COMPILER], "e2e": machine.BROWSERS}
_LOWEST_PRIORITY = ["nice", "-n", "19"] if shutil.which("nice") else []


def _commands() -> dict[str, list[Command]]:
    tool = Path(sys.executable).with_name
    pytest: Command = [tool("pytest"), "-q", "--durations", "5"]
    return {
        "lint": [
            [tool("ruff"), "check"],
            [tool("ruff"), "format", "--check"],
            [tool("lint-imports")],
            [Path(setup.node()), "node_modules/eslint/bin/eslint.js"],
        ],
        "types": [[tool("mypy")]],
        "unit": [[*pytest, "-n", "2", "--dist", "worksteal"]],
        # A browser test spends part of its time waiting, so three keep two cores busy.
        "e2e": [[*pytest, "-n", "3", "--dist", "loadgroup", "--no-loadscope-reorder", "e2e"]],
    }


def _failures(commands: list[Command], *, in_background: bool) -> list[str]:
    """Run each in turn. One in the background takes only idle time, and reports when it ends."""
    failed = []
    for command in commands:
        label = " ".join(part.name if isinstance(part, Path) else part for part in command)
        start = time.monotonic()
        if in_background:
            command = [*_LOWEST_PRIORITY, *command]
        else:
            setup.say(label)
        output = subprocess.PIPE if in_background else None
        done = subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT)
        if done.stdout:
            print("\n" + done.stdout.decode(errors="replace"), end="", flush=True)
        setup.say(f"{label} took {time.monotonic() - start:.0f} s")
        if done.returncode:
            failed.append(label)
    return failed


def run(names: list[str]) -> None:
    """Run the named checks, or all. One that fails does not hide the others."""
    checks = _commands()
    if unknown := [name for name in names if name not in checks]:
        sys.exit(f"There is no check “{unknown[0]}”. Choose from: {', '.join(checks)}.")
    names = names or list(checks)
    with ThreadPoolExecutor() as meanwhile:
        needs = [need for name in names for need in _NEEDS.get(name, ())]
        provided = meanwhile.submit(machine.provide, needs)

        def all_but_e2e() -> list[str]:
            if "lint" in names:
                checks["lint"].append([Path(machine.actionlint())])
            provided.result()
            commands = [command for name in names if name != "e2e" for command in checks[name]]
            return _failures(commands, in_background="e2e" in names)

        if "e2e" in names:
            # The rest fill the time that the build and the browsers leave idle.
            others = meanwhile.submit(all_but_e2e)
            site.build()
            provided.result()
            failed = _failures(checks["e2e"], in_background=False) + others.result()
        else:
            failed = all_but_e2e()
    if failed:
        sys.exit(f"Failed: {'; '.join(failed)}")
    setup.say("All checks passed")

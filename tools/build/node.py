"""Run JavaScript, and Python under Pyodide, in Node."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.build import setup

HERE = Path(__file__).parent


def run_script(name: str, job: object) -> bytes:
    """Give `job` as JSON to a script of this folder, and return what it writes."""
    setup.install_node_modules()
    done = subprocess.run(
        [setup.node(), HERE / name], input=json.dumps(job).encode(), capture_output=True, cwd=ROOT
    )
    if done.returncode:
        raise RuntimeError(f"{name} failed:\n{done.stderr.decode(errors='replace')[-4000:]}")
    return done.stdout


def run_python(
    code: str,
    *,
    stdlib: Path | None = None,
    mounts: Mapping[str, Path] | None = None,
    engine: Path | None = None,
) -> str:
    """Run `code` under Pyodide, where the checkout can be imported, and return what it prints.

    `engine` is a folder with other JavaScript and WebAssembly than the stock ones.
    """
    folders = {"/checkout": ROOT, **(mounts or {})}
    job = {
        "code": code,
        "stdlib": stdlib and str(stdlib),
        "engine": engine and str(engine),
        "mounts": {inside: str(folder.resolve()) for inside, folder in folders.items()},
    }
    return run_script("pyodide.mjs", job).decode()

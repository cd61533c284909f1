"""Install the locked Python and npm packages. Uses the standard library alone."""

import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import ROOT

VENV = ROOT / ".venv"
NODE_MODULES = ROOT / "node_modules"
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20


def say(step: str) -> None:
    print(f"· {step}", file=sys.stderr, flush=True)


def enter_environment(group: str) -> None:
    """Start this program again inside .venv, with `requirements/<group>.txt` installed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Python 3.11 or newer is needed: install it from https://www.python.org/.")
    node()
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    with ThreadPoolExecutor() as meanwhile:
        npm = meanwhile.submit(install_node_modules)
        _install_python_packages(python, group)
        npm.result()
    # A module is compiled when it is first imported, and must not be again by every process.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if Path(sys.prefix).resolve() != VENV.resolve():
        command = [str(python), *sys.argv]
        if os.name == "nt":
            sys.exit(subprocess.call(command))
        os.execv(python, command)


def _install_python_packages(python: Path, group: str) -> None:
    if not python.with_name("pip" + python.suffix).exists():
        say("Making a Python environment in .venv")
        _run([sys.executable, "-m", "venv", VENV], "On Debian or Ubuntu, install python3-venv.")
    lock = ROOT / "requirements" / f"{group}.txt"
    stamp = VENV / f".installed-{group}"
    if not _is_current(stamp, lock):
        say(f"Installing the Python packages of requirements/{lock.name}")
        pip: list[str | Path] = [python, "-m", "pip", "install", "--no-deps", "--no-compile"]
        _run([*pip, "-r", lock], "Check the connection.")
        stamp.write_text(_fingerprint(lock))


def node() -> str:
    """The path of Node, or an exit that says what to install."""
    found = shutil.which("node")
    advice = f"Node {OLDEST_NODE} or newer is needed to build the site"
    if found is None:
        sys.exit(f"{advice}: install it from https://nodejs.org/.")
    version = subprocess.check_output([found, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"{advice}, and this is {version}: install it from https://nodejs.org/.")
    return found


def install_node_modules() -> None:
    lock = ROOT / "package-lock.json"
    stamp = NODE_MODULES / ".installed"
    if _is_current(stamp, lock):
        return
    node()
    npm = shutil.which("npm") or sys.exit("npm is needed: install it from https://nodejs.org/.")
    say("Installing Pyodide, PyScript and the other npm packages")
    if NODE_MODULES.is_symlink():
        NODE_MODULES.unlink()  # npm would empty a folder that other checkouts share
    _run([npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"], "Check the connection.")
    stamp.write_text(_fingerprint(lock))


def _fingerprint(lock: Path) -> str:
    return hashlib.sha256(lock.read_bytes()).hexdigest()


def _is_current(stamp: Path, lock: Path) -> bool:
    return stamp.is_file() and stamp.read_text() == _fingerprint(lock)


def _run(command: list[str | Path], advice: str) -> None:
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"That step failed. {advice}")

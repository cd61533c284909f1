"""Benchmarks. Each is a module here with a `main()`, run by `build.py bench [NAME]`."""

import importlib
import sys
from pathlib import Path

from tools.bench import results

# These also have a `beside()`.
_COMPARABLE = ("startup", "table")


def names() -> list[str]:
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [path.stem for path in modules if "\ndef main(" in path.read_text(encoding="utf-8")]


def run(chosen: list[str]) -> None:
    known = names()
    if unknown := [name for name in chosen if name not in known]:
        sys.exit(f"There is no benchmark “{unknown[0]}”. Choose from: {', '.join(known)}.")
    print(results.machine())
    for name in chosen or known:
        print(f"\n## {name}", flush=True)
        importlib.import_module(f"{__name__}.{name}").main()
        results.write_page()


def compare(chosen: list[str], other: Path) -> None:
    """Time this checkout's site beside another built one. The speed page is left as it is."""
    # Not at the top: Pyodide imports this package too, and lacks what the build needs.
    from tools.build import site
    from tools.static_host import StaticHost

    if unknown := [name for name in chosen if name not in _COMPARABLE]:
        sys.exit(f"“{unknown[0]}” has no --beside. Choose from: {', '.join(_COMPARABLE)}.")
    if not (other / "index.html").is_file():
        sys.exit(f"{other} is not a built site: it has no index.html.")
    print(results.machine())
    with StaticHost(site.build()) as ours, StaticHost(other.resolve()) as theirs:
        for name in chosen or _COMPARABLE:
            table = importlib.import_module(f"{__name__}.{name}").beside(ours, theirs)
            print(f"\n{table.markdown()}", flush=True)

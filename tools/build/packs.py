"""Divide the Python into packs, so that a visit downloads only what its screen needs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from tools.build.imports import Imports, closure, lineage, module_of

# What every visit imports. Its packs have this name in `Plan.needs`.
START = "yut.browser.main"
# The standard library's modules that no import has been seen to reach, but a call might.
SPARE = "stdlib-spare"
# Large and seldom wanted. A feature that imports one is left out of the memory image.
_SELDOM = ("segno",)
# These look at the page as they are imported.
_NEED_A_PAGE = ("js", "polyscript", "_pyscript", "pyodide_js", "jsffi", "pyscript", "yut.browser")

# Imported by a computed name or by C, where no statement shows it. The codecs are small.
_WIDE = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
CODECS = [f"encodings.{name}" for name in ("ascii", "latin_1", "utf_8_sig", *_WIDE)]
HIDDEN_IMPORTS = ["_pylong", "_strptime", "encodings.unicode_escape"]

# The library reaches these only for its own command lines, networks, processes, debugging, or
# as stand-ins for C modules. They are still shipped if something is seen to import one.
UNWANTED = """
    _pydatetime _pyio _pyrepl argparse asyncio.windows_events asyncio.windows_utils bz2
    compression.zstd concurrent.futures.interpreter concurrent.futures.process ctypes difflib
    doctest email getopt gzip http importlib.metadata importlib.readers importlib.resources
    ipaddress lzma multiprocessing optparse pdb pickle plistlib py_compile pydoc
    pyodide._nodesock_transport pyodide.console pyodide.http rlcompleter ssl statistics tarfile
    tracemalloc unittest urllib.request webbrowser xml
""".split()  # noqa: SIM905 - one name a line would fill a screen

# The library tries these and does without. They could not work here, so they are never shipped.
_OPTIONAL = ("_ssl", "ssl", "bz2", "lzma", "compression.zstd")

# The names that each module imports.
Graph = Mapping[str, Collection[str]]


class Plan(NamedTuple):
    """The files of each pack, and the packs that each feature needs beyond those of `START`.

    A catalogue is a pack by itself, and is needed by its path.
    """

    packs: dict[str, list[str]]
    needs: dict[str, list[str]]


def usual(features: Sequence[str], named: Graph) -> list[str]:
    """The features that the memory image holds."""
    return [feature for feature in features if _reach([feature], named).isdisjoint(_SELDOM)]


def importable(features: Sequence[str], named: Graph) -> list[str]:
    """All that the game's import statements name, less what cannot be imported without a page."""
    reached = _reach([START, *features], _statements(named))
    return sorted(name for name in reached if not _within(name, _NEED_A_PAGE))


def divide(
    features: Sequence[str],
    named: Graph,
    seen: Graph,
    library: Mapping[str, Imports],
    booted: Iterable[str],
    files: Iterable[str],
) -> Plan:
    """Modules share a pack if the same features need them.

    `named` is what our import statements name, and `seen` what modules imported when they ran.
    """
    statements = _statements(named)
    graph = {name: {*statements.get(name, ()), *seen.get(name, ())} for name in {*named, *seen}}
    first = _reach([START, "yut.browser.image", *booted, *CODECS], graph)
    reached = {root: _reach([root], graph) - first for root in features}
    in_use = first.union(*(reached[feature] for feature in usual(features, named)))
    spare = closure([*in_use, *HIDDEN_IMPORTS], library, UNWANTED)

    packs, needs = defaultdict(list), {root: set[str]() for root in (START, SPARE, *reached)}
    for file in files:
        module = module_of(file)
        stem = "stdlib" if module in library else "yut"
        users = [root for root in reached if module in reached[root]]
        if _within(module, _OPTIONAL):
            continue
        if file.startswith("yut/locale/"):
            pack, users = file, [file]
            needs[file] = set()
        elif module in first:
            pack, users = stem, [START]
        elif module in spare and module not in in_use:
            pack, users = SPARE, [SPARE, *users]
        elif users:
            # A spare module may import this one too.
            users += [SPARE] if module in spare and stem == "stdlib" else []
            pack = " ".join(users)
        else:
            continue
        packs[pack].append(file)
        for user in users:
            needs[user].add(pack)
    return Plan(dict(packs), {root: sorted(wanted) for root, wanted in needs.items()})


def _statements(named: Graph) -> Graph:
    """A library's statements name much that we never make it import."""
    return {module: names for module, names in named.items() if not _within(module, _SELDOM)}


def _reach(roots: Iterable[str], graph: Graph) -> set[str]:
    reached: set[str] = set()
    waiting = list(roots)
    while waiting:
        for name in set(lineage(waiting.pop())) - reached:
            reached.add(name)
            waiting += graph.get(name, ())
    return reached


def _within(name: str, packages: Collection[str]) -> bool:
    return any(parent in packages for parent in lineage(name))

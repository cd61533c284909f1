"""Find what Python source imports, and all that follows from that."""

import ast
from collections.abc import Collection, Iterable, Iterator, Mapping

# A module's imports: each name, and whether loading the module always imports it.
Imports = Mapping[str, bool]


def imports_of(source: str | bytes, package: str) -> dict[str, bool]:
    """Every name that may be a module which `source` imports, inside functions too."""
    tree = ast.parse(source)
    always = {name for node in tree.body for name in _named(node, package)}
    return {name: name in always for node in ast.walk(tree) for name in _named(node, package)}


def _named(node: ast.AST, package: str) -> Iterator[str]:
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parents = package.rsplit(".", node.level - 1)[:1] if node.level else []
        module = ".".join([*parents, *filter(None, [node.module])])
        yield module
        yield from (f"{module}.{alias.name}" for alias in node.names)


def lineage(name: str) -> list[str]:
    """`a.b.c` gives `a`, `a.b` and `a.b.c`."""
    parts = name.split(".")
    return [".".join(parts[: end + 1]) for end in range(len(parts))]


def closure(
    roots: Iterable[str], library: Mapping[str, Imports], unwanted: Collection[str]
) -> set[str]:
    """The library's modules that `roots` can reach. Only a sure import brings in `unwanted`."""
    reached: set[str] = set()
    waiting = list(roots)
    while waiting:
        for module in lineage(waiting.pop()):
            if module in library and module not in reached:
                reached.add(module)
                waiting += [
                    name
                    for name, always in library[module].items()
                    if always or not any(parent in unwanted for parent in lineage(name))
                ]
    return reached

"""Turn source into archives of bytecode. Runs inside Pyodide, whose Python must read them.

Each job reads /job/in and writes /job/out. Compressing here too makes the bytes the same
whichever xz the building machine has.
"""

import _imp
import ast
import hashlib
import importlib.util
import io
import json
import lzma
import marshal
import os
import sys
import zipfile
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from tools.build import packs
from tools.build.imports import imports_of, module_of, package_of, traced
from tools.build.trimming import without_lines, without_signatures

IN, OUT, KEPT = Path("/job/in"), Path("/job/out"), Path("/kept")
STDLIB = "/lib/python{}{}.zip".format(*sys.version_info)
PACKAGES = Path("/lib/python{}.{}/site-packages".format(*sys.version_info))
_NEVER_CHECK_SOURCE = (0b01).to_bytes(4, "little")


def whole_stdlib(_booted: Iterable[str]) -> None:
    """Every module as bytecode, and imports.json, which says what each one imports."""
    files, modules = {}, {}
    with zipfile.ZipFile(STDLIB) as stock:
        for name in sorted(name for name in stock.namelist() if name.endswith(".py")):
            source = stock.read(name)
            # Pyodide reads its own docstrings as it starts.
            keep_docstrings = name.startswith("_pyodide/")
            tree = without_lines(ast.parse(source))
            files[name + "c"] = _bytecode(tree, name, 0 if keep_docstrings else 2)
            modules[module_of(name)] = imports_of(source, package_of(name))
    OUT.write_bytes(_zip({**files, "imports.json": json.dumps(modules).encode()}))


def archives(booted: Iterable[str]) -> None:
    """A zip of the packs, and needs.json: those that each feature needs, and what to preload."""
    ours, named = {}, {}
    with zipfile.ZipFile(IN) as sources:
        features = json.loads(sources.comment)
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                compiled = _kept(name.encode() + data, partial(_compile, data, name))
                named[module_of(name)], data = marshal.loads(compiled)
                name += "c"
            ours[name] = data
            (PACKAGES / name).parent.mkdir(parents=True, exist_ok=True)
            (PACKAGES / name).write_bytes(data)
    with zipfile.ZipFile(STDLIB) as whole:
        library = json.loads(whole.read("imports.json"))
        files = [name for name in whole.namelist() if name.endswith(".pyc")]
        stock = {name: whole.read(name) for name in files if not _is_built_in(module_of(name))}

    sys.path.remove("/checkout")
    importlib.invalidate_caches()
    seen = traced(packs.importable(features, named), keep=booted)
    plan = packs.divide(features, named, seen, library, booted, [*ours, *stock])
    contents = ours | stock
    packed = {
        name: _pack({file: contents[file] for file in sorted(files)})
        for name, files in plan.packs.items()
    }
    usual = packs.usual(features, named)
    preload = [name for name in packs.importable(usual, named) if name in sys.modules]
    summary = {"needs": plan.needs, "in_image": [packs.START, *usual], "preload": preload}
    OUT.write_bytes(_zip({**packed, "needs.json": json.dumps(summary).encode()}))


def _is_built_in(module: str) -> bool:
    return _imp.is_frozen(module) or module.startswith("importlib._bootstrap")


def _compile(source: bytes, name: str) -> bytes:
    tree = without_signatures(ast.parse(source)) if name.startswith("yut/") else ast.parse(source)
    return marshal.dumps((sorted(imports_of(source, package_of(name))), _bytecode(tree, name)))


def _bytecode(tree: ast.Module, name: str, optimize: int = 2) -> bytes:
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + _NEVER_CHECK_SOURCE + bytes(8) + marshal.dumps(code)


def _pack(files: Mapping[str, bytes]) -> bytes:
    """In xz: a line of JSON with each file's path and size, then the files end to end."""
    index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
    whole = b"".join([index, b"\n", *files.values()])
    # The page's decoder sets aside a whole dictionary, and checks no sum but CRC32.
    how = {"id": lzma.FILTER_LZMA2, "dict_size": max(len(whole), 4096), "pb": 0}
    return _kept(whole, lambda: lzma.compress(whole, check=lzma.CHECK_CRC32, filters=[how]))


def _zip(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _kept(given: bytes, make: Callable[[], bytes]) -> bytes:
    """Most of a build is as the last one was, and is not compiled or compressed again."""
    path = KEPT / hashlib.sha256(given).hexdigest()
    if not path.exists():
        partly = path.with_suffix(f".{os.urandom(8).hex()}")
        partly.write_bytes(make())
        # Another build may have got there first.
        with suppress(FileExistsError):
            partly.replace(path)
    return path.read_bytes()

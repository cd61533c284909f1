"""Turn source into bytecode archives. Runs inside Pyodide, whose Python must read them.

Each job reads /job/in and writes /job/out. Compressing here too makes the bytes the same
whichever zlib the building machine has.
"""

import _imp
import gzip
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tools.build.imports import imports_of

IN, OUT = Path("/job/in"), Path("/job/out")
STDLIB = "/lib/python{}{}.zip".format(*sys.version_info)
PACKAGES = "/lib/python{}.{}/site-packages".format(*sys.version_info)
_NEVER_CHECK_SOURCE = (0b01).to_bytes(4, "little")


def _bytecode(source: bytes, name: str, optimize: int = 2) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + _NEVER_CHECK_SOURCE + bytes(8) + marshal.dumps(code)


def _zip(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=9, mtime=0)


def whole_stdlib() -> None:
    """Every module as bytecode, and imports.json, which says what each one imports."""
    files, modules = {}, {}
    with zipfile.ZipFile(STDLIB) as stock:
        for name in sorted(name for name in stock.namelist() if name.endswith(".py")):
            source = stock.read(name)
            # Pyodide reads its own docstrings as it starts.
            keep_docstrings = name.startswith("_pyodide/")
            files[name + "c"] = _bytecode(source, name, 0 if keep_docstrings else 2)
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            package = ".".join(PurePosixPath(name).parent.parts)
            file = None if _imp.is_frozen(module) else name + "c"
            modules[module] = {"file": file, "imports": imports_of(source, package)}
    OUT.write_bytes(_zip({**files, "imports.json": json.dumps(modules).encode()}))


def part_of_stdlib() -> None:
    """Gzip of a zip. Compressed as one, the modules are smaller and quicker to import."""
    with zipfile.ZipFile(STDLIB) as whole:
        names = json.loads(IN.read_text())
        OUT.write_bytes(_gzip(_zip({name: whole.read(name) for name in names})))


def bundle() -> None:
    """Gzip of: a line of JSON with each file's path and size, then the files end to end."""
    files = {}
    with zipfile.ZipFile(IN) as sources:
        for name in sorted(sources.namelist()):
            data = sources.read(name)
            if name.endswith(".py"):
                files[f"{PACKAGES}/{name}c"] = _bytecode(data, name)
            else:
                files[f"{PACKAGES}/{name}"] = data
    index = json.dumps([[path, len(data)] for path, data in files.items()]).encode()
    OUT.write_bytes(_gzip(b"".join([index, b"\n", *files.values()])))

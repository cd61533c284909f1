"""The Python that the browser gets: `yut`, and the part of the standard library that it needs."""

import io
import json
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.build.cache import cached
from tools.build.imports import closure, imports_of
from tools.build.node import HERE, run_python
from tools.build.setup import NODE_MODULES

PACKAGE = ROOT / "yut"
_COMPILER = (HERE / "compiler.py", HERE / "imports.py", HERE / "pyodide.mjs")

# Imported by C, by JavaScript or by a computed name, where reading source cannot see it.
HIDDEN_IMPORTS = """
    _pyodide._core_docs _pyodide._future_helper _pyodide.docstring _pyodide.jsbind
    pyodide._package_loader pyodide.code pyodide.ffi pyodide.webloop
    _pylong _strptime copyreg traceback warnings
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.unicode_escape encodings.utf_8
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
""".split()  # noqa: SIM905 - one name a line would fill a screen

# The library reaches these only for its own command lines, networks, processes, debugging, or
# as stand-ins for C modules. They are still shipped if `yut` imports one.
UNWANTED = """
    _pydatetime _pyio _pyrepl argparse asyncio.windows_events asyncio.windows_utils bz2
    compression.zstd concurrent.futures.interpreter concurrent.futures.process ctypes difflib
    doctest email getopt gzip http importlib.metadata importlib.readers importlib.resources
    ipaddress lzma multiprocessing optparse pdb pickle plistlib py_compile pydoc
    pyodide._nodesock_transport pyodide.console pyodide.http rlcompleter ssl statistics tarfile
    tracemalloc unittest urllib.request webbrowser xml
""".split()  # noqa: SIM905


def _package_files() -> dict[str, Path]:
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    return {
        name: path
        for name, path in sorted(paths.items())
        if path.is_file()
        and not name.startswith(("cli/", "__main__.py"))
        and not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        and path.suffix not in (".po", ".pot", ".mo", ".md", ".typed")
    }


def late_files() -> dict[str, Path]:
    """The files that the page fetches only when a game needs them, by path inside `yut`."""
    return {
        name: path
        for name, path in _package_files().items()
        if name.startswith("ai/weights/") and path.suffix != ".py"
    }


def sources() -> dict[str, bytes]:
    """The files of `yut` that the page starts with, and PyScript's own Python."""
    late = late_files()
    files = {
        f"yut/{name}": path.read_bytes()
        for name, path in _package_files().items()
        if name not in late
    }
    script = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text(encoding="utf-8")
    pyscript = json.JSONDecoder().raw_decode(script, script.index("{"))[0]["pyscript"]
    return files | {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}


def imported_by(files: Mapping[str, bytes]) -> set[str]:
    return {
        module
        for name, source in files.items()
        if name.endswith(".py")
        for module in imports_of(source, name.rpartition("/")[0].replace("/", "."))
    }


def stdlib(files: Mapping[str, bytes]) -> Path:
    """The standard library's modules that these files can reach, less those built in."""
    with zipfile.ZipFile(_whole_stdlib()) as whole:
        modules = json.loads(whole.read("imports.json"))
    library = {name: module["imports"] for name, module in modules.items()}
    needed = closure([*HIDDEN_IMPORTS, *imported_by(files)], library, UNWANTED)
    names = json.dumps(sorted(filter(None, (modules[name]["file"] for name in needed)))).encode()
    return _compile("Trimming the standard library", "part_of_stdlib", names, _whole_stdlib())


def bundle(files: Mapping[str, bytes]) -> Path:
    """These files as one download, with their Python compiled."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return _compile("Compiling yut", "bundle", packed.getvalue(), _whole_stdlib())


def _whole_stdlib() -> Path:
    return _compile("Compiling the standard library (once)", "whole_stdlib", b"", None)


def _compile(step: str, job: str, given: bytes, library: Path | None) -> Path:
    def make() -> bytes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "in").write_bytes(given)
            code = f"from tools.build import compiler; compiler.{job}()"
            run_python(code, stdlib=library, mounts={"/job": folder})
            return (folder / "out").read_bytes()

    return cached(step, [*_COMPILER, given], make)

"""The Python that the browser gets: `yut`, and the part of the standard library that it needs."""

import io
import json
import re
import tempfile
import zipfile
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from tools import ROOT
from tools.build.cache import CACHE, LOCKS, cached, digest
from tools.build.imports import module_of
from tools.build.node import HERE, run_python
from tools.build.setup import NODE_MODULES
from yut.features.registry import ROUTE_MODULES

PACKAGE = ROOT / "yut"
_COMPILER = [HERE / name for name in ("compiler.py", "imports.py", "trimming.py", "pyodide.mjs")]
_SCREENS = ("yut/app/", "yut/shared/", "yut/features/")
_JOB = """
import sys
booted = list(sys.modules)
from tools.build import compiler
compiler.{}(booted)
"""


class Archives(NamedTuple):
    """Each pack's bytes, the packs that each feature needs, and what the image holds."""

    packs: dict[str, bytes]
    needs: dict[str, list[str]]
    in_image: list[str]
    preload: list[str]


def _package_files() -> dict[str, Path]:
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    return {
        name: path
        for name, path in sorted(paths.items())
        if path.is_file()
        and not name.startswith(("cli/", "env/", "__main__.py"))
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
    """The files of `yut` but the late ones, with PyScript's own Python and the QR library."""
    late = late_files()
    files = {
        f"yut/{name}": path.read_bytes()
        for name, path in _package_files().items()
        if name not in late
    }
    script = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text(encoding="utf-8")
    pyscript = json.JSONDecoder().raw_decode(script, script.index("{"))[0]["pyscript"]
    files |= {f"pyscript/{name}": text.encode() for name, text in pyscript.items()}
    segno = sorted(Path(str(resources.files("segno"))).glob("*.py"))
    return files | {f"segno/{path.name}": path.read_bytes() for path in segno}


def archives(files: Mapping[str, bytes]) -> Archives:
    """These files, compiled and divided, with the part of the standard library that they need."""
    given = io.BytesIO()
    with zipfile.ZipFile(given, "w") as archive:
        archive.comment = json.dumps(_features(files)).encode()
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    with zipfile.ZipFile(_compile("Compiling yut", "archives", given.getvalue(), stdlib())) as made:
        packs = {name: made.read(name) for name in made.namelist()}
    return Archives(packs, **json.loads(packs.pop("needs.json")))


def _features(files: Mapping[str, bytes]) -> list[str]:
    """The modules that are loaded later: each feature's routes, and any named in a string."""
    screens = (source for name, source in files.items() if name.startswith(_SCREENS))
    named = {name.decode() for name in re.findall(rb'"(yut(?:\.\w+)+)"', b"".join(screens))}
    named.update(ROUTE_MODULES.values())
    return sorted(named & set(map(module_of, files)))


def stdlib() -> Path:
    return _compile("Compiling the standard library (once)", "whole_stdlib", b"", None)


def _compile(step: str, job: str, given: bytes, library: Path | None) -> Path:
    def make() -> bytes:
        kept = CACHE / f"bytecode-{digest(*_COMPILER, *LOCKS)}"
        kept.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "in").write_bytes(given)
            run_python(_JOB.format(job), stdlib=library, mounts={"/job": folder, "/kept": kept})
            return (folder / "out").read_bytes()

    return cached(step, [*_COMPILER, *([HERE / "packs.py"] if library else []), given], make)

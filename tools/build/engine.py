"""Pyodide's JavaScript and WebAssembly, cut down to what the game can come to run."""

from pathlib import Path
from typing import NamedTuple

from tools.build.assumptions import GLUE_CHANGES, PYODIDE, PYSCRIPT
from tools.build.cache import cached
from tools.build.node import HERE, run_script

# Built-in modules that are left out, in the order they were linked, and the one that comes next.
_LEFT_OUT = {
    "_ctypes": "_posixsubprocess",
    "_bz2": "zlib",
    "_sqlite3 _lzma _zstd": "array",
    "_lsprof _pickle": "_queue",
    "_remote_debugging": "_struct",
    "_zoneinfo": "math",
    "cmath _statistics _decimal": "binascii",
    """pyexpat _elementtree _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw
    _multibytecodec""": "unicodedata",
    """xxsubtype _xxtestfuzz _testbuffer _testinternalcapi _testcapi _testlimitedcapi _testclinic
    _testclinic_limited""": "atexit",
}
LEFT_OUT = " ".join(_LEFT_OUT).split()
# liblzma, SQLite, Zstandard and bzip2, up to zlib.
_THEIR_LIBRARIES = ("lzma_version_number", "adler32_z")
# What our scripts read of the glue.
_OURS = "growMemory HEAP8 HEAPU8"
_WASM_BEGINS = b"\0asm"


class Engine(NamedTuple):
    glue: bytes
    wasm: bytes

    @property
    def files(self) -> dict[str, bytes]:
        return {"pyodide.asm.mjs": self.glue, "pyodide.asm.wasm": self.wasm}


def slimmed() -> Engine:
    script, begins, rest = slim_file().read_bytes().partition(_WASM_BEGINS)
    return Engine(script, begins + rest)


def slim_file() -> Path:
    """The glue and then the WebAssembly, in the cache."""
    glue = (PYODIDE / "pyodide.asm.mjs").read_text(encoding="utf-8")
    for old, new in GLUE_CHANGES.items():
        glue = glue.replace(old, new)
    callers = [PYODIDE / "pyodide.mjs", *sorted(PYSCRIPT.glob("dist/core-*.js"))]
    modules = [(names.split()[0], after) for names, after in _LEFT_OUT.items()]
    job = {
        "glue": glue,
        "wasm": str(PYODIDE / "pyodide.asm.wasm"),
        "callers": " ".join([_OURS, *(path.read_text(encoding="utf-8") for path in callers)]),
        "stretches": [*([f"PyInit_{name}" for name in pair] for pair in modules), _THEIR_LIBRARIES],
    }
    inputs: list[str | Path] = [glue, repr((_OURS, job["stretches"]))]
    inputs += sorted(HERE.glob("slim*.mjs"))
    return cached("Slimming Pyodide (once)", inputs, lambda: run_script("slim.mjs", job))

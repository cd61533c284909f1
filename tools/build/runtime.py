"""Put Pyodide, PyScript and our Python in the site, with the script that starts them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from tools.build import python
from tools.build.output import Output
from tools.build.scripts import script
from tools.build.setup import NODE_MODULES

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"


def write_runtime(output: Output, files: Mapping[str, bytes]) -> str:
    """Write all that runs these Python files, and return the address of the boot script."""
    engine = {
        name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    pyodide = output.asset_folder("pyodide", engine)
    downloads = {
        "wasm": pyodide + "pyodide.asm.wasm",
        "stdlib": output.asset("stdlib.bin", python.stdlib(files).read_bytes()),
        "bundle": output.asset("yut.bin", python.bundle(files).read_bytes()),
    }
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    interpreter = {
        **downloads,
        "pyodide": pyodide,
        "size": sum((output.folder / address).stat().st_size for address in downloads.values()),
        "used": _used_exports(engine["pyodide.asm.mjs"].decode()),
        "lock": {"info": lock["info"], "packages": {}},
    }
    late = {
        name: output.asset(Path(name).name, path.read_bytes())
        for name, path in python.late_files().items()
    }
    image_maker = script("image-maker.js", module=True, build=interpreter)
    build = {
        **interpreter,
        **_write_pyscript(output),
        "imageMaker": output.asset("image-maker.js", image_maker),
        "lateFiles": late,
    }
    return output.asset("boot.js", script("boot.js", module=True, build=build))


def _used_exports(glue: str) -> list[str]:
    """The exports that Pyodide's JavaScript reads, or names outside its list of them all."""
    end = glue.index("function assignWasmExports(")
    start, table_end = glue.rindex("var ", 0, end), glue.index("}", end)
    exported = re.findall(r'wasmExports\["([^"]+)"\](?!\.value)', glue)
    loader = (PYODIDE / "pyodide.mjs").read_text(encoding="utf-8")
    words = set(re.findall(r"[\w$]+", " ".join([glue[:start], glue[table_end:], loader])))
    read = re.findall(r'wasmExports\["([^"]+)"\]\.value', glue)
    return sorted({*read, *(name for name in exported if {name, f"_{name}"} & words)})


def _write_pyscript(output: Output) -> dict[str, object]:
    """PyScript's core. Its plugins (editor, terminal and so on) are switched off and left out."""
    dist = PYSCRIPT / "dist"
    # The error plugin is loaded even when it is off.
    paths = [dist / "core.js", *dist.glob("core-*.js"), *dist.glob("error-*.js")]
    folder = output.asset_folder("pyscript", {path.name: path.read_bytes() for path in paths})
    plugins = (PYSCRIPT / "src/plugins.js").read_text(encoding="utf-8")
    return {
        "pyscript": [folder + path.name for path in paths],
        "plugins": re.findall(r"\./plugins/([\w-]+)\.js", plugins),
    }

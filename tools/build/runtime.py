"""Put Pyodide, PyScript and our Python in the site, with the script that starts them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from tools import ROOT
from tools.build import assumptions, engine, packs, python
from tools.build.assumptions import PYODIDE, PYSCRIPT
from tools.build.output import Output, integrity
from tools.build.scripts import global_script, startup_script
from yut.core.i18n import catalogue_path, languages
from yut.features.registry import ROUTE_MODULES


def write_runtime(output: Output, files: Mapping[str, bytes], stylesheet: str) -> str:
    """Write all that runs these Python files, and return the address of the boot script."""
    assumptions.check()
    slim = engine.slimmed()
    wasm = output.asset("pyodide.wasm", slim.wasm)
    archives = python.archives(files)
    numbers = {name: number for number, name in enumerate(archives.packs)}
    needs = {root: [numbers[name] for name in names] for root, names in archives.needs.items()}
    addresses = [output.asset(_file_name(name), data) for name, data in archives.packs.items()]
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    interpreter = {
        "wasm": wasm,
        "glue": output.asset("pyodide.js", global_script("yutGlue", slim.glue.decode())),
        "lock": {"info": info, "packages": {}},
        "library": f"/lib/python{info['python'].rpartition('.')[0]}",
        "packs": addresses,
        "catalogues": {
            code: {"path": path, "packs": needs.get(path, [])}
            for code in languages()
            for path in [catalogue_path(code)]
        },
        "inImage": sorted({number for root in archives.in_image for number in needs[root]}),
    }
    late = {
        name: output.asset(Path(name).name, path.read_bytes())
        for name, path in python.late_files().items()
    }
    in_worker = {**interpreter, "preload": " ".join(archives.preload)}
    image_maker = startup_script("image-maker.js", build=in_worker)
    build = {
        **interpreter,
        "pyscript": _write_pyscript(output),
        "wasmSize": len(slim.wasm),
        "packSizes": [len(data) for data in archives.packs.values()],
        "start": packs.START,
        "spare": packs.SPARE,
        "features": ROUTE_MODULES,
        "needs": needs,
        "stylesheet": stylesheet,
        "imageMaker": output.asset("image-maker.js", image_maker),
        "lateFiles": late,
        "kept": [
            [address, integrity((output.folder / address).read_bytes())]
            for address in (wasm, *addresses, *late.values())
        ],
    }
    return output.asset("boot.js", startup_script("boot.js", build=build))


def _file_name(pack: str) -> str:
    if pack.endswith(".mo"):
        return f"language-{Path(pack).stem}.bin"
    return f"{pack if pack.startswith('stdlib') else 'yut'}.bin"


def _write_pyscript(output: Output) -> str:
    """PyScript's core. Its plugins (editor, terminal and so on) are switched off and left out."""
    names = sorted(path.name for path in PYSCRIPT.glob("dist/*.js"))
    # The error plugin is loaded even when it is off.
    unused = [f"./{name}" for name in names if not name.startswith(("core", "error-"))]
    plugins = (PYSCRIPT / "src/plugins.js").read_text(encoding="utf-8")
    interpreter = (ROOT / "site/js/pyscript-interpreter.js").read_bytes()
    build = {
        "interpreter": output.asset("pyscript-interpreter.js", interpreter),
        "plugins": re.findall(r"\./plugins/([\w-]+)\.js", plugins),
    }
    return output.asset("pyscript.js", startup_script("pyscript.js", build=build, leave_out=unused))

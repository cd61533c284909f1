"""Put Pyodide, PyScript and our Python in the site, with the script that starts them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from tools.build import assumptions, engine, packs, python
from tools.build.assumptions import PYODIDE, PYSCRIPT
from tools.build.output import Output, integrity
from tools.build.scripts import script
from yut.core.i18n import catalogue_path, languages
from yut.features.registry import ROUTE_MODULES


def write_runtime(output: Output, files: Mapping[str, bytes], stylesheet: str) -> str:
    """Write all that runs these Python files, and return the address of the boot script."""
    assumptions.check()
    slim = engine.slimmed()
    pyodide = output.asset_folder("pyodide", slim.files)
    wasm = pyodide + "pyodide.asm.wasm"
    archives = python.archives(files)
    numbers = {name: number for number, name in enumerate(archives.packs)}
    needs = {root: [numbers[name] for name in names] for root, names in archives.needs.items()}
    addresses = [output.asset(_file_name(name), data) for name, data in archives.packs.items()]
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    interpreter = {
        "pyodide": pyodide,
        "wasm": wasm,
        "glue": pyodide + "pyodide.asm.mjs",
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
    image_maker = script("image-maker.js", module=True, build=in_worker)
    build = {
        **interpreter,
        **_write_pyscript(output),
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
    return output.asset("boot.js", script("boot.js", module=True, build=build))


def _file_name(pack: str) -> str:
    if pack.endswith(".mo"):
        return f"language-{Path(pack).stem}.bin"
    return f"{pack if pack.startswith('stdlib') else 'yut'}.bin"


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

"""What start-up assumes of Pyodide and PyScript beyond their stable interfaces.

An upgrade that moves any of it stops the build here, and not a player's start.
"""

import sys

from tools.build.setup import NODE_MODULES

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
_TRAMPOLINE = "function getPyEMTrampolinePtr(){"
GLUE_CHANGES = {
    # site/js/ios.js says why.
    _TRAMPOLINE: f"{_TRAMPOLINE}if(!Module.wasmGC)return 0;",
    # These list every function's address, for C extensions to find. We load none.
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
}

_GLUE, _LOADER = "pyodide/pyodide.asm.mjs", "pyodide/pyodide.mjs"
_ENGINE = "polyscript/esm/interpreter/pyodide.js"

# For each of our scripts, the text that must be in each of theirs.
ASSUMED = {
    "tools/build/engine.py": {
        _GLUE: [*GLUE_CHANGES, "function assignWasmExports(", "var wasmImports={"],
    },
    "site/js/ios.js": {
        _GLUE: ["trampolineModule=getWasmTrampolineModule()}catch(e){return 0}"],
        _LOADER: [".env.Jsv_GetError_import=", ".env.JsvError_Check="],
    },
    "site/js/image.js": {
        _GLUE: [
            "API.config._makeSnapshot",
            "+Module.HEAP8.length)",
            "._module=Module",
            'Module["HEAPU8"]',
            'Module["growMemory"]=growMemory',
        ],
        _LOADER: ["._loadSnapshot"],
    },
    "site/js/interpreter.js": {
        _LOADER: ["await WebAssembly.instantiateStreaming(", "{response:fetch("],
    },
    "site/js/pyscript.js": {
        _ENGINE: ["new IDBMapSync(", "await storage.sync()", "loadPyodide({ stderr"],
        "@pyscript/core/src/stdlib.js": ['python.push("import pyscript as _pyscript")'],
        "@pyscript/core/src/hooks.js": ['type === "mpy" ? stdlib.replace(optional, "") : stdlib'],
        "@webreflection/idb-map/index.js": ["indexedDB.open(", ".getAllKeys()"],
    },
}


def check() -> None:
    moved = [
        f"{ours} relies on “{text}”, which is no longer in {theirs}."
        for ours, files in ASSUMED.items()
        for theirs, texts in files.items()
        for text in texts
        if text not in (NODE_MODULES / theirs).read_text(encoding="utf-8")
    ]
    if moved:
        sys.exit("\n".join([*moved, "See “What an upgrade may break” in docs/code/startup.md."]))

"""Readying an interpreter to be kept as the memory image. It runs in a worker, with no page."""

import gc
import sys
import zipimport
from types import ModuleType
from zipfile import ZipFile

import yut.browser.main  # noqa: F401 - the whole game

LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)


def prepare() -> str:
    """Returns the paths of the files that are now in memory, one a line."""
    modules = [module for module in sys.modules.values() if type(module) is ModuleType]
    imported = {getattr(module, "__file__", None) or "" for module in modules}
    _thin_library(imported)
    gc.collect()
    gc.freeze()
    return "\n".join(imported)


def _thin_library(imported: set[str]) -> None:
    """Every start reads the standard library whole, so it keeps only what may yet be imported."""
    with ZipFile(LIBRARY) as whole:
        rest = {
            entry: whole.read(entry)
            for entry in whole.infolist()
            if f"{LIBRARY}/{entry.filename}" not in imported
        }
    with ZipFile(LIBRARY, "w") as thinned:
        for entry, content in rest.items():
            thinned.writestr(entry, content)
    zipimport.zipimporter(LIBRARY).invalidate_caches()

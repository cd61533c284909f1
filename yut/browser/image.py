"""Readying an interpreter to be kept as the memory image. It runs in a worker, with no page."""

import gc
import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

from yut.core.i18n import use_language

_LIBRARY = Path(__file__).parents[2]
# These take hold of the page as they are imported, so each start imports them itself.
_NEED_A_PAGE = ("pyscript", "yut/browser")


class _ReadAhead(MetaPathFinder, Loader):
    """Holds those modules' code, so that a start has only to run it."""

    def __init__(self) -> None:
        self.paths = [path for name in _NEED_A_PAGE for path in (_LIBRARY / name).glob("*.pyc")]
        self._specs, self._code = {}, {}
        for path in self.paths:
            parts = path.relative_to(_LIBRARY).with_suffix("").parts
            name = ".".join(parts).removesuffix(".__init__")
            reader = SourcelessFileLoader(name, str(path))
            folders = [str(path.parent)] if reader.is_package(name) else None
            self._specs[name] = spec_from_file_location(
                name, path, loader=self, submodule_search_locations=folders
            )
            self._code[name] = reader.get_code(name)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return self._specs.get(name)

    def exec_module(self, module: ModuleType) -> None:
        exec(self._code[module.__name__] or "", vars(module))


def prepare(names: list[str], language: str) -> str:
    """Import these modules, read a catalogue, and return the modules' paths, one a line."""
    for name in names:
        import_module(name)
    use_language(language)
    read_ahead = _ReadAhead()
    sys.meta_path.insert(0, read_ahead)
    gc.collect()
    gc.freeze()
    modules = [module for module in sys.modules.values() if type(module) is ModuleType]
    imported = [getattr(module, "__file__", None) or "" for module in modules]
    return "\n".join([*imported, *map(str, read_ahead.paths)])

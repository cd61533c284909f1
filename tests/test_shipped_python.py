"""The browser gets every module that it can come to need, and few others."""

import gzip
import io
import json
import zipfile

import pytest

from tools.build import python, setup
from tools.build.imports import closure, imports_of
from tools.build.node import run_python

FROM_THE_PAGE = {"js", "polyscript", "pyodide_js", "pyscript", "_pyscript", "jsffi"}

# Each line makes the standard library import something as it runs.
LAZY_PATHS = """
import copy, dataclasses, datetime, hashlib, json, random, re, traceback, warnings
for codec in "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 latin-1 ascii".split():
    assert "yut".encode(codec).decode(codec) == "yut"
assert json.loads('{"a": 1}'.encode("utf-16")) == {"a": 1}
assert datetime.datetime.strptime("2026-12-25", "%Y-%m-%d").strftime("%A") == "Friday"
assert len(str(10**4000)) == 4001
Horse = dataclasses.make_dataclass("Horse", [("station", int)], frozen=True, slots=True)
assert copy.deepcopy(Horse(3)) == dataclasses.replace(Horse(1), station=3)
assert random.Random("seed").random() < 1 and hashlib.sha256(b"").digest()
assert re.fullmatch(r"\\N{HANGUL SYLLABLE YUC}", "윷")
warnings.warn("only a test")
try:
    Horse(3).staton
except AttributeError:
    assert "station" in traceback.format_exc()
"""


@pytest.fixture(scope="module")
def files():
    setup.install_node_modules()
    return python.sources()


@pytest.fixture(scope="module")
def stdlib(files):
    return gzip.decompress(python.stdlib(files).read_bytes())


def missing_from(stdlib, names, folder, then=""):
    """Those of `names` that Pyodide cannot import with this standard library."""
    (folder / "stdlib.zip").write_bytes(stdlib)
    code = f"""
import importlib, json
missing = set()
for name in {sorted(names)}:
    try:
        importlib.import_module(name)
    except ModuleNotFoundError as error:
        parent, _, last = name.rpartition(".")
        # `from a import b` may name a module or anything else in `a`.
        if error.name != name or not parent or not hasattr(importlib.import_module(parent), last):
            missing.add(error.name)
{then}
print(json.dumps(sorted(missing)))
"""
    return json.loads(run_python(code, stdlib=folder / "stdlib.zip"))


def test_pyodide_can_import_all_that_the_site_names(files, stdlib, tmp_path):
    ours = {name: source for name, source in files.items() if name.startswith("yut/")}
    names = {
        name
        for name in python.imported_by(ours) | set(python.HIDDEN_IMPORTS)
        if name.split(".")[0] not in FROM_THE_PAGE and not name.startswith("yut.browser")
    }
    assert "gettext" in names
    assert missing_from(stdlib, names, tmp_path, LAZY_PATHS) == []


def test_a_module_that_was_left_out_is_noticed(stdlib, tmp_path):
    assert missing_from(stdlib, ["json", "mailbox"], tmp_path) == ["mailbox"]


def test_the_standard_library_is_bytecode(stdlib):
    names = zipfile.ZipFile(io.BytesIO(stdlib)).namelist()
    assert {name.rpartition(".")[2] for name in names} == {"pyc"}
    assert "pydoc.pyc" not in names


def test_the_command_line_and_the_weights_are_not_in_the_bundle(files):
    assert "yut/core/i18n.py" in files
    assert not [name for name in files if name.startswith("yut/cli/")]
    assert not files.keys() & {f"yut/{name}" for name in python.late_files()}


def test_imports_are_found_inside_functions_and_relative_to_the_package():
    source = "import a.b\nfrom .. import c\ndef f():\n    from .d import e"
    assert imports_of(source, "p.q") == {
        "a.b": True,
        "p": True,
        "p.c": True,
        "p.q.d": False,
        "p.q.d.e": False,
    }


def test_an_unwanted_module_is_shipped_only_if_it_is_sure_to_be_imported():
    library = {"a": {"b.c": False, "heavy": False}, "b": {}, "b.c": {}, "d": {"heavy": True}}
    library["heavy"] = {}
    assert closure(["a"], library, ["heavy"]) == {"a", "b", "b.c"}
    assert closure(["d"], library, ["heavy"]) == {"d", "heavy"}
    assert closure(["heavy"], library, ["heavy"]) == {"heavy"}

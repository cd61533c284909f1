"""The browser gets every module that it can come to need, and few others."""

import ast
import io
import json
import lzma
from collections import ChainMap

import pytest

from tools.build import engine, python, setup
from tools.build.imports import closure, imports_of
from tools.build.node import run_python
from tools.build.packs import SPARE, START, divide, usual
from tools.build.trimming import without_signatures
from yut.features.registry import ROUTE_MODULES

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

# Imports each feature afresh with only its own packs in place.
EACH_FEATURE = """
import importlib, json, sys
booted = set(sys.modules)
missing = {}
for feature, (folder, names) in json.load(open("/job/features.json")).items():
    for name in sys.modules.keys() - booted:
        del sys.modules[name]
    sys.path[:] = [f"/job/{folder}"]
    for package in (sys.modules[name] for name in booted):
        if "__path__" in getattr(package, "__dict__", ()) and package.__file__:
            package.__path__[:] = [f"/job/{folder}/{package.__name__.replace('.', '/')}"]
    try:
        for name in names:
            importlib.import_module(name)
        if feature == "stdlib-spare":
            exec(open("/job/lazy.py").read(), {"__name__": "__main__"})
    except ModuleNotFoundError as error:
        missing[feature] = error.name
print(json.dumps(missing))
"""


# What is linked in, and every C function that a module, a type or a descriptor points to.
BUILT_IN = """
import gc, importlib, json, sys, types
from pyodide.code import run_js
import pyodide_js
refused = []
for name in sys.builtin_module_names:
    try:
        importlib.import_module(name)
    except ImportError:
        refused.append(name)
word = run_js("(module) => (address) => module.HEAPU32[address / 4]")(pyodide_js._module)
def kinds(kind):
    return [kind, *(sub for child in type.__subclasses__(kind) for sub in kinds(child))]
# Offsets in CPython's structures, for 32 bits.
pointers = {word(id(kind) + at) for kind in kinds(object) for at in (24, 92, 96, 156, 160)}
members = [member for kind in kinds(object) for member in vars(kind).values()]
for each in gc.get_objects() + members:
    if type(each) is types.BuiltinFunctionType:
        pointers.add(word(word(id(each) + 8) + 4))
    elif type(each) in (types.MethodDescriptorType, types.GetSetDescriptorType):
        pointers.add(word(word(id(each) + 20) + 4))
    elif type(each) is types.WrapperDescriptorType:
        pointers.add(word(id(each) + 24))
table = run_js("globalThis.table")
uses = run_js("(table) => Array.from({ length: table.length }, (_, n) => table.get(n)?.name)")
slots = uses(table).to_py()
gone = max(set(slots), key=slots.count)
dangling = [pointer for pointer in pointers if slots[pointer] == gone]
print(json.dumps([refused, slots.count(gone), len(pointers), dangling]))
"""


@pytest.fixture(scope="module")
def slim(tmp_path_factory):
    folder = tmp_path_factory.mktemp("engine")
    for name, data in engine.slimmed().files.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture(scope="module")
def files():
    setup.install_node_modules()
    return python.sources()


@pytest.fixture(scope="module")
def archives(files):
    return python.archives(files)


@pytest.fixture(scope="module")
def contents(archives):
    """The files that a visit has once it has asked for each feature."""

    def unpacked(data):
        index, _, rest = lzma.decompress(data).partition(b"\n")
        stream = io.BytesIO(rest)
        return {name: stream.read(size) for name, size in json.loads(index)}

    packs = {name: unpacked(data) for name, data in archives.packs.items()}
    return {
        root: ChainMap(*(packs[name] for name in (*archives.needs[START], *needs)))
        for root, needs in archives.needs.items()
    }


def test_each_feature_can_be_imported_from_its_own_packs(contents, slim, tmp_path):
    jobs = {}
    for number, (root, held) in enumerate(contents.items()):
        for name, data in held.items():
            (tmp_path / str(number) / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / str(number) / name).write_bytes(data)
        jobs[root] = [
            number,
            {START: ["yut.app.shell", "yut.features.registry"], SPARE: []}.get(root, [root]),
        ]
    jobs["left out"] = [0, ["mailbox"]]
    (tmp_path / "features.json").write_text(json.dumps(jobs))
    (tmp_path / "lazy.py").write_text(LAZY_PATHS, encoding="utf-8")
    missing = run_python(
        EACH_FEATURE, stdlib=python.stdlib(), mounts={"/job": tmp_path}, engine=slim
    )
    assert json.loads(missing) == {"left out": "mailbox"}


def test_the_slim_engine_refuses_what_was_left_out_and_has_all_the_code_of_the_rest(slim):
    glue = slim / "pyodide.asm.mjs"
    showing = glue.read_text(encoding="utf-8").replace(
        "=wasmTable=", "=globalThis.table=wasmTable="
    )
    glue.write_text(showing, encoding="utf-8")
    refused, emptied, followed, dangling = json.loads(
        run_python(BUILT_IN, stdlib=python.stdlib(), engine=slim)
    )
    assert sorted(refused) == sorted(engine.LEFT_OUT)
    assert min(emptied, followed) > 2000
    assert dangling == []


def test_a_start_has_bytecode_and_none_of_what_it_does_not_import(contents):
    start = contents[START]
    assert {"yut/app/shell.pyc", "pyscript/events.pyc", "gettext.pyc"} <= start.keys()
    assert not [name for name in start if name.endswith(".py")]
    assert not {"pickle.pyc", "_ast_unparse.pyc", "pydoc.pyc", "calendar.pyc"} & start.keys()
    assert not {"ssl.pyc", "bz2.pyc", "lzma.pyc"} & start.keys()
    assert not [name for name in start | contents[ROUTE_MODULES["daily"]] if "sage" in name]


def test_the_qr_library_travels_with_no_screen_and_is_not_in_the_image(contents, archives):
    for root in {*ROUTE_MODULES.values(), *archives.in_image}:
        assert "segno/encoder.pyc" not in contents[root]


def test_modules_share_a_pack_when_the_same_features_need_them():
    named = {START: ["shell"], "home": [], "a": ["kit", "own"], "b": ["kit", "segno"], "idle": []}
    files = [f"{name}.pyc" for name in ("shell", "kit", "own", "segno", "idle", *"ab", "home")]
    plan = divide(["home", "a", "b"], named, {}, {}, [], files)
    assert plan.packs == {
        "yut": ["shell.pyc"],
        "home": ["home.pyc"],
        "a b": ["kit.pyc"],
        "a": ["own.pyc", "a.pyc"],
        "b": ["segno.pyc", "b.pyc"],
    }
    assert (plan.needs[START], plan.needs["b"]) == (["yut"], ["a b", "b"])
    assert usual(["home", "a", "b"], named) == ["home", "a"]


def test_the_command_line_and_the_weights_are_not_in_the_bundle(files):
    assert "yut/core/i18n.py" in files
    assert not [name for name in files if name.startswith("yut/cli/")]
    assert not files.keys() & {f"yut/{name}" for name in python.late_files()}


def test_functions_lose_their_annotations_and_classes_keep_their_fields():
    source = "class A:\n    b: int = 1\n\n    def c(d: int, *e: str, f: A=2) -> A:\n        pass"
    trimmed = "class A:\n    b: int = 1\n\n    def c(d, *e, f=2):\n        pass"
    assert ast.unparse(without_signatures(ast.parse(source))) == trimmed


def test_no_shipped_code_reads_a_functions_annotations(files):
    readers = (b"singledispatch", b"get_type_hints", b"get_annotations", b"__annotations__")
    ours = {name: source for name, source in files.items() if name.startswith("yut/")}
    assert not [name for name, source in ours.items() if any(word in source for word in readers)]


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

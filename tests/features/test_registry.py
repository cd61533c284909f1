"""A feature is its folder and its line in the registry."""

import re
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

from tools import ROOT
from yut.features.registry import FEATURES, feature_of

FOLDER = ROOT / "yut/features"
# Home is where every wrong address leads, so it stays.
REMOVABLE = [name for name in FEATURES if name != "home"]

WITHOUT_IT = """
import re, sys
import yut
from tests.fake_host import all_routes, open_app

assert yut.__file__.startswith(sys.argv[1])
for path in all_routes():
    _app, host = open_app(f"#/{path}")
    assert "went wrong" not in host.text(), path
_app, home = open_app()
for path in re.findall(r'href="#/([^"?]*)', home.page):
    assert path in all_routes(), path
for path in sys.argv[2:]:
    assert "There is no page" in open_app(f"#/{path}")[1].text(), path
"""


def test_the_registry_lists_every_folder_and_its_parts():
    assert {path.parent.name for path in FOLDER.glob("*/routes.py")} == FEATURES.keys()
    for part in {part for feature in FEATURES.values() for part in feature.parts}:
        have = {path.parent.name for path in FOLDER.glob(f"*/{part}.py")} - {"backup"}
        assert have == {name for name in FEATURES if part in FEATURES[name].parts}


@pytest.mark.parametrize("name", FEATURES)
def test_each_route_leads_to_its_feature(name):
    module = f"yut.features.{name}.routes"
    assert {feature_of(path) for path in import_module(module).ROUTES} == {module}


@pytest.mark.parametrize("name", REMOVABLE)
def test_a_feature_is_removed_by_deleting_its_folder_and_one_line(name, tmp_path):
    shutil.copytree(ROOT / "yut", tmp_path / "yut")
    shutil.rmtree(tmp_path / "yut/features" / name)
    registry = tmp_path / "yut/features/registry.py"
    text, lines = re.subn(rf'    "{name}": .*\n', "", registry.read_text(encoding="utf-8"))
    assert lines == 1
    registry.write_text(text, encoding="utf-8")
    (tmp_path / "tests").mkdir()
    shutil.copy(ROOT / "tests/fake_host.py", tmp_path / "tests")
    gone = import_module(f"yut.features.{name}.routes").ROUTES
    subprocess.run([sys.executable, "-c", WITHOUT_IT, tmp_path, *gone], cwd=tmp_path, check=True)

import json
import tomllib

import pytest

from tools import ROOT
from tools.build import setup, site
from tools.build.assumptions import PYODIDE


@pytest.fixture(scope="module")
def notices():
    setup.install_node_modules()
    return site.notices()


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Rich Felker",  # musl
        "Anthony Green",  # libffi
        "For Zstandard software",
        "HACL* Contributors",
        "Eric Wendelin",  # error-stack-parser and stackframe
    ],
)
def test_what_pyodide_bundles_has_its_licence(notices, words):
    assert words in notices


def test_the_source_address_is_that_of_the_pyodide_in_the_site(notices):
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    assert f"https://github.com/pyodide/pyodide/tree/{version}." in notices


def test_the_package_names_its_licence():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"{project['license']} License" in (ROOT / "LICENSE").read_text(encoding="utf-8")

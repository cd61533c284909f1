import copy
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import yut


@pytest.mark.parametrize("rules", ["family", "augments", "yoot", "nyout"])
def test_a_game_draws_itself(rules):
    game = yut.Game.load(yut.Game(rules, position="3,3,w,h/22,w,w,w gae").record())
    before = game._repr_svg_()
    assert ElementTree.fromstring(before).tag == "{http://www.w3.org/2000/svg}svg"
    game.play("gae:3-5")
    assert game._repr_svg_() != before


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_a_game_of_its_own(twin):
    game = yut.Game("augments", seed="twin")
    game.play(game.actions()[0])
    before, other = game.record(), twin(game)
    events = other.play("throw")
    assert game.record() == before
    assert game.play("throw") == events


def test_importing_needs_nothing_installed_and_nothing_that_a_browser_lacks():
    code = "import sys, yut; print(*sys.modules)"
    root = Path(__file__).parent.parent
    modules = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=root, text=True)
    assert "yut.ai.relatives" in modules.split()
    assert not {"argparse", "multiprocessing", "yut.cli"} & set(modules.split())

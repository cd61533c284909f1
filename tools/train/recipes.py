"""How each committed network was made."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.compiler import FAST, compile_cpp
from tools.train.pack import pack
from yut.ai.sage.weights import NETWORKS


class Recipe(NamedTuple):
    turns: int
    width: int = 64
    rate: float = 0.003
    # What the first layer is rounded to, in 512ths.
    step: int = 5


RECIPES = {
    "duel": Recipe(18_000_000, width=128, step=3),
    "house": Recipe(7_000_000),
    "augments": Recipe(5_000_000),
    "yoot": Recipe(4_000_000),
    "nyout": Recipe(2_500_000),
}


def train(name: str, recipe: Recipe, seed: int) -> bytes:
    """A weights file, learned from nothing."""
    with TemporaryDirectory() as folder:
        source, floats = Path(__file__).with_name("train.cpp"), Path(folder, "floats")
        flags = (*FAST, "-ffast-math")
        program = compile_cpp(
            source, Path(folder, "train"), flags, ROLES=NETWORKS[name], WIDTH=recipe.width
        )
        numbers = map(str, (recipe.turns, recipe.rate, seed))
        subprocess.run([program, name, *numbers, floats], check=True)
        return pack(name, recipe.width, recipe.step, floats.read_bytes())

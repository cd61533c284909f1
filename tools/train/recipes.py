"""How each committed network was made."""

import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.compiler import FAST, compile_cpp
from tools.train.pack import pack, unpack
from yut.ai.sage.coverage import NETWORKS


class Recipe(NamedTuple):
    turns: int
    width: int = 64
    rate: float = 0.003
    # What the first layer is rounded to, in 512ths.
    step: int = 5
    # Whether it starts from `GROUNDING`. From random weights, four sides take too long to learn.
    grounded: bool = False


GROUNDING = "house", Recipe(7_000_000)
RECIPES = {
    "duel": Recipe(18_000_000, width=128, step=3),
    "house": Recipe(7_000_000, rate=0.0015, grounded=True),
    "augments": Recipe(5_000_000),
    "yoot": Recipe(4_000_000),
    "nyout": Recipe(4_000_000, rate=0.0015, grounded=True),
}


def train(name: str, recipe: Recipe, seed: int, onward: bytes | None = None) -> bytes:
    """A weights file, learned from nothing or `onward` from another."""
    if onward is not None:
        start = unpack(name, onward)
    else:
        start = _learn(*GROUNDING, seed, b"") if recipe.grounded else b""
    return pack(name, recipe.width, recipe.step, _learn(name, recipe, seed, start))


@cache
def _learn(name: str, recipe: Recipe, seed: int, start: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        source, floats = Path(__file__).with_name("train.cpp"), Path(folder, "floats")
        flags = (*FAST, "-ffast-math")
        program = compile_cpp(
            source, Path(folder, "train"), flags, ROLES=NETWORKS[name], WIDTH=recipe.width
        )
        command = [program, name, recipe.turns, recipe.rate, seed, floats]
        if start:
            floats.write_bytes(start)
            command.append(floats)
        subprocess.run(list(map(str, command)), check=True)
        return floats.read_bytes()

"""How each committed network was made."""

import subprocess
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tools.compiler import FAST, compile_cpp
from tools.train.deals import DEALS
from tools.train.pack import pack, unpack
from tools.train.tables import constants, table_for
from yut.ai.sage.coverage import NETWORKS
from yut.ai.sage.weights import path_of

# The most rule sets that one training deals. Each takes about 10 ms to write out.
_DEALS = 3000
_TURNS_A_DEAL = 1000


class Recipe(NamedTuple):
    turns: int
    width: int = 64
    rate: float = 0.003
    # What the first layer is rounded to, in 512ths.
    step: int = 5
    # Whether it starts from `GROUNDING`. From random weights, four sides take too long to learn.
    grounded: bool = False
    # The committed network that it starts from, if any.
    parent: str = ""


GROUNDING = "house", Recipe(7_000_000)
RECIPES = {
    "duel": Recipe(18_000_000, width=128, step=3),
    "house": Recipe(7_000_000, rate=0.0015, grounded=True),
    "augments": Recipe(5_000_000),
    "yoot": Recipe(4_000_000),
    "nyout": Recipe(4_000_000, rate=0.0015, grounded=True),
    "big-duel": Recipe(9_000_000, width=128, rate=0.0012, step=4, parent="duel"),
    "big-house": Recipe(7_000_000, rate=0.0012, parent="house"),
}


def file_of(name: str) -> Path:
    return Path(__file__).parents[2] / "yut" / path_of(name)


def train(name: str, recipe: Recipe, seed: int, onward: bytes | None = None) -> bytes:
    """A weights file, learned from nothing or `onward` from another."""
    if onward is not None:
        start = unpack(name, onward, name)
    elif recipe.parent:
        start = unpack(recipe.parent, file_of(recipe.parent).read_bytes(), name)
    else:
        start = _learn(*GROUNDING, seed, b"") if recipe.grounded else b""
    return pack(name, recipe.width, recipe.step, _learn(name, recipe, seed, start))


def _deals(name: str, count: int, seed: int) -> str:
    dice = Random(seed)
    dealt = Counter(DEALS[name](dice) for _ in range(count))
    return "".join(f"{n} {table_for(rules, NETWORKS[name])}\n" for rules, n in dealt.items())


@cache
def _learn(name: str, recipe: Recipe, seed: int, start: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        source, floats = Path(__file__).with_name("train.cpp"), Path(folder, "floats")
        flags = (*FAST, "-ffast-math")
        program = compile_cpp(
            source, Path(folder, "train"), flags, WIDTH=recipe.width, **constants(NETWORKS[name])
        )
        command = [program, name, recipe.turns, recipe.rate, seed, floats]
        if start:
            floats.write_bytes(start)
            command.append(floats)
        deals = _deals(name, min(_DEALS, 1 + recipe.turns // _TURNS_A_DEAL), seed)
        subprocess.run(list(map(str, command)), input=deals, text=True, check=True)
        return floats.read_bytes()

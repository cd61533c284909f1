"""The solver of the two-sided family game. See docs/code/training.md."""

from pathlib import Path

from tools import ROOT
from tools.compiler import FAST, compile_cpp

SOLVED = ROOT / "data/solved"
GRADED = SOLVED / "graded.jsonl"


def build(
    horses: int, back_do: bool, folder: Path, flags: tuple[str, ...] = (*FAST, "-fopenmp")
) -> Path:
    """The solver's program for so many horses a side."""
    source = Path(__file__).with_name("main.cpp")
    return compile_cpp(source, folder / "solver", flags, HORSES=horses, BACK_DO=int(back_do))

"""The solver of the two-sided family game. See docs/code/training.md."""

import json
from pathlib import Path

from tools import ROOT
from tools.compiler import FAST, compile_cpp
from tools.routes import RouteTable
from yut.ai.sage.spots import MoveTable
from yut.race.options import make_rules

SOLVED = ROOT / "data/solved"
GRADED = SOLVED / "graded.jsonl"


def build(
    horses: int,
    back_do: bool,
    folder: Path,
    flags: tuple[str, ...] = (*FAST, "-fopenmp"),
    corners: int = 4,
) -> Path:
    """The solver's program for so many horses a side. It reads its routes from the folder."""
    rules = make_rules("family", {"back_do": back_do, "corners": corners})
    routes = folder / "routes"
    routes.write_text(str(RouteTable(MoveTable(rules, rules.track))), encoding="utf-8")
    return compile_cpp(
        Path(__file__).with_name("main.cpp"),
        folder / "solver",
        flags,
        HORSES=horses,
        BACK_DO=int(back_do),
        STATIONS=len(rules.track.stations),
        ROUTES=json.dumps(str(routes), ensure_ascii=False),
    )

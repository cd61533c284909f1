"""Sage's speed here and in the browser, and then how well it and the relatives choose."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

from playwright.sync_api import Page

from tools.bench import sage_graded, sage_timing
from tools.bench.browsing import open_site
from tools.bench.results import Table, report
from tools.bench.sage_strength import SQUARES
from tools.solver.graded import FRESH, GradedSet, position_of
from yut import Game, choose
from yut.ai.sage.coverage import NETWORKS
from yut.ai.sage.weights import path_of
from yut.play.match import play_out

GRADED_IN_BROWSER, SAMPLED = 300, 60
SETUPS: dict[str, dict[str, Any]] = {
    "family": {},
    "family, four sides": {"sides": 4},
    "family, squares": SQUARES,
    "family, six corners": {"corners": 6},
    "augments": {"rules": "augments"},
    "yoot": {"rules": "yoot"},
    "nyout": {"rules": "nyout"},
}
# Every horse apart or on a fork, with rivals all round.
SIX_IN_HAND = (
    ("family", "2,7,11,20/4,9,13,23 back,do,gae,geol,yut,mo"),
    ("family", "1,3,6,w/8,12,21,w gae,yut,yut,yut,mo,mo"),
    ("family", "2,7,11,20,w/4,9,w,w,w/13,23,w,w,w/3,8,12,21,w back,do,gae,geol,yut,mo"),
    ("augments", "2,7,11,20/4,9,13,23 back,do,gae,geol,yut,mo"),
    ("yoot", "2,2,7,w/4,9,13,23 do,gae,geol,yut,yut,mo"),
    ("nyout", "5,5,10,15/4,9,13,23 do,gae,geol,yut,yut,mo"),
)

# The page's own interpreter, given the weights as the site serves them.
_PREPARE = """async ([source, paths]) => {
  const python = (window.python = await window.yutInterpreter.loadPyodide());
  python.runPython(source);
  for (const path of paths) {
    const data = await (await fetch(window.yutFiles[path])).arrayBuffer();
    python.runPython("lambda path, data: sage.install_weights(path, data.to_bytes())")(path, data);
  }
}"""


def in_page(page: Page, expression: str) -> Any:
    code = f"import json; json.dumps({expression})"
    return json.loads(page.evaluate("(code) => window.python.runPython(code)", code))


def graded_games(graded: GradedSet) -> Iterator[Game]:
    """Those of the graded positions that a record can begin from."""
    positions = (position_of(case.state) for case in graded.read())
    return (
        Game(seed=0, position=position, corners=graded.corners)
        for position in positions
        if "<" not in position
    )


def choices_met(setup: dict[str, Any]) -> Iterator[Game]:
    """Every third real choice in games between Grandmas."""
    met = 0
    for seed in range(SAMPLED):
        game = Game(seed=seed, **setup)
        while game.winner is None:
            if len(game.actions()) > 1 and (met := met + 1) % 3 == 0:
                yield Game.load(game.record())
            game.play(choose(game, "grandma"))


def time_decisions(page: Page, name: str, games: list[Game]) -> list[object]:
    here = sage_timing.decisions(games)
    there = in_page(page, f"decisions(map(Game.load, {[g.record() for g in games]!r}))")
    pairs = zip(here["views"], there["views"], strict=True)
    if any(abs(ours[move] - theirs[move]) > 1e-9 for ours, theirs in pairs for move in ours):
        raise AssertionError(f"In {name}, Sage answers differently in the browser.")
    ranked = sorted(there["times"])
    means = fmean(here["times"]), fmean(ranked)
    times = *means, ranked[int(0.95 * len(ranked))], ranked[-1], fmean(there["slices"])
    return [name, len(games), *(f"{ms:.0f}" for ms in times)]


def time_review(page: Page, name: str) -> list[object]:
    game = play_out(Game(seed="review", **SETUPS[name]), ["grandma"] * 4)
    milliseconds = in_page(page, f"review(Game.load({game.record()!r}))")
    return [name, len(game.history), f"{milliseconds / 1000:.1f}"]


def speed() -> None:
    samples = {
        f"fresh, {graded.name}": list(islice(graded_games(graded), GRADED_IN_BROWSER))
        for graded in FRESH
    }
    samples |= {name: list(islice(choices_met(setup), SAMPLED)) for name, setup in SETUPS.items()}
    samples["six in hand"] = [Game(rules, seed=0, position=at) for rules, at in SIX_IN_HAND]
    # The longest hand that is searched in full takes the most nodes.
    samples["four in hand"] = [
        Game(rules, seed=0, position=f"{at.split()[0]} gae,yut,yut,mo") for rules, at in SIX_IN_HAND
    ]
    # A game against Sage brings its code into the page.
    with open_site("#/play?seats=you,sage") as page:
        source = Path(sage_timing.__file__).read_text(encoding="utf-8")
        page.evaluate(_PREPARE, [source, [path_of(name) for name in NETWORKS]])
        decisions = [time_decisions(page, name, sample) for name, sample in samples.items()]
        reviews = [time_review(page, name) for name in SETUPS]
    columns = "CPython, mean", "browser, mean", "95th percentile", "most", "mean between pauses"
    report(
        "sage",
        Table(
            "Sage's decisions",
            "Milliseconds a decision, under CPython and in headless Chromium. The benchmark fails "
            "if the two ever answer differently. The browser's targets are 150 ms at the 95th "
            "percentile, and never over a second.",
            ["positions", "count", *columns],
            decisions,
        ),
        Table(
            "Sage over a whole game",
            "Appraising every choice of one game, and every way that each throw could have "
            "fallen, in the browser.",
            ["rules", "actions", "seconds"],
            reviews,
            detail=True,
        ),
    )


def main() -> None:
    speed()
    sage_graded.run()

"""Sage beside the relatives on the graded positions, and its speed here and in the browser.

The figures are saved in sage.json, beside this. sage_strength.py plays the long matches.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev
from time import perf_counter
from typing import Any

from playwright.sync_api import Page

from tools.bench import sage_timing
from tools.bench.browsing import open_site
from tools.solver import GRADED
from yut import Game, choose
from yut.ai.sage.weights import NETWORKS, path_of
from yut.play.match import play_out

RESULTS = Path(__file__).with_suffix(".json")
BLUNDER = 2.0
GRADED_IN_BROWSER, SAMPLED = 400, 60
SETUPS: dict[str, dict[str, Any]] = {
    "family": {},
    "family, four sides": {"sides": 4},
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
  const boot = document.querySelector("script[type=module][src]").src;
  const python = (window.python = await (await import(boot)).loadPyodide());
  python.runPython(source);
  for (const path of paths) {
    const data = await (await fetch(window.yutFiles[path])).arrayBuffer();
    python.runPython("lambda path, data: sage.install_weights(path, data.to_bytes())")(path, data);
  }
}"""


def in_page(page: Page, expression: str) -> Any:
    code = f"import json; json.dumps({expression})"
    return json.loads(page.evaluate("(code) => window.python.runPython(code)", code))


def spread(times: list[float]) -> dict[str, float]:
    ranked = sorted(times)
    figures = {"mean": fmean(ranked), "p95": ranked[int(0.95 * len(ranked))], "most": ranked[-1]}
    return {name: round(figure, 2) for name, figure in figures.items()}


def grade(player: str, games: list[Game], truths: list[dict[str, float]]) -> dict[str, Any]:
    row: dict[str, Any] = {"player": player}
    if player == "sage":
        run = sage_timing.decisions(games)
        picks, times = [max(view, key=view.get) for view in run["views"]], run["times"]
        pairs = zip(run["views"], truths, strict=True)
        errors = [abs(view[move] - true[move]) for view, true in pairs for move in true]
        row["off_by"] = round(100 * fmean(errors), 3)
    else:
        picks, times = [], []
        for game in games:
            began = perf_counter()
            picks.append(choose(game, player))
            times.append(1000 * (perf_counter() - began))
    lost = [100 * (max(t.values()) - t[pick]) for t, pick in zip(truths, picks, strict=True)]
    return row | {
        "gives_up": round(fmean(lost), 4),
        "standard_error": round(stdev(lost) / len(lost) ** 0.5, 4),
        "blunders": round(fmean(points > BLUNDER for points in lost), 5),
        "ms": spread(times),
    }


def choices_met(setup: dict[str, Any]) -> Iterator[Game]:
    """Every third real choice in games between Grandmas."""
    met = 0
    for seed in range(SAMPLED):
        game = Game(seed=seed, **setup)
        while game.winner is None:
            if len(game.actions()) > 1 and (met := met + 1) % 3 == 0:
                yield Game.load(game.record())
            game.play(choose(game, "grandma"))


def time_decisions(page: Page, name: str, games: list[Game]) -> dict[str, Any]:
    here = sage_timing.decisions(games)
    there = in_page(page, f"decisions(map(Game.load, {[g.record() for g in games]!r}))")
    pairs = zip(here["views"], there["views"], strict=True)
    if any(abs(ours[move] - theirs[move]) > 1e-9 for ours, theirs in pairs for move in ours):
        raise AssertionError(f"In {name}, Sage answers differently in the browser.")
    row: dict[str, Any] = {"positions": name, "count": len(games)}
    row |= {"cpython": spread(here["times"]), "browser": spread(there["times"])}
    row["slices"] = spread(there["slices"])
    cells = (" ".join(f"{ms:6.1f}" for ms in row[key].values()) for key in list(row)[2:])
    print(f"{name:20}{len(games):5}  ", "   ".join(cells), flush=True)
    return row


def main() -> None:
    cases = [json.loads(line) for line in GRADED.read_text(encoding="utf-8").splitlines()]
    # Each game has a seed of its own, for a relative's whims.
    games = [Game(seed=n, position=c["position"], back_do=False) for n, c in enumerate(cases)]
    print(f"{len(games):,} graded positions: points given up, choices over 2 points, CPython ms")
    graded = []
    for player in ("random", "auntie", "grandma", "sage"):
        graded.append(row := grade(player, games, [case["moves"] for case in cases]))
        print(
            f"{player:8}{row['gives_up']:7.3f} ± {row['standard_error']:.3f}"
            f"{row['blunders']:8.2%}{row['ms']['mean']:7.2f}",
            flush=True,
        )
    print(f"Sage's chances are off by {graded[-1]['off_by']:.2f} points on average.")

    samples = {"graded": games[:GRADED_IN_BROWSER]}
    for name, setup in SETUPS.items():
        samples[name] = [game for _, game in zip(range(SAMPLED), choices_met(setup), strict=False)]
    samples["six in hand"] = [Game(rules, seed=0, position=at) for rules, at in SIX_IN_HAND]
    print("\nMilliseconds (mean, 95th percentile, most): a decision under CPython, the same in")
    print("the browser, and the browser's time between pauses")
    with open_site() as page:
        source = Path(sage_timing.__file__).read_text(encoding="utf-8")
        page.evaluate(_PREPARE, [source, [path_of(name) for name in NETWORKS]])
        speed = [time_decisions(page, name, sample) for name, sample in samples.items()]
        reviews = {}
        print("\nEvery choice and every fall of one game, in the browser")
        for name, setup in SETUPS.items():
            game = play_out(Game(seed="review", **setup), ["grandma"] * 4)
            reviews[name] = round(in_page(page, f"review(Game.load({game.record()!r}))") / 1000, 2)
            print(f"{name:20}{len(game.history):5} actions{reviews[name]:7.2f} s", flush=True)
    figures = {"graded": graded, "speed": speed, "review_seconds": reviews}
    RESULTS.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")

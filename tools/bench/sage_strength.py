"""Sage against Grandmas in every rule set, and what each augment is worth.

Too long for `build.py bench`: run `python3 -m tools.bench.sage_strength`. Each row is saved in
sage_strength.json, beside this, as it is finished.
"""

import argparse
import json
import random
from collections import Counter
from functools import partial
from itertools import product
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from tools.bench import sage_pages
from yut import Game, choose
from yut.ai import sage
from yut.core.slices import finish
from yut.core.sticks import MARKED
from yut.play.match import over_seeds
from yut.race.augments import AUGMENTS
from yut.race.board import BOARDS

RESULTS = sage_pages.STRENGTH
# Far below Sage's usual budget, which would take an hour.
NODES = 40
HOUSE = {"horses": 3, "finish": "exact", "shortcuts": "optional", "sticks": "wooden", "nak": True}
SQUARES: dict[str, Any] = {"pond": 9, "foal": 3, "again": 12, "leap": 7}
BACKS = {"catch_throws": False, "back_from_0": "19", "back_enters": "19"}
# Each match's rules, and its number of games.
MATCHES: dict[str, tuple[dict[str, Any], int]] = {
    "family": ({}, 2000),
    "augments": ({"rules": "augments"}, 2000),
    "yoot": ({"rules": "yoot"}, 2000),
    "nyout": ({"rules": "nyout"}, 2000),
    "family, three sides": ({"sides": 3}, 600),
    "family, four sides": ({"sides": 4}, 600),
    "yoot, three sides": ({"rules": "yoot", "players": 3}, 600),
    "nyout, three sides": ({"rules": "nyout", "sides": 3}, 600),
    "nyout, four sides": ({"rules": "nyout", "sides": 4}, 600),
    "family, house rules": (HOUSE, 1000),
    "family, squares": (SQUARES, 2000),
    "family, other squares": ({"pond": 21, "foal": 17, "again": 2, "leap": 13, **BACKS}, 1000),
    "family, four sides, five horses": ({"sides": 4, "horses": 5}, 400),
    **{
        f"family, {corners} corners, {mark}": ({"corners": corners, "mark": mark}, 2000)
        for corners, mark in product(BOARDS, MARKED)
        if (corners, mark) != (4, "back")
    },
    "family, 5 corners, squares": ({"corners": 5, **SQUARES}, 1000),
    "family, 6 corners, four sides": ({"corners": 6, "sides": 4}, 400),
}
DRAFTS, DRAFT_GAMES = "drafts", 2000
_Z95 = 1.96


def sage_action(game: Game, nodes: int) -> str:
    if len(game.actions()) == 1:
        return game.actions()[0]
    view = finish(sage.appraise(game.state, nodes))
    return str(max(view, key=view.__getitem__))


def in_every_seat(setup: dict[str, Any], nodes: int, seed: str) -> float:
    """Sage's share of the wins when it plays one seed from each seat in turn."""
    wins = []
    for seat in range(Game(seed=seed, **setup).rules.sides):
        game = Game(seed=seed, **setup)
        while game.winner is None:
            game.play(sage_action(game, nodes) if game.turn == seat else choose(game, "grandma"))
        wins.append(game.winner == seat)
    return fmean(wins)


def rate_of(samples: list[float]) -> dict[str, float]:
    """The mean, with its 95% interval."""
    rate, margin = fmean(samples), _Z95 * stdev(samples) / sqrt(len(samples))
    return {"rate": round(rate, 4), "low": round(rate - margin, 4), "high": round(rate + margin, 4)}


def against_grandmas(name: str, nodes: int, jobs: int | None) -> dict[str, Any]:
    setup, games = MATCHES[name]
    sides = Game(seed=0, **setup).rules.sides
    shares = list(over_seeds(partial(in_every_seat, setup, nodes), "sage", games // sides, jobs))
    return {"sides": sides, "games": games, "nodes": nodes, **rate_of(shares)}


def drafted_at_random(seed: str) -> list[tuple[tuple[str, ...], str, str, bool]]:
    """For each draft of a game between Sages: the offer, Sage's wish, the pick, and if it won.

    Picks are random, or a weak augment would never be seen and a late one only when it suits.
    """
    game, whims, drafts = Game("augments", seed=seed), random.Random(seed), []
    while game.winner is None:
        action = sage_action(game, 0)
        if offer := game.state.offer:
            pick = whims.choice(offer)
            drafts.append((offer, action.removeprefix("pick:"), pick, game.turn))
            action = f"pick:{pick}"
        game.play(action)
    return [(offer, wish, pick, side == game.winner) for offer, wish, pick, side in drafts]


def augment_rates(jobs: int | None) -> dict[str, dict[str, Any]]:
    games = over_seeds(drafted_at_random, "drafts", DRAFT_GAMES, jobs)
    drafts = [draft for game in games for draft in game]
    offered = Counter(augment for offer, *_ in drafts for augment in offer)
    wished = Counter(wish for _, wish, *_ in drafts)
    rows = {}
    for augment in AUGMENTS:
        results = [float(won) for *_, pick, won in drafts if pick == augment]
        taken = round(wished[augment] / offered[augment], 3)
        rows[augment] = {"picked": len(results), **rate_of(results), "sage_takes": taken}
    return rows


def run() -> None:
    known = (*MATCHES, DRAFTS)
    parser = argparse.ArgumentParser(
        prog="python3 -m tools.bench.sage_strength", description=__doc__
    )
    parser.add_argument("rows", nargs="*", help=f"of: {'; '.join(known)}. All by default")
    parser.add_argument("--nodes", type=int, default=NODES, help=f"{sage.DEFAULT} in real play")
    parser.add_argument("--jobs", type=int, help="cores to use; all by default")
    given = parser.parse_args()
    if unknown := [name for name in given.rows if name not in known]:
        parser.error(f"there is no row “{unknown[0]}”; choose from: {'; '.join(known)}")
    saved = json.loads(RESULTS.read_text("utf-8")) if RESULTS.exists() else {"matches": {}}
    for name in given.rows or known:
        if name == DRAFTS:
            rows = saved["augments"] = augment_rates(given.jobs)
        else:
            rows = {name: against_grandmas(name, given.nodes, given.jobs)}
            saved["matches"] |= rows
        for label, row in rows.items():
            print(f"{label:32}{row['rate']:6.1%}  (95%: {row['low']:.1%} to {row['high']:.1%})")
        RESULTS.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")
    sage_pages.write()


if __name__ == "__main__":
    run()

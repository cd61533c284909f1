"""What each player gives up against the solved game. The figures are saved in sage.json.

Part of `build.py bench sage`. By itself: `python3 -m tools.bench.sage_graded`.
"""

import json
from statistics import fmean, stdev
from typing import Any

from tools.bench import sage_pages
from tools.solver.graded import FRESH, TUNING, Graded
from yut.ai.relatives import TEMPERAMENTS, WHIMS, decide
from yut.ai.sage import appraise
from yut.core.chance import draw_below
from yut.core.slices import finish
from yut.play.computer import PLAYERS

BLUNDER = 2.0


def grade(player: str, cases: list[Graded]) -> dict[str, Any]:
    lost, errors = [], []
    for n, (state, true) in enumerate(cases):
        if player in TEMPERAMENTS:
            pick = decide(state, TEMPERAMENTS[player], draw_below(str(n), "whim", 1, WHIMS))
        else:
            seen = finish(appraise(state))
            pick = max(seen, key=seen.__getitem__)
            errors += [100 * abs(chance - true[str(move)]) for move, chance in seen.items()]
        lost.append(100 * (max(true.values()) - true[str(pick)]))
    return {
        "gives_up": round(fmean(lost), 4),
        "standard_error": round(stdev(lost) / len(lost) ** 0.5, 4),
        "blunders": round(fmean(points > BLUNDER for points in lost), 5),
        **({"off_by": round(fmean(errors), 3)} if errors else {}),
    }


def run() -> None:
    sets = []
    for graded in (*FRESH, TUNING):
        cases = graded.read()
        players = {player: grade(player, cases) for player in PLAYERS}
        about = {
            **graded._asdict(),
            "name": graded.name,
            "fresh": graded in FRESH,
            "positions": len(cases),
        }
        sets.append({**about, "players": players})
    sage_pages.GRADED.write_text(json.dumps(sets, indent=1) + "\n", encoding="utf-8")
    print(sage_pages.graded())
    sage_pages.write()


if __name__ == "__main__":
    run()

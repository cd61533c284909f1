"""How the relatives do against each other. The rates are saved in relatives.json, beside this."""

import json
from pathlib import Path

from tools.bench import relatives_styles
from yut.play.match import match

GAMES = 2000
_EVEN = 0.5
RESULTS = Path(__file__).with_suffix(".json")
# Each match, with the rate that the first player should come near.
TARGETS = {
    ("cousin", "random"): 0.72,
    ("auntie", "cousin"): 0.70,
    ("grandma", "auntie"): 0.61,
    ("uncle", "auntie"): _EVEN,
    ("grandpa", "grandma"): _EVEN,
}


def main(jobs: int | None = None) -> None:
    rows = []
    for (first, second), target in TARGETS.items():
        score = match(first, second, GAMES, jobs=jobs)
        print(
            f"{first:>8} over {second:8}{score.rate:6.1%}  "
            f"(95%: {score.low:.1%} to {score.high:.1%}), aiming at {target:.0%}",
            flush=True,
        )
        figures = {name: round(value, 4) for name, value in score._asdict().items()}
        rows.append({"first": first, "second": second, **figures, "target": target})
        if target != _EVEN:
            rows[-1]["fresh"] = match(first, second, GAMES, seed="fresh", jobs=jobs).rate
    RESULTS.write_text(json.dumps(rows, indent=2) + "\n", encoding="utf-8")
    relatives_styles.run()

"""What the computer players give up a decision in each game: the ranks' pegs, and their check."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import stdev
from typing import Any

from tools.bench.results import Table, paragraph
from yut import Game
from yut.ai.relatives import CATCHER, TEMPERAMENTS
from yut.core.slices import finish
from yut.features.study.model.standing import RECENT
from yut.play.computer import choose_as
from yut.race.rules import RULE_SETS
from yut.shared.coach.model.analysis import score_of
from yut.shared.coach.model.rating import RANKS, Accuracy, rank_of, total

RESULTS = Path(__file__).with_suffix(".json")
_GAMES = 150
# A fraction of the review's own budget, for nearly the same sums.
_NODES = 40
_PLAYERS = {**TEMPERAMENTS, "catcher": CATCHER}
_PEGGED = [who for who in RANKS if who != "sage"]
# The catcher, in whose games puzzles are found, is no peg: nothing at all was fitted to it.
_CHECKED = "grandma", "catcher"
SETUPS: dict[str, dict[str, Any]] = {
    f"{name}, {sides} sides": {"rules": name, "sides": sides}
    for name, rules in RULE_SETS.items()
    for _, sides, _ in rules.seatings
}
_HOUSE_RULES = {"family, 2 horses": {"rules": "family", "sides": 2, "horses": 2}}

Figures = dict[str, float]
Results = dict[str, dict[str, dict[str, Figures]]]


def _game(who: str, seeds: str, number: int, options: dict[str, Any]) -> Accuracy:
    """Against Grandmas, from each seat in turn."""
    game = Game(seed=f"{seeds}:{number}", **options)
    side = number % game.rules.sides
    while game.winner is None:
        game.play(choose_as(game, _PLAYERS[who if game.turn == side else "grandma"]))
    return finish(score_of(game, side, _NODES))


def _runs(scores: Sequence[Accuracy]) -> list[Accuracy]:
    """Runs of as many games as a player's rank rests on."""
    runs = [Accuracy()]
    for each in scores:
        runs[-1] = total((runs[-1], each))
        if runs[-1].decisions >= RECENT:
            runs.append(Accuracy())
    return runs[:-1]


def measure(who: str, seeds: str, options: dict[str, Any]) -> Figures:
    scores = [_game(who, seeds, number, options) for number in range(_GAMES)]
    whole = total(scores)
    # Decisions of one game are alike, so the interval is taken over games.
    spread = stdev(each.given_up - whole.per_decision * each.decisions for each in scores)
    margin = 1.96 * spread * _GAMES**0.5
    ranges = [run.likely_ranks for run in _runs(scores)]
    return {
        "decisions": whole.decisions,
        "per_decision": round(whole.per_decision, 3),
        "margin": round(margin / whole.decisions, 3),
        "rank": whole.rank,
        "lowest": rank_of(whole.given_up + margin, whole.pegs),
        "highest": rank_of(whole.given_up - margin, whole.pegs),
        "runs": len(ranges),
        "runs_in_range": sum(lowest <= whole.rank <= highest for lowest, highest in ranges),
    }


def _name(rank: float) -> str:
    return f"{rank}단" if rank > 0 else f"{1 - rank}급"


def _points(found: Figures) -> str:
    return f"{found['per_decision']:.2f} ± {found['margin']:.2f}"


def _ranks(found: Figures) -> str:
    return f"{_name(found['rank'])} ({_name(found['lowest'])} to {_name(found['highest'])})"


def summary(results: Results) -> str:
    """As docs/code/coach.md shows it."""
    games = results["check"].values()
    checks = [found for game in games for found in game.values()]
    runs, in_range = (sum(found[name] for found in checks) for name in ("runs", "runs_in_range"))
    ranks = ([game[who]["rank"] for game in games] for who in _CHECKED)
    grandma, catcher = (f"{_name(min(each))} to {_name(max(each))}" for each in ranks)
    return paragraph(
        f"`python3 build.py bench rating` measures each peg over {_GAMES} games against Grandmas,"
        f" graded with {_NODES} nodes to save time. On other seeds, in {len(games)} kinds of game,"
        f" Grandma earned {grandma}. The catcher, who is no peg, earned {catcher}. Of {runs} runs"
        f" of {RECENT} decisions, {in_range / runs:.0%} showed a likely range that held the"
        " player's rank."
    )


def tables(results: Results) -> list[str]:
    pegs = "Points given up a decision, with 95% intervals."
    check = (
        "The ranks earned on seeds that the pegs were not fitted to. The 95% intervals leave out"
        " the pegs' own error, which is as large again."
    )
    return [
        Table(
            title,
            method,
            ["game", *players],
            [[name, *(cell(game[who]) for who in players)] for name, game in results[part].items()],
        ).markdown()
        for part, title, method, players, cell in (
            ("pegs", "The pegs", pegs, _PEGGED, _points),
            ("check", "One player, one rank", check, _CHECKED, _ranks),
        )
    ]


def main() -> None:
    results = {
        part: {
            name: {who: measure(who, seeds, options) for who in players}
            for name, options in setups.items()
        }
        for part, seeds, players, setups in (
            ("pegs", "rating", _PEGGED, SETUPS),
            ("check", "rating-check", _CHECKED, SETUPS | _HOUSE_RULES),
        )
    }
    print(*tables(results), summary(results), sep="\n\n")
    RESULTS.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")

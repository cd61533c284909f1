"""The coach's reasons: whether each sentence is true, and how often a hint has none to give."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count, islice
from pathlib import Path
from random import Random

from tools.bench.results import Table, paragraph
from tools.claims import Facts, holds
from yut import Game
from yut.ai.relatives import CATCHER, TEMPERAMENTS
from yut.ai.sage import appraise
from yut.core.slices import finish
from yut.play.computer import choose_as
from yut.race.actions import Action
from yut.race.board import SQUARE
from yut.race.options import CHOICES
from yut.race.rules import RULE_SETS
from yut.race.squares import SQUARES
from yut.race.state import State
from yut.race.turn import legal
from yut.shared.coach.model.grades import ranked
from yut.shared.coach.model.reasons import reasons, runner_up
from yut.shared.coach.views.reasons import sentence

RESULTS = Path(__file__).with_suffix(".json")
KINDS = (*RULE_SETS, "house rules", "squares")
_POSITIONS = 2000
# The second opinion tries every order of a hand, which takes minutes for a longer one.
_FULLEST_HAND = 4


def _game(kind: str, random: Random) -> Game:
    rules = RULE_SETS.get(kind, RULE_SETS["family"])
    options: dict[str, object] = {"players": random.choice(rules.seatings[:1] + rules.seatings)[0]}
    if kind == "house rules":
        plain = (name for name in rules.options if name not in SQUARES)
        options |= {name: random.choice(CHOICES[name]) for name in plain}
    if kind == "squares":
        options |= zip(SQUARES, random.sample(SQUARE.plain, len(SQUARES)), strict=True)
    return Game(rules.name, None, random.getrandbits(32), None, **options)


def positions(kind: str) -> Iterator[State]:
    """A quarter of the choices in games that the catcher and a random mover play between them."""
    for number in count():
        random = Random(f"{kind}:{number}")
        game = _game(kind, random)
        while game.winner is None and len(game.history) < 400:
            state = game.state
            choosing = not state.offer and len(legal(state)) > 1
            if choosing and len(state.hand) <= _FULLEST_HAND and random.random() < 0.25:
                yield state
            game.play(choose_as(game, random.choice((CATCHER, TEMPERAMENTS["random"]))))


def check(state: State, better: Action, other: Action) -> dict[str, bool]:
    """Every sentence that could be said for one action against another, shown or not."""
    facts = Facts(state, better), Facts(state, other)
    return {said: holds(said, *facts) for said in map(sentence, reasons(state, better, other))}


def measure(kind: str, how_many: int) -> Counter[str]:
    counts, random = (
        Counter[str](positions=how_many, false=0, filler=0, all_as_good=0),
        Random(kind),
    )
    for state in islice(positions(kind), how_many):
        chances = finish(appraise(state))
        best, other = ranked(chances)[0], runner_up(chances)
        first, second = random.sample(legal(state), 2)
        for pair in {(best, other or ranked(chances)[1]), (first, second)}:
            for said, true in check(state, *pair).items():
                counts.update(sentences=1, false=not true)
                if not true:
                    print("  False:", said, *pair, state)
        if other is None:
            counts["all_as_good"] += 1
        else:
            counts["filler"] += not reasons(state, best, other)
    return counts


def summary(results: Mapping[str, Mapping[str, int]]) -> str:
    """As docs/code/coach.md shows it."""
    total = sum(map(Counter, results.values()), Counter[str]())
    unexplained = [counts["filler"] / counts["positions"] for counts in results.values()]
    return paragraph(
        f"`python3 build.py bench reasons` tested {total['sentences']:,} English sentences on the"
        f" engine, from {total['positions']:,} positions of half-random games with up to four"
        f" results in hand, and found {total['false']} false. Depending on the rules,"
        f" {min(unexplained):.1%} to {max(unexplained):.1%} of hints had no reason to give."
    )


def table(results: Mapping[str, Mapping[str, int]]) -> str:
    rows = [
        [
            kind,
            *(f"{counts[name]:,}" for name in ("positions", "sentences", "false")),
            *(f"{counts[name] / counts['positions']:.1%}" for name in ("filler", "all_as_good")),
        ]
        for kind, counts in results.items()
    ]
    return Table(
        "Checked against the engine",
        "In each position, all that could be said is checked, for the hint and for one random pair"
        " of actions. The last two columns are shares of the hints.",
        ["rules", "positions", "sentences", "false", "no reason found", "all about as good"],
        rows,
    ).markdown()


def main() -> None:
    results = {kind: dict(sorted(measure(kind, _POSITIONS).items())) for kind in KINDS}
    print(table(results), summary(results), sep="\n\n")
    RESULTS.write_text(json.dumps(results, indent=1) + "\n", encoding="utf-8")

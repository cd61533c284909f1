"""What the helper and the handicap do for fairness. It writes the figures that set-ups show."""

import random
from functools import partial

from tools import ROOT
from tools.bench.results import Table, report
from yut.ai.helper import laid_out, offer
from yut.ai.relatives import RELATIVES, weigh
from yut.play.computer import choose
from yut.play.game import Game
from yut.play.match import Score, over_seeds, score
from yut.race.rules import FAMILY, RULE_SETS

OUTPUT = ROOT / "yut/shared/table/model/win_rates.py"
GAMES, OTHER_GAMES = 1000, 400
_MODULE = '''"""Written by `python3 build.py bench helper`."""

# By rule set and helper, for each handicap: how often any offered move wins against Auntie.
WIN_RATES = {{
{rows}}}
'''
_HABITS = {
    "left": "Always the first picture",
    "right": "Always the second picture",
    "worse": "Always the worse of the two",
}


def _take(game: Game, habit: str, chance: random.Random) -> str:
    if habit == "unhelped" or len(game.actions()) == 1:
        return chance.choice(game.actions())
    if habit in ("left", "right"):
        return str(laid_out(game.state)[0 if habit == "left" else -1])
    offered = offer(game.state)
    if habit == "worse":
        worths = weigh(game.state, offered, RELATIVES["grandma"])
        return str(min(worths, key=worths.__getitem__))
    return str(chance.choice(offered))


def wins_of_two(rules: str, habit: str, horses: int, seed: str) -> int:
    """The seed is played from each side."""
    wins, chance = 0, random.Random(seed)
    for side, handicap in enumerate(((horses, 0), (0, horses))):
        game = Game(rules, seed=seed, handicap=handicap)
        while game.winner is None:
            game.play(_take(game, habit, chance) if game.turn == side else choose(game, "auntie"))
        wins += game.winner == side
    return wins


def _measure(rules: str, habit: str, horses: int, jobs: int | None) -> Score:
    games = GAMES if rules == FAMILY.name else OTHER_GAMES
    play = partial(wins_of_two, rules, habit, horses)
    return score(list(over_seeds(play, "helper", games // 2, jobs)))


def _shown(result: Score) -> str:
    return f"{result.rate:.1%} ±{50 * (result.high - result.low):.1f}"


def main(jobs: int | None = None) -> None:
    scores = {
        (name, helper): [
            _measure(name, "either" if helper else "unhelped", horses, jobs)
            for horses in range(rules.horses)
        ]
        for name, rules in RULE_SETS.items()
        for helper in (False, True)
    }
    rows = "".join(
        f"    {key}: {tuple(round(each.rate, 3) for each in row)},\n" for key, row in scores.items()
    )
    OUTPUT.write_text(_MODULE.format(rows=rows.replace("'", '"')), encoding="utf-8")
    settings = Table(
        "Wins against Auntie",
        f"""How often a player beats Auntie by taking at random one of the helper's offers or, with
        no helper, any legal move. The columns are the handicap.
        Each figure is from {GAMES:,} games of `family` or {OTHER_GAMES} of the others, with two
        sides, no house rules and each seed played from both sides, and has its 95% interval.
        The aim is a setting at 45 to 55%.""",
        ["Rules", "Helper", "No horse home", "1 home", "2 home", "3 home"],
        [[name, "yes" if on else "no", *map(_shown, row)] for (name, on), row in scores.items()],
    )
    habits = Table(
        "A child's habits",
        "The same games of `family`, with the helper and no horse home.",
        ["Choice", "Wins"],
        [[text, _shown(_measure(FAMILY.name, habit, 0, jobs))] for habit, text in _HABITS.items()],
        detail=True,
    )
    report("helper", settings, habits)

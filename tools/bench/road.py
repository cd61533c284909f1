"""The road's balance, on seeds that were not used to tune it."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from tools.bench.results import Table, report
from tools.bench.road_players import Sensible, any_choice, careless, play_game, play_run
from yut.features.road.model.edition import EDITIONS, LATEST
from yut.features.road.model.houses import houses_at
from yut.features.road.model.run import Run, Terms
from yut.features.road.model.storage import WON

EDITION = EDITIONS[LATEST]
SEED = "fresh"
RUNS, BUILD_RUNS, GAMES, PAYING_RUNS, RANDOM_RUNS = 500, 150, 600, 300, 2000
BUILDS = ("back", "stack", "hunt", "corner", "small", "big", "miser")
# The charm that one is measured beside, if it does nothing alone.
_BESIDE = {"drum": ("shaggy-dog",)}


def _run(n: int, year: int = 1) -> Run:
    return Run(Terms(f"{SEED}-{n}", year))


def _won(run: Run) -> bool:
    return run.phase == "won"


def _rate(wins: Sequence[bool]) -> str:
    return f"{fmean(wins):.1%} ± {196 * stdev(wins) / sqrt(len(wins)):.1f}"


def _gain(having: Sequence[bool], without: Sequence[bool]) -> str:
    gains = [100 * (one - other) for one, other in zip(having, without, strict=True)]
    mean, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    return f"{mean:+.1f} ({mean - margin:+.1f} to {mean + margin:+.1f})"


def games(charms: tuple[str, ...], count: int, seed: str = SEED) -> list[bool]:
    """At the easiest house of the fourth visit, with 16 coins and four wins to count."""
    wins = []
    for n in range(count):
        run = Run(Terms(f"{seed}-{n}"))
        run.bag, run.results = run.bag._replace(charms=charms, coins=16), WON * 4
        house = houses_at(EDITION, run.year, run.terms.seed, 4)[0]
        wins.append(play_game(run.game_at(house), house, "grandma"))
    return wins


def _misers_runs(extra: tuple[str, ...]) -> list[bool]:
    wins = []
    for n in range(PAYING_RUNS):
        run = Run(Terms(f"{SEED}-{n}", kit="miser"))
        run.bag = run.bag._replace(charms=run.bag.charms + extra)
        wins.append(_won(play_run(run, "grandma", Sensible())))
    return wins


def players(buyer: Sensible) -> Table:
    hardest, seeds = len(EDITION.years), range(RUNS)
    rows = (
        ("Auntie's moves, random purchases and houses", "10 to 25%", "auntie", 1),
        ("Grandma's moves, sensible purchases", "45 to 65%", "grandma", 1),
        (f"The same, in year {hardest}", "5 to 20%", "grandma", hardest),
    )
    found = []
    for name, target, mover, year in rows:
        sensible = buyer if year == 1 else Sensible()
        runs = [
            play_run(_run(n, year), mover, sensible if mover == "grandma" else careless(str(n)))
            for n in seeds
        ]
        length = fmean(len(run.choices) for run in runs)
        found.append([name, _rate([*map(_won, runs)]), target, f"{length:.0f}"])
    method = f"{RUNS} runs a row with the first kit. Each ± is a 95% interval, in points."
    return Table("Runs won", method, ["Player", "Won", "Target", "Actions a run"], found)


def builds() -> Table:
    rows = []
    for build in BUILDS:
        runs = [play_run(_run(n), "grandma", Sensible(build)) for n in range(BUILD_RUNS)]
        own = fmean(sum(EDITION.charms[c].build == build for c in run.bag.charms) for run in runs)
        rows.append([build, _rate([*map(_won, runs)]), f"{own:.1f}"])
    method = f"""A build is a family of charms. Each row is {BUILD_RUNS} first-year runs by a
        sensible buyer set on one. The target is that at least four builds win 45%."""
    return Table("Builds", method, ["Build", "Won", "Its charms held at the end"], rows)


def charms(offered: Counter[str], chosen: Counter[str]) -> Table:
    without = {beside: games(beside, GAMES) for beside in {(), *_BESIDE.values()}}
    misers, rows = _misers_runs(()), []
    for name, charm in EDITION.charms.items():
        if charm.pays or charm.interest:
            gain, of = _gain(_misers_runs((name,)), misers), "run"
        else:
            beside = _BESIDE.get(name, ())
            gain, of = _gain(games((*beside, name), GAMES), without[beside]), "game"
        rows.append([name, charm.price, gain, of, f"{chosen[name] / offered[name]:.0%}"])
    method = f"""The points that a charm adds to the chance to win, with Grandma's moves, on the
        same seeds with it and without. A charm that acts in a game is held alone, the drum beside
        the dog, for {GAMES} games. One that only pays is added to the miser's kit, for
        {PAYING_RUNS} runs. The last column is how often the sensible buyer took it when
        it was offered."""
    return Table(
        "Charms", method, ["Charm", "Price", "Gain (95%)", "In a", "Taken"], rows, detail=True
    )


def at_random() -> Table:
    kits, longest_turn, longest_run = list(EDITION.kits), 0, 0
    for n in range(RANDOM_RUNS):
        run = Run(Terms(f"{SEED}-{n}", 1 + n % len(EDITION.years), kits[n // 6 % len(kits)]))
        chooser = any_choice(str(n))
        while not run.over:
            if run.game and run.game.winner is not None:
                turns = Counter((p.before.turn, p.before.mover.turns) for p in run.game.history)
                longest_turn = max(longest_turn, *turns.values())
            run.play(chooser(run))
        longest_run = max(longest_run, len(run.choices))
    method = "Every action of every seat is drawn at random, over all kits and years."
    columns = ["Runs finished", "Most actions in a turn", "Most in a run"]
    return Table(
        "At random", method, columns, [[RANDOM_RUNS, longest_turn, longest_run]], detail=True
    )


def main() -> None:
    buyer = Sensible()
    won = players(buyer)
    report("road", won, builds(), charms(buyer.offered, buyer.chosen), at_random())

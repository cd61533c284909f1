"""Find the seven tables' line-ups and star targets by simulation: `python -m tools.tables`.

Every line-up gets a short run with Grandma in the red seat. The seven that best fit the target
rates get a full run, and the fit is made again, until it rests on full runs alone.
`--again` keeps today's line-ups, and only measures them.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations
from math import ceil
from pathlib import Path
from typing import NamedTuple

from yut.ai.relatives import RELATIVES
from yut.play.game import Game
from yut.play.lineups import LINEUPS, Lineup
from yut.play.match import over_seeds, play_out

TARGETS = (0.83, 0.64, 0.55, 0.44, 0.41, 0.34, 0.25)
FIRST_WITH_BACK_DO = 3
SEED = "tables"
SHORT_RUN = 200
FULL_RUN = 2000
TWO_STARS, THREE_STARS = Fraction(7, 10), Fraction(1, 3)
# A table must be harder than the last by more than a rounding error.
LEAST_DROP = 0.01
OUTPUT = Path(__file__).parent.parent / "yut" / "play" / "lineups.py"

_MODULE = '''"""Who sits at each of the seven tables. Written by `python -m tools.tables`."""

from typing import NamedTuple


class Lineup(NamedTuple):
    # In playing order, after the red seat.
    rivals: tuple[str, ...]
    back_do: bool
    # How often Grandma won from the red seat, in {games:,} games.
    win_rate: float
    # The least `State.lead` at the win that earns two stars, and three.
    two_stars: int
    three_stars: int


LINEUPS = (
{rows})
'''


class Table(NamedTuple):
    rivals: tuple[str, ...]
    back_do: bool


# Red's lead at the end of each game, or None for a game that it lost.
Run = list[int | None]


def red_lead(table: Table, seed: str) -> int | None:
    game = Game("family", sides=1 + len(table.rivals), seed=seed, back_do=table.back_do)
    play_out(game, ("grandma", *table.rivals))
    return game.state.lead(0) if game.winner == 0 else None


def win_rate(run: Run) -> float:
    return sum(lead is not None for lead in run) / len(run)


def reached_by(share: Fraction, run: Run) -> int:
    """The greatest lead that this share of the wins reach."""
    leads = sorted((lead for lead in run if lead is not None), reverse=True)
    return leads[ceil(share * len(leads)) - 1]


def candidates(number: int) -> list[Table]:
    """Who may sit at a table: Cousin alone at the first, both grandparents at the last."""
    seated = [rivals for size in (1, 2, 3) for rivals in combinations(RELATIVES, size)]
    if number == 1:
        seated = [("cousin",)]
    elif number == 2:
        seated = [rivals for rivals in seated if len(rivals) == 1]
    elif number == len(TARGETS):
        seated = [r for r in seated if len(r) == 3 and {"grandma", "grandpa"} <= set(r)]
    return [Table(rivals, number >= FIRST_WITH_BACK_DO) for rivals in seated]


def _ladders(rates: Mapping[Table, float], below: tuple[Table, ...]) -> Iterator[tuple[Table, ...]]:
    """Each way to go on from these tables, with rivals that grow in number and in strength."""
    if len(below) == len(TARGETS):
        yield below
        return
    for table in candidates(len(below) + 1):
        if all(_follows(earlier, table, rates) for earlier in below):
            yield from _ladders(rates, (*below, table))


def _follows(earlier: Table, later: Table, rates: Mapping[Table, float]) -> bool:
    grows = later.rivals != earlier.rivals and len(later.rivals) >= len(earlier.rivals)
    return grows and rates[later] <= rates[earlier] - LEAST_DROP


def best_fit(rates: Mapping[Table, float]) -> tuple[Table, ...]:
    """The seven tables nearest to the targets, of those that seat every relative somewhere."""

    def miss(ladder: Sequence[Table]) -> float:
        return sum((rates[table] - aim) ** 2 for table, aim in zip(ladder, TARGETS, strict=True))

    def seats_all(ladder: Sequence[Table]) -> bool:
        return {name for table in ladder for name in table.rivals} == set(RELATIVES)

    return min(filter(seats_all, _ladders(rates, ())), key=miss)


def simulate(table: Table, games: int, jobs: int | None) -> Run:
    run = list(over_seeds(partial(red_lead, table), SEED, games, jobs))
    back_do = "back-do" if table.back_do else ""
    print(f"{' '.join(table.rivals):24}{back_do:8}{win_rate(run):6.1%} of {games}", flush=True)
    return run


def lineup(table: Table, run: Run) -> Lineup:
    return Lineup(*table, win_rate(run), reached_by(TWO_STARS, run), reached_by(THREE_STARS, run))


def find(jobs: int | None) -> list[Lineup]:
    everyone = dict.fromkeys(t for n in range(len(TARGETS)) for t in candidates(n + 1))
    runs = {table: simulate(table, SHORT_RUN, jobs) for table in everyone}
    while True:
        ladder = best_fit({table: win_rate(run) for table, run in runs.items()})
        unproven = [table for table in ladder if len(runs[table]) < FULL_RUN]
        if not unproven:
            return [lineup(table, runs[table]) for table in ladder]
        runs[unproven[0]] = simulate(unproven[0], FULL_RUN, jobs)


def measure_again(numbers: Iterable[int], jobs: int | None) -> list[Lineup]:
    lineups = list(LINEUPS)
    for number in numbers:
        table = Table(LINEUPS[number - 1].rivals, LINEUPS[number - 1].back_do)
        lineups[number - 1] = lineup(table, simulate(table, FULL_RUN, jobs))
    return lineups


def module_text(lineups: Iterable[Lineup]) -> str:
    rows = "".join("    Lineup({}, {}, {:.3f}, {}, {}),\n".format(*each) for each in lineups)
    return _MODULE.format(games=FULL_RUN, rows=rows.replace("'", '"'))


def main() -> None:
    numbers = range(1, len(TARGETS) + 1)
    parser = argparse.ArgumentParser(description="Write yut/play/lineups.py afresh.")
    parser.add_argument("--jobs", type=int, help="cores to use (default: all)")
    parser.add_argument(
        "--again",
        nargs="*",
        type=int,
        choices=numbers,
        metavar="TABLE",
        help="keep the line-ups, and measure these tables again (default: all)",
    )
    given = parser.parse_args()
    keep = given.again is not None
    lineups = measure_again(given.again or numbers, given.jobs) if keep else find(given.jobs)
    OUTPUT.write_text(module_text(lineups), encoding="utf-8")
    for number, aim, each in zip(numbers, TARGETS, lineups, strict=True):
        print(f"table {number}: {each.win_rate:.1%}, aiming at {aim:.0%}")


if __name__ == "__main__":
    main()

"""What a player wins by opening each link in a private window too, and keeping the better leg.

The other cheats in tests/features/by_link/test_cheats.py are refused or noticed. Both sides choose
as Auntie does, and neither looks ahead within a leg. The cheat has Sage to compare the two legs.
"""

import json
from dataclasses import replace
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from yut import choose
from yut.ai.sage import GLANCE, chances
from yut.core.chance import draw
from yut.core.slices import finish
from yut.features.by_link.model.protocol import leg_at
from yut.play.game import Game
from yut.play.reveals import LATER_MOVE, Reveal, Reveals, Reveals2
from yut.race.options import make_rules

RESULTS = Path(__file__).with_suffix(".json")
TARGET = 53
# The chance to win that the cheat wants to gain by a move, for each number of turns that it costs.
# The one cheap move is saved for a turn that is worth it.
_WORTH_IT = {0: 0.0, 1: 0.02, LATER_MOVE: 0.15}
# The version, the horses a side, and how many deals are played with the cheat in each seat.
KINDS: dict[str, tuple[type[Reveals], int, int]] = {
    "version 1, two horses": (Reveals, 2, 200),
    "version 2, two horses": (Reveals2, 2, 4000),
    "version 2, four horses": (Reveals2, 4, 1200),
}


class Leg(NamedTuple):
    """A game at the end of a leg."""

    chance: Reveals
    game: Game


def _element(deal: str, n: int) -> str:
    """As good as a chain's, which takes a thousand hashes to make."""
    return draw(deal, "element", n)[:16].hex()


def _next_leg(last: Leg, deal: str, moves: bool = False) -> Leg:
    leg = len(last.chance.legs)
    reveal = Reveal(last.chance.player_of(leg), _element(deal, leg + 2), moves)
    chance = replace(last.chance, legs=(*last.chance.legs, reveal))
    game = last.game.branch(len(last.game.history), chance)
    while game.winner is None and leg_at(chance, game.state) == leg:
        game.play(choose(game, "auntie"))
    return Leg(chance, game)


def _better(last: Leg, honest: Leg, deal: str, cheat: int) -> Leg:
    leg = len(last.chance.legs)
    if last.chance.player_of(leg) != cheat or (leg == 0 and last.chance.version > 1):
        return honest
    moved = _next_leg(last, deal, moves=True)

    def gain(nodes: int) -> float:
        after = (finish(chances(each.game.state, nodes))[cheat] for each in (moved, honest))
        return next(after) - next(after)

    # A first look saves searching the many turns that are plainly better played.
    worth_it = _WORTH_IT[last.chance.cost_of_moving(cheat)]
    return moved if gain(1) > worth_it / 2 and gain(GLANCE) > worth_it else honest


def won(source: type[Reveals], horses: int, deal: str) -> float:
    """The cheat's share of a deal's two games. Without cheating it is exactly a half."""
    rules = make_rules("family", {"horses": horses})
    chance = source.among([_element(deal, 0), _element(deal, 1)])
    opened = chance.then(Reveal(0, _element(deal, 2)), rules)
    start = Leg(replace(opened, legs=()), Game(horses=horses, chance=opened))
    honest = [start]
    while honest[-1].game.winner is None:
        honest.append(_next_leg(honest[-1], deal))
    wins = 0
    for cheat in (0, 1):
        now = start
        while now.game.winner is None:
            leg = len(now.chance.legs)
            on_course = leg < len(honest) and now is honest[leg]
            now = _better(now, honest[leg + 1] if on_course else _next_leg(now, deal), deal, cheat)
        wins += now.game.winner == cheat
    return wins / 2


def _measure(source: type[Reveals], horses: int, deals: int) -> dict[str, float]:
    shares = [100 * won(source, horses, f"cheat:{n}") for n in range(deals)]
    margin = 1.96 * stdev(shares) / deals**0.5
    return {"games": 2 * deals, "won": round(mean(shares), 1), "margin": round(margin, 1)}


def main() -> None:
    text = json.dumps({kind: _measure(*terms) for kind, terms in KINDS.items()}, indent=1)
    print(text)
    RESULTS.write_text(text + "\n", encoding="utf-8")

"""How often each result fell in a game, beside how often it should."""

from collections import Counter
from typing import NamedTuple

from yut.core.sticks import Result, odds
from yut.play.draws import NAK_ONE_IN
from yut.play.game import Game
from yut.race.actions import Fall


class Tally(NamedTuple):
    # None is 낙.
    result: Result | None
    by_side: tuple[int, ...]
    expected: float


def tallies(game: Game) -> list[Tally]:
    rules = game.rules
    falls = Counter(
        (played.action.result, played.before.turn)
        for played in game.history
        if isinstance(played.action, Fall)
    )
    nak = 1 / NAK_ONE_IN if rules.nak else 0.0
    chances: dict[Result | None, float] = {
        result: float(chance) * (1 - nak)
        for result, chance in odds(rules.back_do, rules.flat_limit).items()
    }
    if nak or any(result is None for result, _ in falls):
        chances[None] = nak
    return [
        Tally(
            result,
            tuple(falls[result, side] for side in range(rules.sides)),
            chance * falls.total(),
        )
        for result, chance in chances.items()
    ]

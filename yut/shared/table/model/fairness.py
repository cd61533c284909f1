"""How often each result fell in a game, beside how often it should."""

from collections import Counter
from typing import NamedTuple

from yut.core.sticks import Result
from yut.play.game import Game
from yut.race.actions import Fall
from yut.race.odds import fall_odds


class ResultCount(NamedTuple):
    # None is 낙.
    result: Result | None
    by_side: tuple[int, ...]
    expected: float


def result_counts(game: Game) -> list[ResultCount]:
    rules = game.rules
    falls = Counter(
        (played.action.result, played.before.turn)
        for played in game.history
        if isinstance(played.action, Fall)
    )
    chances = {result: float(chance) for result, chance in fall_odds(rules).items()}
    if any(result is None for result, _ in falls):
        chances.setdefault(None, 0.0)
    return [
        ResultCount(
            result,
            tuple(falls[result, side] for side in range(rules.sides)),
            chance * falls.total(),
        )
        for result, chance in chances.items()
    ]

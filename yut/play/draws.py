"""Everything that a board game draws from its seed. Stream names are permanent."""

from itertools import count
from typing import NamedTuple

from yut.core.chance import draw, draw_below
from yut.core.sticks import read_sticks, throw_sticks
from yut.race.actions import Fall, Offer
from yut.race.augments import in_slot
from yut.race.rules import Rules

NAK_ONE_IN = 20
_OFFERED = 3


class Opening(NamedTuple):
    """The player who starts, and each round of (player, score) that settled it."""

    first: int
    rounds: tuple[tuple[tuple[int, int], ...], ...] = ()


def draw_fall(rules: Rules, seed: str, n: int) -> Fall:
    """Throw n of a game."""
    sticks = throw_sticks(seed, n, rules.flat_limit)
    if rules.nak and draw_below(seed, "nak", n, NAK_ONE_IN) == 0:
        return Fall(None, sticks)
    dice: tuple[int, ...] = ()
    if rules.dice:
        # The sticks decide odd or even, and the draw's next bytes which such face.
        rest = draw(seed, "throw", n)[4:]
        dice = tuple(2 * (byte % 3) + 2 - flat for flat, byte in zip(sticks, rest, strict=False))
    return Fall(read_sticks(sticks, rules.back_do), sticks, dice)


def draw_offer(seed: str, slot: int, side: int) -> Offer:
    shuffled = sorted(in_slot(slot), key=lambda augment: draw(seed, f"offer:{augment}", side + 1))
    return Offer(tuple(shuffled[:_OFFERED]))


def draw_opening(rules: Rules, seed: str) -> Opening:
    if rules.opening == "first-seat":
        return Opening(0)
    if rules.opening == "seed":
        return Opening(draw_below(seed, "start", 1, rules.players))
    draws, rounds = count(1), []
    tied = list(range(rules.players))
    while len(tied) > 1:
        scores = {player: _opening_score(rules, seed, next(draws)) for player in tied}
        rounds.append(tuple(scores.items()))
        tied = [player for player in tied if scores[player] == max(scores.values())]
    return Opening(tied[0], tuple(rounds))


def _opening_score(rules: Rules, seed: str, n: int) -> int:
    if rules.opening == "die":
        return 1 + draw_below(seed, "die", n, 6)
    sticks = tuple(byte < rules.flat_limit for byte in draw(seed, "opening", n)[:4])
    return int(read_sticks(sticks, back_do=False))

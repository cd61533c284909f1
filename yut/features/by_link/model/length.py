"""How many links a game takes. `tools/bench/apart.py` holds the range against real games."""

from collections.abc import Sequence
from math import ceil, floor

from yut.play.seats import Seat
from yut.race.rules import Rules


def links_expected(rules: Rules, seats: Sequence[Seat]) -> tuple[int, int]:
    """From everyone together, in fives: nine games in ten take from the one to the other."""
    own_turns = (2.5 + 3.5 * rules.horses) * (1.2 if rules.finish == "exact" else 1)
    own_turns *= 1 if rules.catch_throws else 1.5
    people = sum(not seat.computer for seat in seats)
    usual = own_turns * rules.sides * people / rules.players + people
    # With more sides there are more to run away with it early.
    return 5 * max(floor(usual / rules.sides / 5), 1), 5 * ceil(1.65 * usual / 5)

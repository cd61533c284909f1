"""About how many links a game takes. `tools/bench/apart.py` holds the guess against real games."""

from collections.abc import Sequence

from yut.play.seats import Seat
from yut.race.rules import Rules


def links_expected(rules: Rules, seats: Sequence[Seat]) -> int:
    """From everyone together, to the nearest five."""
    own_turns = (2.5 + 3.5 * rules.horses) * (1.2 if rules.finish == "exact" else 1)
    own_turns *= 1 if rules.catch_throws else 1.5
    people = sum(not seat.computer for seat in seats)
    return 5 * round((own_turns * rules.sides * people / rules.players + people) / 5)

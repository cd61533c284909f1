"""How fast a computer's turn is shown: the more of them there are to watch, the faster."""

from collections.abc import Sequence

from yut.play.seats import Seat
from yut.race.events import Event, HandLost, Picked, Thrown

# A plain throw can be the quickest, because its result stays in view while the horse moves.
_THROW, _MOVE = 0.38, 0.52
# What has to be read.
_WORDS = 0.8
# By the number of computers. Three or more share the last.
_SLOWER = (1.75, 1.3, 1.0)


def time_scale(seats: tuple[Seat, ...], player: int, events: Sequence[Event]) -> float:
    """What the times of an action's show are multiplied by."""
    if not seats[player].computer:
        return 1.0
    if any(isinstance(event, Picked | HandLost) for event in events):
        return _WORDS
    plain_throw = len(events) == 1 and isinstance(events[0], Thrown)
    computers = min(sum(seat.computer for seat in seats), len(_SLOWER))
    return (_THROW if plain_throw else _MOVE) * _SLOWER[computers - 1]

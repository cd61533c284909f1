"""What a date deals: the same presses and charms for everyone, whatever they decide."""

from collections.abc import Iterator
from itertools import count

from yut.core.chance import draw
from yut.core.sticks import Sticks, read_sticks, throw_sticks
from yut.daily.rules import LONGEST_PRESS, STAGES, Charm, Press

_POUCH_BELOW = 128


def presses(date: str) -> Iterator[Press]:
    """The day's throws, without end, cut into presses."""
    chain: list[Sticks] = []
    for n in count(1):
        chain.append(throw_sticks(date, n))
        if len(chain) == LONGEST_PRESS or not read_sticks(chain[-1]).throws_again:
            yield Press(tuple(chain))
            chain.clear()


def charm(date: str, stage: int) -> Charm | None:
    """What clearing this stage grants. The last stage grants only the win."""
    if stage == STAGES:
        return None
    return Charm.POUCH if draw(date, "charm", stage)[0] < _POUCH_BELOW else Charm.COINS

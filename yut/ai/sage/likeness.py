"""Seeing one board as another, so that a network's rows serve boards of any size."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import zip_longest

from yut.race.board import HOME, WAIT, Board, Path

# The longest result.
_NEAR = 5


def _around(board: Board, at: int) -> tuple[Path, Path]:
    """The steps home from a station and the next few, and from the last few before it."""
    trail = board.usual_trail(at)
    ahead = board.walk(trail[-1] if trail else WAIT, at, _NEAR, at in board.shortcuts)
    behind = trail[: -_NEAR - 1 : -1]
    return tuple(map(board.steps_home, (at, *ahead))), tuple(map(board.steps_home, behind))


def _gap(one: Path, other: Path) -> int:
    return sum([abs(a - b) for a, b in zip_longest(one, other, fillvalue=0)])


@lru_cache(maxsize=8)
def likeness(board: Board, other: Board) -> Mapping[int, int]:
    """For each place, the most like it of the other's stations. Waiting and home follow those.

    A station that a horse can enter on stays where it is. Any other is known by its way home.
    """
    like = {WAIT: len(other.stations), HOME: len(other.stations) + 1}
    if board == other:
        return like | {at: at for at in board.stations}
    theirs = [_around(other, at) for at in other.stations]
    for at in board.stations:
        ours = _around(board, at)
        gaps = [tuple(map(_gap, ours, each)) for each in theirs]
        like[at] = gaps.index(min(gaps))
    return like | dict(zip(board.ring[:_NEAR], other.ring, strict=False))

"""What a station can do to the stack that stops on it, and the family's four squares."""

from typing import NamedTuple

from yut.race.board import WAIT, Board


class Landing(NamedTuple):
    """What happens whenever a move ends on a station. It happens once: squares do not chain."""

    square: str
    # Where the stack goes on to, and catches or stacks: a station, or WAIT. None: it stays.
    sends_to: int | None = None
    # How many of the side's waiting horses join it, if it has them.
    joins: int = 0
    throws: int = 0


SQUARES = ("pond", "foal", "again", "leap")


def landing_of(square: str, board: Board) -> Landing:
    sends_to = {"pond": WAIT, "leap": board.centre}.get(square)
    return Landing(square, sends_to, joins=int(square == "foal"), throws=int(square == "again"))

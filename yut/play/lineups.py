"""Who sits at each of the seven tables. Written by `python -m tools.tables`."""

from typing import NamedTuple


class Lineup(NamedTuple):
    # In playing order, after the red seat.
    rivals: tuple[str, ...]
    back_do: bool
    # How often Grandma won from the red seat, in 2,000 games.
    win_rate: float
    # The least `State.lead` at the win that earns two stars, and three.
    two_stars: int
    three_stars: int


LINEUPS = (
    Lineup(("cousin",), False, 0.810, 30, 57),
    Lineup(("uncle",), False, 0.652, 24, 53),
    Lineup(("cousin", "auntie"), True, 0.552, 21, 42),
    Lineup(("cousin", "grandpa"), True, 0.419, 20, 44),
    Lineup(("uncle", "grandpa"), True, 0.404, 19, 42),
    Lineup(("cousin", "auntie", "grandpa"), True, 0.346, 17, 40),
    Lineup(("cousin", "grandma", "grandpa"), True, 0.289, 15, 33),
)

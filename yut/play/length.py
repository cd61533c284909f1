"""About how long a family game takes on each board."""

from yut.race.rules import Rules

SECONDS_A_TURN = 10
# The turns in a game, by corners and sides, with 2, 3, 4 and 5 horses a side.
# From `python3 build.py bench boards`.
TURNS = {
    (4, 2): (17, 24, 33, 41),
    (4, 3): (24, 35, 51, 67),
    (4, 4): (29, 50, 73, 104),
    (5, 2): (18, 24, 33, 41),
    (5, 3): (24, 36, 52, 68),
    (5, 4): (30, 48, 72, 96),
    (6, 2): (18, 24, 33, 41),
    (6, 3): (24, 36, 53, 70),
    (6, 4): (31, 50, 73, 98),
}
_FEWEST_HORSES = 2


def is_timed(rules: Rules) -> bool:
    """Whether so many sides and horses were simulated."""
    horses = range(len(TURNS.get((rules.corners, rules.sides), ())))
    return rules.horses - _FEWEST_HORSES in horses


def minutes(rules: Rules, corners: int) -> int:
    """With these sides and horses, and the other rules as usual."""
    turns = TURNS[corners, rules.sides][rules.horses - _FEWEST_HORSES]
    return round(turns * SECONDS_A_TURN / 60)

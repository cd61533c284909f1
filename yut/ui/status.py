"""What a feature tells Home of the player's progress."""

from typing import NamedTuple


class Status(NamedTuple):
    """What a game's card says of the player's own progress."""

    line: str = ""
    under_way: bool = False
    # Where the card leads, if not to the game as it was left.
    route: str = ""
    # The date and the route of each game under way from another day.
    others: tuple[tuple[str, str], ...] = ()

"""A party's rules, and its task squares, which change no move."""

from yut.features.party.model.party import PartyRules
from yut.race.options import make_rules
from yut.race.rules import Rules

# A game between two teams stops on these about four times.
USUAL_TASK_SQUARES = (6, 17, 21, 28)


def rules_of(house: PartyRules, sides: int = 2) -> Rules:
    return make_rules("family", {**dict(house.options), "sides": sides})


def own_rules(house: PartyRules) -> tuple[Rules, tuple[int, ...]] | None:
    """With its task squares, unless both are the usual ones."""
    return (rules_of(house), house.task_squares) if house.options or house.task_squares else None

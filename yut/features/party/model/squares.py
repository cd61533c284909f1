"""A party's rules, and its task squares, which change no move."""

from yut.features.party.model.party import PartyRules
from yut.play.house_rules import free_stations
from yut.race.options import make_rules
from yut.race.rules import Rules


def usual_task_squares(rules: Rules) -> frozenset[int]:
    """On the square these are 6, 17, 21 and 28, where two teams stop about four times a game."""
    ring, ways = rules.track.ring, rules.track.ways
    return free_stations(rules) & {ring[5], ring[-4], ways[0][2], ways[-1][-2]}


def rules_of(house: PartyRules, sides: int = 2) -> Rules:
    return make_rules("family", {**dict(house.options), "sides": sides})


def own_rules(house: PartyRules) -> tuple[Rules, tuple[int, ...]] | None:
    """With its task squares, unless both are the usual ones."""
    return (rules_of(house), house.task_squares) if house.options or house.task_squares else None

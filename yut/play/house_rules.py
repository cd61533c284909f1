"""A family's own rules: changing them, and placing their squares."""

from collections.abc import Mapping

from yut.race.board import START, Board
from yut.race.options import house_rules, make_rules, spell
from yut.race.rules import Rules
from yut.race.squares import SQUARES


def presets(track: Board) -> dict[str, dict[str, int]]:
    """Squares to start from. Families choose their own stations, so these are our choice."""
    near_home, past_centre = track.ring[-3], track.shortcuts.get(track.centre, START)
    wanted: dict[str, dict[str, int]] = {
        "none": {},
        "family": {"pond": near_home, "foal": 8},
        "lively": {"pond": past_centre, "foal": 3, "again": 12, "leap": 7},
    }
    return {name: at for name, at in wanted.items() if set(at.values()) <= set(track.plain)}


def free_stations(rules: Rules) -> frozenset[int]:
    """Those that could take a square, and have none."""
    return frozenset(rules.track.plain).difference(rules.landings)


def misfits(rules: Rules, track: Board) -> dict[str, int]:
    """The squares on stations where another board has a corner, its centre, or nothing."""
    placed = {square: getattr(rules, square) for square in SQUARES}
    return {square: at for square, at in placed.items() if at not in (None, *track.plain)}


def spelled(rules: Rules) -> dict[str, str]:
    """The house rules, as links and saves write them."""
    return {name: spell(value) for name, value in house_rules(rules).items()}


def changed(rules: Rules, options: Mapping[str, object]) -> Rules:
    """With some options changed, or the number of `players`."""
    return make_rules(rules.name, {"players": rules.players, **house_rules(rules), **options})


def adopted(rules: Rules, options: Mapping[str, object]) -> Rules:
    """The same game for the same players, with just these house rules."""
    return make_rules(rules.name, {"players": rules.players, **options})

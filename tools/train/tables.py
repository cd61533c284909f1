"""All that the trainer is told of one rule set. `game.h` and `inputs.h` read it, in this order."""

from collections.abc import Iterator

from tools.routes import RouteTable
from yut.ai.sage.coverage import Shape
from yut.ai.sage.features import APPROACHES, FLAGS, SQUARES, WAYS
from yut.ai.sage.inputs import rule_rows
from yut.ai.sage.spots import MoveTable
from yut.race.board import HOME, WAIT
from yut.race.rules import Rules


def constants(shape: Shape) -> dict[str, int]:
    """What the trainer is compiled with."""
    return {"ROLES": shape.roles, "STATIONS": len(shape.board.stations), "FLAGS": len(FLAGS)}


def table_for(rules: Rules, shape: Shape) -> str:
    routes = RouteTable(MoveTable(rules, shape.board))
    return " ".join(map(str, (routes, *_rules(rules), *_inputs(routes, shape))))


def _rules(rules: Rules) -> Iterator[int]:
    yield from (rules.sides, rules.horses, rules.riders or 0, int(bool(rules.drafts)))
    yield from map(int, (rules.catch_throws, rules.catch_throws and rules.yut_catch_throws))
    yield sum(1 << at for at in rules.track.corners)


def _inputs(routes: RouteTable, shape: Shape) -> Iterator[int]:
    rules = routes.move_table.rules
    rows = rule_rows(routes.move_table, shape.layout)
    yield from (len(rows), *rows)
    for spot in routes.spots.values():
        approaches = [] if spot.at == HOME else spot.approaches
        yield from (spot.seen_at, -1 if spot.westward is None else spot.westward, len(approaches))
        yield from (SQUARES.index(square) * APPROACHES + way for square, way in approaches)
        for reach_bits in (spot.reach_bits, spot.longer_reach_bits if rules.drafts else 0):
            found = {
                at: ways for at in range(WAIT) if (ways := reach_bits >> at * WAYS & ~(-1 << WAYS))
            }
            yield len(found)
            yield from (number for pair in found.items() for number in pair)

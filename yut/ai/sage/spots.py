"""Where a lone horse can go from each spot, asked of the engine once and remembered."""

from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from yut.ai.sage.coverage import NETWORKS, name_for
from yut.ai.sage.features import AFTER_MO, AFTER_YUT, FURTHER_ON, SQUARES, TWO_SHORT, WAYS, WESTWARD
from yut.ai.sage.likeness import likeness
from yut.core.sticks import Result
from yut.race.board import HOME, WAIT, Board, Path
from yut.race.horses import carry, land
from yut.race.moves import forward_paths, moves
from yut.race.odds import fall_odds
from yut.race.rules import Rules
from yut.race.state import Held, Side, Stack, State

_SHORT = (Result.DO, Result.GAE, Result.GEOL)
_FOLLOWING = {**dict.fromkeys(_SHORT, TWO_SHORT), Result.YUT: AFTER_YUT, Result.MO: AFTER_MO}
_EXTRA_STEP = (Held("head-start", None), Held("piggyback-dash", None))


class Stop(NamedTuple):
    """Where a move ends, where the horse then comes to rest, and what a square there gives."""

    at: int
    rest: "Spot"
    foals: int = 0
    throws: int = 0


class Spot:
    """A place, and as much of the way there as the rules care about."""

    def __init__(self, move_table: "MoveTable", at: int, trail: Path) -> None:
        self._move_table, self.at, self.trail = move_table, at, trail
        self.seen_at = move_table.seen_at[at]
        self.westward = move_table.westward.get((*trail[-1:], at))

    @cached_property
    def stops(self) -> dict[int, list[Stop]]:
        """Where each result can take a horse from here."""
        return self.stops_with(0)

    @cached_property
    def approaches(self) -> list[tuple[str, int]]:
        """Each square that lies ahead, with each result that stops on it or else `FURTHER_ON`."""
        found = []
        for at, square in self._move_table.squares.items():
            results = [r for r in Result if any(stop.at == at for stop in self.stops[r])]
            found += [(square, max(result, 0)) for result in results]
            way_home = forward_paths(self._move_table.rules, Stack(self.at, 1, self.trail), WAIT)[0]
            if not results and at in way_home:
                found.append((square, FURTHER_ON))
        return found

    @cached_property
    def reach_bits(self) -> int:
        """For each station, `WAYS` bits: how a horse here could land on it."""
        return _reach_bits(self.at, self.stops)

    @cached_property
    def longer_reach_bits(self) -> int:
        """The same for a horse whose first move has an extra step."""
        return _reach_bits(self.at, self.stops_with(1))

    def stops_with(self, extra_steps: int) -> dict[int, list[Stop]]:
        move_table, board = self._move_table, self._move_table.rules.track
        stacks = (Stack(self.at, 1, self.trail, dash=True),) if self.at < WAIT else ()
        alone = Side(stacks, int(self.at == WAIT), augments=_EXTRA_STEP * extra_steps)
        stops: dict[int, list[Stop]] = {result: [] for result in Result}
        for move in moves(State(move_table.rules, (alone,), hand=move_table.results)):
            side, gifts = carry(board, alone, move), (0, 0)
            if landing := move_table.rules.landings.get(move.to):
                side, gifts = land(board, side, move.to, landing), (landing.joins, landing.throws)
            rest = move_table.spot(side.places()[0], side.stacks[0].trail if side.stacks else ())
            stops[move.result].append(Stop(move.to, rest, *gifts))
        return stops


def _reach_bits(start: int, stops: dict[int, list[Stop]]) -> int:
    near, far = [0] * (HOME + 1), [0] * (HOME + 1)
    for first in Result:
        # 서울 and 부산 move a horse on the board too seldom to count.
        for stop in () if first.flies and start != WAIT else stops[first]:
            near[stop.rest.at] |= 1 << max(first, 0)
            for second in _SHORT if first in _FOLLOWING else ():
                for end in stop.rest.stops[second]:
                    far[end.rest.at] |= 1 << _FOLLOWING[first]
    return sum((near[at] or far[at]) << WAYS * at for at in range(WAIT))


class MoveTable:
    """The spots and the throws of one rule set, for a network whose rows are of `seen_on`."""

    def __init__(self, rules: Rules, seen_on: Board) -> None:
        board = rules.track
        self.rules, self.seen_on, self.seen_at = rules, seen_on, likeness(board, seen_on)
        away = (way for way in board.ways if board.leads_away(way[0]))
        self.westward: dict[Path, int] = {
            step: n for way in away for n, step in enumerate(pairwise(way)) if n < WESTWARD
        }
        # Each way that a throw can fall, with its chance. None is 낙.
        self.falls = [(float(chance), result) for result, chance in fall_odds(rules).items()]
        self.results = tuple(result for _, result in self.falls if result)
        # The squares that a network can be shown, by station.
        self.squares = {
            at: landing.square
            for at, landing in rules.landings.items()
            if landing.square in SQUARES
        }
        self._spots: dict[tuple[int, Path], Spot] = {}
        self.waiting, self.home = self.spot(WAIT, ()), self.spot(HOME, ())

    def spot(self, at: int, trail: Path) -> Spot:
        key = at, trail if self.rules.backs else trail[-1:]
        if key not in self._spots:
            self._spots[key] = Spot(self, *key)
        return self._spots[key]


@lru_cache(maxsize=8)
def move_table_of(rules: Rules) -> MoveTable:
    return MoveTable(rules, NETWORKS[name_for(rules)].board)

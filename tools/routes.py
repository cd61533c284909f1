"""The engine's routes as a table of numbers, which `routes.h` reads for the trainer and solver."""

from collections.abc import Iterator

from yut.ai.sage.spots import MoveTable, Spot
from yut.core.sticks import Result
from yut.race.board import HOME, WAIT
from yut.race.state import Stack
from yut.race.ways import trails_to, via_of

# As in routes.h.
_MOST_SPOTS = 128
_MOST_EXTRA_STEPS = 2
_FORWARD = (Result.DO, Result.GAE, Result.GEOL, Result.YUT, Result.MO)


class RouteTable:
    """Every spot that a position can name, by number. One come to the usual way has its place's."""

    def __init__(self, move_table: MoveTable) -> None:
        self.move_table, rules = move_table, move_table.rules
        # The first is the marked stick's, and has no route where that is a do.
        self.results = (min(rules.marked, Result.BACK), *_FORWARD)
        self._extra_steps = range(1 + _MOST_EXTRA_STEPS * bool(rules.drafts))
        places = (*rules.track.stations, WAIT, HOME)
        self.spots = {at: move_table.spot(at, rules.track.usual_trail(at)) for at in places}
        self._vias: dict[int, int] = {}
        self._numbers = {spot: number for number, spot in self.spots.items()}
        unseen = list(self.spots.values())
        while unseen:
            for stop in (stop for stops in unseen.pop().stops.values() for stop in stops):
                if stop.rest not in self._numbers:
                    unseen += self._add(stop.rest)

    def _add(self, spot: Spot) -> list[Spot]:
        """Number a spot. Gives the one that stands for it, if that is new."""
        rules, at = self.move_table.rules, spot.at
        via = via_of(rules, Stack(at, 1, spot.trail))
        named = (
            self.spots[at] if via is None else self.move_table.spot(at, trails_to(rules, at)[via])
        )
        new = named not in self._numbers
        if new and via is not None:
            number = self._numbers[named] = HOME + 1 + len(self._vias)
            if number == _MOST_SPOTS:
                raise ValueError("The board has too many ways for a route table.")
            self.spots[number], self._vias[number] = named, via
        self._numbers[spot] = self._numbers[named]
        return [named] if new else []

    def number(self, spot: Spot) -> int:
        if spot not in self._numbers:
            self._add(spot)
        return self._numbers[spot]

    def _words(self) -> Iterator[float]:
        rules = self.move_table.rules
        odds = {result: chance for chance, result in self.move_table.falls}
        yield from (int(rules.marked.flies), len(self._extra_steps), len(self.spots))
        yield from (odds.get(result, 0) for result in (*self.results, None))
        for number, spot in self.spots.items():
            steps_home = max(Stack(spot.at, 1, spot.trail).steps_left(rules), 0)
            yield from (number, spot.at, self._vias.get(number, -1), steps_home)
            for extra in self._extra_steps:
                stops = spot.stops_with(extra) if extra else spot.stops
                for result in self.results:
                    yield len(stops[result])
                    for stop in stops[result]:
                        yield from (self.number(stop.rest), stop.foals, stop.throws)

    def __str__(self) -> str:
        return " ".join(map(str, self._words()))

"""A board is a value: its stations, the ways between them, and where each is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from math import cos, pi, sin

# On every board a horse enters on FIRST, and goes home by passing START.
START, FIRST = 0, 1
# Off the board. They sort after the stations, as a position lists them.
WAIT, HOME = 64, 65

Path = tuple[int, ...]
Point = tuple[float, float]

_FURTHER_THAN_HOME = 4 * WAIT


@dataclass(frozen=True)
class Board:
    """Stations are numbered from 0, with no gap."""

    # The long way round, from FIRST to START.
    ring: Path
    # Each shortcut, from the station where it turns off to the one where it joins the ring. Where
    # two meet a horse keeps to its own. A position takes it to have come by the first listed.
    ways: tuple[Path, ...]
    # In the order that a horse comes to them, so START is the last.
    corners: Path
    centre: int
    # Where the corners and the centre are drawn, across and down from 0 to 1. Other stations are
    # spaced evenly between them, unless they are given too.
    drawn: Mapping[int, Point] = field(compare=False, repr=False)
    # Each station's traditional name, on a board that has them.
    names: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        named = {at for way in (self.ring, *self.ways) for at in way}
        marked = {START, self.centre, *self.corners, *(way[-1] for way in self.ways)}
        needs = {
            f"stations numbered from 0 to at most {WAIT - 1}, with no gap": (
                named == set(range(len(named))) and len(named) <= WAIT
            ),
            "a ring that runs from 1 to 0, with no station twice": (
                self.ring[:1] + self.ring[-1:] == (FIRST, START)
                and len(set(self.ring)) == len(self.ring)
            ),
            "ways that each begin on a station of their own, and end on the ring": (
                len(self.shortcuts) == len(self.ways)
                and all(len(way) > 1 and way[-1] in self.ring for way in self.ways)
            ),
            "a way to every station": named <= self._trails.keys(),
            "corners on its ring, and a centre": (
                bool(self.corners) and {*self.corners} <= {*self.ring} and self.centre in named
            ),
            "a place in `drawn` for 0, the corners, the centre and the end of each way": (
                marked <= self.drawn.keys()
            ),
        }
        for need, met in needs.items():
            if not met:
                raise ValueError(f"A board needs {need}.")

    @cached_property
    def stations(self) -> range:
        return range(len(self._trails))

    @cached_property
    def plain(self) -> Path:
        """The stations where a square may be put."""
        return tuple(at for at in self.stations if at not in (*self.corners, START, self.centre))

    @cached_property
    def shortcuts(self) -> Mapping[int, int]:
        """Each station where a shortcut begins, and the first step along it."""
        return {way[0]: way[1] for way in sorted(self.ways) if len(way) > 1}

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """Where every station is drawn."""
        points = dict(self.drawn)
        for line in ((START, *self.ring), *self.ways):
            known = [index for index, at in enumerate(line) if at in points]
            for first, last in pairwise(known):
                (x, y), (to_x, to_y) = points[line[first]], points[line[last]]
                for index in range(first + 1, last):
                    part = (index - first) / (last - first)
                    points[line[index]] = x + (to_x - x) * part, y + (to_y - y) * part
        return tuple(points[at] for at in self.stations)

    def walk(self, before: int, at: int, steps: int, shortcut: bool) -> Path:
        """The stations stepped on from `at`, ending early at home. `before` gives the heading."""
        key = before, at, steps, shortcut
        if (known := self._walks.get(key)) is None:
            path = [self.shortcuts[at] if shortcut else self._step(before, at)]
            while len(path) < steps and path[-1] != HOME:
                before, at = at, path[-1]
                path.append(self._step(before, at))
            known = self._walks[key] = tuple(path)
        return known

    def way_home(self, before: int, at: int, shortcut: bool) -> Path:
        return self.walk(before, at, _FURTHER_THAN_HOME, shortcut)

    def usual_trail(self, at: int) -> Path:
        """The way that a horse is taken to have come, when a position does not say."""
        return self._trails.get(at, ())

    def steps_home(self, at: int, before: int = WAIT, forced: bool = False) -> int:
        """The fewest steps from a stop on `at` with no further stop. `forced`: it has to turn."""
        key = at, before, forced
        if (steps := self._steps.get(key)) is None:
            forks = at in self.shortcuts
            ways = (self.way_home(before, at, turns) for turns in {forks, forks and forced})
            steps = self._steps[key] = 0 if at == HOME else min(map(len, ways))
        return steps

    def leads_away(self, at: int) -> bool:
        """Whether to turn off at a station is to take the longer way home."""
        return self.steps_home(at, forced=True) > self.steps_home(at)

    def _step(self, before: int, at: int) -> int:
        return self._straight_on.get((before, at), self._onward[at])

    @cached_property
    def _onward(self) -> Mapping[int, int]:
        """The next station for a horse with no heading."""
        along = dict(step for way in reversed(self.ways) for step in pairwise(way))
        return {**along, **self.shortcuts, **dict(pairwise((WAIT, *self.ring, HOME)))}

    @cached_property
    def _straight_on(self) -> Mapping[tuple[int, int], int]:
        steps = (pairwise(pairwise(way)) for way in reversed(self.ways))
        return {step: then[1] for way in steps for step, then in way}

    @cached_property
    def _trails(self) -> Mapping[int, Path]:
        trails = {at: self.ring[:index] for index, at in enumerate(self.ring)}
        # A way may begin on one that is listed after it.
        for way in self.ways * len(self.ways):
            for before, at in pairwise(way):
                if before in trails:
                    trails.setdefault(at, (*trails[before], before))
        return trails

    # A `functools.cache` would hash the whole board at every move.
    @cached_property
    def _walks(self) -> dict[tuple[int, int, int, bool], Path]:
        return {}

    @cached_property
    def _steps(self) -> dict[tuple[int, int, bool], int]:
        return {}


_NAMES = """참먹이 도 개 걸 윷 모 뒷도 뒷개 뒷걸 뒷윷 뒷모 찌도 찌개 찌걸 찌윷 찌모
날도 날개 날걸 날윷 모도 모개 방 속윷 속모 뒷모도 뒷모개 사려 안찌"""

# 10   9   8   7   6   5
# 11  25          20   4
# 12     26    21      3
#           22
# 13     23    27      2
# 14  24          28   1
# 15  16  17  18  19   0
SQUARE = Board(
    ring=(*range(1, 20), 0),
    ways=((5, 20, 21, 22, 23, 24, 15), (10, 25, 26, 22, 27, 28, 0), (22, 27, 28, 0)),
    corners=(5, 10, 15, 0),
    centre=22,
    drawn={5: (1, 0), 10: (0, 0), 15: (0, 1), 0: (1, 1), 22: (0.5, 0.5)},
    names=tuple(_NAMES.split()),
)

# Nyout's cross can be entered from 15 too.
CROSS = replace(SQUARE, ways=(*SQUARE.ways, (15, 24, 23, 22, 21, 20, 5)))


def _polygon(sides: int) -> Board:
    """A corner every five steps, and two stations between each corner and the centre."""
    length = 5 * sides
    *turns, last = range(5, length, 5)
    spokes = {at: (at, length + 2 * n, length + 2 * n + 1) for n, at in enumerate((*turns, last))}
    centre = spokes[last][-1] + 1
    way_out, across = (centre, centre + 1, centre + 2, START), (centre, *reversed(spokes[last]))
    ways = (*(spokes[at] + (way_out if at == turns[-1] else across) for at in turns), way_out)
    # The last side lies along the bottom, as on the square.
    angles = {5 * n: pi * (2 * n + 1) / sides for n in range(sides)}
    places = {at: (sin(angle), cos(angle)) for at, angle in angles.items()} | {centre: (0.0, 0.0)}
    (left, *_, right), (top, *_, bottom) = map(sorted, zip(*places.values(), strict=True))
    drawn = {
        at: ((x - left) / (right - left), (y - top) / (bottom - top))
        for at, (x, y) in places.items()
    }
    return Board((*range(1, length), START), ways, (*turns, last, START), centre, drawn)


PENTAGON, HEXAGON = _polygon(5), _polygon(6)

# By the option `corners`.
BOARDS = {len(board.corners): board for board in (SQUARE, PENTAGON, HEXAGON)}

"""The best that a day allows a player who knows every throw."""

from bisect import bisect_left
from collections.abc import Generator
from dataclasses import dataclass
from functools import lru_cache

from yut.core.sticks import Result, read_sticks
from yut.daily import day
from yut.daily.rules import GOALS, STAGES, TURNS

# More than any total, so that a search which is paid this for a win takes any win there is.
_WIN_FIRST = 1_000_000


@dataclass(frozen=True, slots=True)
class Line:
    """A whole run."""

    actions: tuple[str, ...]
    total: int
    won: bool


@dataclass(frozen=True, slots=True)
class Best:
    richest: Line
    """The highest total. Now and then it is a run that does not win."""
    winning: Line | None
    """The highest total among wins, if the day can be won."""


@lru_cache(maxsize=16)
def best(date: str) -> Best:
    steps = search(date)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            found: Best = done.value
            return found


def search(date: str) -> Generator[None, None, Best]:
    """As `best`, yielding often so that a page can stay awake."""
    richest = yield from _Search(date, 0).line()
    if richest.won:
        return Best(richest, richest)
    winning = yield from _Search(date, _WIN_FIRST).line()
    return Best(richest, winning if winning.won else None)


def _last_baekdo(stage: int) -> int:
    """The Baekdo that no run survives by this stage: clearing each one takes a turn without."""
    return stage * (TURNS - 1) + 1


class _Search:
    """Works back from the last stage. A place is the number of presses made so far."""

    def __init__(self, date: str, prize: int) -> None:
        self.prize = prize
        self.bonuses = [0]
        for stage in range(1, STAGES):
            self.bonuses.append(self.bonuses[-1] + (day.charm(date, stage) or 0))
        self.steps = [0]  # the steps thrown before each place
        self.edge: list[int] = []  # the last place that a turn from here can bank on
        self.after_baekdo = [0]
        presses = day.presses(date)
        while len(self.after_baekdo) <= _last_baekdo(STAGES):
            results = [read_sticks(sticks) for sticks in next(presses).throws]
            if Result.BACK in results:
                place = len(self.steps)
                self.edge += [place - 1] * (place - len(self.edge))
                self.after_baekdo.append(place)
                results = []
            self.steps.append(self.steps[-1] + sum(results))
        # For each stage: the best place at or after this one to clear on, and what follows.
        self.exits: dict[int, list[tuple[int, int]]] = {}
        self.known: dict[tuple[int, int, int, int], tuple[int, int]] = {}

    def line(self) -> Generator[None, None, Line]:
        for stage in range(STAGES, 0, -1):
            yield from self._find_exits(stage)
        return self._follow()

    def _find_exits(self, stage: int) -> Generator[None, None, None]:
        exits = [(0, 0)] * self.after_baekdo[_last_baekdo(stage)]
        for place in reversed(range(len(exits))):
            if stage == STAGES:
                later = self.prize
            else:
                later = self._turn(stage + 1, place, TURNS, GOALS[stage])[0]
                if place % 16 == 0:
                    yield
            here = (self.steps[place] + later, place)
            exits[place] = here if place == self.edge[place] else max(here, exits[place + 1])
        self.exits[stage] = exits

    def _turn(self, stage: int, place: int, turns: int, need: int) -> tuple[int, int]:
        """The most still to be scored, and the place where this turn should end."""
        key = (stage, place, turns, need)
        if key in self.known:
            return self.known[key]
        steps, edge = self.steps, self.edge[place]
        # A bank on a later place pays its steps plus this.
        offset = self.bonuses[stage - 1] - steps[place]
        clears = bisect_left(steps, need - offset, place + 1, edge + 1)
        if turns == 1:
            short = clears - 1
            options = [(steps[short] + offset, short) if short > place else (0, edge + 1)]
        else:
            options = [(self._turn(stage, edge + 1, turns - 1, need)[0], edge + 1)]
            for end in range(place + 1, clears):
                paid = steps[end] + offset
                options.append((paid + self._turn(stage, end, turns - 1, need - paid)[0], end))
        if clears <= edge:
            worth, end = self.exits[stage][clears]
            options.append((worth + offset, end))
        choice = self.known[key] = max(options)
        return choice

    def _follow(self) -> Line:
        actions: list[str] = []
        place = total = 0
        for stage, need in enumerate(GOALS, 1):
            turns = TURNS
            while need > 0:
                if not turns:
                    return Line(tuple(actions), total, won=False)
                end = self._turn(stage, place, turns, need)[1]
                actions += ["throw"] * (end - place)
                if end <= self.edge[place]:
                    paid = self.steps[end] - self.steps[place] + self.bonuses[stage - 1]
                    actions.append("bank")
                    total, need = total + paid, need - paid
                place, turns = end, turns - 1
        return Line(tuple(actions), total, won=True)

"""States as arrays and actions as numbers. Both depend on the rules alone."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from yut.play.game import Game
from yut.play.view import View
from yut.race.actions import PLACES, Action, Move, Pick, Swap
from yut.race.augments import AUGMENTS
from yut.race.board import START, WAIT
from yut.race.odds import fall_odds
from yut.race.rules import Rules
from yut.race.state import Side, State, Truce
from yut.race.turn import legal

Array = NDArray[np.int8]

# Counts that the rules do not limit stop here.
_MOST = 15
_TRUCES = (Truce.PENDING, Truce.ACTIVE, Truce.SPENT)


class Encoding:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._results = [result for result in fall_odds(rules) if result]
        self._augments = list(AUGMENTS.values()) if rules.drafts else []
        self._extras = bool(rules.drafts or rules.cushions or rules.truce)
        self.actions = tuple(self._action_names())
        self._by_name = {name: number for number, name in enumerate(self.actions)}
        self._by_text: dict[str, int] = {}

        highs = dict(self._features())
        self.features = tuple(highs)
        self.highs: Array = np.array([*highs.values()], np.int8)
        self._at = at = {name: index for index, name in enumerate(highs)}
        self._sides = [at[f"side{n}.0"] for n in range(rules.sides)]
        self._hand = {result: at[f"hand.{result!s}"] for result in self._results}
        self._came = {(to, by): at[f"came.{to}<{by}"] for to, by in self._merges()}

    def _action_names(self) -> Iterator[str]:
        rules = self.rules
        yield from ("throw", "pass")
        twins = sorted({augment.enters for augment in self._augments} - {0})
        for result in self._results:
            for start in (WAIT, *rules.track.stations):
                counts = twins if start == WAIT else range(1, rules.riders or 1)
                for straight in range(1 + self._forks(start)):
                    for count in (0, *counts):
                        yield _move_name(f"{result!s}:{PLACES[start]}", bool(straight), count)
        for augment in self._augments:
            yield str(Pick(augment.id))
            yield from (str(Swap(augment.id, result)) for result in augment.swaps)

    def _forks(self, at: int) -> bool:
        return self.rules.shortcuts == "optional" and at in self.rules.track.shortcuts

    def _name(self, action: Action) -> str:
        if not isinstance(action, Move):
            return str(action)
        start, turning = action.start, self.rules.track.shortcuts.get(action.start)
        straight = self._forks(start) and action.result.steps > 0 and action.path[0] != turning
        count = action.horses * action.counted
        return _move_name(f"{action.result!s}:{PLACES[start]}", straight, count)

    def legal(self, game: Game | View) -> dict[int, str]:
        """The number of each legal action, with its text."""
        numbers = self._by_text
        try:
            return {numbers[text]: text for text in game.actions()}
        except KeyError:
            # A text has one number in every state, so each is worked out once.
            numbers |= {str(each): self._by_name[self._name(each)] for each in legal(game.state)}
            return {numbers[text]: text for text in game.actions()}

    def _merges(self) -> list[tuple[int, int]]:
        """The steps onto each station that can be reached from more than one."""
        lines = ((START, *self.rules.track.ring), *self.rules.track.ways)
        steps = {(to, by) for line in lines for by, to in pairwise(line)}
        return sorted(step for step in steps if sum(to == step[0] for to, _by in steps) > 1)

    def _features(self) -> Iterator[tuple[str, int]]:
        """Each one's name, and its greatest value."""
        rules, stations = self.rules, self.rules.track.stations
        for n in range(rules.sides):
            highs = dict.fromkeys((*map(str, stations), "waiting", "home"), rules.horses)
            highs["to_act"] = 1
            if self._extras:
                highs |= dict.fromkeys(("turns", "caught", "cushions", "saved_throws"), _MOST)
                highs |= {f"truce.{truce.value}": 1 for truce in _TRUCES}
            for augment in self._augments:
                highs |= {f"holds.{augment.id}": 1, f"uses.{augment.id}": augment.uses or 1}
            yield from ((f"side{n}.{name}", high) for name, high in highs.items())
        yield from ((f"hand.{result!s}", _MOST) for result in self._results)
        yield "owed", _MOST
        yield from ((f"came.{to}<{by}", 1) for to, by in self._merges())
        yield from ((f"dash.{at}", 1) for at in stations if self._augments)
        yield from ((f"offer.{augment.id}", 1) for augment in self._augments)

    def observe(self, state: State, side: int) -> Array:
        """As one side sees it: `side0` is that side, and the others follow in the order of play."""
        # Filling bytes is several times as fast as filling an array.
        seen, at = bytearray(len(self.features)), self._at
        stations, sides = len(self.rules.track.stations), len(state.sides)
        for n, first in enumerate(self._sides):
            each = state.sides[(side + n) % sides]
            for station, horses, trail, dash in each.stacks:
                seen[first + station] = horses
                if trail and (came := self._came.get((station, trail[-1]))):
                    seen[came] = 1
                if dash:
                    seen[at[f"dash.{station}"]] = 1
            seen[first + stations], seen[first + stations + 1] = each.waiting, each.home
            if self._extras:
                self._observe_extras(seen, n, each)
        seen[self._sides[(state.turn - side) % sides] + stations + 2] = 1
        for result in state.hand:
            index = self._hand[result]
            seen[index] += seen[index] < _MOST
        seen[at["owed"]] = min(state.owed, _MOST)
        for augment in state.offer:
            seen[at[f"offer.{augment}"]] = 1
        return np.frombuffer(seen, np.int8)

    def _observe_extras(self, seen: bytearray, n: int, side: Side) -> None:
        at = self._at
        first = at[f"side{n}.turns"]
        counts = side.turns, side.caught, side.cushions, side.saved_throws
        seen[first : first + len(counts)] = [min(count, _MOST) for count in counts]
        if side.truce is not Truce.UNUSED:
            seen[first + len(counts) + _TRUCES.index(side.truce)] = 1
        for augment, uses in side.augments:
            holds = at[f"side{n}.holds.{augment}"]
            seen[holds], seen[holds + 1] = 1, 1 if uses is None else uses


def _move_name(move: str, straight: bool, count: int) -> str:
    return move + " straight" * straight + f" x{count}" * bool(count)

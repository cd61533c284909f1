"""The games without augments, moved many times faster than `yut.race` moves them."""

from yut.ai.sage.inputs import Eye, Stacks, Team, stacks_of
from yut.ai.sage.model import WON, Position
from yut.ai.sage.network import Chances, Network
from yut.ai.sage.spots import Spot, atlas_of
from yut.core.sticks import Result
from yut.race.board import HOME, WAIT
from yut.race.rules import Rules
from yut.race.state import State


class Herd(Team):
    """A team that remembers its moves. A search has one of each, so they compare by identity."""

    __slots__ = ("held", "moves")

    def __init__(self, stacks: Stacks) -> None:
        super().__init__(stacks)
        # A bit for each station that it stands on.
        self.held = sum([1 << spot.at for spot, _ in stacks if spot.at < WAIT])
        # By result: the stacks after each move, and the bit of where it lands.
        self.moves: dict[Result, list[tuple[Stacks, int]]] = {}


Herds = tuple[Herd, ...]
"""By role: the mover first."""


class QuickGame:
    def __init__(self, rules: Rules, network: Network) -> None:
        self._rules, self._atlas = rules, atlas_of(rules)
        self._eye = Eye(self._atlas, network)
        self._herds: dict[Stacks, Herd] = {}
        self.sides = rules.sides
        self.cost = 1

    def enter(self, state: State) -> Position[Herds]:
        sides = state.sides[state.turn :] + state.sides[: state.turn]
        herds = tuple(self._herd(stacks_of(side, self._atlas)) for side in sides)
        return herds, state.turn, state.hand, state.owed if state.winner is None else WON

    def falls(self, position: Position[Herds]) -> list[tuple[float, Position[Herds]]]:
        herds, turn, hand, owed = position
        return [
            (chance, self._settle(herds, turn, hand, owed - 1))
            if result is None
            else (chance, (herds, turn, tuple(sorted((*hand, result))), owed - (result < 4)))
            for chance, result in self._atlas.falls
        ]

    def choices(self, position: Position[Herds]) -> list[Position[Herds]]:
        herds, turn, hand, owed = position
        mover, rivals, rules = herds[0], herds[1:], self._rules
        held = 0
        for rival in rivals:
            held |= rival.held
        found: list[Position[Herds]] = []
        for index, result in enumerate(hand):
            if index and hand[index - 1] == result:
                continue
            rest = hand[:index] + hand[index + 1 :]
            for stacks, landing in mover.moves.get(result) or self._moves(mover, result):
                moved = self._herd(stacks)
                if not stacks:
                    found.append(((moved, *rivals), turn, (), WON))
                elif landing & held:
                    earned = rules.catch_throws and (rules.yut_catch_throws or result < 4)
                    left = [self._caught(rival, landing) for rival in rivals]
                    found.append(self._settle((moved, *left), turn, rest, owed + earned))
                else:
                    found.append(self._settle((moved, *rivals), turn, rest, owed))
        return found or [self._settle(herds, turn, (), owed)]

    def guess(self, position: Position[Herds]) -> Chances:
        return self._eye.guess(position[0], position[1], position[3])

    def _settle(
        self, herds: Herds, turn: int, hand: tuple[Result, ...], owed: int
    ) -> Position[Herds]:
        if hand or owed:
            return herds, turn, hand, owed
        return (*herds[1:], herds[0]), (turn + 1) % self.sides, (), 1

    def _herd(self, stacks: Stacks) -> Herd:
        herd = self._herds.get(stacks)
        if herd is None:
            herd = self._herds[stacks] = Herd(stacks)
        return herd

    def _moves(self, herd: Herd, result: Result) -> list[tuple[Stacks, int]]:
        found = herd.moves[result] = []
        stacks, riders = herd.stacks, self._rules.riders
        for index, (spot, horses) in enumerate(stacks):
            most = 1 if spot.at == WAIT else min(horses, riders or horses)
            for moving in range(1 if riders else most, most + 1):
                staying = ((spot, horses - moving),) if moving < horses else ()
                rest = stacks[:index] + staying + stacks[index + 1 :]
                for to in spot.lands[result]:
                    found.append((_set_down(rest, to, moving), 1 << to.at))
        return found

    def _caught(self, herd: Herd, landing: int) -> Herd:
        for index, (spot, horses) in enumerate(herd.stacks):
            if 1 << spot.at == landing:
                rest = herd.stacks[:index] + herd.stacks[index + 1 :]
                return self._herd(_set_down(rest, self._atlas.waiting, horses))
        return herd


def _set_down(stacks: Stacks, to: Spot, horses: int) -> Stacks:
    at = to.at
    if at == HOME:
        return stacks
    for index, (spot, there) in enumerate(stacks):
        if spot.at == at:
            return (*stacks[:index], (to, horses + there), *stacks[index + 1 :])
        if spot.at > at:
            return (*stacks[:index], (to, horses), *stacks[index:])
    return (*stacks, (to, horses))

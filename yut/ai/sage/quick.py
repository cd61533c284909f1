"""The games that `coverage.quick_plays`, moved many times faster than `yut.race` moves them."""

from yut.ai.sage.inputs import Encoder, SideInputs, Stacks, stacks_of
from yut.ai.sage.model import WON, Position
from yut.ai.sage.network import Chances, Network
from yut.ai.sage.spots import Spot, move_table_of
from yut.core.sticks import Result
from yut.race.board import HOME, WAIT
from yut.race.rules import Rules
from yut.race.state import State


class QuickTeam(SideInputs):
    """A team that remembers its moves. A search has one of each, so they compare by identity."""

    __slots__ = ("held", "moves")

    def __init__(self, stacks: Stacks) -> None:
        super().__init__(stacks)
        # A bit for each station that it stands on.
        self.held = sum([1 << spot.at for spot, _ in stacks if spot.at < WAIT])
        # By result: the stacks after each move, the bit of where it ends, and a square's throws.
        self.moves: dict[Result, list[tuple[Stacks, int, int]]] = {}


Teams = tuple[QuickTeam, ...]
"""By role: the mover first."""


class QuickGame:
    def __init__(self, rules: Rules, network: Network) -> None:
        self._rules, self._move_table = rules, move_table_of(rules)
        self._encoder = Encoder(self._move_table, network)
        self._teams: dict[Stacks, QuickTeam] = {}
        self.sides = rules.sides
        self.cost = 1

    def enter(self, state: State) -> Position[Teams]:
        sides = state.sides[state.turn :] + state.sides[: state.turn]
        teams = tuple(self._team(stacks_of(side, self._move_table)) for side in sides)
        return teams, state.turn, state.hand, state.owed if state.winner is None else WON

    def falls(self, position: Position[Teams]) -> list[tuple[float, Position[Teams]]]:
        teams, turn, hand, owed = position
        return [
            (chance, self._settle(teams, turn, hand, owed - 1))
            if result is None
            else (chance, (teams, turn, tuple(sorted((*hand, result))), owed - (result < 4)))
            for chance, result in self._move_table.falls
        ]

    def choices(self, position: Position[Teams]) -> list[Position[Teams]]:
        teams, turn, hand, owed = position
        mover, rivals, rules = teams[0], teams[1:], self._rules
        held = 0
        for rival in rivals:
            held |= rival.held
        found: list[Position[Teams]] = []
        for index, result in enumerate(hand):
            if index and hand[index - 1] == result:
                continue
            rest = hand[:index] + hand[index + 1 :]
            for stacks, landing, throws in mover.moves.get(result) or self._moves(mover, result):
                moved = self._team(stacks)
                if not stacks:
                    found.append(((moved, *rivals), turn, (), WON))
                elif landing & held:
                    earned = rules.catch_throws and (rules.yut_catch_throws or result < 4)
                    left = [self._caught(rival, landing) for rival in rivals]
                    found.append(self._settle((moved, *left), turn, rest, owed + throws + earned))
                else:
                    found.append(self._settle((moved, *rivals), turn, rest, owed + throws))
        return found or [self._settle(teams, turn, (), owed)]

    def guess(self, position: Position[Teams]) -> Chances:
        return self._encoder.guess(position[0], position[1], position[3])

    def _settle(
        self, teams: Teams, turn: int, hand: tuple[Result, ...], owed: int
    ) -> Position[Teams]:
        if hand or owed:
            return teams, turn, hand, owed
        return (*teams[1:], teams[0]), (turn + 1) % self.sides, (), 1

    def _team(self, stacks: Stacks) -> QuickTeam:
        team = self._teams.get(stacks)
        if team is None:
            team = self._teams[stacks] = QuickTeam(stacks)
        return team

    def _moves(self, team: QuickTeam, result: Result) -> list[tuple[Stacks, int, int]]:
        found = team.moves[result] = []
        stacks, riders = team.stacks, self._rules.riders
        for index, (spot, horses) in enumerate(stacks):
            if result < 0 and not _takes_the_mark(result, stacks, index):
                continue
            most = 1 if spot.at == WAIT else min(horses, riders or horses)
            for moving in range(1 if riders else most, most + 1):
                staying = ((spot, horses - moving),) if moving < horses else ()
                rest = stacks[:index] + staying + stacks[index + 1 :]
                for _, to, foals, throws in spot.stops[result]:
                    left, carried = rest, moving
                    if foals and rest and rest[-1][0].at == WAIT:
                        waiting, count = rest[-1]
                        left = (*rest[:-1], (waiting, count - 1)) if count > 1 else rest[:-1]
                        carried += 1
                    found.append((_set_down(left, to, carried), 1 << to.at, throws))
        return found

    def _caught(self, team: QuickTeam, landing: int) -> QuickTeam:
        for index, (spot, horses) in enumerate(team.stacks):
            if 1 << spot.at == landing:
                rest = team.stacks[:index] + team.stacks[index + 1 :]
                return self._team(_set_down(rest, self._move_table.waiting, horses))
        return team


def _takes_the_mark(result: Result, stacks: Stacks, index: int) -> bool:
    """서울 and 부산 must enter a horse if one waits. A back-do may only on an empty board."""
    if stacks[index][0].at == WAIT:
        return result.flies or not index
    return not (result.flies and stacks[-1][0].at == WAIT)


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

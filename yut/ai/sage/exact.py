"""Any game, moved by `yut.race` itself, so that a new augment or rule is played at once."""

from collections.abc import Iterator

from yut.ai.sage.inputs import Encoder, SideInputs, stacks_of
from yut.ai.sage.model import WON, Position
from yut.ai.sage.network import Chances, Network
from yut.ai.sage.spots import move_table_of
from yut.race.actions import Fall, Pass, Throw
from yut.race.rules import Rules
from yut.race.state import Side, State, Truce
from yut.race.turn import apply, legal

Table = tuple[tuple[Side, ...], int | None]
"""The sides, and the draft that is due."""

_LAST_TURN_SEEN = 12


def holdings_of(side: Side, moving: bool, drafting: bool) -> Iterator[str]:
    """What the side holds besides horses, in the words of `features.HOLDINGS`."""
    for augment, uses in side.augments:
        if uses != 0:
            yield augment
        if uses is not None and uses > 1:
            yield f"{augment} again"
    yield from ("cushion", "cushion again")[: side.cushions]
    if side.truce is not Truce.UNUSED:
        yield "truce spent"
    elif side.caught:
        yield "caught once"
    # In its own turn, a side whose truce is pending is as safe as when it is active.
    if side.truce is Truce.ACTIVE or (moving and side.truce is Truce.PENDING):
        yield "truce"
    elif side.truce is Truce.PENDING:
        yield "truce coming"
    if side.saved_throws:
        yield "extra throw"
    if moving and drafting:
        yield "draft due"
    yield f"turn {min(side.turns, _LAST_TURN_SEEN)}"


class ExactGame:
    def __init__(self, rules: Rules, network: Network) -> None:
        self._rules, self._move_table = rules, move_table_of(rules)
        self._encoder = Encoder(self._move_table, network)
        self._teams: dict[tuple[Side, bool, bool], SideInputs] = {}
        self.sides = rules.sides
        self.cost = 3

    def enter(self, state: State) -> Position[Table]:
        owed = state.owed if state.winner is None else WON
        return (state.sides, state.draft), state.turn, state.hand, owed

    def falls(self, position: Position[Table]) -> list[tuple[float, Position[Table]]]:
        (sides, draft), turn, hand, owed = position
        if draft is not None:
            return []
        state = State(self._rules, sides, turn, hand, owed)
        return [
            (chance, self.enter(apply(state, Fall(result))[0]))
            for chance, result in self._move_table.falls
        ]

    def choices(self, position: Position[Table]) -> list[Position[Table]]:
        table, turn, hand, owed = position
        state = State(self._rules, table[0], turn, hand, owed)
        return [
            (table, turn, (), owed)
            if owed and isinstance(action, Pass)
            else self.enter(apply(state, action)[0])
            for action in legal(State(self._rules, table[0], turn, hand))
            if not isinstance(action, Throw)
        ]

    def guess(self, position: Position[Table]) -> Chances:
        return self._encoder.guess(self.teams(position), position[1], position[3])

    def teams(self, position: Position[Table]) -> list[SideInputs]:
        (sides, draft), turn, _, _ = position
        return [
            self._team(side, role == 0, draft is not None)
            for role, side in enumerate(sides[turn:] + sides[:turn])
        ]

    def _team(self, side: Side, moving: bool, drafting: bool) -> SideInputs:
        key = side, moving, drafting
        team = self._teams.get(key)
        if team is None:
            dashing = [stack.at for stack in side.stacks if stack.dash]
            team = SideInputs(stacks_of(side, self._move_table), tuple(holdings_of(*key)), dashing)
            self._teams[key] = team
        return team

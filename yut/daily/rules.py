"""The rules of Daily. `apply` is handed what chance decided, and never sees the date."""

from dataclasses import dataclass, replace
from enum import IntEnum

from yut.core.errors import IllegalAction
from yut.core.i18n import N_
from yut.core.sticks import Result, Sticks, read_sticks

GOALS = (8, 17, 26, 35, 44, 53, 62, 71)
STAGES = len(GOALS)
TURNS = 3
LONGEST_PRESS = 12


class Charm(IntEnum):
    """What clearing a stage grants. Its value is what it adds to every bank."""

    POUCH = 3
    COINS = 5


@dataclass(frozen=True, slots=True)
class State:
    stage: int = 1
    turns_left: int = TURNS
    stacked: int = 0
    stage_score: int = 0
    total: int = 0
    baekdos: int = 0
    charms: tuple[Charm, ...] = ()
    row: tuple[Result, ...] = ()
    """This turn's throws."""
    won: bool = False

    @property
    def goal(self) -> int:
        return GOALS[self.stage - 1]

    @property
    def bonus(self) -> int:
        """What the charms add to a bank."""
        return sum(self.charms)

    @property
    def payout(self) -> int:
        """What a bank would score now."""
        return self.stacked + self.bonus if self.stacked else 0

    @property
    def bank_clears(self) -> bool:
        return bool(self.stacked) and self.stage_score + self.payout >= self.goal

    @property
    def cleared(self) -> int:
        return self.stage if self.won else self.stage - 1

    @property
    def over(self) -> bool:
        return self.won or not self.turns_left


@dataclass(frozen=True, slots=True)
class Press:
    """One press of Throw: the sticks of each throw in its chain."""

    throws: tuple[Sticks, ...]


@dataclass(frozen=True, slots=True)
class Bank:
    """Bank it now, with the charm that it earns if it clears the stage."""

    charm: Charm | None


@dataclass(frozen=True, slots=True)
class Threw:
    sticks: Sticks
    result: Result


@dataclass(frozen=True, slots=True)
class Stacked:
    steps: int
    stacked: int


@dataclass(frozen=True, slots=True)
class Collapsed:
    """A Baekdo wiped the run total, the chain before it included."""

    lost: int


@dataclass(frozen=True, slots=True)
class Banked:
    steps: int
    bonus: int


@dataclass(frozen=True, slots=True)
class Cleared:
    stage: int
    charm: Charm | None


@dataclass(frozen=True, slots=True)
class Ended:
    won: bool


Event = Threw | Stacked | Collapsed | Banked | Cleared | Ended


def actions(state: State) -> list[str]:
    if state.over:
        return []
    return ["throw", "bank"] if state.stacked else ["throw"]


def apply(state: State, action: Press | Bank) -> tuple[State, list[Event]]:
    """The next state, and what happened on the way to it."""
    if state.over:
        raise IllegalAction("run-over", N_("This run is over. Start a new one to play again."))
    state, events = _press(state, action) if isinstance(action, Press) else _bank(state, action)
    return state, [*events, Ended(state.won)] if state.over else events


def _press(state: State, press: Press) -> tuple[State, list[Event]]:
    throws = [Threw(sticks, read_sticks(sticks)) for sticks in press.throws]
    results = tuple(throw.result for throw in throws)
    steps = sum(result for result in results if result is not Result.BACK)
    stacked = state.stacked + steps
    if Result.BACK in results:
        after = replace(_spend_turn(state), baekdos=state.baekdos + 1)
        return after, [*throws, Collapsed(stacked)]
    after = replace(state, stacked=stacked, row=state.row + results)
    return after, [*throws, Stacked(steps, stacked)]


def _bank(state: State, bank: Bank) -> tuple[State, list[Event]]:
    if not state.stacked:
        raise IllegalAction("nothing-to-bank", N_("There is nothing to bank yet. Throw first."))
    banked = Banked(state.stacked, state.bonus)
    after = replace(
        _spend_turn(state),
        stage_score=state.stage_score + state.payout,
        total=state.total + state.payout,
    )
    if not state.bank_clears:
        return after, [banked]
    if state.stage == STAGES:
        return replace(after, won=True), [banked, Cleared(STAGES, None)]
    charms = (*state.charms, bank.charm) if bank.charm else state.charms
    after = replace(after, stage=state.stage + 1, stage_score=0, turns_left=TURNS, charms=charms)
    return after, [banked, Cleared(state.stage, bank.charm)]


def _spend_turn(state: State) -> State:
    return replace(state, stacked=0, row=(), turns_left=state.turns_left - 1)

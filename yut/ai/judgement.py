"""How a relative sizes up a position, in steps."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from yut.core.sticks import Result
from yut.race.board import WAIT, Board
from yut.race.moves import forward_paths, marked_entry
from yut.race.odds import fall_odds
from yut.race.rules import Rules
from yut.race.state import Side, Stack, State

# More than any position is worth, to any temperament on any board.
WON = 1e6
# A throw averages 9/4 steps, and one in eight earns another.
_A_THROW = 18 / 7

Reach = dict[int, dict[int, float]]
# In place of WAIT, for a side with no horse on the board: a back-do may enter one.
_OFF_THE_BOARD = -1


@dataclass(frozen=True, slots=True)
class Temperament:
    """What a relative cares about. A weight of 1 counts a thing at its face value."""

    # The share of choices made at random.
    whimsy: float = 0.0
    # A step that the rivals lose, against a step of one's own.
    spite: float = 1.0
    # How much more a step is worth at the start than near home: it brings new horses in.
    # Below 0, the horse in front runs on and the others wait.
    bustle: float = 0.0
    # The share of the way home that a horse is thought to save by riding on another.
    riding: float = 0.0
    # The steps that rivals may take from one's own horses with their next throw.
    caution: float = 0.0
    # The steps that one's own next throw may take from rivals.
    menace: float = 0.0
    # Whether the order of the results in hand is thought through.
    plans: bool = False


@cache
def reach(rules: Rules) -> Reach:
    """From each place, the chance that one throw can end on each station.

    Augments aside, and the single step that 서울 or 부산 is worth with no horse waiting.
    """
    table: Reach = {place: {} for place in (*rules.track.stations, WAIT)}
    for at, ends in table.items():
        stack = Stack(at, 1, rules.track.usual_trail(at))
        for result, chance in fall_odds(rules).items():
            for end in _ends(rules, stack, result) if result and not result.flies else ():
                ends[end] = ends.get(end, 0.0) + float(chance)
    table[_OFF_THE_BOARD] = ends = dict(table[WAIT])
    if (entry := marked_entry(rules)) is not None:
        end = rules.rests_on(entry)
        ends[end] = ends.get(end, 0.0) + float(fall_odds(rules)[rules.marked])
    if rules.marked.flies:
        table[WAIT] = ends
    return table


def _ends(rules: Rules, stack: Stack, result: Result) -> Iterator[int]:
    backs = [stack.trail] if stack.trail else []
    for *_, end in backs if result is Result.BACK else forward_paths(rules, stack, result):
        yield rules.rests_on(end)


def judge(state: State, side: int, temperament: Temperament, reaches: Reach) -> float:
    """How good the state looks for a side: the more, the better."""
    if state.winner is not None:
        return WON if state.winner == side else -WON
    own, rivals = state.sides[side], state.rivals(side)
    spite = temperament.spite / len(rivals)
    board = state.rules.track
    worth = -_way_left(board, own, temperament)
    for rival in rivals:
        worth += spite * _way_left(board, rival, temperament)
        if temperament.caution:
            worth -= temperament.caution * _at_stake(board, own, rival, temperament, reaches)
        if temperament.menace:
            worth += temperament.menace * spite * _at_stake(board, rival, own, temperament, reaches)
    if state.turn == side:
        worth += sum([result.steps for result in state.hand]) + state.owed * _A_THROW
    return worth


def _steps(board: Board, stack: Stack) -> int:
    """Whatever the house rules: in the family game, how a relative plays is permanent."""
    return board.steps_home(stack.at, stack.before)


def _load(stack: Stack, temperament: Temperament) -> float:
    """How many movers a stack counts as."""
    return stack.horses - temperament.riding * (stack.horses - 1)


def _way_left(board: Board, side: Side, temperament: Temperament) -> float:
    lap = board.steps_home(WAIT)
    left: float = side.waiting * lap
    for stack in side.stacks:
        steps = _steps(board, stack)
        left += steps * _load(stack, temperament)
        # Nothing at either end of the way and most half way, so that early steps gain more.
        left -= temperament.bustle * stack.horses * (steps * (lap - steps) / lap / 2)
    return left


def _at_stake(
    board: Board, prey: Side, hunter: Side, temperament: Temperament, reaches: Reach
) -> float:
    """The steps that the hunter's next throw can expect to cost the prey."""
    if prey.truce.shields:
        return 0.0
    hunts = [reaches[stack.at] for stack in hunter.stacks]
    if hunter.waiting:
        hunts.append(reaches[WAIT if hunts else _OFF_THE_BOARD])
    stake = 0.0
    for stack in prey.stacks:
        chance = 0.0
        for ends in hunts:
            chance += ends.get(stack.at, 0.0)
        if chance:
            left = _steps(board, stack) * _load(stack, temperament)
            lost = stack.horses * board.steps_home(WAIT) - left
            stake += min(chance, 1.0) * (lost + _A_THROW)
    return stake

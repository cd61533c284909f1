"""Why one choice is better than another: the facts in which it is ahead, the weightiest first."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from yut.race.actions import Action, Move, Pick, Swap, Throw
from yut.race.board import WAIT
from yut.race.state import Stack, State
from yut.shared.coach.model.grades import Decision, Grade, ranked
from yut.shared.coach.model.outlook import Outlook
from yut.shared.coach.model.risks import danger

# Rough worths in steps. They only put true facts in order; Sage has already chosen the move.
_WIN, _THROW, _RIDER, _HOME = 1000, 2.5, 4.0, 1.5
_PROSPECT_WORTHS = 9.0, 4.0, 2.0, 3.0
_LEAST_ODDS_GAP = Fraction(1, 25)


class Point(Enum):
    WINS = auto()
    CATCHES = auto()
    SETS_BACK = auto()
    THROWS = auto()
    HOME = auto()
    STACKS = auto()
    SHORTCUT = auto()
    DRY = auto()
    FOAL = auto()
    SAVES_AUGMENT = auto()
    WHOLE_HAND = auto()
    NEARER = auto()
    SAFER = auto()
    ESCAPES = auto()
    SMALLER_STAKE = auto()
    NEXT_CATCH = auto()
    NEXT_SHORTCUT = auto()
    NEXT_HOME = auto()
    NEXT_STACK = auto()


_PROSPECTS = Point.NEXT_CATCH, Point.NEXT_SHORTCUT, Point.NEXT_HOME, Point.NEXT_STACK


class Reason(NamedTuple):
    point: Point
    worth: float
    # The figure for the better choice, and for the other where the two are compared.
    figure: int | Fraction = 0
    against: int | Fraction = 0
    # Whether it takes the rest of the hand, well played.
    later: bool = False


def runner_up(chances: Mapping[Action, float]) -> Action | None:
    """The best action that is not as good as the best."""
    worse = (each for each in ranked(chances) if Decision(each, chances).grade is not Grade.BEST)
    return next(worse, None)


@lru_cache(maxsize=32)
def reasons(state: State, better: Action, other: Action) -> tuple[Reason, ...]:
    if isinstance(better, Pick | Throw) or isinstance(other, Pick | Throw):
        return ()
    this, that = Outlook(state, better), Outlook(state, other)
    if this.now.wins:
        return (Reason(Point.WINS, _WIN),)
    if any(done.wins for done in this.ends.values()):
        return (Reason(Point.WINS, _WIN, later=True),)
    found = [*_at_once(this, that), *_with_the_hand(this, that), *_next_throws(this, that)]
    firsts: dict[Point, Reason] = {}
    for reason in found:
        firsts.setdefault(reason.point, reason)
    if Point.SHORTCUT in firsts and (nearer := firsts.get(Point.NEARER)):
        # They are mostly the same steps.
        shortcut = firsts[Point.SHORTCUT]
        firsts[Point.SHORTCUT] = shortcut._replace(worth=max(shortcut.worth, nearer.worth))
        del firsts[Point.NEARER]
    return tuple(sorted(firsts.values(), key=lambda reason: -reason.worth))


def _at_once(this: Outlook, that: Outlook) -> Iterator[Reason]:
    now, other = this.now, that.now
    if now.catches > other.catches:
        yield Reason(Point.CATCHES, max(now.setback, 0) + 2 * _THROW, now.catches, now.setback)
    elif other.catches and now.setback > other.setback > 0:
        yield Reason(Point.SETS_BACK, now.setback - other.setback, now.setback, other.setback)
    if now.throws > other.throws:
        yield Reason(Point.THROWS, _THROW, now.throws, later=this.goes_on)
    if now.home > other.home:
        yield Reason(Point.HOME, _HOME * now.home, now.home)
    if (stacked := _stacked(this)) > _stacked(that):
        yield Reason(Point.STACKS, _RIDER * (stacked - max(_stacked(that), 1)), stacked)
    if (saved := _saved(this)) > _saved(that):
        yield Reason(Point.SHORTCUT, saved - _saved(that) + 0.5, saved)
    if _sunk(that) and not _sunk(this):
        yield Reason(Point.DRY, _RIDER + max(other.steps - now.steps, 0))
    if _foaled(this) and not _foaled(that):
        yield Reason(Point.FOAL, _RIDER + 1)
    if isinstance(that.choice, Swap) and isinstance(this.choice, Move):
        yield Reason(Point.SAVES_AUGMENT, _THROW)


def _with_the_hand(this: Outlook, that: Outlook) -> Iterator[Reason]:
    if not (this.ends and that.ends):
        return
    ours, theirs = this.ends.values(), that.ends.values()
    if max(end.catches for end in ours) > max(this.now.catches, *(end.catches for end in theirs)):
        setback = max(end.setback for end in ours) - this.now.setback
        yield Reason(Point.CATCHES, max(setback, 0) + 2 * _THROW, later=True)
    if max(end.home for end in ours) > max(this.now.home, *(end.home for end in theirs)):
        yield Reason(Point.HOME, _HOME, later=True)
    tallest = max(end.tallest for end in ours)
    if tallest > max(1, this.now.tallest, *(end.tallest for end in theirs)):
        yield Reason(Point.STACKS, _RIDER, tallest, later=True)
    steps, other = min(end.steps for end in ours), min(end.steps for end in theirs)
    if steps < other:
        yield Reason(Point.NEARER, other - steps, steps, other, this.goes_on or that.goes_on)
    if that.settled and all(end.hand for end in that.ends) and not all(e.hand for e in this.ends):
        yield Reason(Point.WHOLE_HAND, _THROW)


def _next_throws(this: Outlook, that: Outlook) -> Iterator[Reason]:
    if not this.settled:
        return
    later, (risk, stake) = this.goes_on, this.danger
    if not that.settled:
        if not risk and (standing := danger(this.before)).risk:
            worth = float(standing.risk) * (standing.stake + _THROW)
            yield Reason(Point.ESCAPES, worth, standing.risk, later=later)
        return
    later, (other_risk, other_stake) = later or that.goes_on, that.danger
    if other_risk - risk >= _LEAST_ODDS_GAP:
        worth = float(other_risk - risk) * (other_stake + 2 * _THROW)
        yield Reason(Point.SAFER, worth, risk, other_risk, later)
    if 0 < stake < other_stake:
        worth = float(min(risk, other_risk)) * (other_stake - stake) / 2
        yield Reason(Point.SMALLER_STAKE, worth, stake, other_stake, later)
    each = zip(_PROSPECTS, _PROSPECT_WORTHS, this.prospects, that.prospects, strict=True)
    for point, worth, odds, other in each:
        if odds - other >= _LEAST_ODDS_GAP:
            yield Reason(point, worth * float(odds - other), odds, other, later)


def _arrival(look: Outlook) -> Stack | None:
    """The stack that a move has left on the board."""
    move = look.choice
    if isinstance(move, Move):
        return look.after.mover.stack_at(look.before.rules.rests_on(move.to))
    return None


def _stacked(look: Outlook) -> int:
    """The size of the stack that it makes or adds to."""
    move, stack = look.choice, _arrival(look)
    if isinstance(move, Move) and stack and stack.at != move.start:
        together = 1 if move.start == WAIT else move.horses
        return stack.horses if stack.horses > together else 0
    return 0


def _saved(look: Outlook) -> int:
    """The steps that each horse is spared by stopping where a shortcut begins."""
    move, stack, rules = look.choice, _arrival(look), look.before.rules
    if not (isinstance(move, Move) and stack and stack.at in rules.track.shortcuts):
        return 0
    origin = look.before.mover.stack_at(move.start) or Stack(WAIT, 1)
    if move.result.flies and move.start == WAIT:
        return 0  # The throw took it there, and no shortcut.
    walked = len(move.path) if move.result.steps > 0 else 0
    return max(origin.steps_left(rules) - walked - stack.steps_left(rules), 0)


def _sunk(look: Outlook) -> bool:
    move = look.choice
    return isinstance(move, Move) and move.to != WAIT == look.before.rules.rests_on(move.to)


def _foaled(look: Outlook) -> bool:
    move = look.choice
    entered = move.horses if isinstance(move, Move) and move.start == WAIT else 0
    return look.before.mover.waiting - look.after.mover.waiting > entered

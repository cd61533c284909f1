"""What a choice does at once, and where the rest of the hand can go from there."""

from functools import cached_property
from typing import NamedTuple

from yut.race.actions import Choice, Pass, Throw
from yut.race.state import State
from yut.race.turn import apply, legal
from yut.shared.coach.model.risks import Danger, Prospects, danger, prospects

# A long hand has thousands of lines. Past these, nothing is said of what it cannot do.
_MOST_POSITIONS = 150
_MOST_ENDS_WEIGHED = 16


class Deeds(NamedTuple):
    """What the mover has done between two moments of one turn."""

    wins: bool
    catches: int
    # The steps by which the rivals are further from home.
    setback: int
    home: int
    throws: int
    # The steps that its own horses still need, and the most that stand together.
    steps: int
    tallest: int


def deeds(before: State, after: State) -> Deeds:
    rules = before.rules
    rivals = list(zip(before.rivals(before.turn), after.rivals(before.turn), strict=True))
    hit = [(old, new) for old, new in rivals if new.caught > old.caught]
    return Deeds(
        after.winner is not None,
        sum(new.caught - old.caught for old, new in hit),
        sum(new.steps_left(rules) - old.steps_left(rules) for old, new in hit),
        after.mover.home - before.mover.home,
        after.owed - before.owed,
        after.mover.steps_left(rules),
        max((stack.horses for stack in after.mover.stacks), default=0),
    )


class Outlook:
    def __init__(self, state: State, choice: Choice) -> None:
        # One throw is held back throughout, so that the turn never passes.
        self.before, self.choice = state._replace(owed=1), choice
        if isinstance(choice, Pass):
            self.after = self.before._replace(hand=())
        else:
            self.after = apply(self.before, choice)[0]
        self.now = deeds(self.before, self.after)
        # Each way to spend the results in hand, leaving aside any throws that are earned.
        self.ends = {end: deeds(self.before, end) for end in _ends(self.after)}
        self.goes_on = list(self.ends) != [self.after]

    @cached_property
    def settled(self) -> bool:
        """Whether the turn is sure to stop at one of a few `ends`, with the game still on."""
        open_ = any(done.throws or done.wins for done in self.ends.values())
        return 0 < len(self.ends) <= _MOST_ENDS_WEIGHED and not open_

    @cached_property
    def danger(self) -> Danger:
        """The least of each kind that the turn can end with."""
        risks, stakes = zip(*map(danger, self.ends), strict=True)
        return Danger(min(risks), min(stakes))

    @cached_property
    def prospects(self) -> Prospects:
        """The most of each kind that the turn can end with."""
        return Prospects(*map(max, zip(*map(prospects, self.ends), strict=True)))


def _ends(start: State) -> list[State]:
    """Empty if there are too many to try."""
    seen, waiting, ends = {start}, [start], []
    while waiting:
        state = waiting.pop()
        for action in legal(state._replace(owed=0)) or [Pass()]:
            if isinstance(action, Pass | Throw):
                ends.append(state)
            elif (after := apply(state, action)[0]) not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > _MOST_POSITIONS:
            return []
    return ends

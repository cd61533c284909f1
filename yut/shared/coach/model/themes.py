"""What kind of decision it was: what mainly sets the better choice apart from the other."""

from enum import StrEnum
from fractions import Fraction

from yut.race.actions import Action, Move
from yut.race.board import HOME
from yut.race.state import State
from yut.race.turn import apply
from yut.shared.board.model.preview import preview
from yut.shared.coach.model.risks import danger

_TELLING_RISK = Fraction(1, 8)


class Theme(StrEnum):
    """The values are stored, and so permanent."""

    CATCH = "catch"
    STACK = "stack"
    CORNER = "corner"
    ORDER = "order"
    HOME = "home"
    AUGMENT = "augment"
    OTHER = "other"


def theme_of(state: State, better: Action, other: Action) -> Theme:
    if not (isinstance(better, Move) and isinstance(other, Move)):
        return Theme.AUGMENT
    if len(state.hand) > 1:
        return Theme.ORDER
    this, that = preview(state, better), preview(state, other)
    if this.catches or that.catches:
        return Theme.CATCH
    if HOME in (better.to, other.to):
        return Theme.HOME
    if this.joins or that.joins:
        return Theme.STACK
    if (this.corner, this.shortcut) != (that.corner, that.shortcut):
        return Theme.CORNER
    first, second = (
        danger(apply(state._replace(owed=1), move)[0]).risk for move in (better, other)
    )
    return Theme.CATCH if abs(first - second) >= _TELLING_RISK else Theme.OTHER

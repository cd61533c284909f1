"""The coach's reasons in a player's words. `tools/bench/reasons.py` checks every sentence."""

from collections.abc import Mapping
from fractions import Fraction
from typing import assert_never

from yut.core.i18n import N_, _, format_number, ngettext, punctuate
from yut.race.actions import Action, Pick
from yut.race.state import State
from yut.shared.board.views.move_words import say
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import augment_name, describe
from yut.shared.coach.model.grades import ranked
from yut.shared.coach.model.reasons import Point, Reason, reasons, runner_up

# A second reason is given only if it is this weighty beside the first.
_LEAST_SHARE = 0.15

# What is said when the move ends the turn, and when the rest of the hand is still to be played.
_COMPARED = {
    Point.NEARER: (
        N_("Steps to home, in all: {this}, not {that}."),
        N_("This hand can cut the steps to home to {this}, not {that}."),
    ),
    Point.SAFER: (
        N_("The risk of being caught is {this}, not {that}."),
        N_("The risk of being caught can be kept to {this}, not {that}."),
    ),
    Point.SMALLER_STAKE: (
        N_("Steps lost if caught: at worst {this}, not {that}."),
        N_("The steps lost if caught can be kept to {this}, not {that}."),
    ),
    Point.NEXT_CATCH: (
        N_("It sets up a catch for {this} of next throws, not {that}."),
        N_("It can set up a catch for {this} of next throws, not {that}."),
    ),
    Point.NEXT_SHORTCUT: (
        N_("It sets up a shortcut for {this} of next throws, not {that}."),
        N_("It can set up a shortcut for {this} of next throws, not {that}."),
    ),
    Point.NEXT_HOME: (
        N_("It sets up a finish for {this} of next throws, not {that}."),
        N_("It can set up a finish for {this} of next throws, not {that}."),
    ),
    Point.NEXT_STACK: (
        N_("It sets up a stack for {this} of next throws, not {that}."),
        N_("It can set up a stack for {this} of next throws, not {that}."),
    ),
}


def _figure(figure: int | Fraction) -> str:
    return str(figure) if isinstance(figure, int) else f"{float(figure):.0%}"


def sentence(reason: Reason) -> str:
    point, _worth, figure, against, later = reason
    n = int(figure)
    match point:
        case Point.WINS if later:
            return _("The rest of the hand can then win the game.")
        case Point.WINS:
            return _("It wins the game.")
        case Point.CATCHES if later:
            return _("The rest of the hand can then catch.")
        case Point.CATCHES if against > 1:
            return ngettext(
                "It catches a horse and undoes {steps} steps.",
                "It catches {n} horses and undoes {steps} steps.",
                n,
                steps=against,
            )
        case Point.CATCHES:
            return ngettext("It catches a horse.", "It catches {n} horses.", n)
        case Point.SETS_BACK:
            return _("This catch undoes {this} steps, not {that}.", this=figure, that=against)
        case Point.THROWS if later:
            return _("It earns a throw before the rest of the hand is spent.")
        case Point.THROWS if n == 1:
            return _("It earns another throw.")
        case Point.THROWS:
            return _("It earns {n} more throws.", n=n)
        case Point.HOME if later:
            return _("The rest of the hand can then bring a horse home.")
        case Point.HOME:
            return ngettext(
                "It brings a horse home, out of all danger.",
                "It brings {n} horses home, out of all danger.",
                n,
            )
        case Point.STACKS if later:
            return _("The rest of the hand can then make a stack of {n}.", n=n)
        case Point.STACKS:
            return _("It makes a stack of {n}, whose horses can share throws.", n=n)
        case Point.SHORTCUT:
            return ngettext(
                "It stops at a shortcut, which saves {n} step.",
                "It stops at a shortcut, which saves {n} steps.",
                n,
            )
        case Point.DRY:
            return _("It keeps out of the pond.")
        case Point.FOAL:
            return _("A waiting horse joins it for nothing.")
        case Point.SAVES_AUGMENT:
            return _("It saves the augment for later.")
        case Point.WHOLE_HAND:
            return _("This way every result in hand can be used.")
        case Point.ESCAPES if later:
            return _(
                "The risk of being caught, now {this}, can be brought to nothing.",
                this=_figure(figure),
            )
        case Point.ESCAPES:
            return _("The risk of being caught falls from {this} to nothing.", this=_figure(figure))
        case (
            Point.NEARER
            | Point.SAFER
            | Point.SMALLER_STAKE
            | Point.NEXT_CATCH
            | Point.NEXT_SHORTCUT
            | Point.NEXT_HOME
            | Point.NEXT_STACK
        ):
            return _(_COMPARED[point][later], this=_figure(figure), that=_figure(against))
        case _:
            assert_never(point)


def why(state: State, chances: Mapping[Action, float], better: Action, other: Action) -> list[str]:
    """What speaks for one action against another."""
    if found := reasons(state, better, other):
        first, *rest = found
        # Two things that the rest of the hand can do may not both be done.
        weighty = (each for each in rest if each.worth >= _LEAST_SHARE * first.worth)
        second = next((each for each in weighty if not (first.later and each.later)), None)
        return [sentence(each) for each in (first, second) if each]
    lead = format_number(100 * (chances[better] - chances[other]), ".1f")
    if isinstance(better, Pick):
        return [_("Sage puts it {points} points ahead.", points=lead)]
    return [_("Sage puts it {points} points ahead, for no one simple reason.", points=lead)]


def why_best(state: State, chances: Mapping[Action, float], best: Action) -> list[str]:
    """What speaks for a best action, against the best of those that are not as good."""
    if other := runner_up(chances):
        return why(state, chances, best, other)
    others = [each for each in ranked(chances) if each != best]
    found = reasons(state, best, others[0]) if others else ()
    if found and found[0].point is Point.WINS:
        return [sentence(found[0])]
    return [_("Every choice here is about as good.") if others else _("There is no other choice.")]


def name_of(roster: Roster, state: State, action: Action, numbers: bool) -> str:
    """Screen readers get the `numbers` of its stations."""
    return describe(roster, action) if numbers else say(roster, state, action, in_full=False)


def compared_with(
    roster: Roster, state: State, chances: Mapping[Action, float], numbers: bool = False
) -> str:
    """Names the move that `why_best` has in mind."""
    other = runner_up(chances)
    if other is None:
        return ""
    if isinstance(other, Pick):
        return _("Compared with {move}", move=punctuate("{}.", augment_name(other.augment)))
    return _("Compared with {move}", move=name_of(roster, state, other, numbers))

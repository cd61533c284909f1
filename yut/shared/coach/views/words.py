"""Grades, chances and the verdict on a game, in words."""

from collections.abc import Mapping

from yut.ai.sage import trained_for
from yut.ai.sage.search import LONGEST_FULL_HAND
from yut.core.i18n import N_, _, format_number, join_sentences
from yut.race.actions import Action
from yut.race.rules import Rules
from yut.race.state import State
from yut.shared.board.views.move_words import say
from yut.shared.board.views.roster import Roster
from yut.shared.coach.model.analysis import Account
from yut.shared.coach.model.grades import Decision, Grade
from yut.shared.coach.views.rating import EVEN_LUCK
from yut.shared.coach.views.reasons import compared_with, name_of, why, why_best
from yut.ui.html import Child, Html, el

# Each grade's name, and a mark that tells it without colour.
_GRADES = {
    Grade.BEST: (N_("Best move"), "★"),
    Grade.GOOD: (N_("Good move"), "○"),
    Grade.SLIP: (N_("Slip"), "?!"),
    Grade.MISTAKE: (N_("Mistake"), "?"),
    Grade.BLUNDER: (N_("Blunder"), "??"),
}


def grade_name(grade: Grade) -> str:
    return _(_GRADES[grade][0])


def grade_mark(grade: Grade) -> Html:
    return el("span.grade", _GRADES[grade][1], data_grade=grade.name.lower(), aria_hidden=True)


def share_text(share: float | None) -> str:
    return "\N{EN DASH}" if share is None else f"{share:.0%}"


def signed(points: float, places: int = 0) -> str:
    """Points of chance with their sign, which zero does not have."""
    if not round(points, places):
        return "0"
    return format_number(points, f"+.{places}f").replace("-", "\N{MINUS SIGN}")


def loss_text(loss: float) -> str:
    return _(
        "It gave up {points} points of the chance to win.", points=format_number(100 * loss, ".1f")
    )


def explained(
    roster: Roster,
    state: State,
    action: Action,
    chances: Mapping[Action, float],
    numbers: bool = False,
) -> str:
    """A best action, what speaks for it, and the other that it is compared with."""
    name = name_of(roster, state, action, numbers)
    said = name, *why_best(state, chances, action), compared_with(roster, state, chances, numbers)
    return join_sentences(*said)


def better(roster: Roster, state: State, made: Decision) -> str:
    """The best action, and what speaks for it against the one that was played."""
    said = (
        say(roster, state, made.best, in_full=False),
        *why(state, made.chances, made.best, made.played),
    )
    return _("Better was {move}", move=join_sentences(*said))


def verdict(account: Account) -> str:
    """Whether it was the sticks or the choices, from the winner's account."""
    choices, luck = account.skill, account.luck
    if luck < EVEN_LUCK and choices < 0.05:
        return _("The winner began ahead, and stayed there.")
    if luck < -EVEN_LUCK:
        return _("Better choices won it, against the luck of the sticks.")
    if luck < EVEN_LUCK:
        return _("The luck was even, and better choices won it.")
    if choices <= -0.02:
        return _("The sticks decided it: the winner's choices gave up more than they were given.")
    if choices >= luck:
        return _("Choices decided this game more than the sticks did.")
    if choices >= 0.05:
        return _("Mostly the sticks, with some help from better choices.")
    return _("The sticks decided it: there was little between the sides' choices.")


def estimates_note() -> str:
    return _(
        "These chances are Sage's estimates, and suppose the best play from there on. In the"
        " small games that have been solved they are within one point on average. In others they"
        " cannot be checked, so take small differences lightly."
    )


def rough_words(state: State) -> str:
    """Empty unless the hand is too long to be searched in full."""
    if len(state.hand) <= LONGEST_FULL_HAND:
        return ""
    return _("Sage cannot try every order of so long a hand, so it can only guess.")


def untrained_note(rules: Rules) -> Child:
    words = _("Sage has not practised these rules, so its figures are rough.")
    return not trained_for(rules) and el("p.note.untrained", words)

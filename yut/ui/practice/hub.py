"""The practice page: today's puzzle, past mistakes, and the set-up board."""

from yut.core.i18n import _, ngettext
from yut.play.practice.puzzles import Attempt
from yut.ui.daily.words import streak_text
from yut.ui.html import Child, Html, el
from yut.ui.widgets import card, icon, link, page


def _offer(emblem: Html, title: str, words: str, *more: Child) -> Html:
    return card((el("span.emblem", emblem), title), el("p", words), more, classes="practice-offer")


def _puzzle(attempt: Attempt | None, streak: int) -> Html:
    solved = attempt is not None and attempt.solved
    if attempt is None or not solved:
        words = _("One position a day, the same for everyone. One move is clearly best.")
    elif attempt.misses:
        words = _("Solved. A new puzzle comes tomorrow.")
    else:
        words = _("Solved at the first try. A new puzzle comes tomorrow.")
    return _offer(
        icon("check") if solved else icon("puzzle"),
        _("Today's puzzle"),
        words,
        bool(streak) and el("p.streak", icon("flame"), streak_text(streak)),
        link(
            _("See it again") if solved else _("What would you play?"),
            href="#/practice/puzzle",
            classes=not solved and "primary",
        ),
    )


def _mistakes(waiting: int, ungraded: int, grading: Child) -> Html:
    if waiting:
        words = ngettext(
            "{n} position from your games had a clearly better move. Can you find it now?",
            "{n} positions from your games had a clearly better move. Can you find them now?",
            waiting,
        )
    elif ungraded:
        words = _("The coach has yet to look through your latest games.")
    else:
        words = _("Nothing to put right. Mistakes from your games against the computer come here.")
    return _offer(
        icon("rotate-ccw"),
        _("Your past mistakes"),
        words,
        bool(waiting) and link(_("Put them right"), href="#/practice/mistakes", classes="primary"),
        grading,
    )


def practice_page(
    attempt: Attempt | None, streak: int, mistakes: int, ungraded: int, grading: Child
) -> Html:
    return page(
        _("Practice"),
        _puzzle(attempt, streak),
        _mistakes(mistakes, ungraded, grading),
        _offer(
            icon("scale"),
            _("Ask about a position"),
            _("Catch or stack? Set up the board and let Sage settle the argument."),
            link(_("Set up the board"), href="#/position"),
        ),
    )

"""The practice page: today's puzzle, puzzles by theme, past mistakes, and the set-up board."""

from collections.abc import Mapping
from typing import NamedTuple

from yut.core.i18n import _, ngettext
from yut.features.study.model.drills import LEVELS
from yut.features.study.model.puzzles import Attempt
from yut.shared.calendar.views.words import streak_text
from yut.shared.coach.model.themes import Theme
from yut.shared.coach.views.rating import THEME_NAMES, drill_route
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import card, icon, link, page


def _offer(emblem: Html, title: str, words: str, *more: Child) -> Html:
    return card((el("span.emblem", emblem), title), el("p", words), more, classes="practice-offer")


def puzzle_card(attempt: Attempt | None, streak: int) -> Html:
    solved, shown = bool(attempt and attempt.solved), bool(attempt and attempt.shown)
    if attempt and solved and attempt.misses:
        words = _("Solved. A new puzzle comes tomorrow.")
    elif solved:
        words = _("Solved at the first try. A new puzzle comes tomorrow.")
    elif shown:
        words = _("You looked at the answer. A new puzzle comes tomorrow.")
    else:
        words = _("One position a day, the same for everyone. One move is clearly best.")
    return _offer(
        icon("check") if solved else icon("puzzle"),
        _("Today's puzzle"),
        words,
        bool(streak) and el("p.streak", icon("flame"), streak_text(streak)),
        link(
            _("See it again") if solved or shown else _("What would you play?"),
            href="#/practice/puzzle",
            classes=not (solved or shown) and "primary",
        ),
    )


class ThemeProgress(NamedTuple):
    level: int
    solved: int


def _drill(theme: Theme, progress: ThemeProgress, dearest: bool) -> Html:
    notes = [_("Level {n}", n=progress.level)]
    if progress.solved:
        notes.append(_("{n} solved", n=progress.solved))
    if dearest:
        notes.append(_("costs you most"))
    pips = (el("i", classes=flags(on=level <= progress.level)) for level in LEVELS)
    content = (
        el("span", el("strong", _(THEME_NAMES[theme])), el("small", " · ".join(notes))),
        el("span.level", pips, aria_hidden=True),
        icon("chevron-right"),
    )
    return el("li", el("a", content, href=drill_route(theme)))


def drills_card(themes: Mapping[Theme, ThemeProgress], dearest: Theme | None) -> Html:
    return _offer(
        icon("infinity"),
        _("Puzzles by theme"),
        _("As many as you like. They get harder as you solve them."),
        el("ul.entries", (_drill(theme, each, theme is dearest) for theme, each in themes.items())),
    )


def mistakes_card(due: int, tomorrow: int, ungraded: int, grading: Child) -> Html:
    if due:
        words = ngettext(
            "{n} position from your games had a clearly better move. Can you find it now?",
            "{n} positions from your games had a clearly better move. Can you find them now?",
            due,
        )
    elif tomorrow:
        words = ngettext(
            "{n} position comes back tomorrow.", "{n} positions come back tomorrow.", tomorrow
        )
    elif ungraded:
        words = _("The coach has yet to look through your latest games.")
    else:
        words = _("Nothing to put right. Mistakes from your games against the computer come here.")
    return _offer(
        icon("rotate-ccw"),
        _("Your past mistakes"),
        words,
        bool(due) and link(_("Put them right"), href="#/practice/mistakes", classes="primary"),
        grading,
    )


def practice_page(*cards: Html) -> Html:
    return page(
        _("Practice"),
        cards,
        _offer(
            icon("scale"),
            _("Ask about a position"),
            _("Catch or stack? Set up the board and let Sage settle the argument."),
            link(_("Set up the board"), href="#/position"),
        ),
    )

"""What a puzzle adds to the table: the coach's word on an answer."""

from yut.core.i18n import _
from yut.shared.coach.model.grades import Grade
from yut.shared.coach.views.words import grade_mark, grade_name
from yut.ui.html import Child, Html, el, join


def judgement(grade: Grade, shown: bool) -> str:
    """There is no praise for playing an answer that was shown."""
    return _("That's the one!") if grade is Grade.BEST and not shown else grade_name(grade)


def banner(grade: Grade, words: Child) -> Html:
    return join(grade_mark(grade), el("span", words, id="verdict", data_sound=grade.sound))


def level_tag(level: int | None) -> Child:
    return level is not None and el("span.level-tag", _("Level {n}", n=level))

"""What a puzzle adds to the table: the coach's word on an answer."""

from yut.core.i18n import _
from yut.play.review.grades import Decision, Grade
from yut.ui.html import Html, el, join
from yut.ui.review.words import grade_mark, grade_name, loss_text


def judgement(made: Decision) -> tuple[str, str]:
    """A heading, and a sentence."""
    if made.grade is Grade.BEST:
        chance = f"{made.chances[made.played]:.1%}"
        return _("That's the one!"), _("Chance to win: {each}", each=chance)
    return grade_name(made.grade), loss_text(made.loss)


def banner(grade: Grade, words: str) -> Html:
    return join(grade_mark(grade), el("span", words, id="verdict", data_sound=grade.sound))

"""What Today's table adds to the table."""

from yut.core.i18n import _
from yut.features.today.model.score import TodayScore
from yut.features.today.views.words import WORDS, grade, score_text
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.calendar.views.words import entry_name
from yut.ui.html import Child, Html, el
from yut.ui.widgets import icon, icon_button, link, reading_page


def welcome(rival: Finish[TodayScore] | None) -> Child:
    if rival is None:
        words = _("The same throws for everyone. Your moves are scored, win or lose.")
    elif rival.origin is Origin.WAITING:
        words = _("{name} challenges you to play the same throws better.", name=entry_name(rival))
    else:
        words = _(
            "{name} gave up {score} a decision on these throws. Give up less!",
            name=entry_name(rival),
            score=WORDS.score_of(rival.figures),
        )
    return icon("swords") if rival else icon("calendar-days"), el("span", words)


def way_back() -> Html:
    return icon_button(icon("x"), _("Leave the replay"), "leave-replay")


def menu(ranking_route: str) -> Child:
    return (
        link(icon("trophy"), _("Ranking and history"), href=ranking_route),
        link(icon("circle-help"), _("How it is scored"), href=reading_page("today")),
    )


def end_note(result: Finish[TodayScore] | None, stuck: bool) -> Html:
    if result is None and stuck:
        return el("p.today-note", _("Your game is kept, and will be scored once you are online."))
    if result is None:
        return el("p.today-note", _("Sage is scoring your moves…"))
    return el("p.today-note", el("b", grade(result.figures)), " · ", score_text(result.figures))

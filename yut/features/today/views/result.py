"""What the screen after a game shows of Today's table itself."""

from collections.abc import Sequence
from typing import NamedTuple

from yut.core.i18n import _
from yut.features.today.model.score import TodayScore
from yut.features.today.views.words import WORDS, decisions_text, grade, result_text
from yut.play.today.game import PLAYER
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.views.result import computer_row
from yut.shared.calendar.views.words import Wording, try_text
from yut.shared.coach.model.rating import rank_of
from yut.shared.coach.views.rating import luck_name
from yut.shared.coach.views.step import ReviewedGame, moment
from yut.shared.coach.views.words import signed, verdict
from yut.ui import fanfare
from yut.ui.animation import Animation
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import card, icon, link, reading_page


class Reviewed(NamedTuple):
    story: ReviewedGame
    # The move of the day, if the player had any choice.
    at: int | None
    route: str


def is_fine(marks: TodayScore) -> bool:
    """Whether the grade is a dan."""
    return rank_of(marks.per_decision) > 0


def stamp_grade(marks: TodayScore) -> Animation:
    animation = Animation()
    animation.pop(".today-grade", 420)
    if is_fine(marks):
        fanfare.cleared(animation)
    else:
        animation.sound("bank")
    return animation


def headline(result: Finish[TodayScore]) -> Child:
    marks = result.figures
    return (
        el("p.today-grade", grade(marks), classes=flags(fine=is_fine(marks))),
        el("h2", result_text(marks), tabindex=-1),
        el(
            "p.daily-score.today-score",
            el("b", WORDS.score_of(marks)),
            " ",
            el("span", _("points given up a decision")),
        ),
        el(
            "p.note",
            f"{try_text(result)} · {decisions_text(marks)} · ",
            el("a", _("Lower is better"), href=reading_page("today")),
        ),
    )


def par_card(
    words: Wording[TodayScore], result: Finish[TodayScore], computers: Sequence[Finish[TodayScore]]
) -> Html:
    note = _("Each played your seat against Grandma, and was scored as you were.")
    return card(_("On the same throws"), computer_row(words, result, computers), el("p.note", note))


def review_cards(reviewed: Reviewed | None, done: float) -> Child:
    if reviewed:
        return _luck_card(reviewed.story), _move_card(reviewed)
    label = _("Sage is going through the game…")
    bar = el("progress", value=f"{done:.2f}", aria_label=label)
    return card(_("Luck against skill"), el("p", label), bar, classes="today-waiting")


def review_link(route: str) -> Html:
    return link(icon("chart-line"), _("Review the whole game"), href=route)


def _luck_card(story: ReviewedGame) -> Html:
    account = story.seen.account(PLAYER)
    parts = (
        (_("The sticks: {luck}", luck=luck_name(account.luck)), account.luck),
        (_("Your choices"), account.own_choices),
        (_("Grandma's choices"), account.rival_choices),
    )
    widest = max(0.5, *(abs(swing) for _name, swing in parts))
    rows = (
        el(
            "tr",
            el("th", name, scope="row"),
            el("td", el("i", style=f"--swing:{swing / widest:.2f}", classes=flags(loss=swing < 0))),
            el("td", signed(100 * swing)),
        )
        for name, swing in parts
    )
    caption = el("caption.note", _("What each gave you or took, in points of the chance to win"))
    return card(
        _("Luck against skill"),
        el("table.today-luck", caption, el("tbody", rows)),
        el("p", verdict(story.seen.account(story.game.turn))),
    )


def _move_card(reviewed: Reviewed) -> Html:
    story, at, route = reviewed
    if at is None:
        return card(None, review_link(route))
    shown = moment(story, at)
    return card(
        _("The move of the day"),
        el(
            "div.today-move",
            shown.board,
            el(
                "div",
                el("h3", shown.mark, el("span", shown.heading)),
                (el("p", key, line) for key, line in shown.lines),
            ),
        ),
        review_link(route),
    )

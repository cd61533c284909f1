"""What Today's table says."""

from bisect import bisect_right

from yut.core.i18n import N_, _, format_number, ngettext
from yut.features.today.model.score import TodayScore
from yut.shared.calendar.model.finishes import Finish
from yut.shared.calendar.views.words import Wording
from yut.shared.coach.model.rating import LOWEST, rank_of
from yut.shared.coach.views.rating import rank_name

# The lowest rank in each bar of the chart, and of the shared result.
_BARS = (LOWEST, -11, -5, 1, 5)


class TodayWording(Wording[TodayScore]):
    name = N_("Today's table")
    ranking_title = N_("Today's table: ranking")
    history_title = N_("Today's table: history")
    next_one = N_("Next game")
    play_today = N_("Play today's game")
    ahead = N_("You gave up {n} less than {name}!")
    behind = N_("{name} gave up {n} less than you.")
    outcome_head = N_("Result")
    score_head = N_("Given up")
    best_score = N_("Least given up")
    chart_title = N_("Grades")
    chart_caption = N_("How many days' first tries earned each grade")
    replays_ranked = False

    def score(self, merit: int) -> str:
        return format_number(abs(merit) / 100, ".2f")

    def outcome(self, figures: TodayScore) -> str:
        # Translators: in a narrow column, of a game against Grandma.
        return _("Win") if figures.won else _("Loss")

    def summary(self, figures: TodayScore) -> str:
        return " · ".join((grade(figures), result_text(figures), decisions_text(figures)))

    def challenge_text(self, figures: TodayScore) -> str:
        return _(
            "Yut Nori, Today's table: I gave up {score} a decision. Same throws: can you play"
            " it better?",
            score=self.score_of(figures),
        )

    def bars(self) -> list[str]:
        return [_("From {rank}", rank=rank_name(rank)) for rank in _BARS]

    def bar_of(self, figures: TodayScore) -> int:
        return bisect_right(_BARS, rank_of(figures.per_decision)) - 1


WORDS = TodayWording()


def grade(score: TodayScore) -> str:
    return rank_name(rank_of(score.per_decision))


def result_text(score: TodayScore) -> str:
    return _("Beat Grandma") if score.won else _("Lost to Grandma")


def decisions_text(score: TodayScore) -> str:
    return ngettext("{n} decision", "{n} decisions", score.decisions)


def score_text(score: TodayScore) -> str:
    return _("{score} points given up a decision", score=WORDS.score_of(score))


def share_text(result: Finish[TodayScore]) -> str:
    """Nothing of any throw or move."""
    score = result.figures
    lines = (
        _("Yut Nori, Today's table {date}", date=result.date),
        ("🟩" * (WORDS.bar_of(score) + 1)).ljust(len(_BARS), "⬜") + f" {grade(score)}",
        score_text(score),
        result_text(score),
    )
    return "\n".join(lines)

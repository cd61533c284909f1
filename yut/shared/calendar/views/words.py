"""What a game of the day calls things."""

from typing import Generic

from yut.core.bidi import isolate
from yut.core.i18n import _, ngettext
from yut.shared.calendar.model.finishes import F, Figures, Finish, Origin
from yut.ui.relatives import computer_name


class Wording(Generic[F]):
    """The attributes are marked with `N_`, and translated where they are shown."""

    name: str
    ranking_title: str
    history_title: str
    next_one: str
    play_today: str
    # The player against a rival, {name}, by {n}.
    ahead: str
    behind: str
    # The heads of a table's columns, for `outcome` and `score`.
    outcome_head: str
    score_head: str
    best_score: str
    chart_title: str
    chart_caption: str
    replays_ranked = True

    def title(self, date: str) -> str:
        return f"{_(self.name)} {date}"

    def score(self, merit: int) -> str:
        """A run's merit, or the gap between two."""
        raise NotImplementedError

    def outcome(self, figures: F) -> str:
        """Short enough for a table."""
        raise NotImplementedError

    def summary(self, figures: F) -> str:
        raise NotImplementedError

    def challenge_text(self, figures: F) -> str:
        """What is sent with a challenge link."""
        raise NotImplementedError

    def bars(self) -> list[str]:
        """The chart's labels, the worst first."""
        raise NotImplementedError

    def bar_of(self, figures: F) -> int:
        raise NotImplementedError

    def score_of(self, figures: Figures) -> str:
        return self.score(figures.merit)


def entry_name(entry: Finish[F]) -> str:
    if entry.origin is Origin.COMPUTER:
        return computer_name(entry.name)
    return isolate(entry.name) or (_("You") if entry.own else _("A friend"))


def try_text(finish: Finish[F]) -> str:
    if finish.origin is Origin.COMPUTER:
        return _("Computer")
    return _("First try") if finish.first_try else _("Replay")


def streak_text(days: int) -> str:
    return ngettext("{n}-day streak", "{n}-day streak", days)

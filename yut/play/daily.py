"""One run of Daily. It alone holds the date, and hands the rules what the date deals."""

import datetime as dt

from yut.core.errors import IllegalAction, quote
from yut.core.i18n import N_, _
from yut.core.spelling import tidy
from yut.daily import day, rules
from yut.daily.best import best
from yut.daily.rules import STAGES, Bank, Event, State
from yut.play.dates import read_date


class Daily:
    """A run on one date's throws.

    >>> run = Daily("2026-01-01")
    >>> for action in ("throw", "throw", "bank"):
    ...     events = run.play(action)
    >>> run.stage, run.turns_left, run.total
    (1, 2, 6)
    >>> run.best_total()
    417
    """

    def __init__(self, date: str | dt.date) -> None:
        self.date = read_date(date)
        self.state = State()
        self.played: list[str] = []
        self._presses = day.presses(self.date)

    def __repr__(self) -> str:
        return f"<Daily {self.date}: stage {self.stage}, total {self.total}>"

    def __reduce__(self) -> tuple[type["Daily"], tuple[str], tuple[str, ...]]:
        return type(self), (self.date,), tuple(self.played)

    def __setstate__(self, played: tuple[str, ...]) -> None:
        for action in played:
            self.play(action)

    def actions(self) -> list[str]:
        """Every legal action, as text."""
        return rules.actions(self.state)

    def play(self, action: str) -> list[Event]:
        """Take an action, and return what happened."""
        word = tidy(action)
        if word == "throw":
            self.state, events = rules.apply(self.state, next(self._presses))
        elif word == "bank":
            self.state, events = rules.apply(self.state, Bank(day.charm(self.date, self.stage)))
        else:
            raise IllegalAction(
                "not-a-daily-action",
                N_("{given} is not an action in Daily. Its actions are throw and bank."),
                given=quote(action),
            )
        self.played.append(word)
        return events

    def best_total(self) -> int:
        """The most that the day allows."""
        return best(self.date).richest.total

    def share_text(self) -> str:
        """How far the run got, with nothing of what any throw showed."""
        cleared = self.state.cleared
        bar = "🟩" * cleared + ("🟥" if self.over and not self.won else "")
        if self.won:
            reached = _("Cleared all {stages} stages", stages=STAGES)
        else:
            reached = _("Reached stage {stage} of {stages}", stage=self.stage, stages=STAGES)
        lines = (
            _("Yut Nori Daily {date}", date=self.date),
            bar.ljust(STAGES, "⬜"),
            reached,
            _("Total {total} · Baekdo {baekdos}", total=self.total, baekdos=self.baekdos),
        )
        return "\n".join(lines)

    @property
    def stage(self) -> int:
        return self.state.stage

    @property
    def turns_left(self) -> int:
        return self.state.turns_left

    @property
    def stacked(self) -> int:
        """The run total: steps thrown this turn, and not yet safe."""
        return self.state.stacked

    @property
    def stage_score(self) -> int:
        return self.state.stage_score

    @property
    def total(self) -> int:
        return self.state.total

    @property
    def baekdos(self) -> int:
        return self.state.baekdos

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def won(self) -> bool:
        return self.state.won

"""What a finished run of Daily comes to, and Daily as a game of the day."""

from typing import NamedTuple

from yut.daily.rules import STAGES
from yut.features.daily.model.codes import progress, stage_reached
from yut.play.daily import Daily
from yut.shared.calendar.model.saves import DayGame


class DailyScore(NamedTuple):
    total: int
    cleared: int
    baekdos: int

    @classmethod
    def of(cls, run: Daily) -> "DailyScore":
        return cls(run.total, run.state.cleared, run.baekdos)

    @property
    def merit(self) -> int:
        return self.total

    @property
    def won(self) -> bool:
        return self.cleared == STAGES

    @property
    def possible(self) -> bool:
        return self.cleared <= STAGES


DAILY = DayGame("daily", DailyScore, progress, check=stage_reached)

"""What a finished run of Daily comes to, and Daily as a game of the day."""

from typing import NamedTuple

from yut.daily.rules import STAGES
from yut.play.daily.codes import progress, stage_reached
from yut.play.daily.run import Daily
from yut.play.days.shelves import DayGame


class Tally(NamedTuple):
    total: int
    cleared: int
    baekdos: int

    @classmethod
    def of(cls, run: Daily) -> "Tally":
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


DAILY = DayGame("daily", Tally, progress, check=stage_reached)

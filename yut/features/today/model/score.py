"""What a finished game comes to, and Today's table as a game of the day.

Home reads this, so it imports no rules.
"""

from typing import NamedTuple

from yut.play.run_codes import unseal
from yut.play.today.codes import progress, seed_of
from yut.shared.calendar.model.saves import DayGame


class TodayScore(NamedTuple):
    # Hundredths of a point given up a decision. It is kept as it is shown, so ties look like ties.
    given_up: int
    decisions: int
    wins: int

    @property
    def merit(self) -> int:
        return -self.given_up

    @property
    def won(self) -> bool:
        return bool(self.wins)

    @property
    def possible(self) -> bool:
        return self.wins <= 1

    @property
    def per_decision(self) -> float:
        return self.given_up / 100


TODAY = DayGame("today", TodayScore, progress, check=lambda date, code: unseal(seed_of(date), code))

"""A run beside those who cannot see ahead either: the computers' runs, and the odds."""

from collections.abc import Generator
from typing import NamedTuple

from yut.daily.odds import action_chances
from yut.daily.players import PLAYERS, choose
from yut.daily.rules import State
from yut.features.daily.model.codes import encode, replay
from yut.features.daily.model.score import DailyScore
from yut.play.daily import Daily
from yut.shared.calendar.model.finishes import Finish, Origin

# A decision goes against the odds when it gives up this much of the chance to clear its stage.
LEAST_LOSS = 0.01


class LongShot(NamedTuple):
    """A decision against the odds, with the chance to clear after it and after the other."""

    state: State
    action: str
    chance: float
    best: float


def computer_run(date: str, player: str) -> Generator[None, None, Daily]:
    """Pauses at each new stage, whose odds take a moment."""
    run = Daily(date)
    while not run.over:
        stage = run.stage
        run.play(choose(player, run.state))
        if run.stage != stage:
            yield
    return run


def computers(date: str) -> Generator[None, None, list[Finish[DailyScore]]]:
    """What each computer player scored, as entries for the ranking."""
    entries = []
    for player in PLAYERS:
        run = yield from computer_run(date, player)
        entries.append(Finish(date, Origin.COMPUTER, True, DailyScore.of(run), encode(run), player))
    return entries


def long_shots(date: str, code: str) -> Generator[None, None, list[LongShot]]:
    """The run's decisions against the odds, in the order made."""
    again, found = Daily(date), []
    for action in replay(date, code).played:
        chances = action_chances(again.state)
        if (best := max(chances.values())) - chances[action] >= LEAST_LOSS:
            found.append(LongShot(again.state, action, chances[action], best))
        again.play(action)
        if action == "bank":
            yield
    return found

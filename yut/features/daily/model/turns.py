"""A run told turn by turn."""

from collections.abc import Iterable
from typing import NamedTuple

from yut.core.sticks import Result
from yut.daily.rules import Banked, Collapsed, Threw
from yut.play.daily import Daily


class Turn(NamedTuple):
    stage: int
    presses: int
    throws: tuple[Result, ...]
    ending: Banked | Collapsed


def turns(date: str, actions: Iterable[str]) -> list[Turn]:
    run = Daily(date)
    told = []
    presses = 0
    throws: list[Result] = []
    for action in actions:
        stage = run.stage
        presses += action == "throw"
        for event in run.play(action):
            if isinstance(event, Threw):
                throws.append(event.result)
            elif isinstance(event, Banked | Collapsed):
                told.append(Turn(stage, presses, tuple(throws), event))
                presses, throws = 0, []
    return told

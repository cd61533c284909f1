"""Asking the coach how lucky each side was, between frames."""

from collections.abc import Callable, Generator

from yut.app.sage import with_sage
from yut.app.shell import App
from yut.play.game import Game
from yut.shared.coach.model.analysis import luck_of

Luck = tuple[int, ...]


def _quietly(game: Game) -> Generator[None, None, Luck]:
    """With no progress to show, and so no redraws."""
    steps = luck_of(game)
    try:
        while True:
            next(steps)
            yield
    except StopIteration as done:
        return tuple(round(luck * 10_000) for luck in done.value)


def measure_luck(app: App, game: Game, then: Callable[[Luck], None]) -> None:
    """In hundredths of a point for each side, or nothing if the coach is unavailable."""
    with_sage(app, game.rules, lambda: app.work(_quietly(game), then), lambda: then(()))

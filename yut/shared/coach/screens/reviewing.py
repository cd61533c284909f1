"""Reviewing a game between frames."""

from collections.abc import Callable, Generator

from yut.shared.coach.model.analysis import Review


def in_slices(
    steps: Generator[float | None, None, Review], note: Callable[[float], None]
) -> Generator[bool, None, Review]:
    """Run a review for `App.work`, noting its progress and asking for a redraw now and then."""
    shown = 0.0
    try:
        while True:
            done = next(steps)
            if done is None:
                yield False
            elif done - shown >= 0.05:
                note(shown := done)
                yield True
    except StopIteration as finished:
        seen: Review = finished.value
        return seen

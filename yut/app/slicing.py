"""Running work of many small steps, whose cost varies, without holding up the page."""

from collections.abc import Callable, Generator
from datetime import timedelta
from typing import TypeVar

from yut.app.shell import App

T = TypeVar("T")

_SLICE = timedelta(milliseconds=25)


def run_sliced(
    app: App, steps: Generator[None, None, T], then: Callable[[T], None]
) -> Generator[None, None, T]:
    """Short work is done before this returns, the rest between frames. Close it to drop it."""
    slices = _slices(app, steps)
    try:
        next(slices)
    except StopIteration as done:
        then(done.value)
    else:
        app.work(slices, then)
    return slices


def _slices(app: App, steps: Generator[None, None, T]) -> Generator[None, None, T]:
    while True:
        began = app.host.now()
        try:
            while abs(app.host.now() - began) < _SLICE:
                next(steps)
        except StopIteration as done:
            answer: T = done.value
            return answer
        yield

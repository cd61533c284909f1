"""Opening a screen that may have much to read first, such as a very long game."""

from collections.abc import Generator

from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.i18n import N_, _
from yut.ui.html import Html
from yut.ui.widgets import card, page, progress

# A usual game is read within so many slices, and opens with no page in between.
SLICES_AT_ONCE = 16

Reading = Generator[None, None, Screen]


class Waiting(Screen):
    """In view while the rest is read. Leaving it drops the reading."""

    def __init__(self, app: App, reading: Reading, label: str) -> None:
        super().__init__(app, {})
        self._reading, self._label = reading, label

    def title(self) -> str:
        return _("Loading")

    def enter(self) -> None:
        self.app.work(self._reading, self.app.show)

    def view(self) -> Html:
        return page(self.title(), card(None, progress(_(self._label), None)))


def open_sliced(app: App, reading: Reading, label: str = N_("Laying out the mat…")) -> Screen:
    """The screen that `reading` returns, or one that stands in until it has."""
    try:
        for _slice in range(SLICES_AT_ONCE):
            next(reading)
    except StopIteration as done:
        screen: Screen = done.value
        return screen
    return Waiting(app, reading, label)

"""What the shell and its parts know of one another, so that imports run one way."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

from yut.app.host import Host
from yut.play.store import Store
from yut.ui.html import Html

T = TypeVar("T")
Query = Mapping[str, str]


class Frame(Protocol):
    """The app, to its settings, sharing and advice."""

    host: Host
    store: Store
    dialog: Callable[[], Html] | None

    def notify(self, text: str, brief: bool = False) -> None: ...

    def withdraw(self, text: str) -> None: ...

    def load(self, module: str, then: Callable[[], None]) -> None: ...

    def bind(self, then: Callable[[T], None]) -> Callable[[T], None]: ...


class BaseScreen:
    """A screen, to the shell. `yut.app.screen.Screen` adds the way back to the app."""

    def title(self) -> str:
        """For the browser's tab and history."""
        raise NotImplementedError

    def view(self) -> Html:
        raise NotImplementedError

    def enter(self) -> None:
        """The screen has become the one in view, and is about to be drawn."""

    def leave(self) -> None:
        """Its timers and searches are dropped for it."""

    def act(self, action: str) -> None:
        """A control with `data-action` was pressed."""

    def key(self, key: str) -> bool:
        """A key that no control took. Returns whether the screen did."""
        return False

    def refresh(self) -> None:
        """The saves or the date may differ: another tab has saved, or midnight has passed."""
        self.overtaken()

    def resized(self) -> bool:
        """The window has another size. Returns whether that calls for a redraw."""
        return False

    def overtaken(self) -> bool:
        """Whether another tab has played on, in which case this screen now shows so.

        A screen that plays also asks before each action, since the news may still be on its way.
        """
        return False

    def dialog_closed(self) -> None:
        """The player has closed a dialog without choosing anything in it."""

    def parts(self) -> tuple[object, ...]:
        """Other objects whose `do_…` methods answer this screen's controls. None may clash."""
        return ()

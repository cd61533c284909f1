"""A screen: what one route shows, and what its controls do."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from yut.ui.html import Html

if TYPE_CHECKING:
    from yut.app.shell import App

Query = Mapping[str, str]


class Screen:
    """A control with `data-do="name"` calls `do_name(value)`, and then the page is redrawn.

    A `YutError` from any handler is shown as a notice.
    """

    def __init__(self, app: "App", query: Query) -> None:
        self.app = app
        self.query = query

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
        """Another tab has saved, or this one is back in view: the saves or the date may differ."""


Route = Callable[["App", Query], Screen]

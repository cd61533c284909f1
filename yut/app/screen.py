"""A screen: what one route shows, and what its controls do."""

from yut.app.frame import BaseScreen, Query
from yut.app.shell import App


class Screen(BaseScreen):
    """A control with `data-do="name"` calls `do_name(value)`, and then the page is redrawn.

    A `YutError` from any handler is shown as a notice.
    """

    def __init__(self, app: App, query: Query) -> None:
        self.app = app
        self.query = query

"""The list of games by link."""

from yut.app.pasted import TakesLinks
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.features.by_link.model.storage import LOCAL_GAMES
from yut.features.by_link.views import pages
from yut.features.registry import has_route
from yut.ui.html import Html


class Games(TakesLinks):
    def __init__(self, app: App, refused: YutError | None = None) -> None:
        super().__init__(app, {})
        self._refused = refused

    def title(self) -> str:
        return _("Far apart")

    def view(self) -> Html:
        refused = self._refused.worded() if self._refused else ""
        games = self.app.store.items(LOCAL_GAMES).values()
        return pages.games_page(games, refused, self.pasted, has_route("call"))

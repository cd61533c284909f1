"""A house's game, at the shared table."""

from collections.abc import Callable

from yut.core.i18n import _
from yut.features.road.screens.session import RunSession
from yut.features.road.views import table as ui
from yut.features.road.views.bag import bag_sheet
from yut.features.road.views.parts import START
from yut.features.road.views.words import title
from yut.play.game import Game
from yut.shared.board.views.scene import Scene
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.screens.game_mode import GameMode
from yut.shared.table.screens.screen import Table
from yut.shared.table.views.saved_game import Ending
from yut.ui.html import Child, Html
from yut.ui.widgets import button, icon, link


class Visit(GameMode):
    """Sage knows nothing of charms, so there is no coach, and no review or rank."""

    name = "road"
    hints = undo = archived = False

    def __init__(self, session: RunSession) -> None:
        run = session.run
        assert run.game and run.house
        saved_game = SavedGame(session.saved.id, run.house.seats, "").with_game(run.game)
        super().__init__(session.app, saved_game, run.game)
        self._session = session

    def title(self) -> str:
        return title()

    def replay(self, saved_game: SavedGame) -> Game:
        return self._session.run.game or self.game

    def load(self) -> SavedGame:
        game = self.replay(self.saved_game)
        return self.saved_game if game is self.game else self.saved_game.with_game(game)

    def save(self) -> None:
        self._session.save()

    def menu(self) -> Child:
        return (
            button(icon("backpack"), _("My bag"), do="bag"),
            link(icon("moon"), _("Other roads"), href=START),
        )

    def do_bag(self, _value: str) -> None:
        self.app.dialog = lambda: bag_sheet(self._session.run)

    def ending(self) -> Ending:
        return Ending("", "")


class RoadTable(Table):
    def __init__(self, session: RunSession, move_on: Callable[[], None]) -> None:
        self._session, self._move_on = session, move_on
        self._games = len(session.run.results)
        super().__init__(Visit(session))

    def scene(self) -> Scene:
        scene = super().scene()
        ui.add_to(scene, self._session.run, self._cheering)
        return scene

    def view(self) -> Html:
        return ui.framed(super().view(), self._session.run)

    def act(self, action: str) -> None:
        if self.game.winner is None:
            super().act(action)
        elif action == "next" and not self.overtaken():
            self._session.play(action)
            self._move_on()

    def overtaken(self) -> bool:
        session = self._session
        if session.catch_up():
            run = session.run
            if session.left_behind or not run.game or len(run.results) != self._games:
                self._move_on()
                self.app.notify(_("This game has gone on in another tab."), brief=True)
                return True
        return super().overtaken()

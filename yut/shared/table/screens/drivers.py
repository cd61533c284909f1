"""Who takes a seat's turns: a person here, a computer, or a person elsewhere."""

from collections.abc import Callable, Generator

from yut.app.sage import with_sage
from yut.core.i18n import _
from yut.play.computer import think
from yut.play.game import Game
from yut.race.actions import Move
from yut.shared.board.screens.screen import BoardScreen

Step = Callable[[], None]

_RETRY_MS = 15_000


class Driver:
    """A kind of seat. This one never acts."""

    # Whether the screen offers its actions as controls.
    at_screen = False

    def step(self, screen: BoardScreen) -> Step | None:
        """What it will do by itself once the animation is over. It acts through `screen.choose`."""
        return None

    def stop(self) -> None:
        """The game has moved on, so whatever it had begun is out of date."""


class Person(Driver):
    at_screen = True

    def step(self, screen: BoardScreen) -> Step | None:
        actions = screen.cursor.actions
        forced = len(actions) == 1 and isinstance(actions[0], Move)
        # After a reload or an undo nothing has just been played, and the player looks first.
        wanted = screen.played and screen.app.preferences.settings.auto_move
        return screen.do_confirm if forced and wanted else None


class Computer(Driver):
    def __init__(self, who: str, stand_in: bool = True) -> None:
        """Without `stand_in`, Sage waits for its file rather than let Grandma play for it."""
        self._who, self._stand_in = who, stand_in
        self._thinking: Generator[None, None, str] | None = None
        self._stops = 0

    def step(self, screen: BoardScreen) -> Step:
        return lambda: self._think(screen, self._stops)

    def stop(self) -> None:
        self._stops += 1
        if self._thinking:
            self._thinking.close()

    def _think(self, screen: BoardScreen, stops: int) -> None:
        app, standing_in = screen.app, _("Grandma is playing Sage's moves for now.")

        def choose(action: str) -> None:
            # A dialog may have been opened while it thought.
            app.when_in_view(lambda: screen.choose(action) if stops == self._stops else None)

        def begin(who: str) -> None:
            if who == "sage":
                app.withdraw(standing_in)
            if stops == self._stops:
                self._thinking = think(screen.game, who)
                app.work(self._thinking, choose)

        def without_sage() -> None:
            if self._stand_in:
                app.notify(standing_in)
                begin("grandma")
            else:
                app.later(_RETRY_MS, lambda: self._think(screen, stops))

        if stops != self._stops:
            return
        if self._who == "sage":
            with_sage(app, screen.game.rules, lambda: begin("sage"), without_sage)
        else:
            begin(self._who)


class Elsewhere(Driver):
    def __init__(self, arrived: Callable[[Game], str | None]) -> None:
        """`arrived` gives the game's next action, if word of it has come."""
        self._arrived = arrived

    def step(self, screen: BoardScreen) -> Step | None:
        action = self._arrived(screen.game)
        return (lambda: screen.choose(action)) if action else None

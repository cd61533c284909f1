"""The turn driver: it asks the seat whose turn it is, and keeps the turn timer."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from yut.core.i18n import _
from yut.race.state import State
from yut.shared.board.screens.screen import BoardScreen
from yut.shared.table.screens.drivers import Computer, Driver, Step
from yut.shared.table.views.saved_game import Countdown
from yut.ui.animation import Animation

_BETWEEN_TURNS_MS = 100
# So that a forced move's path is seen before it is taken.
_FORCED_MS = 450


class Timer(NamedTuple):
    """A limit on each turn of a person here."""

    seconds: int
    # Whether Grandma plays the rest of a turn that has run out. It chimes either way.
    plays: bool = False


def _turn_number(state: State) -> int:
    return sum(side.turns for side in state.sides)


class Turns:
    def __init__(
        self,
        screen: BoardScreen,
        drivers: Sequence[Driver],
        timer: Timer | None,
        held: Callable[[], bool],
    ) -> None:
        self._screen, self._app, self._drivers, self._timer = screen, screen.app, drivers, timer
        self._held = held
        self._helper = Computer("grandma")
        # What the table will do by itself next. A timer acts only if it is still the latest.
        self._next: Step | None = None
        # The turn being timed, how many have been, and the turn that last ran out.
        self._timed: int | None = None
        self._timings = 0
        self._left = 0
        self._overdue: int | None = None

    @property
    def driver(self) -> Driver:
        game = self._screen.game
        if self._held():
            return Driver()
        helped = self._timer and self._timer.plays and self._overdue == _turn_number(game.state)
        return self._helper if helped else self._drivers[game.player]

    @property
    def countdown(self) -> Countdown | None:
        return (
            Countdown(self._timings, self._timer.seconds, self._left)
            if self._timer and self._timed
            else None
        )

    def go_on(self, after_ms: float) -> None:
        """Line up whatever needs no person."""
        self.stop()
        over, driver = self._screen.game.winner is not None, self.driver
        self._time(None if over or not driver.at_screen else _turn_number(self._screen.game.state))
        played = self._screen.played
        same_turn = played and played.before.turn == self._screen.game.turn
        pause = _FORCED_MS if driver.at_screen else 0 if same_turn else _BETWEEN_TURNS_MS
        self.line_up(
            None if over else driver.step(self._screen), after_ms + pause * self._app.animator.pace
        )

    def stop(self) -> None:
        self._next = None
        for driver in (*self._drivers, self._helper):
            driver.stop()

    def line_up(self, step: Step | None, after_ms: float) -> None:
        # Each lookup of a method makes a new object, so `is` tells this timer from later ones.
        self._next = step

        def due() -> None:
            if self._next is step:
                self.do_hurry()

        if step:
            self._app.later(after_ms, lambda: self._app.when_in_view(due))

    def do_hurry(self, _value: str = "") -> None:
        step, self._next = self._next, None
        if step:
            step()

    def start_over(self) -> None:
        """The game was taken back or changed elsewhere, so the turn gets its full time."""
        self._timed = self._overdue = None

    def _time(self, turn: int | None) -> None:
        if self._timer and turn != self._timed:
            self._timed, self._timings = turn, self._timings + 1
            timing, timer = self._timings, self._timer
            if turn:
                self._count_down(timing, timer.seconds)
                self._app.later(timer.seconds * 1000, lambda: self._ring(timing, timer))

    def _count_down(self, timing: int, left: int) -> None:
        if timing == self._timings:
            self._left = left
            if left:
                self._app.later(1000, lambda: self._count_down(timing, left - 1))

    def _ring(self, timing: int, timer: Timer) -> None:
        turn, screen = self._timed, self._screen
        # The move that ended the turn, or the game, may still be on show.
        ended = screen.game.winner is not None or turn != _turn_number(screen.game.state)
        if timing != self._timings or ended:
            return
        if self._app.dialog:
            self._timed = None
            self._time(turn)
            return
        chime = Animation()
        chime.sound("time-up")
        chime.buzz(200, 100, 200)
        self._app.animator.perform(chime)
        self._app.notify(_("Time is up!"), brief=True)
        if timer.plays:
            self._overdue = turn
            # Her moves are help, and must not count as the player's own.
            screen.game.mark("hint")
            screen.set_game(screen.game, screen.roster.seats)
            self.go_on(0)

"""The part of a set-up that gives a seat a helper and a handicap."""

from collections.abc import Callable

from yut.app.shell import App
from yut.play.seats import Seat
from yut.race.rules import Rules
from yut.shared.table.model.even_game import even_handicap
from yut.shared.table.views.small_hands import small_hands_sheet


class SmallHands:
    def __init__(
        self,
        app: App,
        rules: Callable[[], Rules],
        seat: Callable[[int], Seat],
        reseat: Callable[[int, Seat], None],
    ) -> None:
        self._app, self._rules, self._seat, self._reseat = app, rules, seat, reseat
        # The seat whose sheet is open.
        self._number = 0

    def do_small_hands(self, number: str) -> None:
        self._number = int(number)
        self._app.dialog = lambda: small_hands_sheet(self._rules(), self._seat(self._number))

    def do_helper(self, _value: str) -> None:
        seat = self._seat(self._number)
        self._reseat(self._number, seat._replace(helper=not seat.helper, unhelped=()))

    def do_handicap(self, horses: str) -> None:
        self._reseat(self._number, self._seat(self._number)._replace(handicap=int(horses)))

    def do_even_game(self, _value: str) -> None:
        handicap = even_handicap(self._rules()) or 0
        seat = self._seat(self._number)._replace(helper=True, handicap=handicap)
        self._reseat(self._number, seat)

"""What the players and sides are called, and how they look."""

from functools import cache

from yut.core.bidi import isolate
from yut.core.i18n import _
from yut.core.sticks import Result
from yut.play.seats import Seat, face_at, member_at
from yut.race.rules import Rules
from yut.shared.board.views.pieces import PAINTS, piece, usual_paints
from yut.ui.art.faces import FACES
from yut.ui.art.people import PEOPLE
from yut.ui.html import Html, el
from yut.ui.relatives import computer_name as computer_name
from yut.ui.sticks import result_name
from yut.ui.widgets import picture

# As the 1970 box spells them.
_BOX_NAMES = ("To", "Ko", "Koul", "Yoot", "Mo")


@cache
def _drawn(board: str, side: int, paint: str) -> Html:
    return el("svg.piece", piece(board, side, paint), viewBox="0 0 40 40", aria_hidden=True)


class Roster:
    def __init__(self, rules: Rules, seats: tuple[Seat, ...]) -> None:
        self.rules = rules
        self.seats = seats
        self.paints = self._paints()
        people = [player for player, seat in enumerate(seats) if seat.person]
        # A person alone among computers is "you".
        self._you = people[0] if len(people) == 1 and not seats[people[0]].name else None

    def _paints(self) -> tuple[str, ...]:
        chosen = [seat.colour for seat in self.seats[: self.rules.sides]]
        paints = dict.fromkeys((*usual_paints(self.rules.board), *PAINTS))
        spare = (paint for paint in paints if paint not in chosen)
        return tuple(colour or next(spare) for colour in chosen)

    def is_you(self, player: int) -> bool:
        return player == self._you

    def is_your_side(self, side: int) -> bool:
        return self._you is not None and self._you % self.rules.sides == side

    def lost_here(self, winner: int) -> bool:
        """Whether people at this device played, and none of them won."""
        sides = {n % self.rules.sides for n, seat in enumerate(self.seats) if seat.person}
        return bool(sides) and winner not in sides

    def players_on(self, side: int) -> range:
        return range(side, self.rules.players, self.rules.sides)

    def name(self, player: int) -> str:
        seat = self.seats[player]
        if seat.computer:
            namesakes = sum(other.who == seat.who for other in self.seats[:player])
            return computer_name(seat.who) + (f" {namesakes + 1}" if namesakes else "")
        if seat.name or self.is_you(player):
            return isolate(seat.name) or _("You")
        if self.rules.players > self.rules.sides:
            return _("Player {n}", n=player + 1)
        return self.colour_name(player)

    def member(self, player: int, side_turns: int) -> str:
        """Which of a team's members has this turn, if it has members."""
        return isolate(member_at(self.rules, self.seats[player], side_turns))

    def members(self, player: int) -> list[str]:
        return list(map(isolate, self.seats[player].members))

    def side_name(self, side: int) -> str:
        players = self.players_on(side)
        seats = (self.seats[player] for player in players)
        if self._you is None and not any(seat.computer or seat.name for seat in seats):
            return self.colour_name(side)
        return " + ".join(map(self.name, players))

    def colour_name(self, side: int) -> str:
        return _(PAINTS[self.paints[side]].name)

    def result_name(self, result: Result) -> str:
        return _BOX_NAMES[result - 1] if self.rules.board == "spots" else result_name(result)

    def piece(self, side: int) -> Html:
        return _drawn(self.rules.board, side, self.paints[side])

    def face(self, player: int, side_turns: int = 1) -> Html:
        """A relative's or a person's face, or else the side's piece. A team's is the thrower's."""
        seat = self.seats[player]
        art = FACES.get(seat.who) or PEOPLE.get(face_at(self.rules, seat, side_turns))
        return picture(art, "face") if art else self.piece(player % self.rules.sides)

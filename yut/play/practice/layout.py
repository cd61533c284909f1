"""A position being set up by hand. Every change gives a new one, or says why it cannot be."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from yut.core.errors import BadPosition
from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.play.game import Game
from yut.race.actions import PLACES
from yut.race.board import HOME, WAIT
from yut.race.options import house_rules, make_rules, spell
from yut.race.position import read_position, write_position
from yut.race.state import State

FULLEST_HAND = 6
# Gae either catches the rival on 9 or stacks on 4.
EXAMPLE = "2,4,7,w/9,13,w,w gae"


class Layout(NamedTuple):
    picture: State

    @property
    def text(self) -> str:
        return write_position(self.picture)

    @property
    def options(self) -> dict[str, str]:
        return {name: spell(value) for name, value in house_rules(self.picture.rules).items()}

    def game(self) -> Game:
        return Game(self.picture.rules.name, None, "position", self.text, **self.options)

    def typed(self, text: str) -> "Layout":
        options = {name: value for name, value in self.options.items() if name != "horses"}
        return read_layout(text, self.picture.rules.name, options)

    def put(self, side: int, place: int) -> "Layout":
        """One more of a side's horses, in place of any rival's. With none left, they come off."""
        places = [
            [WAIT if at == place != HOME and index != side else at for at in each.places()]
            for index, each in enumerate(self.picture.sides)
        ]
        if WAIT not in places[side]:
            if place in places[side]:
                return self.lift(place, side)
            raise BadPosition(
                "none-waiting", N_("That side has no horse left to place. Take one off first.")
            )
        places[side][places[side].index(WAIT)] = place
        if set(places[side]) == {HOME}:
            places[side] = [WAIT] * len(places[side])
        return self._with(places, self.picture.hand)

    def lift(self, place: int, side: int | None = None) -> "Layout":
        """Send the horses on a place back to waiting: one side's, or anyone's."""
        places = [
            [WAIT if at == place and side in (None, index) else at for at in each.places()]
            for index, each in enumerate(self.picture.sides)
        ]
        return self._with(places, self.picture.hand)

    def holding(self, hand: Sequence[Result]) -> "Layout":
        return self._with([side.places() for side in self.picture.sides], hand)

    def under(self, name: str, options: Mapping[str, object]) -> "Layout":
        """As much of this position as other rules allow."""
        rules = make_rules(name, options)
        sides = [side.places() for side in self.picture.sides] + [[]] * rules.sides
        on_0 = rules.stop_on_0 and rules.finish != "touch"
        places = [
            [*(at for at in side if at or on_0), *[WAIT] * rules.horses][: rules.horses]
            for side in sides[: rules.sides]
        ]
        hand = [result for result in self.picture.hand if rules.back_do or result > 0]
        return read_layout(_text(places, hand), name, options)

    def cleared(self) -> "Layout":
        return self._with([[WAIT] * self.picture.rules.horses for _ in self.picture.sides], ())

    def _with(self, places: list[list[int]], hand: Sequence[Result]) -> "Layout":
        return self.typed(_text(places, hand))


def _text(places: list[list[int]], hand: Sequence[Result]) -> str:
    horses = "/".join(",".join(PLACES[place] for place in side) for side in places)
    return f"{horses} {','.join(map(str, hand))}"


def read_layout(text: str, rules: str, options: Mapping[str, object]) -> Layout:
    picture = read_position(text, rules, options)
    if len(picture.hand) > FULLEST_HAND:
        raise BadPosition(
            "full-hand", N_("A hand here holds at most {most} results."), most=FULLEST_HAND
        )
    if picture.winner is not None:
        raise BadPosition("won", N_("That game is already won, so there is nothing to ask."))
    return Layout(picture)

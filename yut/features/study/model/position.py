"""A position being set up by hand. Every change gives a new one, or says why it cannot be."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from yut.core.errors import BadPosition
from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.play.house_rules import spelled
from yut.race.actions import PLACES
from yut.race.board import HOME, START, WAIT
from yut.race.odds import fall_odds
from yut.race.position import read_position, write_position
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.ways import trails_to, via_of, ways_to

FULLEST_HAND = 6
# Gae either catches the rival on 9 or stacks on 4.
EXAMPLE = "2,4,7,w/9,13,w,w gae"


@dataclass(frozen=True)
class DraftPosition:
    """It keeps what its rules have no room for, so that a change of rules can be changed back."""

    rules: Rules
    # Each side's horses that are not waiting.
    placed: tuple[tuple[int, ...], ...] = ()
    hand: tuple[Result, ...] = ()
    to_play: int = 0
    # A station on their way, for horses that did not come the usual way.
    came: Mapping[int, int] = field(default_factory=dict)

    @property
    def turn(self) -> int:
        return self.to_play if self.to_play < self.rules.sides else 0

    @property
    def options(self) -> dict[str, str]:
        return spelled(self.rules)

    def _holds(self, place: int) -> bool:
        rules = self.rules
        on_0 = rules.stop_on_0 and rules.finish != "touch"
        there = place in (*rules.track.stations, HOME) and (place != START or on_0)
        return there and rules.rests_on(place) == place

    def _horses(self, side: int) -> list[int]:
        """Those of a side that the rules allow. One is always left to be brought home."""
        placed = self.placed[side] if side < len(self.placed) else ()
        horses = [place for place in placed if self._holds(place)][: self.rules.horses]
        return horses[:-1] if horses == [HOME] * self.rules.horses else horses

    @cached_property
    def picture(self) -> State:
        rules = self.rules
        text = "/".join(
            ",".join(
                PLACES[at] for at in (*self._horses(side), *[WAIT] * rules.horses)[: rules.horses]
            )
            for side in range(rules.sides)
        )
        hand = ",".join(str(result) for result in self.hand if result in fall_odds(rules))
        seated = {"players": rules.players, **self.options}
        plain = read_position(f"{text} {hand}", rules.name, seated)
        sides = tuple(
            side._replace(
                stacks=tuple(
                    stack._replace(trail=trails_to(rules, stack.at)[self.came[stack.at]])
                    if self.came.get(stack.at) in ways_to(rules, stack.at)
                    else stack
                    for stack in side.stacks
                )
            )
            for side in plain.sides
        )
        return plain._replace(sides=sides, turn=self.turn)

    @property
    def text(self) -> str:
        return write_position(self.picture, ways=True)

    def way(self, at: int) -> int:
        """Which of `ways_to` the horses on a station came by."""
        ways = ways_to(self.rules, at)
        return self.came[at] if self.came.get(at) in ways else ways[0]

    @property
    def ways(self) -> dict[int, list[int]]:
        """The ways to ask about, by station: where the very next move differs, or one was given."""
        asked = {}
        for at in sorted(stack.at for side in self.picture.sides for stack in side.stacks):
            ways, trails = ways_to(self.rules, at), trails_to(self.rules, at)
            last_steps = [via for via in ways if trails[via][-1:] in ((), (via,))]
            if last_steps:
                asked[at] = list(dict.fromkeys((*last_steps, self.way(at))))
            elif ways and at in self.came:
                asked[at] = list(ways)
        return asked

    def by_ways(self, text: str) -> "DraftPosition":
        """`22:26,0:28` says that the horses on 22 came from 26, and those on 0 from 28."""
        said = {int(at): int(via) for at, via in re.findall("([0-9]{1,2}):([0-9]{1,2})", text)}
        return replace(self, came={**self.came, **said})

    def typed(self, text: str) -> "DraftPosition":
        """The first side of the text is the one to play."""
        options = {name: value for name, value in self.options.items() if name != "horses"}
        return read_draft(text, self.rules.name, options, self.turn)

    def put(self, side: int, place: int) -> "DraftPosition":
        """One more of a side's horses, in place of any rival's. With none left, they come off."""
        horses = self._horses(side)
        if not self._holds(place):
            raise BadPosition("no-stop", N_("No horse stops there under these rules."))
        if len(horses) == self.rules.horses and place not in horses:
            raise BadPosition(
                "none-waiting", N_("That side has no horse left to place. Take one off first.")
            )
        if len(horses) == self.rules.horses or [*horses, place] == [HOME] * self.rules.horses:
            return self._with(side, [at for at in horses if at != place])
        joining = place in horses or place == HOME
        return (self if joining else self.lift(place))._with(side, [*horses, place])

    def lift(self, place: int) -> "DraftPosition":
        """Send the horses on a place back to waiting."""
        placed = tuple(tuple(at for at in side if at != place) for side in self.placed)
        came = {at: way for at, way in self.came.items() if at != place}
        return replace(self, placed=placed, came=came)

    def holding(self, hand: Sequence[Result]) -> "DraftPosition":
        _check_hand(hand)
        return replace(self, hand=tuple(sorted(hand)))

    def _with(self, side: int, horses: Sequence[int]) -> "DraftPosition":
        placed = [*self.placed, *[()] * (side + 1 - len(self.placed))]
        placed[side] = tuple(horses)
        return replace(self, placed=tuple(placed))


def _check_hand(hand: Sequence[Result]) -> None:
    if len(hand) > FULLEST_HAND:
        raise BadPosition(
            "full-hand", N_("A hand here holds at most {most} results."), most=FULLEST_HAND
        )


def read_draft(
    text: str, rules: str, options: Mapping[str, object], turn: int = 0
) -> DraftPosition:
    """`turn` is the side that stands first in the text."""
    picture = read_position(text, rules, options)
    _check_hand(picture.hand)
    if picture.winner is not None:
        raise BadPosition("won", N_("That game is already won, so there is nothing to ask."))
    placed = [tuple(at for at in side.places() if at != WAIT) for side in picture.sides]
    turn = turn if turn < len(placed) else 0
    vias = {s.at: via_of(picture.rules, s) for side in picture.sides for s in side.stacks}
    came = {at: via for at, via in vias.items() if via is not None}
    return DraftPosition(
        picture.rules, (*placed[-turn:], *placed[:-turn]), picture.hand, turn, came
    )

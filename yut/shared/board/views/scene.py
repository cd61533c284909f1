"""All that the table shows at one moment."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from yut.play.game import Played
from yut.race.actions import Action, Fall, Move
from yut.race.events import Event
from yut.race.moves import Barred
from yut.race.state import State
from yut.shared.board.model.edges import Edge
from yut.shared.board.model.preview import Preview
from yut.shared.board.views.roster import Roster
from yut.ui.html import Child


@dataclass(frozen=True)
class Advice:
    """What the coach adds."""

    best: Action | None = None
    # The chance to win after each action; each side's chance now; the risk on each station.
    chances: Mapping[Action, float] = field(default_factory=dict)
    bar: Sequence[float] = ()
    risks: Mapping[int, float] = field(default_factory=dict)


class Runners(NamedTuple):
    """Horses of the side to play, off their station and on their way `to` another place."""

    horses: int
    to: int


class Midway(NamedTuple):
    """A point part of the way through an action."""

    state: State
    # How many of its events have been seen.
    reached: int
    runners: Runners | None = None


@dataclass
class Scene:
    state: State
    roster: Roster
    player: int
    title: str
    # The latest action, if it is being shown; the latest throw, and its number.
    played: Played | None = None
    fall: Fall | None = None
    falls: int = 0
    # What the person to play may do and may not. Both are empty on a computer's turn.
    actions: Sequence[Action] = ()
    barred: Sequence[Barred] = ()
    previews: Mapping[Move, Preview] = field(default_factory=dict)
    # What the main button would do; the horse that was tapped; the moves to choose between.
    cursor: Action | None = None
    horse: int | None = None
    asking: Sequence[Move] = ()
    peeking: bool = False
    # Whether the person to play has the helper, and the moves that it shows in place of the list.
    helped: bool = False
    offer: Sequence[Action] = ()
    real_sticks: bool = False
    commentary: str = ""
    # A player, and what it says.
    talk: tuple[int, str] | None = None
    advice: Advice = field(default_factory=Advice)
    # On a call, what is said aloud for each action of a choice, by the action's text.
    says: Mapping[str, str] = field(default_factory=dict)
    # Parts that the screen supplies: top bar buttons, a few words in place of the sides,
    # a card over the board, and the main button.
    tools: Child = None
    banner: Child = None
    card: Child = None
    main: Child = None
    back: str = "#/"
    # Whether the banner is the coach's word on an answer, which needs more room.
    judged: bool = False
    # Stations that carry a task, and the labels of those that words name.
    tasks: Collection[int] = ()
    named: Mapping[int, str] = field(default_factory=dict)
    # The position in words, when it has been asked for.
    reading: str = ""
    # How many yut and mo in a row end with the latest throw.
    chain: int = 0
    # Each side's edge, if the table lies flat.
    edges: Sequence[Edge] = ()
    # While an animation runs, all of the above is as far as it has got. These are for scripts.
    moment: Midway | None = None
    position: str = ""
    ahead: Sequence[object] = ()

    @property
    def seen(self) -> tuple[Event, ...]:
        """The latest action's events, as far as they have been shown."""
        events = self.played.events if self.played else ()
        return events[: self.moment.reached] if self.moment else events

    def _edge_for(self, side: int) -> Edge:
        """A computer reads nothing, so what it is told turns to the next person."""
        roster, sides = self.roster, len(self.edges)
        for each in ((side + step) % sides for step in range(sides)):
            if any(roster.seats[player].person for player in roster.players_on(each)):
                return self.edges[each]
        return "bottom"

    @property
    def reader(self) -> Edge:
        """The edge that cards and questions turn to."""
        return self._edge_for(self.state.turn)

    @property
    def onlooker(self) -> Edge:
        """The edge that the latest action is shown to, even once the turn has passed."""
        return self._edge_for((self.played.before if self.played else self.state).turn)

    @property
    def moves(self) -> list[Move]:
        return [move for move in self.previews if not self.offer or move in self.offer]

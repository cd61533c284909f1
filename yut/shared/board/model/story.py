"""How a game went: the places, who threw what, and the facts worth telling."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from yut.core.sticks import Result
from yut.play.game import Game
from yut.play.seats import Seat, member_at
from yut.race.actions import Fall
from yut.race.events import Caught, Moved
from yut.race.state import State

# The least that is worth telling.
_COMEBACK, _CHAIN, _STACK, _BACK_DOS = 15, 3, 3, 3


class Place(NamedTuple):
    # From 1. Sides that need the same steps share a place.
    place: int
    side: int
    steps_left: int


class Fact(NamedTuple):
    kind: Literal["comeback", "big-catch", "chain", "stack", "catches", "back-dos"]
    side: int
    n: int


def places(state: State, winner: int | None = None) -> list[Place]:
    """Every side, by the steps that it still needs. A `winner` by resignation needs none."""
    rules = state.rules
    left = [0 if n == winner else side.steps_left(rules) for n, side in enumerate(state.sides)]
    return sorted(
        Place(1 + sum(other < steps for other in left), side, steps)
        for side, steps in enumerate(left)
    )


def member_in(game: Game, seats: tuple[Seat, ...], state: State) -> str:
    """Which of a team's members acts in a state, such as a `Played.before`. Empty without any."""
    return member_at(game.rules, seats[game.player_in(state)], state.mover.turns)


def _facts(game: Game) -> Iterator[tuple[int, Fact]]:
    """Each with the least `n` that is worth telling, the best kind of story first."""
    history = game.history
    if game.winner is not None:
        behind = max((-played.before.lead(game.winner) for played in history), default=0)
        yield _COMEBACK, Fact("comeback", game.winner, behind)
    events = [event for played in history for event in played.events]
    catches = [event for event in events if isinstance(event, Caught)]
    yield from ((2, Fact("big-catch", event.side, event.horses)) for event in catches)
    falls = [(p.before, p.action) for p in history if isinstance(p.action, Fall)]
    turns = Counter((before.turn, before.mover.turns) for before, _fall in falls)
    yield from ((_CHAIN, Fact("chain", side, n)) for (side, _turn), n in turns.items())
    for event in events:
        if isinstance(event, Moved) and event.joined:
            yield _STACK, Fact("stack", event.side, event.joined + event.move.horses)
    caught = Counter(event.side for event in catches for _horse in range(event.horses))
    yield from ((1, Fact("catches", side, n)) for side, n in caught.items())
    backs = Counter(before.turn for before, fall in falls if fall.result == Result.BACK)
    yield from ((_BACK_DOS, Fact("back-dos", side, n)) for side, n in backs.items())


def story(game: Game) -> list[Fact]:
    """The greatest fact of each kind, the best kind first. A tie goes to whoever did it first."""
    best: dict[str, Fact] = {}
    for least, fact in _facts(game):
        if fact.n >= least and (fact.kind not in best or fact.n > best[fact.kind].n):
            best[fact.kind] = fact
    if best.get("big-catch", ())[1:] == best.get("catches", ())[1:]:
        best.pop("catches", None)  # It would tell the same catch again.
    return list(best.values())

"""What a finished game pays."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from yut.features.road.model.charms import Charm
from yut.features.road.model.edition import Edition
from yut.features.road.model.sticks import PLAYER
from yut.play.game import Game
from yut.race.board import HOME
from yut.race.events import Caught, Fired, Moved, Thrown

_COMEBACK = 10


class Earning(NamedTuple):
    # win, comfort, lead, a feat, or a charm's id.
    why: str
    coins: int


def feats(game: Game) -> Iterator[Earning]:
    own = [event for played in game.history for event in played.events if event.side == PLAYER]
    if sum(isinstance(event, Caught) for event in own) > 1:
        yield Earning("catches", 1)
    if any(isinstance(e, Moved) and e.move.to == HOME and e.move.horses > 1 for e in own):
        yield Earning("stack", 1)
    again = [bool(e.result and e.result.throws_again) for e in own if isinstance(e, Thrown)]
    if (True, True) in pairwise(again):
        yield Earning("chain", 1)
    leads = (played.before.lead(PLAYER) for played in game.history)
    if game.winner == PLAYER and any(lead <= -_COMEBACK for lead in leads):
        yield Earning("comeback", 2)


def from_charms(edition: Edition, game: Game, charms: list[Charm], coins: int) -> Iterator[Earning]:
    events = (event for played in game.history for event in played.events)
    fired = Counter(e.augment for e in events if isinstance(e, Fired) and e.side == PLAYER)
    for charm in charms:
        interest = charm.interest and min(coins // charm.interest, edition.most_interest)
        yield Earning(charm.id, charm.pays * fired[charm.id] + interest)

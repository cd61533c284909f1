"""One device's copy of a game by link: what is public, and what only this device knows."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Literal, Self

from yut.features.by_link.model.protocol import Fork, Key, LinkGame
from yut.play.game import Game, Played
from yut.play.reveals import Reveals

# In the order in which games are listed.
Step = Literal["play", "send", "wait", "watch", "over"]


class SeatTaken(Fork):
    """A link moves this device's seat to another chain, which anyone could have done."""


class BrokenSeal(Fork):
    """A link is not what this seat's key sealed in another browser, as far as that leg."""


@dataclass(frozen=True)
class LocalGame:
    game: LinkGame
    keys: frozenset[Key] = frozenset()
    # The actions so far of the leg under way here, and the key with which it takes the seat.
    draft: tuple[str, ...] = ()
    taking: Key | None = None
    # How many actions have been watched, and whether the others have yet to hear from here.
    seen: int = 0
    unsent: bool = False
    # The ways that the game did not go, and how often the player has changed to one of them.
    aside: frozenset[LinkGame] = frozenset()
    changes: int = 0
    # Whether it is `unsent` only because a link has come that lacks what was sent.
    again: bool = False
    # What the players are called on this device, by their first commitments.
    names: tuple[tuple[str, str], ...] = ()
    # The `tag` of the game that it is a rematch of.
    follows: str = ""

    @classmethod
    def watching(cls, game: LinkGame) -> Self:
        """About to watch the last round."""
        seen = sum(map(len, game.picks[: 1 - len(game.chance.people)]))
        return cls(game, seen=seen, follows=game.follows)

    @classmethod
    def first_seen(cls, game: LinkGame, name: str) -> Self:
        """It takes a free seat, if there is one."""
        local = cls.watching(game)
        return local.take_seat(name) if game.free else local

    @property
    def player(self) -> int | None:
        """This device's seat. Where backups have brought it several, the one with work to do."""
        game = self.game
        sender = game.chance.legs[-1].player if self.unsent and game.picks else None
        seats = (p for p in (sender, game.awaited, *game.chance.people) if p is not None)
        held = (player for player in seats if game.holder(player, self.keys))
        return game.awaited if self.taking else next(held, None)

    @property
    def step(self) -> Step:
        if self.player is not None and self.player == self.game.awaited:
            return "play"
        if self.unsent:
            return "send"
        if self.player is None:
            return "over" if self.game.over else "watch"
        return "wait" if self.player in self.game.playing and not self.game.over else "over"

    @property
    def key(self) -> Key | None:
        """That of this device's seat."""
        return None if self.player is None else self.game.holder(self.player, self.keys)

    @property
    def unheard(self) -> bool:
        """Whether it has done something that has never left here."""
        return self.unsent and not self.again

    @cached_property
    def shown(self) -> LinkGame:
        """The game with the names that were given here, which no link carries."""
        game, names = self.game, dict(self.names)
        for player in game.chance.people:
            if (name := names.get(game.chance.commitments[player])) is not None:
                game = game.naming(player, name)
        return game

    @property
    def coming(self) -> Reveals | None:
        """The chance of the leg that is to be played here. It stays secret until that is done."""
        return self.game.coming(self.keys, self.taking) if self.step == "play" else None

    @property
    def name(self) -> str:
        return "" if self.player is None else self.shown.seats[self.player].name

    def in_step_with(self, other: Self) -> bool:
        """Whether the same thing is to be done next in both."""
        return (_next_to_play(self.game), self.draft, self.taking) == (
            _next_to_play(other.game),
            other.draft,
            other.taking,
        )

    def replay(self) -> Game:
        """As far as it is known here."""
        game = self.game.replay(self.coming)
        for action in self.draft:
            game.play(action)
        return game

    def played(self, game: Game) -> Self:
        """With `game` as far as it has been watched or played here."""
        public = sum(map(len, self.game.picks))
        local = replace(self, seen=max(self.seen, len(game.history)))
        if len(game.history) < public or not (coming := self.coming):
            return local
        if after := self.game.after(coming, game, self.keys):
            after = after.naming(self.player or 0, self.name)
            return replace(local, game=after, draft=(), taking=None, unsent=True, again=False)
        return replace(local, draft=tuple(map(action_text, game.history[public:])))

    def sent(self) -> Self:
        return replace(self, unsent=False, again=False)

    def calling(self, player: int, name: str) -> Self:
        """The name of this device's own seat goes into its links."""
        names = {**dict(self.names), self.game.chance.commitments[player]: name}
        game = self.game.naming(player, name) if player == self.player else self.game
        return replace(self, game=game, names=tuple(sorted(names.items())))

    def take_seat(self, name: str = "", key: Key | None = None) -> Self:
        """A free one, or else the seat that is to play."""
        game = self.game
        if self.step != "watch" or not (game.free or game.seat_can_move):
            return self
        key = key or Key.fresh()
        local = replace(self, keys=self.keys | {key})
        if game.free:
            joined = game.seating({**game.guests, key.commitment: name})
            return replace(local, game=joined, unsent=True)
        return replace(local, taking=key)

    def stand_up(self) -> Self:
        """Take back an answer that has not been sent: its player has a seat in another browser."""
        if self.game.picks or not (self.unheard and self.player):
            return self
        guests = self.game.guests
        del guests[self.game.chance.commitments[self.player]]
        return replace(self, game=self.game.seating(guests), unsent=False)

    def holding(self, key: Key) -> Self:
        """With a key that its player has brought from another browser."""
        return self if key in self.keys else replace(self.stand_up(), keys=self.keys | {key})

    def resign(self) -> Self:
        if not (keys := self.game.counting([self.key] if self.key else [])):
            return self
        game = replace(self.game, given_up=self.game.given_up | keys, remark="")
        return replace(self.with_game(game), unsent=True, again=False)

    def receive(self, link: LinkGame, trusting: bool = False) -> Self:
        """With what a link adds. Unless `trusting`, a `Fork` asks for the player's word."""
        # An answer that nobody has had yet gives way to those that filled the seats meanwhile.
        yields = self.unheard and self.player != 0 and not (link.free or self.game.picks)
        game = link.join(self.game) if yields else self.game.join(link)
        game, known = replace(game, began=self.game.began), len(self.game.picks)
        if not trusting:
            if moves := self._moves_away(game, known):
                raise SeatTaken(moves[0])
            if (leg := game.broken_seal(self.keys, known)) is not None:
                raise BrokenSeal(leg)
        local = self.with_game(game)
        # Whoever holds a link with all that is here has had it from here.
        if link.covers(game):
            local = local.sent()
        return local._asking_again() if local._missing_from(link) else local

    def _moves_away(self, game: LinkGame, since: int) -> list[int]:
        """The legs that take a seat from one of this device's chains."""
        own = {key.commitment for key in self.keys}
        return [leg for leg, left in game.chance.moves() if leg >= since and left in own]

    def _missing_from(self, link: LinkGame) -> bool:
        """Whether it lacks an answer, leg or resignation of this device's that someone needs."""
        game, key = self.game, self.key
        if key is None or self.step == "play":
            return False
        if not game.picks:
            return link.free > 0 and key.commitment not in link.chance.commitments
        # Whoever resigned from a browser that has lost its seat has to hear of that.
        if (game.given_up - link.given_up) & self.keys or link.given_up - game.given_up:
            return True
        later = [leg.player for leg in game.chance.legs[len(link.picks) :]]
        need_it = game.chance.people if game.over else game.playing
        if self.player not in later or self.player not in need_it:
            return False
        have_it = takewhile(lambda player: player != self.player, reversed(later))
        return not {self.player, *have_it}.issuperset(need_it)

    def _asking_again(self) -> Self:
        return replace(self, unsent=True, again=not self.unheard)

    @property
    def seat_taken(self) -> SeatTaken | None:
        """The move that left this device without its seat, which it can still contradict."""
        moves = self._moves_away(self.game, 1)
        return SeatTaken(moves[-1]) if moves and self.player is None else None

    def contradict(self, link: LinkGame, taken: SeatTaken) -> Self:
        """Back at the turn in which the seat was moved, to play it from here."""
        if taken.leg < len(self.game.picks):
            return self.follow(self.game.before(taken.leg), Fork(taken.leg))
        # Only version 1 moves a seat in the first leg, and this copy already stands before that.
        return self.receive(link.before(taken.leg), trusting=True) if taken.leg else self

    def follow(self, link: LinkGame, fork: Fork) -> Self:
        """The link's way. If that parts from this one, this one is kept aside."""
        if type(fork) is not Fork:
            return self.receive(link, trusting=True)
        given_up = link.counting(link.given_up | self.game.given_up)
        game = replace(link, began=self.game.began, given_up=given_up)
        local = replace(
            self.sent(),
            game=game,
            draft=(),
            taking=None,
            seen=min(self.seen, sum(map(len, link.picks[: fork.leg]))),
            aside=(self.aside | {self.game}) - {game},
            changes=self.changes + 1,
        )
        return local._asking_again() if local._missing_from(link) else local

    def with_game(self, game: LinkGame) -> Self:
        """A leg under way is kept for as long as it is still to be played."""
        local = replace(self, game=game)
        if _next_to_play(game) == _next_to_play(self.game):
            return local
        seen = min(self.seen, sum(map(len, self.game.picks)))
        return replace(local, draft=(), taking=None, seen=seen)


def action_text(played: Played) -> str:
    """What `Game.play` takes to play it again."""
    return "throw" if played.drawn else str(played.action)


def _next_to_play(game: LinkGame) -> tuple[object, ...]:
    return game.chance, game.picks, game.awaited

"""One device's copy of a game by link: what is public, and what only this device knows."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from yut.core.errors import YutError
from yut.core.slices import finish
from yut.play.apart import codes
from yut.play.apart.protocol import Fork, Key, LinkGame
from yut.play.game import Game, Played
from yut.play.reveals import Reveals
from yut.play.store import Shelf, expect

# In the order in which games are listed.
Step = Literal["play", "send", "wait", "watch", "over"]


class SeatTaken(Fork):
    """A link moves this device's seat to another chain, which anyone could have done."""


@dataclass(frozen=True)
class Copy:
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

    @classmethod
    def first_seen(cls, game: LinkGame, name: str) -> Self:
        """It takes a free seat, or else is about to watch the last round."""
        if game.free:
            return cls(game).take_seat(name)
        return cls(game, seen=sum(map(len, game.picks[: 1 - len(game.chance.people)])))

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
        return "over" if self.game.over else "watch" if self.player is None else "wait"

    @property
    def coming(self) -> Reveals | None:
        """The chance of the leg that is to be played here. It stays secret until that is done."""
        return self.game.coming(self.keys, self.taking) if self.step == "play" else None

    @property
    def name(self) -> str:
        return "" if self.player is None else self.game.seats[self.player].name

    def in_step_with(self, other: Self) -> bool:
        """Whether the same thing is to be done next in both."""
        return (_stand(self.game), self.draft, self.taking) == (
            _stand(other.game),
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
        copy = replace(self, seen=max(self.seen, len(game.history)))
        if len(game.history) < public or not (coming := self.coming):
            return copy
        if after := self.game.after(coming, game):
            return replace(copy, game=after, draft=(), taking=None, unsent=True)
        return replace(copy, draft=tuple(map(action_text, game.history[public:])))

    def take_seat(self, name: str = "") -> Self:
        """A free one, or else the seat that is to play."""
        if self.step != "watch":
            return self
        key = Key.fresh()
        copy, game = replace(self, keys=self.keys | {key}), self.game
        if game.free:
            joined = game.seating({**game.guests, key.commitment: name})
            return replace(copy, game=joined, unsent=True)
        return replace(copy, taking=key)

    def stand_up(self) -> Self:
        """Take back an answer that has not been sent: its player has a seat in another browser."""
        if self.game.picks or not (self.unsent and self.player):
            return self
        guests = self.game.guests
        del guests[self.game.chance.commitments[self.player]]
        return replace(self, game=self.game.seating(guests), unsent=False)

    def resign(self) -> Self:
        key = None if self.player is None else self.game.holder(self.player, self.keys)
        if not key or not self.game.picks:
            return self
        game = replace(self.game, given_up=self.game.given_up | {key}, remark="")
        return replace(self._with(game), unsent=True)

    def receive(self, link: LinkGame) -> Self:
        """With what a link adds. It raises a `Fork` if that needs the player's word."""
        # An answer that nobody has had yet gives way to those that filled the seats meanwhile.
        yields = self.unsent and self.player != 0 and not (link.free or self.game.picks)
        game = link.join(self.game) if yields else self.game.join(link)
        for n, leg in enumerate(game.chance.legs):
            here = n < len(self.game.picks) or game.holder(leg.player, self.keys)
            if leg.moves and not here and self.game.holder(leg.player, self.keys):
                raise SeatTaken(n)
        # Whoever holds a link with all that is here has had it from here.
        heard = link.progress == game.progress and link.guests.keys() == game.guests.keys()
        return replace(self._with(game), unsent=self.unsent and not heard)

    def follow(self, link: LinkGame, fork: Fork) -> Self:
        """The link's way in place of this one, which is kept aside."""
        aside = (self.aside | {self.game}) - {link} if type(fork) is Fork else self.aside
        seen = min(self.seen, sum(map(len, link.picks[: fork.leg])))
        return type(self)(link, self.keys, seen=seen, aside=aside, changes=self.changes + 1)

    def _with(self, game: LinkGame) -> Self:
        """A leg under way is kept for as long as it is still to be played."""
        copy = replace(self, game=game)
        if _stand(game) == _stand(self.game):
            return copy
        seen = min(self.seen, sum(map(len, self.game.picks)))
        return replace(copy, draft=(), taking=None, seen=seen)


def action_text(played: Played) -> str:
    """What `Game.play` takes to play it again."""
    return "throw" if played.drawn else str(played.action)


def _stand(game: LinkGame) -> tuple[object, ...]:
    return game.chance, game.picks, game.awaited


def _rank(game: LinkGame) -> tuple[int, int, str]:
    return len(game.picks), game.progress, codes.encode(game)


def _joined(front: LinkGame, others: Iterable[LinkGame]) -> tuple[LinkGame, frozenset[LinkGame]]:
    aside = set()
    for other in sorted(others, key=_rank, reverse=True):
        try:
            front = front.join(other)
        except (Fork, YutError):
            aside.add(other)
    return front, frozenset(aside)


def merge_copies(mine: Copy, theirs: Copy) -> Copy:
    """Every key of both, and the game as far as either has it. Of two ways, one goes aside."""
    if mine == theirs:
        return mine
    if 0 in (mine.player, theirs.player):
        # The host has opened their own invitation in another browser.
        mine, theirs = mine.stand_up(), theirs.stand_up()
    back, front = sorted((mine, theirs), key=lambda copy: (copy.changes, _rank(copy.game)))
    game, aside = _joined(front.game, {back.game, *mine.aside, *theirs.aside})
    kept = [replace(c, keys=mine.keys | theirs.keys) for c in (mine, theirs) if c.game not in aside]
    moved = [copy._with(game) for copy in kept]
    furthest = max(moved, key=lambda copy: (len(copy.draft), copy.draft, copy.taking or ()))
    level = [copy.unsent for copy in kept if copy.game.progress == game.progress]
    return replace(
        furthest,
        seen=max(copy.seen for copy in moved),
        unsent=all(level) if level else any(copy.unsent for copy in kept),
        aside=aside,
        changes=front.changes,
    )


def _read(data: Any) -> Copy:
    keys = frozenset(map(codes.read_key, expect(data["keys"], list)))
    copy = Copy(
        codes.read(expect(data["game"], str)),
        keys,
        tuple(expect(action, str) for action in expect(data["draft"], list)),
        {"": None, **{key.commitment: key for key in keys}}[data["taking"]],
        expect(data["seen"], int),
        expect(data["unsent"], bool),
        frozenset(codes.read(expect(code, str)) for code in expect(data["aside"], list)),
        expect(data["changes"], int),
    )
    if copy.seen < 0:
        raise ValueError(copy.seen)
    return copy


def _write(copy: Copy) -> dict[str, Any]:
    return {
        "game": codes.encode(copy.game),
        "keys": [list(key) for key in sorted(copy.keys)],
        "draft": list(copy.draft),
        "taking": copy.taking.commitment if copy.taking else "",
        "seen": copy.seen,
        "unsent": copy.unsent,
        "aside": sorted(map(codes.encode, copy.aside)),
        "changes": copy.changes,
    }


def checking_copy(copy: Copy) -> Generator[None, None, None]:
    if any(key != Key.of(key.secret) for key in copy.keys):
        raise ValueError(copy.game.id)
    for game in (*copy.aside, copy.game):
        yield from codes.checking(game)
    if copy.draft:
        copy.replay()


COPIES = Shelf(
    "apart",
    _read,
    _write,
    merge_copies,
    fits=lambda key, copy: key == copy.game.id,
    check=lambda copy: finish(checking_copy(copy)),
    holds=lambda key, _copy: [("game", key)],
)

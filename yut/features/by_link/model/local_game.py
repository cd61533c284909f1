"""One device's copy of a game by link: what is public, and what only this device knows."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from yut.core.errors import YutError
from yut.core.slices import finish
from yut.features.by_link.model import codes
from yut.features.by_link.model.protocol import Fork, Key, LinkGame
from yut.play.game import Game, Played
from yut.play.reveals import Reveals
from yut.play.store import SaveKind, expect

# In the order in which games are listed.
Step = Literal["play", "send", "wait", "watch", "over"]


class SeatTaken(Fork):
    """A link moves this device's seat to another chain, which anyone could have done."""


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
        local = replace(self, seen=max(self.seen, len(game.history)))
        if len(game.history) < public or not (coming := self.coming):
            return local
        if after := self.game.after(coming, game):
            return replace(local, game=after, draft=(), taking=None, unsent=True)
        return replace(local, draft=tuple(map(action_text, game.history[public:])))

    def take_seat(self, name: str = "") -> Self:
        """A free one, or else the seat that is to play."""
        if self.step != "watch":
            return self
        key = Key.fresh()
        local, game = replace(self, keys=self.keys | {key}), self.game
        if game.free:
            joined = game.seating({**game.guests, key.commitment: name})
            return replace(local, game=joined, unsent=True)
        return replace(local, taking=key)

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
        local = replace(self, game=game)
        if _stand(game) == _stand(self.game):
            return local
        seen = min(self.seen, sum(map(len, self.game.picks)))
        return replace(local, draft=(), taking=None, seen=seen)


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


def merge_local_games(mine: LocalGame, theirs: LocalGame) -> LocalGame:
    """Every key of both, and the game as far as either has it. Of two ways, one goes aside."""
    if mine == theirs:
        return mine
    if 0 in (mine.player, theirs.player):
        # The host has opened their own invitation in another browser.
        mine, theirs = mine.stand_up(), theirs.stand_up()
    back, front = sorted((mine, theirs), key=lambda local: (local.changes, _rank(local.game)))
    game, aside = _joined(front.game, {back.game, *mine.aside, *theirs.aside})
    kept = [replace(c, keys=mine.keys | theirs.keys) for c in (mine, theirs) if c.game not in aside]
    moved = [local._with(game) for local in kept]
    furthest = max(moved, key=lambda local: (len(local.draft), local.draft, local.taking or ()))
    level = [local.unsent for local in kept if local.game.progress == game.progress]
    return replace(
        furthest,
        seen=max(local.seen for local in moved),
        unsent=all(level) if level else any(local.unsent for local in kept),
        aside=aside,
        changes=front.changes,
    )


def _read(data: Any) -> LocalGame:
    keys = frozenset(map(codes.read_key, expect(data["keys"], list)))
    local = LocalGame(
        codes.read(expect(data["game"], str)),
        keys,
        tuple(expect(action, str) for action in expect(data["draft"], list)),
        {"": None, **{key.commitment: key for key in keys}}[data["taking"]],
        expect(data["seen"], int),
        expect(data["unsent"], bool),
        frozenset(codes.read(expect(code, str)) for code in expect(data["aside"], list)),
        expect(data["changes"], int),
    )
    if local.seen < 0:
        raise ValueError(local.seen)
    return local


def _write(local: LocalGame) -> dict[str, Any]:
    return {
        "game": codes.encode(local.game),
        "keys": [list(key) for key in sorted(local.keys)],
        "draft": list(local.draft),
        "taking": local.taking.commitment if local.taking else "",
        "seen": local.seen,
        "unsent": local.unsent,
        "aside": sorted(map(codes.encode, local.aside)),
        "changes": local.changes,
    }


def checking_local_game(local: LocalGame) -> Generator[None, None, None]:
    if any(key != Key.of(key.secret) for key in local.keys):
        raise ValueError(local.game.id)
    for game in (*local.aside, local.game):
        yield from codes.checking(game)
    if local.draft:
        local.replay()


LOCAL_GAMES = SaveKind(
    "apart",
    _read,
    _write,
    merge_local_games,
    fits=lambda key, local: key == local.game.id,
    check=lambda local: finish(checking_local_game(local)),
    holds=lambda key, _local: [("game", key)],
)

"""A game by link, as everyone may see it: how it grows, and how two copies of it are joined."""

import os
from collections import defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from yut.core.chance import draw
from yut.core.errors import BadRecord, YutError
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.play.game import SLICE, Game
from yut.play.house_rules import spelled
from yut.play.packing import options, pick_of
from yut.play.record import Record
from yut.play.reveals import COMPUTER, FREE, MOST_LEGS, Reveal, Reveals, Reveals2, chain_to
from yut.play.seats import ELSEWHERE, Seat
from yut.play.sources import write_source
from yut.play.versions import later_augments
from yut.race.rules import Rules
from yut.race.state import State

END_OF_LEG = b"\xff"


class Key(NamedTuple):
    """A seat's secret, and the far end of the chain over it."""

    commitment: str
    secret: str

    @classmethod
    def of(cls, secret: str) -> Self:
        return cls(chain_to(secret)[0], secret)

    @classmethod
    def fresh(cls) -> Self:
        return cls.of(os.urandom(16).hex())


class Fork(Exception):  # noqa: N818 - not a fault: both may be honest
    """Two copies go different ways from a leg, counted from 0."""

    def __init__(self, leg: int) -> None:
        self.leg = leg


@dataclass(frozen=True)
class LinkGame:
    # In seconds since 1970, by the host's clock.
    began: int
    rules: Rules
    augments: tuple[str, ...]
    # Every person is ELSEWHERE.
    seats: tuple[Seat, ...]
    chance: Reveals
    # The actions of each leg, as `packing` numbers them.
    picks: tuple[bytes, ...] = ()
    winner: int | None = None
    # To resign is to publish one's key, so that the others can play the seat on.
    given_up: frozenset[Key] = frozenset()
    # The last sender's, by its name in a fixed list.
    remark: str = ""
    # Each player's on the game as far as their latest leg. Version 1 has none.
    seals: tuple[str, ...] = ()
    # Until the first leg: the `tag` of the game that this one is a rematch of.
    follows: str = ""

    @classmethod
    def invitation(cls, rules: Rules, seats: Sequence[Seat], host: Key, began: int) -> Self:
        others = (COMPUTER if seat.computer else FREE for seat in seats[1:])
        seated = (Seat(seat.who) if seat.computer else Seat(ELSEWHERE, seat.name) for seat in seats)
        later = later_augments() if rules.drafts else ()
        chance = Reveals2.among([host.commitment, *others])
        return cls(began, rules, later, tuple(seated), chance, seals=("",) * len(seats))

    @property
    def tag(self) -> str:
        """What it is known by. Unlike `began`, the host's commitment is behind every throw."""
        return self.chance.commitments[0][:8]

    @property
    def id(self) -> str:
        return f"{self.began:011d}-{self.tag}"

    @property
    def free(self) -> int:
        return self.chance.commitments.count(FREE)

    @property
    def guests(self) -> dict[str, str]:
        """Each one's name, by its commitment."""
        each = ((self.chance.commitments[p], self.seats[p].name) for p in self.chance.people[1:])
        return {commitment: name for commitment, name in each if commitment != FREE}

    @property
    def progress(self) -> int:
        return len(self.guests) + len(self.picks) + len(self.given_up)

    def holder(self, player: int, keys: Iterable[Key]) -> Key | None:
        """The key of a seat's present chain, if it is one of these."""
        commitment = self.chance.chains(player)[-1][0]
        return next((key for key in keys if key.commitment == commitment), None)

    def may_resign(self, player: int) -> bool:
        """Anyone can move a seat, so its own device first gets a round in which to say no."""
        last_round = self.chance.legs[1 - len(self.chance.people) :]
        just_moved = any(leg.moves and leg.player == player for leg in last_round)
        return bool(self.picks) and not (just_moved and self.chance.version > 1)

    def counting(self, keys: Collection[Key]) -> frozenset[Key]:
        """Those that would resign a seat here."""
        held = (self.holder(p, keys) for p in self.chance.people if self.may_resign(p))
        return frozenset(filter(None, held))

    @cached_property
    def playing(self) -> list[int]:
        """The people who have not resigned."""
        return [player for player in self.chance.people if not self.holder(player, self.given_up)]

    @property
    def over(self) -> bool:
        conceded = bool(self.given_up) and len(self.playing) < 2
        return self.winner is not None or conceded or len(self.picks) >= MOST_LEGS

    @property
    def winning_side(self) -> int | None:
        """By the rules, or as that of the one person who has not resigned."""
        conceded = self.winner is None and len(self.playing) == 1
        return self.playing[0] % self.rules.sides if conceded else self.winner

    @property
    def seat_can_move(self) -> bool:
        return self.awaited is not None and (bool(self.picks) or self.chance.version == 1)

    def coming(self, keys: Iterable[Key] = (), taking: Key | None = None) -> Reveals | None:
        """The chance up to the end of the next person's leg, for one who holds or takes the seat.

        Any legs of resigned seats come before it.
        """
        chance, keys = self.chance, (*keys, *self.given_up)
        while not (self.free or self.over or len(chance.legs) >= MOST_LEGS):
            player = chance.player_of(len(chance.legs))
            if key := self.holder(player, keys):
                reveal = Reveal(player, chain_to(key.secret)[len(chance.chains(player)[-1])])
            elif taking:
                reveal = Reveal(player, taking.commitment, moves=True)
            else:
                return None
            chance = chance.then(reveal, self.rules)
            if player in self.playing:
                return chance
        return None

    @cached_property
    def awaited(self) -> int | None:
        """The person who is to send the next leg."""
        if self.free or self.over:
            return None
        players = map(self.chance.player_of, range(len(self.picks), 2 * MOST_LEGS))
        return next(player for player in players if player in self.playing)

    def seating(self, guests: Mapping[str, str]) -> Self:
        """With these guests, as many of the first as there are seats for."""
        places = self.chance.people[1:]
        chosen = sorted([*guests.items()][: len(places)])
        chosen += [(FREE, "")] * (len(places) - len(chosen))
        commitments, seats = list(self.chance.commitments), list(self.seats)
        for player, (commitment, name) in zip(places, chosen, strict=True):
            commitments[player], seats[player] = commitment, Seat(ELSEWHERE, name)
        return replace(self, seats=tuple(seats), chance=self.chance.among(commitments))

    def naming(self, player: int, name: str) -> Self:
        seats = *self.seats[:player], Seat(ELSEWHERE, name), *self.seats[player + 1 :]
        return replace(self, seats=seats)

    def begin(self, chance: Reveals | None = None) -> Game:
        """The game before its first action. `chance` may go further than the links have."""
        chance = chance or self.chance
        chosen = {"players": str(self.rules.players), **spelled(self.rules)}
        head = Record(self.rules.name, chance.seed, chosen, None, augments=self.augments)
        return Game.begin(head._replace(chance=write_source(chance)))

    def replay(self, chance: Reveals | None = None) -> Game:
        """Play every leg, checking that each is legal and whole."""
        return finish(self.replaying(chance))

    def replaying(self, chance: Reveals | None = None) -> Generator[None, None, Game]:
        """As `replay`, in slices. The legs that the latest replay also had are taken from it."""
        chance = chance or self.chance
        if _latest and (shared := self._shared_legs(_latest[0][0])):
            game = _latest[0][1].branch(sum(map(len, self.picks[:shared])), chance)
        else:
            game, shared = self.begin(chance), 0
        for leg, picks in enumerate(self.picks[shared:], shared):
            for pick in picks:
                if leg_at(chance, game.state) != leg or game.winner is not None:
                    raise _false_leg(leg)
                try:
                    game.play(options(game.actions())[pick])
                except IndexError:
                    raise _false_leg(leg) from None
                if len(game.history) % SLICE == 0:
                    yield
            last = leg == len(self.picks) - 1
            if not (last if game.winner is not None else leg_at(chance, game.state) > leg):
                raise _false_leg(leg)
        if game.winner != self.winner:
            raise _false_leg(len(self.picks) - 1)
        _latest[:] = [(self, copy(game))]
        return game

    def _shared_legs(self, other: "LinkGame") -> int:
        """How many both begin with. The last of either may end a game, and so never counts."""
        if self._replay_terms() != other._replay_terms():
            return 0
        most = max(min(len(self.picks), len(other.picks)) - 1, 0)
        pairs = zip(range(most), self._legs(), other._legs(), strict=False)
        shared = next((leg for leg, mine, theirs in pairs if mine != theirs), most)
        # The other's replay has already passed over a lost turn that comes next.
        while shared and not other.picks[shared]:
            shared -= 1
        return shared

    def _replay_terms(self) -> tuple[object, ...]:
        """All that a replay depends on, besides the legs."""
        chance = self.chance
        return self.rules, self.augments, chance.seed, chance.commitments, chance.first

    def after(self, chance: Reveals, game: Game, keys: Collection[Key]) -> Self | None:
        """With the coming legs of `chance`, once `game` has played them out, and their seal."""
        now = leg_at(chance, game.state)
        if game.winner is None and now < len(chance.legs):
            return None
        legs = now + 1 if game.winner is not None else len(chance.legs)
        new: defaultdict[int, bytes] = defaultdict(bytes)
        for played in game.history[sum(map(len, self.picks)) :]:
            new[leg_at(chance, played.before)] += bytes([pick_of(played).place])
        picks = (new[leg] for leg in range(len(self.picks), legs))
        chance = replace(chance, legs=chance.legs[:legs])
        longer = replace(self, chance=chance, picks=(*self.picks, *picks), winner=game.winner)
        seals = list(self.seals)
        for player, key, leg in longer._to_seal(keys, len(self.picks)):
            seals[player] = longer._seal(key, leg + 1)
        return replace(longer, seals=tuple(seals), remark="", follows="")

    def _to_seal(self, keys: Collection[Key], since: int) -> Iterator[tuple[int, Key, int]]:
        """Each seat that these keys hold, with its key and its latest leg from `since` on."""
        latest = {leg.player: n for n, leg in enumerate(self.chance.legs[since:], since)}
        for player, leg in latest.items():
            if self.seals and player in self.playing and (key := self.holder(player, keys)):
                yield player, key, leg

    def _seal(self, key: Key, legs: int) -> str:
        told = f"seal:{self.chance.seeds[legs - 1]}:{END_OF_LEG.join(self.picks[:legs]).hex()}"
        return draw(key.secret, told, legs)[:4].hex()

    def broken_seal(self, keys: Collection[Key], since: int) -> int | None:
        """A seat's latest leg, from `since` on, if the game up to it is not what its key sealed."""
        for player, key, leg in self._to_seal(keys, since):
            if self.seals[player] != self._seal(key, leg + 1):
                return leg
        return None

    def before(self, leg: int) -> Self:
        """As it stood before a leg that is not its first."""
        chance = replace(self.chance, legs=self.chance.legs[:leg])
        game = replace(self, chance=chance, picks=self.picks[:leg], winner=None, remark="")
        return replace(game, given_up=game.counting(self.given_up))

    def covers(self, other: Self) -> bool:
        """Whether it has all of a copy that it does not part from."""
        return (
            len(self.picks) >= len(other.picks)
            and self.given_up >= other.given_up
            and self.guests.keys() >= other.guests.keys()
        )

    def join(self, other: Self) -> Self:
        """All that two copies hold, or a `Fork`. Where seats run short, this one's guests stay."""
        if self._terms() != other._terms():
            raise BadRecord(
                "other-terms",
                N_("This link has other rules or seats than the game that was agreed."),
            )
        if not (self.picks or other.picks):
            named = {each: name for each, name in self.guests.items() if name}
            joined = self.seating({**self.guests, **other.guests, **named})
            joined = joined.naming(0, self.seats[0].name or other.seats[0].name)
        else:
            if self.picks and other.picks and self.chance.seed != other.chance.seed:
                raise Fork(0)
            for leg, (mine, theirs) in enumerate(zip(self._legs(), other._legs(), strict=False)):
                if mine != theirs:
                    raise Fork(leg)
            joined = other if len(other.picks) > len(self.picks) else self
        return replace(
            joined, began=self.began, given_up=joined.counting(self.given_up | other.given_up)
        )

    def _terms(self) -> tuple[object, ...]:
        who = [seat.who for seat in self.seats]
        return self.chance.version, self.chance.commitments[0], self.rules, self.augments, who

    def _legs(self) -> Iterator[tuple[Reveal, bytes]]:
        return zip(self.chance.legs, self.picks, strict=True)


# The latest game to replay soundly. A link, its save, the table and the message that goes with the
# next link each need a replay, and they differ by a leg or two.
_latest: list[tuple[LinkGame, Game]] = []


def leg_at(chance: Reveals, state: State) -> int:
    return chance.leg_of(sum(side.turns for side in state.sides))


def _false_leg(leg: int) -> YutError:
    return BadRecord("false-move", N_("A move in turn {n} breaks the rules."), n=leg + 1)

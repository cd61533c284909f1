"""Chance that no player controls, from each one's hash chain.

A permanent format (docs/package/formats.md).

A leg is what one person's device plays before it sends a link: the turns of any computers that
sit before that person, and then the person's own. The first leg is the host's, and opens the game.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count, takewhile
from typing import ClassVar, NamedTuple, Self, TypeVar

from yut.core.chance import draw
from yut.core.errors import YutError, quote
from yut.core.i18n import N_, _, ngettext
from yut.play.draws import Draw, Moment, Opening, Source, draw_opening
from yut.race.rules import Rules

# The reveals in a chain. Nobody has two legs in a row, so none runs out within `MOST_LEGS`.
CHAIN = 1000
MOST_LEGS = 2 * CHAIN
# In place of a commitment: a computer's seat, and one that nobody has taken yet.
COMPUTER, FREE = "-", "?"
ELEMENT = "[0-9a-f]{32}"
# The turns that each move after a seat's first costs. At one, dropping every bad turn would pay.
LATER_MOVE = 3

R = TypeVar("R", bound="Reveals")

_MOST_SEATS = 10
_CHAIN = re.compile(f"({ELEMENT})(?::([1-9][0-9]{{0,3}}):({ELEMENT}))?")


def _short(seed: str, stream: str, n: int) -> str:
    return draw(seed, stream, n)[:16].hex()


@lru_cache(maxsize=16)
def chain_to(last: str, reveals: int = CHAIN) -> tuple[str, ...]:
    """The commitment, and then each element up to `last`. A whole chain ends in its secret."""
    elements = [last]
    for _n in range(reveals):
        elements.append(_short(elements[-1], "chain", 1))
    return tuple(reversed(elements))


class Reveal(NamedTuple):
    """What a leg makes public: its seat's next element, or with `moves` a new commitment."""

    player: int
    element: str
    moves: bool = False


@dataclass(frozen=True)
class Reveals(Source):
    """Version 1, in which a seat that moves plays its turn, on throws of another seed."""

    # What each player's seat first committed to. The host is player 0.
    commitments: tuple[str, ...] = ()
    # The player who starts. It follows from the first leg, and `opening` checks it.
    first: int = 0
    legs: tuple[Reveal, ...] = ()

    name = "reveals"
    takes_real_sticks = False
    version: ClassVar[int] = 1

    @classmethod
    def among(cls, commitments: Sequence[str]) -> Self:
        people = (each for each in commitments if each not in (COMPUTER, FREE))
        return cls(_short("-".join(people), "apart", cls.version), tuple(commitments))

    def then(self, reveal: Reveal, rules: Rules) -> Self:
        """With one more leg."""
        longer = replace(self, legs=(*self.legs, reveal))
        return replace(longer, first=draw_opening(rules, longer.seeds[0]).first)

    @cached_property
    def people(self) -> list[int]:
        return [player for player, each in enumerate(self.commitments) if each != COMPUTER]

    @cached_property
    def seeds(self) -> list[str]:
        """Each leg's. A new commitment is left out, so that nobody can shop for one."""
        seeds = [self.seed]
        for n, leg in enumerate(self.legs, 1):
            seeds.append(_short(seeds[-1], "leg:" + ("moved" if leg.moves else leg.element), n))
        return seeds[1:]

    @cached_property
    def _start(self) -> tuple[int, int]:
        """Which of the people plays the first turn, and in which leg."""
        person = next((n for n, player in enumerate(self.people) if player >= self.first), 0)
        return person, int(person > 0)

    def player_of(self, leg: int) -> int:
        """Whose a leg is. Legs count from 0."""
        person, first_leg = self._start
        return self.people[(person + leg - first_leg) % len(self.people)] if leg else 0

    def leg_of(self, game_turn: int) -> int:
        rounds, rest = divmod(game_turn - 1, players := len(self.commitments))
        passed = sum((self.first + turn) % players in self.people for turn in range(rest))
        return self._start[1] + rounds * len(self.people) + passed

    def chains(self, player: int) -> list[list[str]]:
        """Each chain that a seat has had: its commitment, and then its reveals."""
        return self._chains[player]

    @cached_property
    def _chains(self) -> list[list[list[str]]]:
        chains = [[[commitment]] for commitment in self.commitments]
        for player, element, moves in self.legs:
            if moves:
                chains[player].append([element])
            else:
                chains[player][-1].append(element)
        return chains

    def moves(self) -> Iterator[tuple[int, str]]:
        """Each leg that moves a seat, with the commitment of the chain that the seat left."""
        present = list(self.commitments)
        for n, leg in enumerate(self.legs):
            if leg.moves:
                yield n, present[leg.player]
                present[leg.player] = leg.element

    def cost_of_moving(self, player: int) -> int:
        """How many turns a seat would lose."""
        return 0

    @cached_property
    def lost_legs(self) -> frozenset[int]:
        """Those in which the person has no turn."""
        return frozenset()

    def every_commitment(self) -> set[str]:
        return {*self.commitments, *(leg.element for leg in self.legs if leg.moves)}

    def offer_seed(self, at: Moment) -> str | None:
        leg = self.leg_of(at.game_turn)
        return self.seeds[leg] if leg < len(self.legs) else None

    def throw_draw(self, at: Moment) -> Draw | None:
        seed = self.offer_seed(at)
        return Draw(seed, f"throw:{at.side}:{at.side_turn}", at.turn_throw) if seed else None

    def opening(self, rules: Rules) -> Opening:
        opening = draw_opening(rules, self.seeds[0]) if self.legs else None
        if not opening or opening.first != self.first or len(self.commitments) != rules.players:
            raise _out_of_order()
        return opening

    def findings(self) -> list[str]:
        lines = []
        for player in self.people:
            for n, (commitment, *reveals) in enumerate(self.chains(player)):
                if n:
                    lines.append(self._moved(player))
                lines.append(
                    ngettext(
                        "Seat {seat}: {n} reveal leads back to its commitment {commitment}.",
                        "Seat {seat}: {n} reveals lead back to its commitment {commitment}.",
                        len(reveals),
                        seat=player + 1,
                        commitment=commitment,
                    )
                )
        return lines

    def _moved(self, player: int) -> str:
        return _("Seat {seat} moved to a new chain.", seat=player + 1)

    def details(self) -> str:
        seats = (
            "/".join(f"{c[0]}:{len(c) - 1}:{c[-1]}" if c[1:] else c[0] for c in self.chains(player))
            for player in range(len(self.commitments))
        )
        return f"{self.first} {' '.join(seats)}"

    @classmethod
    def read(cls, seed: str, details: str) -> Self:
        source = cls.from_details(details)
        if source.seed != seed:
            raise YutError("false-seed", N_("The seed does not follow from the commitments."))
        return source

    @classmethod
    def from_details(cls, details: str) -> Self:
        first, *words = details.split(" ")
        if not re.fullmatch("[0-9]", first) or not int(first) < len(words) <= _MOST_SEATS:
            raise _unreadable(details)
        source = replace(cls.among([re.split("[:/]", word)[0] for word in words]), first=int(first))
        _check_seats(source)
        waiting: dict[int, list[Reveal]] = {}
        for player, word in enumerate(words):
            waiting[player] = []
            for reveal in () if word in (COMPUTER, FREE) else _reveals(player, word):
                waiting[player].append(reveal)
                if sum(map(len, waiting.values())) > MOST_LEGS:
                    raise _unreadable(details)
        total = sum(map(len, waiting.values()))
        try:
            legs = tuple(waiting[source.player_of(leg)].pop(0) for leg in range(total))
        except IndexError:
            raise _out_of_order() from None
        if (legs and FREE in source.commitments) or (source.first and not legs):
            raise _out_of_order()
        if legs and legs[0].moves and cls.version > 1:
            raise _out_of_order()
        return _without_repeats(replace(source, legs=legs))


class Reveals2(Reveals):
    """Version 2, in which a seat that moves loses its turn, and none moves in the first leg."""

    name = "reveals-2"
    version = 2

    def cost_of_moving(self, player: int) -> int:
        return LATER_MOVE if len(self.chains(player)) > 1 else 1

    @cached_property
    def lost_legs(self) -> frozenset[int]:
        owed: dict[int, int] = {}
        lost = set()
        for n, (player, _element, moves) in enumerate(self.legs):
            if moves:
                owed[player] = owed[player] + LATER_MOVE if player in owed else 1
            if owed.get(player):
                owed[player] -= 1
                lost.add(n)
        return frozenset(lost)

    @cached_property
    def lost_turns(self) -> frozenset[int]:
        lost, players = self.lost_legs, len(self.commitments)
        last = max(lost, default=-1)
        turns = takewhile(lambda turn: self.leg_of(turn) <= last, count(1))
        return frozenset(
            turn
            for turn in turns
            if self.leg_of(turn) in lost and (self.first + turn - 1) % players in self.people
        )

    def _moved(self, player: int) -> str:
        return _("Seat {seat} moved to a new chain, and lost that turn.", seat=player + 1)


def _without_repeats(source: R) -> R:
    """A seat that was moved to a chain already in the game would have its throws known."""
    seated = (each for each in source.commitments if each not in (COMPUTER, FREE))
    used = [*seated, *(leg.element for leg in source.legs)]
    if len(set(used)) < len(used):
        raise YutError("repeated-reveal", N_("It uses one of the players' sealed numbers twice."))
    return source


def _check_seats(source: Reveals) -> None:
    """Guests sit in the order of their commitments, which leaves the host nothing to choose."""
    seats = [source.commitments[player] for player in source.people]
    taken = [each for each in seats if each != FREE]
    host, guests = source.commitments[0], seats[1:]
    in_order = sorted(set(taken) - {host}) + [FREE] * (len(seats) - len(taken))
    if host in (COMPUTER, FREE) or not guests or guests != in_order:
        raise _out_of_order()


def _reveals(player: int, word: str) -> Iterator[Reveal]:
    for n, text in enumerate(word.split("/")):
        found = _CHAIN.fullmatch(text)
        if not found or int(found[2] or 0) > CHAIN:
            raise _unreadable(text)
        commitment, *elements = chain_to(found[3] or found[1], int(found[2] or 0))
        if commitment != found[1]:
            raise YutError(
                "false-reveal",
                N_("Seat {seat} has a false reveal: it does not match what that seat sealed."),
                seat=player + 1,
            )
        if n:
            yield Reveal(player, commitment, moves=True)
        yield from (Reveal(player, element) for element in elements)


def _unreadable(text: str) -> YutError:
    return YutError("bad-reveals", N_("The reveals cannot be read: {text}."), text=quote(text))


def _out_of_order() -> YutError:
    return YutError("out-of-order", N_("The seats or their turns are out of order."))

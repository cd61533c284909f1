"""The sources of chance that a game can be given, by the names that records and links use."""

import os
from dataclasses import dataclass
from typing import Self

from yut.core.errors import YutError, as_text, quote
from yut.core.i18n import N_
from yut.core.spelling import tidy
from yut.play.draws import Draw, Moment, Opening, Source
from yut.play.reveals import Reveals, Reveals2
from yut.race.rules import Rules

LONGEST_SEED = 200


class ByTurn(Source):
    """A stream for each turn of each side, so that an extra throw shifts nobody's later turns."""

    name = "by-turn"
    # It is for comparing players on the same throws.
    takes_real_sticks = False

    def throw_draw(self, at: Moment) -> Draw:
        return Draw(self.seed, f"throw:{at.side}:{at.side_turn}", at.turn_throw)


@dataclass(frozen=True)
class FirstPlayer(Source):
    """The usual throws, in a game that a chosen player starts. Its details count them from 1."""

    player: int = 0

    name = "first-player"

    def opening(self, rules: Rules) -> Opening:
        return Opening(self.player % rules.players)

    def details(self) -> str:
        return str(self.player + 1)

    @classmethod
    def read(cls, seed: str, details: str) -> Self:
        if len(details) == 1 and "1" <= details <= "9":
            return cls(seed, int(details) - 1)
        return super().read(seed, details)


SOURCES: dict[str, type[Source]] = {
    source.name: source for source in (Source, ByTurn, FirstPlayer, Reveals, Reveals2)
}


def write_source(source: Source) -> str:
    """A record's `chance:` line, which the usual source does without."""
    return "" if source.name == Source.name else f"{source.name} {source.details()}".strip()


def read_source(given: object, seed: object) -> Source:
    """A source as it is given, or from its text and a seed. Without a seed it makes one."""
    if isinstance(given, Source):
        if _read_seed(given.seed if seed is None else seed) != given.seed:
            raise YutError(
                "two-seeds", N_("A source of chance has its own seed. Give only one of the two.")
            )
        return given
    name, _, details = " ".join(as_text(given or Source.name).split()).partition(" ")
    if tidy(name) not in SOURCES:
        raise YutError(
            "unknown-chance",
            N_("There is no source of chance called {name}. Choose from: {choices}."),
            name=quote(name),
            choices=", ".join(SOURCES),
        )
    return SOURCES[tidy(name)].read(_read_seed(seed), details)


def _read_seed(seed: object) -> str:
    if seed is None:
        return os.urandom(8).hex()
    fits = isinstance(seed, str) or (isinstance(seed, int) and abs(seed) < 10**LONGEST_SEED)
    text = as_text(seed)
    if not fits or len(text) > LONGEST_SEED or any("\ud800" <= c <= "\udfff" for c in text):
        raise YutError(
            "bad-seed",
            N_("The seed {seed} cannot be used. A seed is text of up to {most} characters."),
            seed=quote(seed),
            most=LONGEST_SEED,
        )
    return text

"""Counting throws: the sixteen ways that sticks can fall, and a tally of real ones."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

from yut.core.sticks import Result, Sticks, odds, read_sticks
from yut.play.store import SaveKind, Store, expect


def outcomes(back_do: bool) -> dict[Result, list[Sticks]]:
    falls = list(product((True, False), repeat=4))
    return {
        result: [fall for fall in falls if read_sticks(fall, back_do) is result]
        for result in odds(back_do)
    }


def as_played(counts: Mapping[Result, int], back_do: bool) -> dict[Result, int]:
    """A count for each result in play. Without back-do, that fall is a do like any other."""
    backs = 0 if back_do else counts.get(Result.BACK, 0)
    return {each: counts.get(each, 0) + backs * (each is Result.DO) for each in odds(back_do)}


def flat_share(counts: Mapping[Result, int]) -> float:
    """Of all the sticks thrown, the part that fell flat side up."""
    flats = sum(abs(result) % 5 * count for result, count in counts.items())
    return flats / (4 * sum(counts.values()))


class Tally(NamedTuple):
    """The real throws entered in one visit. Each visit has its own, so two devices' add up."""

    # How often it has changed. Of two copies, the one with more changes has all of the other's.
    changes: int = 0
    throws: tuple[Result, ...] = ()


def _read(data: Any) -> Tally:
    throws = tuple(Result(expect(steps, int)) for steps in expect(data["throws"], list))
    if any(result.flies for result in throws):
        raise ValueError(throws)
    return Tally(expect(data["changes"], int), throws)


TALLIES = SaveKind(
    "tally", _read, Tally._asdict, max, holds=lambda key, _tally: [("entry", f"tally:{key}")]
)


def tallied(store: Store) -> Counter[Result]:
    return Counter(result for tally in store.items(TALLIES).values() for result in tally.throws)

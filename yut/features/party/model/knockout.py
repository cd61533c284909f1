"""A knockout: its bracket, and how far each team got."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from yut.features.party.model.matches import FINAL, THIRD, Match, match_between
from yut.features.party.model.party import Party

T = TypeVar("T")


def room_for(seeds: int) -> int:
    """The size of the smallest bracket that has so many seeds."""
    return 1 << max(seeds - 1, 1).bit_length()


def seed_order(size: int) -> list[int]:
    """The seeds from the top of a bracket down. The first ones meet as late as they can."""
    order = [0]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return order


def first_round(seeded: Mapping[int, T]) -> list[tuple[T, ...]]:
    """The byes go to the first seeds, and so are spread evenly over the halves and quarters."""
    order = seed_order(room_for(max(seeded) + 1))
    pairs = zip(order[::2], order[1::2], strict=True)
    return [tuple(seeded[seed] for seed in pair if seed in seeded) for pair in pairs]


def bracket(party: Party, seeded: Mapping[int, int | None], third_place: bool) -> list[Match]:
    """In the order of play. A seed is None until its team is known."""

    def match(key: str, teams: Sequence[int | None], size: int) -> Match:
        return match_between(key, tuple(teams), size, party.entries.get(key, ()))

    found: list[Match] = []
    pairs: Sequence[Sequence[int | None]] = first_round(seeded)
    while len(pairs) > 1:
        size = 2 * len(pairs)
        found += (match(f"of{size}-{n}", pair, size) for n, pair in enumerate(pairs, 1))
        winners = [each.winner for each in found[-len(pairs) :]]
        pairs = [winners[i : i + 2] for i in range(0, len(winners), 2)]
    if third_place and len(seeded) > 3:
        found.append(match(THIRD, [each.loser for each in found[-2:]], 2))
    return [*found, match(FINAL, pairs[0], 2)]


def ranks(played: Iterable[Match]) -> dict[int, tuple[int, int]]:
    """Lower for a team that was first beaten later, and then for one that was beaten only once."""
    found: dict[int, tuple[int, int]] = {}
    for match in played:
        for team in match.known:
            beaten_in, losses = found.setdefault(team, (0, 0))
            if match.loser == team:
                found[team] = max(beaten_in, match.round), losses + 1
    return found


def rounds(found: Iterable[Match]) -> list[list[Match]]:
    """Each round's matches, the final last. The match for third place is in none."""
    by_size: dict[int, list[Match]] = {}
    for match in found:
        if match.key != THIRD:
            by_size.setdefault(match.round, []).append(match)
    return list(by_size.values())


def sections(tree: Sequence[Sequence[Match]], tall: int) -> list[list[Sequence[Match]]]:
    """Rounds cut across into parts that begin with up to `tall` matches, for a page each."""
    parts = max(len(tree[0]) // tall, 1)
    whole = [each for each in tree if len(each) >= parts]
    return [
        [each[n * len(each) // parts : (n + 1) * len(each) // parts] for each in whole]
        for n in range(parts)
    ]

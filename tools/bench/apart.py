"""How long the links of a game by link get, and how many of them it takes."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

from yut import choose
from yut.app.links import write_route
from yut.core.chance import draw
from yut.features.by_link.model import codes
from yut.features.by_link.model.length import links_expected
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.protocol import Key, LinkGame
from yut.play.seats import ELSEWHERE, Seat
from yut.race.options import make_rules
from yut.race.rules import Rules

RESULTS = Path(__file__).with_suffix(".json")
# Each kind of game, and how many of it are played.
KINDS: dict[str, tuple[str, dict[str, int], int]] = {
    "family, two horses": ("family", {"horses": 2}, 400),
    "family, four horses": ("family", {}, 200),
    "family, two horses, three sides": ("family", {"horses": 2, "players": 3}, 100),
    "family, two horses, four sides": ("family", {"horses": 2, "players": 4}, 100),
    "augments": ("augments", {}, 100),
    "yoot": ("yoot", {}, 100),
    "nyout": ("nyout", {}, 100),
}
# Hangul takes nine characters a letter in an address.
_NAMES = ("김민준", "할머니", "이서연", "큰삼촌", "박지호", "막내야")


def links(rules: Rules, seats: Sequence[Seat], seed: str) -> Iterator[LocalGame]:
    """The sender's copy at each link of a game that Auntie plays for everyone."""
    people = sum(not seat.computer for seat in seats)
    host, *guests = keys = [Key.of(draw(seed, "secret", n)[:16].hex()) for n in range(people)]
    game = LinkGame.invitation(rules, seats, host, 1_800_000_000).naming(0, _NAMES[0])
    yield LocalGame(game, frozenset({host}), unsent=True)
    for guest, name in zip(guests, _NAMES[1:], strict=False):
        game = game.seating({**game.guests, guest.commitment: name})
        yield LocalGame(game, frozenset({guest}), unsent=True)
    while (player := game.awaited) is not None:
        local = LocalGame(game, frozenset(key for key in keys if game.holder(player, [key])))
        table = local.replay()
        while (local := local.played(table)).step == "play":
            table.play(choose(table, "auntie"))
        yield local
        game = local.game


def link_length(local: LocalGame) -> int:
    """The characters after the `#`."""
    return len(write_route("apart", by=local.name, g=codes.encode(local.game))) - 1


def _measure(name: str, options: dict[str, int], games: int) -> dict[str, int]:
    rules = make_rules(name, options)
    seats = [Seat(ELSEWHERE)] * rules.players
    played = [list(map(link_length, links(rules, seats, f"apart:{n}"))) for n in range(games)]
    counts, (fewest, most) = sorted(map(len, played)), links_expected(rules, seats)
    return {
        "games": games,
        "links": round(mean(counts)),
        "fewest_said": fewest,
        "most_said": most,
        "within": round(100 * mean(fewest <= count <= most for count in counts)),
        "longest": max(map(max, played)),
    }


def main() -> None:
    text = json.dumps({kind: _measure(*terms) for kind, terms in KINDS.items()}, indent=1)
    print(text)
    RESULTS.write_text(text + "\n", encoding="utf-8")

"""The game that a link's `rules`, `seed`, `seats` and options ask for."""

from collections.abc import Callable, Mapping
from typing import Any

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.play.game import Game
from yut.play.seats import Seat, read_who
from yut.race.options import make_rules
from yut.shared.table.model.setup import fill_seats

_NOT_OPTIONS = ("rules", "seed", "seats", "position", "turn", "handicap")


def linked_game(
    query: Mapping[str, str], fresh_seed: Callable[[], str]
) -> tuple[Game, tuple[Seat, ...]]:
    options: dict[str, Any] = {key: query[key] for key in query if key not in _NOT_OPTIONS}
    name, seed = query.get("rules", "family"), query.get("seed") or fresh_seed()
    seats = (
        tuple(Seat(read_who(who)) for who in query["seats"].split(",")) if "seats" in query else ()
    )
    if seats:
        options.setdefault("players", len(seats))
    make_rules(name, options)  # Refuses a name that is no option before it becomes an argument.
    options |= {key: query.get(key) for key in ("position", "turn", "handicap")}
    game = Game(name, seed=seed, **options)
    if seats and len(seats) != game.rules.players:
        raise YutError(
            "wrong-seats",
            N_("The link names {seats} seats for {players} players."),
            seats=len(seats),
            players=game.rules.players,
        )
    return game, seats or fill_seats((Seat(),), game.rules.players)

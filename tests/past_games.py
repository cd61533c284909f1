"""Finished games, put in a device's storage as the table would leave them."""

import json
from datetime import date, timedelta
from pathlib import Path

from tests.fake_host import FakeStorage, open_app
from yut import Game, choose
from yut.play.archive import archive
from yut.play.seats import Seat
from yut.shared.table.model.saved_game import SavedGame

SAMPLE = json.loads((Path(__file__).parent / "samples/coach-1.json").read_text("utf-8"))
SAMPLE_KEY = "01790000000-test"
# The sample game, before the coach has seen it.
UNREVIEWED = {
    name: text
    for name, text in SAMPLE["storage"].items()
    if name.split(":")[1] in ("outcome", "record")
}


def open_with_sample(route):
    return open_app(route, FakeStorage(UNREVIEWED))


def played_out(players=("random", "grandma"), seed="past", rules="family", **options):
    game = Game(rules, seed=seed, players=len(players), **options)
    while game.winner is None:
        game.play(choose(game, players[game.player]))
    return game


def keep(store, game, seats=None, n=0):
    """Archive a game as the nth, and return its id."""
    key = f"{1_790_000_000 + n:011d}-test"
    seats = seats or (Seat(), *[Seat("grandma")] * (game.rules.players - 1))
    archive(store, SavedGame(key, seats, ""), game, date(2026, 1, 1) + timedelta(days=n // 3))
    return key

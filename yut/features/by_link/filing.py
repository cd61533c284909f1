"""Bringing finished games by link to the archive, away from the table."""

from collections.abc import Iterator

from yut.app.shell import App
from yut.features.by_link.model.local_game import LOCAL_GAMES, LocalGame
from yut.features.by_link.views.words import roster_of
from yut.play.archive import OUTCOMES, archive
from yut.play.seats import PERSON
from yut.shared.table.model.saved_game import SavedGame


def saved_game_of(local: LocalGame) -> SavedGame:
    # What the computer makes of a resigned seat is not its player's result.
    seats = tuple(
        seat._replace(who=PERSON) if local.player == player in local.game.playing else seat
        for player, seat in enumerate(roster_of(local.game).seats)
    )
    return SavedGame(local.game.id, seats, "")


def file_game(app: App, local: LocalGame) -> None:
    if local.game.winner is not None:
        archive(app.store, saved_game_of(local), local.replay(), app.host.now().date(), "apart")


def filing(app: App) -> Iterator[None]:
    """Those with no outcome, or only an onlooker's although a seat is held here."""
    for key, local in app.store.items(LOCAL_GAMES).items():
        outcome = app.store.get(OUTCOMES, key)
        watched = outcome and not any(seat.person for seat in outcome.seats)
        unfiled = not outcome or (watched and local.player in local.game.playing)
        if unfiled and local.game.winner is not None and app.store.open(LOCAL_GAMES, key):
            file_game(app, local)
            yield

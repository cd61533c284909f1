"""Bringing finished games by link to the archive, away from the table."""

from collections.abc import Iterator

from yut.app.shell import App
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.model.storage import LOCAL_GAMES
from yut.features.by_link.views.words import roster_of
from yut.play.archive import OUTCOMES, archive, withdraw
from yut.play.seats import PERSON
from yut.shared.table.model.saved_game import SavedGame


def saved_game_of(local: LocalGame) -> SavedGame:
    game = local.game
    # What the computer makes of a resigned seat is not its player's result.
    own = local.player in game.playing or (game.over and game.winner is None)
    seats = tuple(
        seat._replace(who=PERSON) if own and local.player == player else seat
        for player, seat in enumerate(roster_of(local.shown).seats)
    )
    return SavedGame(game.id, seats, "")


def _unfiled(app: App, local: LocalGame) -> bool:
    """Whether it has a result but no outcome, or only an onlooker's although it was played here."""
    if local.game.winning_side is None or not any(local.game.picks):
        return False
    outcome = app.store.get(OUTCOMES, local.game.id)
    watched = outcome and not any(seat.person for seat in outcome.seats)
    return not outcome or bool(watched and any(s.person for s in saved_game_of(local).seats))


def file_game(app: App, local: LocalGame) -> None:
    if _unfiled(app, local):
        game, day = local.game, app.host.now().date()
        archive(
            app.store, saved_game_of(local), game.replay(), day, "apart", winner=game.winning_side
        )


def refile(app: App, before: LocalGame | None, local: LocalGame) -> None:
    """A resignation's result goes if a link that crossed it ends the game otherwise, or not yet."""
    if before and before.game.over and before.game.winner is None:
        then, now = ((each.game.picks, each.game.given_up) for each in (before, local))
        if then != now:
            withdraw(app.store, saved_game_of(before))
    file_game(app, local)


def filing(app: App) -> Iterator[None]:
    for key, local in app.store.items(LOCAL_GAMES).items():
        if _unfiled(app, local) and app.store.open(LOCAL_GAMES, key) is not None:
            file_game(app, local)
            yield

"""Keeping a game mode's game: its save, its result, and what other tabs do to it."""

from yut.play.archive import archive, withdraw
from yut.shared.table.screens.game_mode import GameMode


def keep(mode: GameMode) -> None:
    """Save the game as it now stands, and file or withdraw its result."""
    store, was_over = mode.app.store, mode.saved_game.over
    mode.saved_game = saved_game = mode.saved_game.with_game(mode.game)
    if was_over and not saved_game.over:
        # Cut short anywhere, this leaves a finished game, which files itself again.
        with store.in_order():
            mode.reopened()
            withdraw(store, saved_game)
            mode.save()
        return
    mode.save()
    if saved_game.over and not was_over:
        file(mode)
        mode.app.storage_warnings.ask()
        mode.finished()


def file(mode: GameMode) -> None:
    """Archive a finished game, if that has not been done."""
    if not mode.archived:
        return
    app, saved_game = mode.app, mode.saved_game
    day = app.host.now().date()
    key = archive(app.store, saved_game, mode.game, day, mode.name, mode.replaying)
    if key != saved_game.id:
        # A backup has brought another ending of the same game.
        mode.saved_game = saved_game._replace(id=key)
        mode.save()


def catch_up(mode: GameMode) -> bool:
    """Take up what another tab has saved, if it has. Returns whether it had."""
    saved = mode.load()
    if saved is None or saved.same_as(mode.saved_game):
        return False
    mode.saved_game, mode.game = saved, mode.replay(saved)
    return True

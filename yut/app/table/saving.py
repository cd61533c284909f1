"""Keeping an occasion's game: its save, its result, and what other tabs do to it."""

from yut.app.table.occasion import Occasion
from yut.play.table.archive import archive, withdraw


def keep(occasion: Occasion) -> None:
    """Save the game as it now stands, and file or withdraw its result."""
    store, was_over = occasion.app.store, occasion.sitting.over
    occasion.sitting = sitting = occasion.sitting.with_game(occasion.game)
    if was_over and not sitting.over:
        # Cut short anywhere, this leaves a finished game, which files itself again.
        with store.in_order():
            occasion.reopened()
            withdraw(store, sitting)
            occasion.save()
        return
    occasion.save()
    if sitting.over and not was_over:
        file(occasion)
        occasion.app.keeping.ask()
        occasion.finished()


def file(occasion: Occasion) -> None:
    """Archive a finished game, if that has not been done."""
    app, sitting = occasion.app, occasion.sitting
    day = app.host.now().date()
    key = archive(app.store, sitting, occasion.game, day, occasion.name, occasion.replaying)
    if key != sitting.id:
        # A backup has brought another ending of the same game.
        occasion.sitting = sitting._replace(id=key)
        occasion.save()


def catch_up(occasion: Occasion) -> bool:
    """Take up what another tab has saved, if it has. Returns whether it had."""
    saved = occasion.load()
    if saved is None or saved.same_as(occasion.sitting):
        return False
    occasion.sitting, occasion.game = saved, occasion.replay(saved)
    return True

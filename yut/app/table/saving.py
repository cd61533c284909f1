"""Keeping an occasion's game: its save, its result, and what other tabs do to it."""

from yut.app.table.occasion import Occasion
from yut.play.table.archive import archive, withdraw


def keep(occasion: Occasion) -> None:
    """Save the game as it now stands, and file or withdraw its result."""
    host, store, was_over = occasion.app.host, occasion.app.store, occasion.sitting.over
    occasion.sitting = occasion.sitting.with_game(occasion.game)
    occasion.save()
    sitting = occasion.sitting
    if sitting.over and not was_over:
        archive(store, sitting, occasion.game, host.now().date(), occasion.name)
        occasion.app.keeping.ask()
        occasion.finished()
    elif was_over and not sitting.over:
        withdraw(store, sitting)
        occasion.reopened()


def catch_up(occasion: Occasion) -> bool:
    """Take up what another tab has saved, if it has. Returns whether it had."""
    saved = occasion.load()
    if saved is None or saved.same_as(occasion.sitting):
        return False
    occasion.sitting, occasion.game = saved, occasion.replay(saved)
    return True

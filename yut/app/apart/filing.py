"""Bringing finished games by link to the archive, away from the table."""

from yut.app.shell import App
from yut.play.apart.copies import COPIES, Copy
from yut.play.seats import PERSON
from yut.play.table.archive import OUTCOMES, archive
from yut.play.table.sitting import Sitting
from yut.ui.apart.words import roster_of


def sitting_of(copy: Copy) -> Sitting:
    # What the computer makes of a resigned seat is not its player's result.
    seats = tuple(
        seat._replace(who=PERSON) if copy.player == player in copy.game.playing else seat
        for player, seat in enumerate(roster_of(copy.game).seats)
    )
    return Sitting(copy.game.id, seats, "")


def file_copy(app: App, copy: Copy) -> None:
    if copy.game.winner is not None:
        archive(app.store, sitting_of(copy), copy.replay(), app.host.now().date(), "apart")


def file_copies(app: App) -> None:
    """Those with no outcome, or only an onlooker's although a seat is held here."""
    for key, copy in app.store.items(COPIES).items():
        outcome = app.store.get(OUTCOMES, key)
        watched = outcome and not any(seat.person for seat in outcome.seats)
        unfiled = not outcome or (watched and copy.player in copy.game.playing)
        if unfiled and copy.game.winner is not None and app.store.open(COPIES, key):
            file_copy(app, copy)

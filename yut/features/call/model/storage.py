"""The calls that this device has played, and how the last was set up."""

from dataclasses import replace

from yut.features.call.model.invitation import players_here
from yut.play.seats import Seat
from yut.play.store import SaveKind, Store
from yut.shared.table.model.saved_game import (
    SavedGame,
    check_saved_game,
    file_saved_game,
    leads_to,
    read_saved_game,
    since_finished,
    write_saved_game,
)
from yut.shared.table.model.setup import SETUPS

MODE = "call"
# So that a late tap on the invitation shows the end, and does not begin the game again.
_FINISHED_KEPT = 5


def call_key(call: str, seats: tuple[Seat, ...]) -> str:
    """The seats played here are part of it, so that two tabs can be two players."""
    return f"{call}-{''.join(map(str, players_here(seats)))}"


def _merge(mine: SavedGame, theirs: SavedGame) -> SavedGame:
    """The furthest copy, and behind it any that has parted from it: either may have a wrong tap."""
    copies = {*mine.games, *theirs.games}
    kept: list[SavedGame] = []
    for copy in sorted(copies, key=lambda saved: (saved.over, saved.played, saved), reverse=True):
        if not any(leads_to(copy.record, further.record) for further in kept):
            kept.append(copy)
    return kept[0]._replace(others=tuple(kept[1:]))


def _settle(store: Store) -> None:
    """An older backup may bring the middle of a call that has ended and been dropped."""
    for key, saved in store.items(CALLS).items():
        if all(since_finished(store, each) for each in saved.games):
            store.remove(CALLS, key)


CALLS: SaveKind[SavedGame] = SaveKind(
    "call",
    read_saved_game,
    write_saved_game,
    _merge,
    fits=lambda key, saved: all(
        key == call_key(key.partition("-")[0], each.seats) and each.link.startswith("#/call?")
        for each in saved.games
    ),
    check=check_saved_game,
    holds=lambda _key, saved: [("game", saved.id)] if saved.played else [],
    settle=_settle,
)
CALL_SETUPS = replace(SETUPS, name="call-setup")


def latest_first(store: Store) -> dict[str, SavedGame]:
    return dict(sorted(store.items(CALLS).items(), key=lambda item: item[1].id, reverse=True))


def unfinished(store: Store) -> dict[str, SavedGame]:
    return {key: saved for key, saved in latest_first(store).items() if not saved.over}


def drop_old_calls(store: Store) -> None:
    """Finished ones stay in the archive."""
    finished = [(key, saved) for key, saved in latest_first(store).items() if saved.over]
    for key, saved in finished[_FINISHED_KEPT:]:
        with store.in_order():
            file_saved_game(store, saved, MODE)
            store.remove(CALLS, key)

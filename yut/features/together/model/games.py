"""The game round this screen, and who has won this evening's."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from yut.play.archive import OUTCOMES
from yut.play.seats import Seat
from yut.play.store import SaveKind, Store
from yut.shared.table.model.saved_game import (
    SAVED_GAMES,
    SavedGame,
    check_saved_game,
    second_begun,
    settle_slots,
)

MODE = "together"
KEY = "main"
# Games belong to one evening, past midnight too, until so long passes between two beginnings.
_BREAK_SECONDS = 6 * 3600


def _check(saved: SavedGame) -> None:
    """Unlike the games in a rule set's slot, these may each be of another rule set."""
    for each in saved.games:
        check_saved_game(each)


GAMES: SaveKind[SavedGame] = replace(
    SAVED_GAMES,
    name=MODE,
    version=1,
    fits=lambda key, saved: key == KEY and not saved.table,
    check=_check,
    settle=lambda store: settle_slots(store, GAMES, MODE),
)


def evening_winners(store: Store, latest: str) -> list[Seat]:
    """The winning seat of each of the evening's games, up to the one with this id.

    It is read from the archive, so a win that is taken back no longer counts.
    """
    winners, began = list[Seat](), second_begun(latest)
    for key in reversed(store.keys(OUTCOMES)):
        if second_begun(key) > second_begun(latest):
            continue
        if began - second_begun(key) > _BREAK_SECONDS:
            break
        if (outcome := store.get(OUTCOMES, key)) and outcome.mode == MODE:
            winners.append(outcome.seats[outcome.winner])
            began = second_begun(key)
    return winners


def people_in(seat: Seat) -> list[Seat]:
    team = zip(seat.members, seat.faces, strict=False)
    return [Seat(name=name, faces=(face,)) for name, face in team] or [seat]


def wins(winners: Iterable[Seat], person: Seat, names: Collection[str]) -> int:
    """A person keeps their wins through a change of team, and of either face or name.

    A winner whose name is among the `names` of those playing is known by that alone.
    """

    def is_them(winner: Seat) -> bool:
        if person.computer or winner.computer:
            return winner.who == person.who
        if winner.name and winner.name in names:
            return winner.name == person.name
        return bool(person.faces) and winner.faces == person.faces

    return sum(any(map(is_them, people_in(seat))) for seat in winners)

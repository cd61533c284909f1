"""The seven tables and Sage's challenge: who sits there, what is open, and stars."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from yut.play.game import Game
from yut.play.lineups import LINEUPS
from yut.play.seats import Seat
from yut.play.store import SaveKind, Store, expect

SAGE_TABLE = len(LINEUPS) + 1


class BestWin(NamedTuple):
    """A table's best win: the most stars, and then the longest lead."""

    stars: int
    lead: int


def _read(data: Any) -> BestWin:
    best = BestWin(expect(data["stars"], int), expect(data["lead"], int))
    if not 1 <= best.stars <= 3 or best.lead < 0:
        raise ValueError(best)
    return best


BESTS = SaveKind("table", _read, BestWin._asdict, max)


def seats_at(table: int) -> tuple[Seat, ...]:
    rivals = ("sage",) if table == SAGE_TABLE else LINEUPS[table - 1].rivals
    return (Seat(), *map(Seat, rivals))


def new_game(table: int, seed: str) -> Game:
    back_do = table == SAGE_TABLE or LINEUPS[table - 1].back_do
    return Game("family", len(seats_at(table)), seed, back_do=back_do)


def star_leads(table: int) -> tuple[int, ...]:
    """The lead that each star needs. Sage gives just the one, for a win."""
    if table == SAGE_TABLE:
        return (0,)
    lineup = LINEUPS[table - 1]
    return 0, lineup.two_stars, lineup.three_stars


def stars_for(table: int, game: Game) -> int:
    if game.winner != 0:
        return 0
    return 1 if game.marks else sum(game.state.lead(0) >= lead for lead in star_leads(table))


def bests(store: Store) -> dict[int, BestWin]:
    found = {table: store.get(BESTS, str(table)) for table in range(1, SAGE_TABLE + 1)}
    return {table: best for table, best in found.items() if best}


def last_open(won: Mapping[int, BestWin]) -> int:
    return min(max(won, default=0) + 1, SAGE_TABLE)


def note_win(store: Store, table: int, game: Game) -> None:
    if stars := stars_for(table, game):
        win = BestWin(stars, game.state.lead(0))
        store.update(BESTS, str(table), lambda best: max(best or win, win))

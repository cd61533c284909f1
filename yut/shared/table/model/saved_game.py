"""A saved game: a board game with the people round it, as it is saved."""

import re
from collections.abc import Generator, Iterable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from yut.core.errors import YutError
from yut.core.slices import finish
from yut.play.archive import OUTCOMES, archive, endings, taking_in_record
from yut.play.campaign import SAGE_TABLE
from yut.play.game import Game
from yut.play.record import read_record
from yut.play.seats import Seat, read_seats, write_seats
from yut.play.store import SaveKind, Store, expect
from yut.race.actions import Fall
from yut.race.options import rule_set
from yut.race.turn import legal

TABLES = "tables"


class SavedGame(NamedTuple):
    # When it began, in seconds since 1970, and a random tail. It names the game in the archive.
    id: str
    seats: tuple[Seat, ...]
    record: str
    # Which of the seven tables, or 8 for Sage's challenge, or 0 for free play.
    table: int = 0
    # The link that started it: a reload opens that link again, and must not start afresh.
    link: str = ""
    # What the record comes to. They are saved with it, so that Home need not replay it.
    over: bool = False
    played: int = 0
    rules: str = ""
    # Other games under way in the same slot, which a backup brought.
    others: tuple["SavedGame", ...] = ()

    @property
    def slot(self) -> str:
        return TABLES if self.table else self.rules

    @property
    def under_way(self) -> bool:
        return self.played > 0 and not self.over

    @property
    def games(self) -> tuple["SavedGame", ...]:
        """This one and the others, each alone."""
        return self._replace(others=()), *self.others

    def same_as(self, other: "SavedGame") -> bool:
        return (self.id, self.record) == (other.id, other.record)

    def with_game(self, game: Game) -> "SavedGame":
        over = game.winner is not None
        return self._replace(
            record=game.record(), over=over, played=len(game.history), rules=game.rules.name
        )


def undo_depth(game: Game, seats: tuple[Seat, ...], past_forced: bool) -> int:
    """How many actions back a person last chose or entered something, or 0 if none has.

    With `past_forced`, a forced move counts only if there is no choice before it.
    """
    forced = 0
    for depth, played in enumerate(reversed(game.history), 1):
        seat = seats[game.player_in(played.before)]
        # Beside real sticks, a throw on the screen was a choice too, and may have been a slip.
        if not seat.person or (played.drawn and not seat.real_sticks):
            continue
        if isinstance(played.action, Fall) or not past_forced or len(legal(played.before)) > 1:
            return depth
        forced = forced or depth
    return forced


def read_saved_game(data: Any) -> SavedGame:
    """It replays only a version 1 save. `check_saved_game` finds damage to the record."""
    seats, table = read_seats(data["seats"], data.get("real_sticks", False)), data["table"]
    if not 0 <= expect(table, int) <= SAGE_TABLE:
        raise ValueError(table)
    name, record, link = (expect(data[field], str) for field in ("id", "record", "link"))
    saved_game = SavedGame(name, seats, record, table, link)
    if "played" not in data:
        return saved_game.with_game(Game.load(record))
    return saved_game._replace(
        over=expect(data["over"], bool),
        played=expect(data["played"], int),
        rules=rule_set(data["rules"]).name,
        others=tuple(map(read_saved_game, expect(data.get("others", []), list))),
    )


def check_saved_game(saved_game: SavedGame) -> None:
    finish(checking_saved_game(saved_game))


def checking_saved_game(saved_game: SavedGame) -> Generator[None, None, Game]:
    """As `check_saved_game`, in slices. It returns the game, which then needs no second replay."""
    for each in reversed(saved_game.games):
        game = yield from Game.loading(each.record)
        said = each.over, each.played, each.rules, len(each.seats)
        true = game.winner is not None, len(game.history), game.rules.name, game.rules.players
        if said != true or each.others or each.slot != saved_game.slot:
            raise ValueError(each.id)
    return game


def write_saved_game(saved_game: SavedGame) -> dict[str, Any]:
    others = list(map(write_saved_game, saved_game.others))
    return {**saved_game._asdict(), "seats": write_seats(saved_game.seats), "others": others}


def actions_in(record: str) -> list[str]:
    """The actions of a record that `Game.record` wrote, without replaying it."""
    return record.partition("\n\n")[2].split()[:-1]


def leads_to(record: str, later: str) -> bool:
    actions = actions_in(record)
    return actions_in(later)[: len(actions)] == actions


def _together(games: Iterable[SavedGame]) -> SavedGame:
    """The latest game under way, with the others behind it."""
    first, *others = sorted(games, key=lambda game: (game.under_way, game), reverse=True)
    return first._replace(others=tuple(others))


def _marked(saved_game: SavedGame, marks: frozenset[str]) -> SavedGame:
    game = Game.load(saved_game.record)
    game.marks = marks
    return saved_game.with_game(game)


def merge_saved_games(mine: SavedGame, theirs: SavedGame) -> SavedGame:
    """Every game of both, each as far as either has taken it, with any help that either used."""
    if mine == theirs:
        return mine
    kept: list[SavedGame] = []
    for game in sorted({*mine.games, *theirs.games}, key=lambda game: (-game.played, game)):
        for n, further in enumerate(kept):
            if further.id == game.id and leads_to(game.record, further.record):
                marks = read_record(game.record).marks | read_record(further.record).marks
                kept[n] = _marked(further, marks)
                break
        else:
            kept.append(game)
    return _together(kept)


def second_begun(game_id: str) -> int:
    second = re.match("[0-9]{1,11}", game_id)
    return int(second[0]) if second else 0


def file_saved_game(store: Store, saved_game: SavedGame, mode: str = "") -> None:
    """Archive those of its games that are over. When they ended is not known any more."""
    for each in saved_game.games:
        # A damaged record is set aside when it is opened.
        with suppress(YutError):
            if each.over and (game := Game.load(each.record)).winner is not None:
                archive(store, each, game, date.fromtimestamp(second_begun(each.id)), mode)


def file_unfiled(store: Store, kind: SaveKind[SavedGame] | None = None, mode: str = "") -> None:
    """For games that ended while storage was full. It replays no other."""
    for saved in store.items(kind or SAVED_GAMES).values():
        if any(each.over and not store.get(OUTCOMES, each.id) for each in saved.games):
            file_saved_game(store, saved, mode)


def put_in_slot(
    store: Store, kind: SaveKind[SavedGame], slot: str, saved_game: SavedGame, mode: str = ""
) -> SavedGame:
    """Save it ahead of the slot's other games. The one that it replaces is filed, if over."""
    saved = store.get(kind, slot)
    saved_game = saved_game._replace(others=saved.others if saved else ())
    with store.in_order():
        if saved and saved.id != saved_game.id:
            file_saved_game(store, saved, mode)
        store.put(kind, slot, saved_game)
    return saved_game


def take_up_other(
    store: Store, kind: SaveKind[SavedGame], slot: str, index: int, mode: str = ""
) -> SavedGame | None:
    """Put first one of the other games that a backup brought. The slot's own game joins them."""
    saved = store.open(kind, slot)
    if not saved or index >= len(saved.others):
        return None
    chosen = saved.others[index]
    others = tuple(game for game in saved.games if game.under_way and game != chosen)
    with store.in_order():
        file_saved_game(store, saved, mode)
        store.put(kind, slot, chosen._replace(others=others))
    return chosen


def since_finished(store: Store, saved_game: SavedGame) -> bool:
    """Whether it is from the middle of a game that has ended, here or on the other device."""
    if saved_game.over:
        return False
    finish(taking_in_record(store, saved_game.id))
    for outcome in endings(store, saved_game.id).values():
        with suppress(YutError):
            moves = outcome.moves
            if not moves or leads_to(saved_game.record, finish(moves.replaying()).record()):
                return True
    return False


def settle_slots(store: Store, kind: SaveKind[SavedGame], mode: str = "") -> None:
    """A slot keeps its games under way, or else its latest game. The rest are in the archive."""
    for slot, saved in store.items(kind).items():
        with store.in_order():
            file_saved_game(store, saved, mode)
            games = [game for game in saved.games if not since_finished(store, game)]
            kept = [game for game in games if game.under_way] or sorted(games)[-1:]
            if not kept:
                store.remove(kind, slot)
            elif len(kept) < len(saved.games):
                store.put(kind, slot, _together(kept))


SAVED_GAMES: SaveKind[SavedGame] = SaveKind(
    "sitting",
    read_saved_game,
    write_saved_game,
    merge_saved_games,
    version=2,
    fits=lambda key, saved_game: key == saved_game.slot,
    check=check_saved_game,
    holds=lambda _key, saved_game: [("game", game.id) for game in saved_game.games if game.played],
    settle=lambda store: settle_slots(store, SAVED_GAMES),
)

"""A sitting: a board game with the people round it, as it is saved."""

import re
from collections.abc import Generator, Iterable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from yut.core.errors import YutError
from yut.core.slices import finish
from yut.play.game import Game
from yut.play.record import read_record
from yut.play.seats import Seat, read_seats, write_seats
from yut.play.store import Shelf, Store, expect
from yut.play.table.archive import OUTCOMES, archive, endings, taking_in_record
from yut.play.table.campaign import SAGE_TABLE
from yut.race.actions import Fall
from yut.race.options import rule_set
from yut.race.turn import legal

TABLES = "tables"


class Sitting(NamedTuple):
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
    others: tuple["Sitting", ...] = ()

    @property
    def slot(self) -> str:
        return TABLES if self.table else self.rules

    @property
    def under_way(self) -> bool:
        return self.played > 0 and not self.over

    @property
    def games(self) -> tuple["Sitting", ...]:
        """This one and the others, each alone."""
        return self._replace(others=()), *self.others

    def same_as(self, other: "Sitting") -> bool:
        return (self.id, self.record) == (other.id, other.record)

    def with_game(self, game: Game) -> "Sitting":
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


def read_sitting(data: Any) -> Sitting:
    """It replays only a version 1 save. `check_sitting` finds damage to the record."""
    seats, table = read_seats(data["seats"], data.get("real_sticks", False)), data["table"]
    if not 0 <= expect(table, int) <= SAGE_TABLE:
        raise ValueError(table)
    name, record, link = (expect(data[field], str) for field in ("id", "record", "link"))
    sitting = Sitting(name, seats, record, table, link)
    if "played" not in data:
        return sitting.with_game(Game.load(record))
    return sitting._replace(
        over=expect(data["over"], bool),
        played=expect(data["played"], int),
        rules=rule_set(data["rules"]).name,
        others=tuple(map(read_sitting, expect(data.get("others", []), list))),
    )


def check_sitting(sitting: Sitting) -> None:
    finish(checking_sitting(sitting))


def checking_sitting(sitting: Sitting) -> Generator[None, None, Game]:
    """As `check_sitting`, in slices. It returns the game, which then needs no second replay."""
    for each in reversed(sitting.games):
        game = yield from Game.loading(each.record)
        said = each.over, each.played, each.rules, len(each.seats)
        true = game.winner is not None, len(game.history), game.rules.name, game.rules.players
        if said != true or each.others or each.slot != sitting.slot:
            raise ValueError(each.id)
    return game


def write_sitting(sitting: Sitting) -> dict[str, Any]:
    others = list(map(write_sitting, sitting.others))
    return {**sitting._asdict(), "seats": write_seats(sitting.seats), "others": others}


def actions_in(record: str) -> list[str]:
    """The actions of a record that `Game.record` wrote, without replaying it."""
    return record.partition("\n\n")[2].split()[:-1]


def _leads_to(record: str, later: str) -> bool:
    actions = actions_in(record)
    return actions_in(later)[: len(actions)] == actions


def _together(games: Iterable[Sitting]) -> Sitting:
    """The latest game under way, with the others behind it."""
    first, *others = sorted(games, key=lambda game: (game.under_way, game), reverse=True)
    return first._replace(others=tuple(others))


def _marked(sitting: Sitting, marks: frozenset[str]) -> Sitting:
    game = Game.load(sitting.record)
    game.marks = marks
    return sitting.with_game(game)


def merge_sittings(mine: Sitting, theirs: Sitting) -> Sitting:
    """Every game of both, each as far as either has taken it, with any help that either used."""
    if mine == theirs:
        return mine
    kept: list[Sitting] = []
    for game in sorted({*mine.games, *theirs.games}, key=lambda game: (-game.played, game)):
        for n, further in enumerate(kept):
            if further.id == game.id and _leads_to(game.record, further.record):
                marks = read_record(game.record).marks | read_record(further.record).marks
                kept[n] = _marked(further, marks)
                break
        else:
            kept.append(game)
    return _together(kept)


def _day_begun(game_id: str) -> date:
    second = re.match("[0-9]{1,11}", game_id)
    return date.fromtimestamp(int(second[0]) if second else 0)


def file_sitting(store: Store, sitting: Sitting) -> None:
    """Archive those of its games that are over. When they ended is not known any more."""
    for each in sitting.games:
        # A damaged record is set aside when it is opened.
        with suppress(YutError):
            if each.over and (game := Game.load(each.record)).winner is not None:
                archive(store, each, game, _day_begun(each.id))


def file_unfiled(store: Store) -> None:
    """For games that ended while storage was full. It replays no other."""
    for saved in store.items(SITTINGS).values():
        if any(each.over and not store.get(OUTCOMES, each.id) for each in saved.games):
            file_sitting(store, saved)


def _since_finished(store: Store, sitting: Sitting) -> bool:
    """Whether it is from the middle of a game that has ended, here or on the other device."""
    if sitting.over:
        return False
    finish(taking_in_record(store, sitting.id))
    for outcome in endings(store, sitting.id).values():
        with suppress(YutError):
            moves = outcome.moves
            if not moves or _leads_to(sitting.record, finish(moves.replaying()).record()):
                return True
    return False


def _settle(store: Store) -> None:
    """A slot keeps its games under way, or else its latest game. The rest are in the archive."""
    for slot, saved in store.items(SITTINGS).items():
        with store.in_order():
            file_sitting(store, saved)
            games = [game for game in saved.games if not _since_finished(store, game)]
            kept = [game for game in games if game.under_way] or sorted(games)[-1:]
            if not kept:
                store.remove(SITTINGS, slot)
            elif len(kept) < len(saved.games):
                store.put(SITTINGS, slot, _together(kept))


SITTINGS = Shelf(
    "sitting",
    read_sitting,
    write_sitting,
    merge_sittings,
    version=2,
    fits=lambda key, sitting: key == sitting.slot,
    check=check_sitting,
    holds=lambda _key, sitting: [("game", game.id) for game in sitting.games if game.played],
    settle=_settle,
)

"""Finished board games, each kept for good with its moves."""

from collections.abc import Generator, Iterable
from datetime import date
from typing import Any, NamedTuple, Protocol, TypeVar
from zlib import crc32

from yut.core.slices import finish
from yut.play.archive_moves import Moves, read_moves, write_moves
from yut.play.campaign import SAGE_TABLE, note_win
from yut.play.fields import padded, trimmed
from yut.play.game import Game
from yut.play.seats import Seat, read_seats, write_seats
from yut.play.store import SaveKind, Store, expect
from yut.race.options import make_rules

T = TypeVar("T")


class Archivable(Protocol):
    """What the archive needs of a saved game."""

    @property
    def id(self) -> str: ...
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def table(self) -> int: ...


class Outcome(NamedTuple):
    day: date
    rules: str
    seats: tuple[Seat, ...]
    sides: int
    winner: int
    lead: int
    table: int
    helped: bool
    # The feature that it was played in, such as "party". Empty for the table's own games.
    mode: str = ""
    # Whether it began from a position or a handicap, and so is no whole game against anybody.
    from_position: bool = False
    # None if an earlier version dropped them, or while they are still in `RECORDS`.
    moves: Moves | None = None

    @property
    def resigned(self) -> bool:
        return bool(self.moves and self.moves.stops)

    @property
    def ending(self) -> str:
        """What tells it from the same game played to another end."""
        result = f"{self.winner}-{self.lead}"
        return f"{result}-{crc32(self.moves.picks.encode()):08x}" if self.moves else result

    @property
    def handicapped(self) -> bool:
        return bool(self.moves and "handicap" in self.moves.head.options)

    def ends_as(self, other: "Outcome") -> bool:
        if self.moves and other.moves:
            return self.moves.picks == other.moves.picks
        return (self.winner, self.lead) == (other.winner, other.lead)


# Version 3 is a list in this order. Earlier ones have the names.
_FIELDS: dict[str, object] = {
    "day": "",
    "rules": "",
    "seats": [],
    "winner": 0,
    "lead": 0,
    "moves": [],
    "occasion": "",
    "table": 0,
    "helped": False,
    "from_position": False,
}
# Most games have these, and store an empty list in their place.
_USUAL_SEATS = ["you", "grandma"]


def _read(data: Any) -> Outcome:
    if isinstance(data, list):
        data = dict(zip(_FIELDS, padded(data, tuple(_FIELDS.values())), strict=True))
        if data["seats"] == []:
            data["seats"] = _USUAL_SEATS
    seats = read_seats([{"who": s} if isinstance(s, str) else s for s in data["seats"]])
    rules, table = make_rules(data["rules"], {"players": len(seats)}), expect(data["table"], int)
    winner = expect(data["winner"], int)
    if not (0 <= winner < rules.sides and 0 <= table <= SAGE_TABLE):
        raise ValueError(winner, table)
    day, lead = date.fromisoformat(data["day"]), expect(data["lead"], int)
    helped = expect(data["helped"], bool)
    more = expect(data.get("occasion", ""), str), expect(data.get("from_position", False), bool)
    moves = read_moves(data["moves"], rules.name, len(seats)) if data.get("moves") else None
    return Outcome(day, rules.name, seats, rules.sides, winner, lead, table, helped, *more, moves)


def _write(outcome: Outcome) -> list[object]:
    seats = [seat["who"] if len(seat) == 1 else seat for seat in write_seats(outcome.seats)]
    data = {
        **outcome._asdict(),
        "day": outcome.day.isoformat(),
        "occasion": outcome.mode,
        "seats": [] if seats == _USUAL_SEATS else seats,
        "moves": write_moves(outcome.moves, len(seats)) if outcome.moves else [],
    }
    return trimmed([data[name] for name in _FIELDS])


def _merge(mine: Outcome, theirs: Outcome) -> Outcome:
    """Two copies of one ending. A player's seats stand over those of an onlooker, who had none."""
    both = mine, theirs
    seats = min(
        (each.seats for each in both), key=lambda seats: (-sum(s.person for s in seats), seats)
    )
    kept = [each.moves for each in both if each.moves]
    moves = max(kept, key=lambda each: (len(each.head.marks), each.check), default=None)
    return min(both, key=lambda each: (each.day, each.rules, each.table, each.mode))._replace(
        seats=seats,
        helped=bool(moves.head.marks) if moves else mine.helped or theirs.helped,
        from_position=mine.from_position or theirs.from_position,
        moves=moves,
    )


# One game can have several endings: two devices may each have played it out. The first is kept
# under the game's id, and each other one under `<id>.<ending>`.


def game_id(key: str) -> str:
    return key.partition(".")[0]


def endings(store: Store, key: str) -> dict[str, Outcome]:
    """Every ending of a game, by key."""
    keys = (other for other in store.keys(OUTCOMES) if game_id(other) == game_id(key))
    return {other: outcome for other in keys if (outcome := store.get(OUTCOMES, other))}


def with_several_endings(store: Store, save_kind: SaveKind[Any]) -> list[str]:
    return sorted({game_id(key) for key in store.keys(save_kind) if key != game_id(key)})


def rekey(store: Store, save_kind: SaveKind[T], old: Iterable[str], new: dict[str, T]) -> None:
    """Store one game's saves anew. Its id is written last, so what that held has been copied."""
    with store.in_order():
        for key in sorted(new, reverse=True):
            store.put(save_kind, key, new[key])
        for key in sorted(set(old) - new.keys()):
            store.remove(save_kind, key)


def _add(store: Store, key: str, outcome: Outcome) -> str:
    """Join it to the same ending, or else give it a key of its own. Returns the key."""
    here = store.get(OUTCOMES, key)
    if here and not here.ends_as(outcome):
        same = (item for item in endings(store, key).items() if item[1].ends_as(outcome))
        key, here = next(same, (f"{game_id(key)}.{outcome.ending}", None))
    store.put(OUTCOMES, key, _merge(here, outcome) if here else outcome)
    return key


def _absorb(store: Store, key: str, outcome: Outcome) -> None:
    finish(taking_in_record(store, key))
    here = store.get(OUTCOMES, key)
    if here and here.moves and not outcome.moves and here.day != outcome.day:
        # Its record may follow, and show it to be another ending. If not, settling joins them.
        key = f"{game_id(key)}.{outcome.ending}"
    _add(store, key, outcome)


def _settle(store: Store) -> None:
    """Each game's endings get the keys that they would on any other device."""
    for name in with_several_endings(store, OUTCOMES):
        for key in endings(store, name):
            finish(taking_in_record(store, key))
        old, kept = endings(store, name), list[Outcome]()
        for outcome in sorted(old.values(), key=lambda each: (not each.moves, each.ending)):
            if same := [n for n, each in enumerate(kept) if each.ends_as(outcome)]:
                kept[same[0]] = _merge(kept[same[0]], outcome)
            else:
                kept.append(outcome)
        kept.sort(key=lambda each: each.ending)
        new = {f"{name}.{each.ending}" if n else name: each for n, each in enumerate(kept)}
        rekey(store, OUTCOMES, old, new)


# Keyed by the saved game's id, so keys sort by when the game began.
OUTCOMES: SaveKind[Outcome] = SaveKind(
    "outcome",
    _read,
    _write,
    _merge,
    version=3,
    holds=lambda key, _outcome: [("game", key)],
    absorb=_absorb,
    settle=_settle,
)


def _ended(outcome: Outcome, game: Game, winner: int | None = None) -> Outcome:
    moves, winner = Moves.of(game), game.turn if winner is None else winner
    return outcome._replace(
        winner=winner,
        lead=game.state.lead(winner),
        helped=bool(game.marks),
        from_position=outcome.from_position
        or moves.head.position is not None
        or bool(game.handicap),
        moves=moves,
    )


def archive(
    store: Store,
    saved_game: Archivable,
    game: Game,
    day: date,
    mode: str = "",
    replayed: bool = False,
    winner: int | None = None,
) -> str:
    """Keep a game that has been won, and its stars. Returns its key. Doing it again is harmless.

    A `replayed` game's throws were known, so like one from a position it is no test of the player.
    A game that was resigned needs to be told its `winner`.
    """
    replayed = replayed and not store.get(OUTCOMES, saved_game.id)
    rules, more = game.rules, (saved_game.table, False, mode, replayed)
    outcome = Outcome(day, rules.name, saved_game.seats, rules.sides, 0, 0, *more)
    outcome = _ended(outcome, game, winner)
    # The outcome goes last, so that a game that has one is wholly filed.
    with store.in_order():
        if saved_game.table:
            note_win(store, saved_game.table, game)
        finish(taking_in_record(store, saved_game.id))
        return _add(store, saved_game.id, outcome)


def key_of(store: Store, game: Game) -> str | None:
    """The latest finished game with these very moves."""
    check, record = Moves.of(game).check, game.record()
    for key in reversed(store.keys(OUTCOMES)):
        moves = outcome.moves if (outcome := store.get(OUTCOMES, key)) else None
        if moves.check == check if moves else store.get(RECORDS, key) == record:
            return key
    return None


def withdraw(store: Store, saved_game: Archivable) -> None:
    """Forget a result, because its winning move has been taken back."""
    store.remove(OUTCOMES, saved_game.id)


# Earlier versions kept the latest games' records whole, beside their outcomes.


def _loading_finished(record: str) -> Generator[None, None, Game]:
    game = yield from Game.loading(record)
    if game.winner is None:
        raise ValueError(record)
    return game


def taking_in_record(store: Store, key: str) -> Generator[None, None, None]:
    """Move a game's record, if it still has one, into its outcome."""
    if not (opened := (yield from store.opening(RECORDS, key, _loading_finished))):
        return
    game, here = opened[1], store.get(OUTCOMES, key)
    result = game.turn, game.state.lead(game.turn)
    picks = Moves.of(game).picks

    def fit(item: tuple[str, Outcome]) -> tuple[bool, bool]:
        each = item[1]
        return (each.winner, each.lead) == result, not each.moves or each.moves.picks == picks

    known = {key: here} if here and all(fit((key, here))) else endings(store, key)
    if not known:
        return
    home, outcome = max(known.items(), key=fit)
    seats = outcome.seats
    if len(seats) != game.rules.players:
        seats = (Seat(),) * game.rules.players
    outcome = outcome._replace(rules=game.rules.name, seats=seats, sides=game.rules.sides)
    with store.in_order():
        _add(store, home, _ended(outcome, game))
        store.remove(RECORDS, key)


def taking_in_records(store: Store) -> Generator[None, None, None]:
    for key in store.keys(RECORDS):
        yield from taking_in_record(store, key)
        yield


def _absorb_record(store: Store, key: str, record: str) -> None:
    if not store.saving:
        # Reading them makes the record wait, if its outcome has yet to reach storage.
        endings(store, key)
    finish(taking_in_record(store, key))
    store.update(RECORDS, key, lambda orphan: max(orphan or "", record))
    finish(taking_in_record(store, key))


RECORDS: SaveKind[str] = SaveKind(
    "record",
    lambda data: expect(data, str),
    str,
    holds=lambda key, _record: [("game", key)],
    absorb=_absorb_record,
)

"""A whole game and its seats as a short code, for links. A permanent format: see `packing`.

The JSON is [rules, seed, options, position or null, seats], and from version 2 also `chance` ("" by
default) and `augments`, all as in a record. A seat is the fields of `Seat` that are set. Team
members' names and the marks for hint and undo are left out.
"""

import json
from collections.abc import Generator

from yut.core.errors import BadRecord, YutError
from yut.core.i18n import N_
from yut.core.names import clean_name
from yut.core.slices import finish
from yut.play.game import SLICE, Game
from yut.play.packing import CodeKind, options, pack, pick_of
from yut.play.record import VERSION, Record
from yut.play.seats import Seat, read_seats, write_seats
from yut.play.store import DAMAGE, expect

_REPLAY = CodeKind(
    "replay",
    VERSION,
    N_("This replay link is cut off. Ask for the whole link again."),
    N_("This replay link is damaged. Ask for it again."),
    N_("This replay comes from a newer version."),
)


def encode(game: Game, seats: tuple[Seat, ...]) -> str:
    return finish(encoding(game, seats))


def encoding(game: Game, seats: tuple[Seat, ...]) -> Generator[None, None, str]:
    """As `encode`, pausing often so that a page stays alive."""
    record = game.head()
    seated = write_seats(tuple(seat._replace(members=()) for seat in seats))
    head: list[object] = [record.rules, record.seed, record.options, record.position, seated]
    if record.version > 1:
        head += [record.chance, record.augments]
    picks = bytearray()
    for played in tuple(game.history):
        picks.append(pick_of(played).place)
        if len(picks) % SLICE == 0:
            yield
    return pack(record.version, head, bytes(picks))


def decode(code: str) -> tuple[Game, tuple[Seat, ...]]:
    return finish(decoding(code))


def decoding(code: str) -> Generator[None, None, tuple[Game, tuple[Seat, ...]]]:
    """As `decode`, pausing often so that a page stays alive."""
    head, picks = _REPLAY.unpack(code)
    try:
        game, seats = _begin(head)
    except YutError as error:
        raise BadRecord(
            "bad-replay", N_("The replay link's game cannot be set up. {cause}"), cause=error
        ) from None
    except DAMAGE:
        raise _REPLAY.damaged() from None
    for number, pick in enumerate(picks, 1):
        try:
            game.play(options(game.actions(), mark=game.rules.mark)[pick])
        except (YutError, IndexError):
            raise BadRecord(
                "false-replay", N_("Action {n} of the replay link breaks the rules."), n=number
            ) from None
        if number % SLICE == 0:
            yield
    return game, seats


def _begin(head: bytes) -> tuple[Game, tuple[Seat, ...]]:
    rules, seed, spelled, position, seated, *more = json.loads(head)
    chance, augments = more or ("", [])
    record = Record(expect(rules, str), expect(seed, str), expect(spelled, dict), position)
    later = tuple(expect(augment, str) for augment in expect(augments, list))
    game = Game.begin(record._replace(chance=expect(chance, str), augments=later))
    seats = read_seats(seated)
    if len(seats) != game.rules.players:
        raise ValueError(seats)
    return game, tuple(Seat(s.who, clean_name(s.name), (), s.colour, faces=s.faces) for s in seats)

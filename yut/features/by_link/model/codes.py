"""A game by link as the code in its address. A permanent format: see `yut.play.packing`.

The byte 255 follows each leg's actions, and every leg is whole. The JSON is a list:

began     Seconds since 1970. It only sorts saves: a game is known by its host's commitment.
rules, options, augments    As in a record, less `players`.
seats     [who, name] for each player. Who is "" for a person, or a computer player.
chance    The `chance:` line after its first word. Before leg 1, 0 starts and a free seat is "?".
winner    The side, or null.
resigned  [commitment, secret] of the present chain of each seat that has been given up. It is
          refused until every other person has had a leg since the seat moved.
remark    A phrase's id from views/words.py, or "". An unknown one is ignored.
seals     For each seat, "" or the seal of its latest leg n, in hex: the first 4 bytes of
          draw(its secret, "seal:<seed n>:<legs 1 to n, joined by 255, in hex>", n).
follows   Before leg 1 of a rematch, the first 8 digits of the last host's commitment, or else "".

In version 1 a person is "elsewhere", the list ends at the remark, and a seat may resign at once.
"""

import json
import re
from collections.abc import Generator
from typing import Any

from yut.core.errors import BadRecord, YutError
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.features.by_link.model.protocol import END_OF_LEG, Key, LinkGame
from yut.play.house_rules import spelled
from yut.play.packing import CodeKind, pack
from yut.play.reveals import COMPUTER, ELEMENT, Reveals, Reveals2
from yut.play.seats import ELSEWHERE, Seat, read_seats
from yut.play.store import DAMAGE, expect
from yut.race.options import make_rules

_LINK = CodeKind(
    "link",
    2,
    N_("This link is cut off. Ask for the whole link again."),
    N_("This link is damaged. Ask for it again."),
    N_("This link comes from a newer version."),
)


def encode(game: LinkGame) -> str:
    version = game.chance.version
    seats = [[seat.who if seat.computer or version == 1 else "", seat.name] for seat in game.seats]
    terms = game.began, game.rules.name, spelled(game.rules), game.augments, seats
    head = *terms, game.chance.details(), game.winner, sorted(game.given_up), game.remark
    more = (game.seals, game.follows) if version > 1 else ()
    return pack(version, (*head, *more), b"".join(leg + END_OF_LEG for leg in game.picks))


def decode(code: str) -> LinkGame:
    """The game, with every reveal, key and move in it checked."""
    return finish(decoding(code))


def decoding(code: str) -> Generator[None, None, LinkGame]:
    """As `decode`, pausing often so that a page stays alive."""
    game = read(code)
    yield
    try:
        yield from checking(game)
    except YutError as error:
        raise _refused(error) from None
    return game


def checking(game: LinkGame) -> Generator[None, None, None]:
    """What takes long: hashing whole chains, and playing the game."""
    chains = game.chance.every_commitment()
    for key in game.given_up:
        if key.commitment not in chains or key != Key.of(key.secret):
            raise YutError("false-key", N_("It resigns for a seat without that seat's secret."))
        yield
    if game.chance.version > 1 and game.given_up != game.counting(game.given_up):
        raise YutError("false-resignation", N_("It resigns for a seat that it has also moved."))
    if game.picks:
        yield from game.replaying()


def read(code: str) -> LinkGame:
    """The game, short of `checking`."""
    head, picks = _LINK.unpack(code)
    try:
        return _game(json.loads(head), picks)
    except YutError as error:
        raise _refused(error) from None
    except DAMAGE:
        raise _LINK.damaged() from None


def _refused(error: YutError) -> BadRecord:
    return BadRecord(error.code, N_("This link cannot be played. {cause}"), cause=error)


def _game(head: Any, picks: bytes) -> LinkGame:
    began, name, chosen, augments, seated, details, winner, given_up, remark, *more = head
    seals, follows = more or ([], "")
    seats = read_seats([{"who": who or ELSEWHERE, "name": called} for who, called in seated])
    rules = make_rules(expect(name, str), {**expect(chosen, dict), "players": len(seats)})
    chance = (Reveals2 if more else Reveals).from_details(expect(details, str))
    *legs, rest = picks.split(END_OF_LEG)
    computers = [each == COMPUTER for each in chance.commitments]
    if (
        rest
        or len(legs) != len(chance.legs)
        or not 0 <= expect(began, int) < 10**11
        or computers != [seat.computer for seat in seats]
        or any(seat.person for seat in seats)
        or len(expect(seals, list)) != (len(seats) if more else 0)
        or not all(re.fullmatch("([0-9a-f]{8})?", each) for each in (*seals, follows))
        or len(given_up) > 2 * len(seats)
        or (not legs and (winner is not None or given_up))
    ):
        raise ValueError(head)
    return LinkGame(
        began,
        rules,
        tuple(expect(augment, str) for augment in expect(augments, list)),
        tuple(Seat(seat.who) if seat.computer else seat for seat in seats),
        chance,
        tuple(legs),
        None if winner is None else expect(winner, int),
        frozenset(map(read_key, given_up)),
        expect(remark, str)[:20],
        tuple(seals),
        follows,
    )


def read_key(data: Any) -> Key:
    if not all(re.fullmatch(ELEMENT, part) for part in expect(data, list)):
        raise ValueError(data)
    return Key(*data)

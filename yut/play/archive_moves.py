"""A finished game's moves in a few dozen characters. A permanent format."""

from collections.abc import Generator
from hashlib import sha256
from typing import Any, NamedTuple

from yut.core.errors import BadRecord, YutError
from yut.core.i18n import N_
from yut.play.fields import padded, trimmed
from yut.play.game import SLICE, Game
from yut.play.packing import options, pick_of
from yut.play.record import MARKS, Record
from yut.play.store import expect
from yut.race.actions import Fall


class Moves(NamedTuple):
    # Of the game's record. A report names by it the game that was graded.
    check: str
    # Every choice as one number, in hexadecimal. Each digit's base is the number of options.
    picks: str
    head: Record
    # For a game that was resigned, how many actions it had. Any other is played until it is won.
    stops: int = 0

    @classmethod
    def of(cls, game: Game) -> "Moves":
        real = any(isinstance(each.action, Fall) and not each.drawn for each in game.history)
        number = 1
        for played in reversed(game.history):
            pick = pick_of(played, real)
            number = number * pick.among + pick.place
        check = sha256(game.record().encode()).hexdigest()[:8]
        stops = len(game.history) if game.winner is None else 0
        return cls(check, f"{number * 2 + real:x}", game.head(), stops)

    def replaying(self) -> Generator[None, None, Game]:
        damaged = BadRecord("damaged-moves", N_("That game's saved moves are damaged."))
        number, real = divmod(int(self.picks, 16), 2)
        try:
            game = Game.begin(self.head)
        except YutError:
            raise damaged from None
        while game.winner is None and number and not 0 < self.stops == len(game.history):
            choices = options(game.actions(), bool(real), game.rules.mark)
            number, pick = divmod(number, len(choices))
            game.play(choices[pick])
            if len(game.history) % SLICE == 0:
                yield
        if number != 1:
            raise damaged
        return game


def write_moves(moves: Moves, players: int) -> list[object]:
    head = moves.head
    rest = {name: v for name, v in head.options.items() if (name, v) != ("players", str(players))}
    more = sorted(head.marks), rest, head.position, list(head.augments), moves.stops
    return trimmed([moves.check, moves.picks, head.seed, head.chance, *more])


def read_moves(data: Any, rules: str, players: int) -> Moves:
    empty: tuple[object, ...] = ("", "", "", "", [], {}, None, [], 0)
    *texts, marks, rest, position, augments, stops = padded(data, empty)
    check, picks, seed, chance = (expect(text, str) for text in texts)
    int(picks, 16)
    head = Record(
        rules,
        seed,
        {"players": str(players), **{name: expect(v, str) for name, v in rest.items()}},
        position and expect(position, str),
        frozenset(marks),
        chance=chance,
        augments=tuple(expect(name, str) for name in expect(augments, list)),
    )
    if not head.marks.issubset(MARKS):
        raise ValueError(marks)
    return Moves(check, picks, head, expect(stops, int))

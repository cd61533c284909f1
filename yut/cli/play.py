"""`yut play`: setting up the game that the arguments ask for."""

import datetime as dt
import re
from argparse import Namespace
from collections.abc import Iterable

from yut.cli import files
from yut.cli.board_game import BoardGame
from yut.cli.daily import play_daily
from yut.cli.prompt import ask, explain, harmless
from yut.core.errors import YutError, quote
from yut.core.i18n import N_, _
from yut.core.spelling import tidy
from yut.play.computer import read_player
from yut.play.daily import Daily
from yut.play.game import Game
from yut.play.seats import PERSON
from yut.race.rules import RULE_SETS

_RIVALS = ("grandma", "grandpa", "auntie", "uncle", "cousin")
_SET_UP = ("seed", "position", "options")


def run(args: Namespace) -> None:
    name = tidy(args.game or "family")
    if name not in (games := ("daily", *RULE_SETS)):
        raise YutError(
            "unknown-game",
            N_("There is no game called {name}. Choose from: {choices}."),
            name=quote(args.game),
            choices=", ".join(games),
        )
    if name == "daily":
        _refuse(args, ("seats", *_SET_UP, "save", "resume"), "daily")
        play_daily(Daily(args.date or dt.date.today()))
        return
    _refuse(args, ("date",), name)
    seats = _read_seats(args.seats or "")
    resumed = files.read(args.resume) if args.resume else None
    game = _game(args, name, len(seats), resumed)
    if not seats:
        seats = _ask_seats(game) if args.resume else _usual_seats(game)
    if not seats:
        return
    if len(seats) != game.rules.players:
        raise YutError(
            "wrong-seats",
            N_("This game has {players} players, but --seats names {named}."),
            players=game.rules.players,
            named=len(seats),
        )
    if args.save:
        files.claim(args.save)
    path = args.save or args.resume
    file = files.RecordFile(path, resumed, written=not args.save) if path else None
    BoardGame(game, seats, file).run()


def _read_seats(text: str) -> list[str]:
    return [who if who == PERSON else read_player(who) for who in re.findall("[^ ,]+", tidy(text))]


def _usual_seats(game: Game) -> list[str]:
    return [PERSON, *_RIVALS][: game.rules.players]


def _ask_seats(game: Game) -> list[str]:
    """Empty if the person would rather stop. A guess could let a computer play someone's turns."""
    people = [PERSON] * game.rules.players
    if game.winner is not None:
        return people
    question = _(
        "A record does not say who played. Name its {n} seats in order, such as {example}, or "
        "press Enter if people play them all.",
        n=len(people),
        example=",".join(_usual_seats(game)),
    )
    explain(question)
    while (answer := ask(_("Who plays"))) is not None:
        try:
            seats = _read_seats(answer) or people
        except YutError as error:
            print(harmless(error.worded()))
            continue
        if len(seats) == len(people):
            return seats
        explain(question)
    return []


def _game(args: Namespace, name: str, seats: int, resumed: bytes | None) -> Game:
    if resumed is not None:
        _refuse(args, _SET_UP, "--resume")
        game = Game.load(resumed)
        if args.game and game.rules.name != name:
            raise YutError(
                "other-rules",
                N_("That record is a game of {found}, not {rules}."),
                found=game.rules.name,
                rules=name,
            )
        return game
    options = {"players": seats or None, **dict(args.options)}
    return Game(name, seed=args.seed, position=args.position, **options)


def _refuse(args: Namespace, flags: Iterable[str], other: str) -> None:
    for flag in flags:
        if getattr(args, flag):
            raise YutError(
                "flag-unused",
                N_("{flag} cannot be used with {other}."),
                flag=f"--{flag.replace('options', 'option')}",
                other=other,
            )

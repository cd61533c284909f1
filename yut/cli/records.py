"""`yut replay` and `yut verify`."""

from argparse import Namespace

from yut.cli.files import load
from yut.cli.picture import LETTERS, picture
from yut.cli.telling import show_sticks, tell
from yut.core.chance import check_command, draw
from yut.core.i18n import _, ngettext
from yut.play.game import Game
from yut.race.actions import Fall
from yut.race.events import TurnBegan


def replay(args: Namespace) -> None:
    game = load(args.file)
    names = LETTERS[: game.rules.sides]
    print(heading(game))
    turn_began = True
    for before, _action, events in game.history:
        if turn_began:
            print(f"{picture(before, names)}\n" if args.boards else "")
        for line in tell(events, names):
            print(line)
        turn_began = isinstance(events[-1], TurnBegan)
    print(picture(game.state, names))
    print(f"\n{game.full_position}")
    if game.winner is None:
        print(_("The game is not finished."))
    if game.marks:
        print(_("Help used: {marks}", marks=", ".join(sorted(game.marks))))


def heading(game: Game) -> str:
    return _("Rules: {rules}. Seed: {seed}.", rules=game.rules.name, seed=repr(game.seed))


def verify(args: Namespace) -> None:
    # Loading refuses a record with any throw that its seed does not give.
    game = load(args.file)
    falls = [action for _before, action, _events in game.history if isinstance(action, Fall)]
    drawn = game.draws()
    print(heading(game))
    for line in game.chance.findings():
        print(line)
    for n, ((_before, fall, _events), source) in enumerate(drawn, 1):
        assert isinstance(fall, Fall)
        digest = draw(*source)[:4].hex()
        print(f"{n:4}  {digest}  {show_sticks(fall.sticks)}  {fall.name}")
    if drawn:
        print(ngettext("{n} throw matches the seed.", "All {n} throws match the seed.", len(drawn)))
    else:
        print(_("No throw was drawn from the seed."))
    if entered := len(falls) - len(drawn):
        print(
            ngettext(
                "{n} throw was entered from real sticks, and cannot be checked.",
                "{n} throws were entered from real sticks, and cannot be checked.",
                entered,
            )
        )
    if drawn:
        print(_("Check the first yourself: {command}", command=check_command(*drawn[0][1])))

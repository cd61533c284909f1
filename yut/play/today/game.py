"""A date's game, and its decisions as a short code.

A permanent format (docs/package/formats.md).
"""

from string import ascii_lowercase, digits

from yut.play.computer import choose
from yut.play.game import Game
from yut.play.packing import options, pick_of
from yut.play.run_codes import false_run, seal, unseal
from yut.play.seats import Seat
from yut.play.today.codes import COUNT_DIGITS, progress, seed_of
from yut.race.rules import RULE_SETS

PLAYER, RIVAL = 0, "grandma"
RULES = RULE_SETS["family"]
SEATS = (Seat(), Seat(RIVAL))

# Four horses and six results make 24 moves at most.
_PICKS = digits + ascii_lowercase


def new_game(date: str) -> Game:
    return Game(RULES.name, seed=seed_of(date), chance="by-turn")


def encode(game: Game) -> str:
    """Grandma's decisions are in it too, so what it means does not depend on how she plays now."""
    picks = (pick_of(played, real_sticks=False) for played in game.history)
    decisions = "".join(_PICKS[pick.place] for pick in picks if pick.among > 1)
    return seal(game.seed, f"{len(game.history):0{COUNT_DIGITS}x}{decisions}")


def replay(date: str, code: str, check_rival: bool = False) -> Game:
    """With `check_rival`, a game in which Grandma does not play as she would is refused."""
    unseal(seed_of(date), code)
    game = new_game(date)
    try:
        actions, decisions = progress(code)
        picks = list(reversed(decisions))
        for _action in range(actions):
            choices = options(game.actions(), real_sticks=False)
            action = choices[_PICKS.index(picks.pop()) if len(choices) > 1 else 0]
            if check_rival and game.turn != PLAYER and action != choose(game, RIVAL):
                raise ValueError(action)
            game.play(action)
        if picks:
            raise ValueError(picks)
    except (ValueError, IndexError):
        raise false_run(date) from None
    return game

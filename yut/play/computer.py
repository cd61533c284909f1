"""Asking a computer player about a game. It is handed the state and a whim, never the seed."""

from collections.abc import Generator

from yut.ai.judgement import Temperament
from yut.ai.relatives import TEMPERAMENTS, WHIMS, decide
from yut.ai.sage import appraise
from yut.core.chance import draw_below
from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.core.spelling import tidy
from yut.play.game import Game
from yut.play.view import View
from yut.race.notation import game_over
from yut.race.state import State

PLAYERS = (*TEMPERAMENTS, "sage")


def read_player(name: object) -> str:
    """One of `PLAYERS`, from a typed name."""
    if tidy(name) not in PLAYERS:
        raise YutError(
            "unknown-player",
            N_("There is no computer player called {name}. Choose from: {choices}."),
            name=quote(name),
            choices=", ".join(PLAYERS),
        )
    return tidy(name)


def think(game: Game | View, name: str) -> Generator[None, None, str]:
    """As `choose`, pausing often so that a page stays alive. It may be dropped at any pause."""
    player = name if name in PLAYERS else read_player(name)
    state, actions = _state_of(game), game.actions()
    if not actions:
        raise game_over()
    if len(actions) == 1:
        return actions[0]
    if player in TEMPERAMENTS:
        return choose_as(game, TEMPERAMENTS[player])
    chances = yield from appraise(state)
    return str(max(chances, key=chances.__getitem__))


def choose(game: Game | View, name: str) -> str:
    """The action that a computer player would take. The same game always gets the same answer."""
    return finish(think(game, name))


def choose_as(game: Game | View, temperament: Temperament) -> str:
    """As `choose`, for any temperament, in a game that is not over."""
    return str(decide(game.state, temperament, _whim(game)))


def analyse(game: Game | View) -> dict[str, float]:
    """The mover's chance to win after each legal action, from 0 to 1, as Sage sees it."""
    chances = finish(appraise(_state_of(game)))
    return {str(action): chance for action, chance in chances.items()}


def _whim(game: Game | View) -> int:
    if isinstance(game, View):
        return draw_below(game.position, "whim", game.state.mover.turns, WHIMS)
    return draw_below(game.seed, "whim", len(game.history) + 1, WHIMS)


def _state_of(game: object) -> State:
    if not isinstance(game, Game | View):
        raise YutError(
            "not-a-game", N_("Computer players need a board game, not {given}."), given=quote(game)
        )
    return game.state

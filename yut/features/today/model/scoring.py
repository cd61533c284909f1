"""Scoring a game, and the computers' own games on the same throws. Both need Sage's weights."""

from collections.abc import Generator

from yut.ai.relatives import RELATIVES
from yut.features.today.model.score import TodayScore
from yut.play.computer import think
from yut.play.game import Game
from yut.play.today.game import PLAYER, RIVAL, encode, new_game
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.coach.model.analysis import Review, score_of
from yut.shared.coach.model.grades import ranked

COMPUTERS = (*RELATIVES, "sage")


def marks_of(game: Game) -> Generator[None, None, TodayScore]:
    score = yield from score_of(game, PLAYER)
    return TodayScore(round(100 * score.per_decision), score.decisions, int(game.winner == PLAYER))


def computer_game(date: str, who: str) -> Generator[None, None, Game]:
    """A computer player in the player's seat."""
    game = new_game(date)
    while game.winner is None:
        game.play((yield from think(game, who if game.turn == PLAYER else RIVAL)))
        yield
    return game


def computer_entry(date: str, who: str) -> Generator[None, None, Finish[TodayScore]]:
    game = yield from computer_game(date, who)
    return Finish(date, Origin.COMPUTER, True, (yield from marks_of(game)), encode(game), who)


def move_of_the_day(seen: Review) -> int | None:
    """The player's costliest move, or with none, the best move that led the next by most."""
    if (costliest := seen.costliest(PLAYER)) is not None:
        return costliest
    leads = {
        at: made.chances[made.best] - made.chances[ranked(made.chances)[1]]
        for at, made in seen.decisions_of(PLAYER).items()
    }
    return max(leads, key=leads.__getitem__, default=None)

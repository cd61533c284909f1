"""The daily puzzle: a position found from the date, and how the player did on it."""

from collections.abc import Generator
from typing import Any, NamedTuple

from yut.ai.relatives import TEMPERAMENTS, WHIMS, decide
from yut.ai.sage import DEFAULT, appraise
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.play.computer import choose
from yut.play.daily.dates import shift
from yut.play.game import Game
from yut.play.review.grades import CLEAR_LEAD, clearly_best
from yut.play.store import Shelf, Store, expect
from yut.race.state import State
from yut.race.turn import legal

_MOST_GAMES = 300
# A little over what counts as clear, so that the answer stands when Sage is trained again.
_LEAD = CLEAR_LEAD + 0.005
_FEWEST_MOVES, _MOST_MOVES, _FULLEST_HAND = 3, 6, 2


def puzzle_game(position: str) -> Game:
    return Game("family", seed="puzzle", position=position)


def find_puzzle(date: str) -> Generator[None, None, str]:
    """The first position, in games seeded by the date, where Auntie misses a clear best move."""
    for number in range(1, _MOST_GAMES + 1):
        game = Game("family", seed=f"puzzle:{date}:{number}")
        while game.winner is None:
            likely = yield from _puzzling(game.state, 1)
            # A position's text forgets the horses' trails, so it is judged again as written.
            if likely and (yield from _puzzling(puzzle_game(game.position).state, DEFAULT)):
                return game.position
            game.play(choose(game, "uncle"))
            if len(game.history) % 8 == 0:
                yield
    raise YutError("no-puzzle", N_("No puzzle could be found for today."))


def _puzzling(state: State, nodes: int) -> Generator[None, None, bool]:
    if len(state.hand) > _FULLEST_HAND or not _FEWEST_MOVES <= len(legal(state)) <= _MOST_MOVES:
        return False
    if not all(side.stacks for side in state.sides):
        return False
    best = clearly_best((yield from appraise(state, nodes)), _LEAD)
    return best is not None and best != decide(state, TEMPERAMENTS["auntie"], WHIMS - 1)


class Attempt(NamedTuple):
    position: str
    # Wrong answers before the right one. Looking at the answer counts as one.
    misses: int = 0
    solved: bool = False


def note_answer(store: Store, date: str, position: str, right: bool) -> None:
    """Once a puzzle is solved, playing it again changes nothing."""
    attempt = store.get(ATTEMPTS, date) or Attempt(position)
    if not attempt.solved:
        store.put(ATTEMPTS, date, Attempt(position, attempt.misses + (not right), right))


def streak(store: Store, today: str) -> int:
    """Days in a row with the puzzle solved. Today's may still be to come."""

    def solved(days_ago: int) -> bool:
        attempt = store.get(ATTEMPTS, shift(today, -days_ago))
        return attempt is not None and attempt.solved

    first, days = (0 if solved(0) else 1), 0
    while solved(first + days):
        days += 1
    return days


def _read(data: Any) -> Attempt:
    position = expect(data["position"], str)
    if len(puzzle_game(position).actions()) < 2:
        raise ValueError(position)
    return Attempt(position, expect(data["misses"], int), expect(data["solved"], bool))


def _merge(mine: Attempt, theirs: Attempt) -> Attempt:
    return theirs if theirs.solved and not mine.solved else mine


# Keyed by date. A permanent format (docs/coach.md).
ATTEMPTS = Shelf("puzzle", _read, Attempt._asdict, _merge)

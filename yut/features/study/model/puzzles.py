"""The daily puzzle: a position found from the date, and how the player did on it."""

from collections.abc import Generator, Iterator
from typing import Any, NamedTuple

from yut.ai.relatives import CATCHER, TEMPERAMENTS, WHIMS, decide
from yut.ai.sage import DEFAULT, appraise
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.play.computer import choose_as
from yut.play.dates import shift
from yut.play.fields import padded, trimmed
from yut.play.game import Game
from yut.play.store import SaveKind, Store, expect
from yut.race.state import State
from yut.shared.coach.model.grades import CLEAR_LEAD, clearly_best

_MOST_GAMES = 300
# A little over what counts as clear, so that the answer stands when Sage is trained again.
_LEAD = CLEAR_LEAD + 0.005
_FEWEST_MOVES, _MOST_MOVES, _FULLEST_HAND = 3, 6, 2


def puzzle_game(position: str) -> Game:
    return Game("family", seed="puzzle", position=position)


def candidates(seed: str, fewest_moves: int) -> Iterator[str]:
    """The positions of one game between catchers that are of a size to be asked about."""
    game = Game("family", seed=seed)
    while game.winner is None:
        state = game.state
        sized = fewest_moves <= len(game.actions()) <= _MOST_MOVES
        if sized and len(state.hand) <= _FULLEST_HAND and all(side.stacks for side in state.sides):
            yield game.position
        game.play(choose_as(game, CATCHER))


def find_puzzle(date: str) -> Generator[None, None, str]:
    """The first position, in games seeded by the date, where Auntie misses a clear best move."""
    for number in range(1, _MOST_GAMES + 1):
        for position in candidates(f"puzzle:{date}:{number}", _FEWEST_MOVES):
            yield
            # A puzzle is a picture, which cannot show how a horse came, so it is judged as written.
            state = puzzle_game(position).state
            if (yield from _puzzling(state, 1)) and (yield from _puzzling(state, DEFAULT)):
                return position
    raise YutError("no-puzzle", N_("No puzzle could be found."))


def _puzzling(state: State, nodes: int) -> Generator[None, None, bool]:
    best = clearly_best((yield from appraise(state, nodes)), _LEAD)
    return best is not None and best != decide(state, TEMPERAMENTS["auntie"], WHIMS - 1)


class Attempt(NamedTuple):
    position: str
    # Wrong answers before the right one.
    misses: int = 0
    solved: bool = False
    # Whether the answer was looked at first. After that it cannot be solved.
    shown: bool = False


def note_answer(store: Store, date: str, position: str, right: bool, shown: bool) -> None:
    """Once a puzzle is solved or shown, playing it again changes nothing."""
    attempt = store.get(ATTEMPTS, date) or Attempt(position)
    if not (attempt.solved or attempt.shown):
        misses = attempt.misses + (not right and not shown)
        store.put(ATTEMPTS, date, Attempt(position, misses, right, shown))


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
    """Version 1 has the fields' names."""
    if isinstance(data, list):
        data = dict(zip(Attempt._fields, padded(data, Attempt("")), strict=True))
    position = expect(data["position"], str)
    if len(puzzle_game(position).actions()) < 2:
        raise ValueError(position)
    solved, shown = expect(data["solved"], bool), expect(data.get("shown", False), bool)
    return Attempt(position, expect(data["misses"], int), solved, shown)


def _write(attempt: Attempt) -> list[object]:
    return trimmed([*attempt])


def _progress(attempt: Attempt) -> tuple[bool, bool, int, str]:
    """Of two solutions the cleaner stands, and of two unsolved attempts the longer."""
    misses = -attempt.misses if attempt.solved else attempt.misses
    return attempt.solved, attempt.shown, misses, attempt.position


# Keyed by date. A permanent format.
ATTEMPTS = SaveKind("puzzle", _read, _write, lambda *both: max(both, key=_progress), version=2)

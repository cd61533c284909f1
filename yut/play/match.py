"""Many games between computer players. Not for the browser: it starts processes."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import sqrt
from multiprocessing import Pool
from typing import Any, NamedTuple, TypeVar

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.play.computer import choose, read_player
from yut.play.game import Game

_Z95 = 1.96
_BATCH = 10

_T = TypeVar("_T")


class Score(NamedTuple):
    """How the first player of a match did. `low` to `high` is the rate's 95% interval."""

    games: int
    wins: int
    rate: float
    low: float
    high: float


def play_out(game: Game, seats: Sequence[str]) -> Game:
    """Finish a game with the named computer player on each side."""
    while game.winner is None:
        game.play(choose(game, seats[game.turn]))
    return game


def over_seeds(
    play: Callable[[str], _T], seed: str, count: int, jobs: int | None = None
) -> Iterator[_T]:
    """`play` on the seeds `<seed>-1` onward, in order, on `jobs` cores or on all."""
    seeds = (f"{seed}-{n}" for n in range(1, count + 1))
    jobs = min(jobs or _cores(), count)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Ctrl-C is the parent's to answer.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, seeds, max(1, min(_BATCH, count // (4 * jobs))))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def match(
    first: str,
    second: str,
    games: int = 2000,
    rules: str = "family",
    seed: str = "match",
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda played: None,
) -> Score:
    """Each seed is played twice, with the seats swapped. `progress` is told the games so far."""
    players, options = (read_player(first), read_player(second)), dict(options or {})
    if games < 2 or games % 2:
        raise YutError(
            "bad-games",
            N_("Games are played in pairs, so their number must be even, not {games}."),
            games=quote(games),
        )
    if _new_game(rules, f"{seed}-{games}", options).rules.sides != 2:
        raise YutError("match-sides", N_("A match is between two sides."))
    pairs = []
    for wins in over_seeds(partial(_pair, players, rules, options), seed, games // 2, jobs):
        pairs.append(wins)
        progress(2 * len(pairs))
    return score(pairs)


def _new_game(rules: str, seed: str, options: Mapping[str, Any]) -> Game:
    return Game(rules, seed=seed, **options)


def _pair(players: tuple[str, str], rules: str, options: Mapping[str, object], seed: str) -> int:
    seatings = enumerate((players, players[::-1]))
    return sum(
        play_out(_new_game(rules, seed, options), seats).winner == side for side, seats in seatings
    )


def score(pairs: Sequence[int]) -> Score:
    """The score from the wins, 0 to 2, in each pair of games.

    The two games of a pair share their throws, so the pair is the sample. One pair of each kind is
    added before its spread is taken, so that a short or one-sided match claims no certainty.
    """
    padded = [*pairs, 0, 1, 2]
    mean = sum(padded) / len(padded)
    spread = sum((wins - mean) ** 2 for wins in padded) / (len(padded) - 1)
    margin = _Z95 * sqrt(spread / len(padded))
    rate = sum(pairs) / len(pairs) / 2
    low, high = max((mean - margin) / 2, 0.0), min((mean + margin) / 2, 1.0)
    return Score(2 * len(pairs), sum(pairs), rate, min(low, rate), max(high, rate))

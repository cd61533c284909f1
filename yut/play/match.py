"""Many games between computer players and bots. Not for the browser: it starts processes."""

import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from multiprocessing import Pool
from typing import Any, NamedTuple, TypeVar

from yut.core.errors import YutError, quote
from yut.core.i18n import N_
from yut.play.bots import Contestant, act, name_of, read_contestant
from yut.play.game import Game
from yut.race.options import make_rules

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


def play_out(game: Game, seats: Sequence[Contestant]) -> Game:
    """Finish a game with a computer player or a bot on each side."""
    while game.winner is None:
        act(game, seats[game.turn])
    return game


def over_seeds(
    play: Callable[[str], _T], seed: str, count: int, jobs: int | None = None
) -> Iterator[_T]:
    """`play` on the seeds `<seed>-1` onward, in order, on `jobs` cores or on all."""
    seeds = (f"{seed}-{n}" for n in range(1, count + 1))
    jobs = min(jobs or _cores(), _cores(), count)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    size = max(1, min(_BATCH, count // (4 * jobs)))
    # Ctrl-C is the parent's to answer.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        batches = iter(lambda: list(islice(seeds, size)), [])
        sent = (pool.map_async(play, batch, size) for batch in batches)
        awaited = deque(islice(sent, 4 * jobs))
        try:
            while awaited:
                yield from awaited.popleft().get()
                awaited.extend(islice(sent, 1))
        except Exception:
            # A pool that is ended while a worker is answering can hang for good.
            for batch in awaited:
                batch.wait()
            raise


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def match(
    first: Contestant,
    second: Contestant,
    games: int = 2000,
    rules: str = "family",
    seed: str = "match",
    options: Mapping[str, object] | None = None,
    jobs: int | None = 1,
    progress: Callable[[int], None] = lambda played: None,
) -> Score:
    """Each seed is played twice, with the seats swapped. `progress` is told the games so far.

    `jobs` is how many cores to use, or None for all.
    """
    players, options = (read_contestant(first), read_contestant(second)), dict(options or {})
    if not isinstance(games, int) or games < 2 or games % 2:
        raise YutError(
            "bad-games",
            N_("Games are played in pairs, so their number must be even, not {games}."),
            games=quote(games),
        )
    if make_rules(rules, options).sides != 2:
        raise YutError("match-sides", N_("A match is between two sides."))
    if jobs != 1:
        for player in players:
            _check_travels(player)
    pairs = []
    for wins in over_seeds(partial(_pair, players, rules, options), seed, games // 2, jobs):
        pairs.append(wins)
        progress(2 * len(pairs))
    return score(pairs)


def _check_travels(player: Contestant) -> None:
    try:
        pickle.dumps(player)
    except (pickle.PicklingError, AttributeError, TypeError):
        raise YutError(
            "bot-stays",
            N_("The bot {bot} cannot be sent to other cores. Put it in a module, or use jobs=1."),
            bot=name_of(player),
        ) from None


def _pair(
    players: tuple[Contestant, Contestant], rules: str, options: Mapping[str, Any], seed: str
) -> int:
    seatings = enumerate((players, players[::-1]))
    return sum(
        play_out(Game(rules, seed=seed, **options), seats).winner == side
        for side, seats in seatings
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

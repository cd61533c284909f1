"""Endless puzzles by theme, each a step harder or easier as the last ones went."""

from collections.abc import Generator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from yut.ai.relatives import TEMPERAMENTS, WHIMS, decide
from yut.ai.sage import appraise
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.features.study.model.puzzles import candidates, puzzle_game
from yut.play.store import SaveKind, expect
from yut.race.actions import Action
from yut.race.state import State
from yut.race.turn import legal
from yut.shared.coach.model.grades import CLEAR_LEAD, ranked
from yut.shared.coach.model.rating import RANKS
from yut.shared.coach.model.themes import Theme, theme_of

THEMES = (Theme.CATCH, Theme.STACK, Theme.CORNER, Theme.ORDER, Theme.HOME)
LEVELS = range(1, 6)
# After so many games a puzzle one level off will do, and after twice as many, two off.
_PATIENCE, _MOST_GAMES = 12, 300
_LEAST_LEAD, _PLAIN_LEAD = 0.015, 0.06


def level_of(state: State, chances: Mapping[Action, float]) -> int | None:
    """By who misses the answer, and by its lead. None if there is no one answer."""
    best, second, *_ = ranked(chances)
    lead = chances[best] - chances[second]
    if lead < _LEAST_LEAD:
        return None
    auntie, grandma = (
        decide(state, TEMPERAMENTS[who], WHIMS - 1) != best for who in ("auntie", "grandma")
    )
    if grandma:
        return 4 if lead >= CLEAR_LEAD else 5
    return 3 if auntie else 1 if lead >= _PLAIN_LEAD else 2


def _level_in(theme: Theme, state: State, chances: Mapping[Action, float]) -> int | None:
    return level_of(state, chances) if theme_of(state, *ranked(chances)[:2]) is theme else None


def find_drill(theme: Theme, level: int, number: int) -> Generator[None, None, str]:
    """The same theme, level and number always give the same position."""
    found: dict[int, str] = {}
    for games in range(1, _MOST_GAMES + 1):
        for position in candidates(f"drill:{theme}:{number}:{games}", fewest_moves=2):
            yield
            state = puzzle_game(position).state
            if all(theme_of(state, *pair) is not theme for pair in combinations(legal(state), 2)):
                continue
            # A glance first, since most positions are no puzzle.
            glance = _level_in(theme, state, (yield from appraise(state, 1)))
            if glance is None or glance in found:
                continue
            if its_level := _level_in(theme, state, (yield from appraise(state))):
                if its_level == level:
                    return position
                found.setdefault(its_level, position)
        nearest = min(found, key=lambda each: abs(each - level), default=None)
        if nearest and abs(nearest - level) * _PATIENCE <= games:
            return found[nearest]
    raise YutError("no-puzzle", N_("No puzzle could be found."))


class Try(NamedTuple):
    """The first answer to one puzzle. Looking at the answer is a wrong one."""

    # In seconds since 1970.
    when: int
    number: int
    level: int
    right: bool


Tries = tuple[Try, ...]


def next_level(tries: Tries, rank: int | None) -> int:
    """Up after two right in a row at one level, and down after a miss: about 70% are solved."""
    if not tries:
        beaten = sum(rank is not None and rank >= RANKS[who] for who in ("auntie", "grandma"))
        return 1 + (rank is not None) + beaten
    last = tries[-1]
    twice = len(tries) > 1 and tries[-2].right and tries[-2].level == last.level
    return min(max(last.level + (twice if last.right else -1), LEVELS[0]), LEVELS[-1])


def next_number(tries: Tries) -> int:
    return max((each.number for each in tries), default=0) + 1


def with_tries(mine: Tries | None, theirs: Tries) -> Tries:
    return tuple(sorted({*(mine or ()), *theirs}))


def _read(data: Any) -> Tries:
    tries = [
        Try(expect(when, int), expect(number, int), expect(level, int), expect(right, bool))
        for when, number, level, right in expect(data, list)
    ]
    if not all(each.level in LEVELS and 0 < each.number < 10**9 for each in tries):
        raise ValueError(data)
    return with_tries((), tuple(tries))


# Keyed by theme. A permanent format.
DRILLS: SaveKind[Tries] = SaveKind(
    "drill",
    _read,
    lambda tries: [list(each) for each in tries],
    with_tries,
    fits=lambda key, _tries: key in THEMES,
)

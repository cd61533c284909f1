"""Where a lone horse can go from each spot, asked of the engine once and remembered."""

from functools import cached_property, lru_cache

from yut.core.sticks import Result, odds
from yut.race.board import HOME, WAIT, Path
from yut.race.horses import carry
from yut.race.moves import moves
from yut.race.rules import Rules
from yut.race.state import Held, Side, Stack, State

# The ways to bear on a station are back-do (0), the five results (1 to 5), and these: a do, gae
# or geol that follows another, a yut or a mo.
TWO_SHORT, AFTER_YUT, AFTER_MO, WAYS = range(6, 10)

_SHORT = (Result.DO, Result.GAE, Result.GEOL)
_FOLLOWING = {**dict.fromkeys(_SHORT, TWO_SHORT), Result.YUT: AFTER_YUT, Result.MO: AFTER_MO}
_EXTRA_STEP = (Held("head-start", None), Held("piggyback-dash", None))
# The steps of the way from 15 to 5, which only the round board has.
_WESTWARD = ((15, 24), (24, 23), (23, 22), (22, 21), (21, 20))
_NAK = 1 / 20


class Spot:
    """A place, and as much of the way there as the rules care about."""

    def __init__(self, atlas: "Atlas", at: int, trail: Path) -> None:
        self._atlas, self.at, self.trail = atlas, at, trail
        step = (*trail[-1:], at)
        self.westward = _WESTWARD.index(step) if step in _WESTWARD else None

    @cached_property
    def lands(self) -> dict[int, list["Spot"]]:
        """Where each result can take a horse from here."""
        return self._lands(())

    @cached_property
    def bearing(self) -> int:
        """For each station, `WAYS` bits: how a horse here could land on it."""
        return _bearing(self.lands)

    @cached_property
    def longer_bearing(self) -> int:
        """The same for a horse whose first move has an extra step."""
        return _bearing(self._lands(_EXTRA_STEP))

    def _lands(self, augments: tuple[Held, ...]) -> dict[int, list["Spot"]]:
        atlas = self._atlas
        stacks = (Stack(self.at, 1, self.trail, dash=True),) if self.at < WAIT else ()
        alone = Side(stacks, int(self.at == WAIT), augments=augments)
        lands: dict[int, list[Spot]] = {result: [] for result in Result}
        for move in moves(State(atlas.rules, (alone,), hand=atlas.results)):
            trail = carry(alone, move).stacks[0].trail if move.to < WAIT else ()
            lands[move.result].append(atlas.spot(move.to, trail))
        return lands


def _bearing(lands: dict[int, list[Spot]]) -> int:
    near, far = [0] * (HOME + 1), [0] * (HOME + 1)
    for first in Result:
        for stop in lands[first]:
            near[stop.at] |= 1 << max(first, 0)
            for second in _SHORT if first in _FOLLOWING else ():
                for end in stop.lands[second]:
                    far[end.at] |= 1 << _FOLLOWING[first]
    return sum((near[at] or far[at]) << WAYS * at for at in range(WAIT))


class Atlas:
    """The spots and the throws of one rule set."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        chances = odds(rules.back_do, rules.flat_limit)
        self.results = tuple(chances)
        kept = 1 - _NAK * rules.nak
        # Each way that a throw can fall, with its chance. None is 낙.
        self.falls: list[tuple[float, Result | None]] = [
            (kept * float(chance), result) for result, chance in chances.items()
        ]
        if rules.nak:
            self.falls.append((_NAK, None))
        self._spots: dict[tuple[int, Path], Spot] = {}
        self.waiting, self.home = self.spot(WAIT, ()), self.spot(HOME, ())

    def spot(self, at: int, trail: Path) -> Spot:
        key = at, trail if self.rules.back_do else trail[-1:]
        if key not in self._spots:
            self._spots[key] = Spot(self, *key)
        return self._spots[key]


@lru_cache(maxsize=8)
def atlas_of(rules: Rules) -> Atlas:
    return Atlas(rules)

"""What the network sees of a state whose mover is about to throw with an empty hand.

Each fact is a row of the first layer. tools/train/inputs.h is the same thing in C++. The mover
has role 0, the next to play role 1, and so on.
"""

from collections.abc import Iterator, Sequence

from yut.ai.sage.network import Chances, Network
from yut.ai.sage.spots import TWO_SHORT, WAYS, Atlas, Spot
from yut.race.board import HOME, WAIT
from yut.race.rules import Rules
from yut.race.state import Side

MOST_HORSES = 5
# What a side can hold besides horses. An augment that is not here goes unseen.
MARKS = (
    *("head-start", "twin-entry", "do-echo", "no-backing", "walk-together", "mo-bonus"),
    *("soft-mat", "payback-throw", "piggyback-dash", "second-look", "corner-cheer", "double-hunt"),
    *("low-threshold", "one-gust", "finish-cheer", "iron-stack", "comeback-wind", "yut-leap"),
    *("second-look again", "finish-cheer again", "cushion", "cushion again"),
    *("caught once", "truce spent", "truce coming", "truce", "extra throw", "draft due"),
    *(f"turn {turn}" for turn in range(1, 13)),
)

_MARK_NUMBERS = {mark: number for number, mark in enumerate(MARKS)}
_RULE_ROWS = 12
_ALL_WAYS, _ONE_RESULT = (1 << WAYS) - 1, (1 << TWO_SHORT) - 1

Stacks = tuple[tuple[Spot, int], ...]
"""Each spot that a side has horses on, with their number, in order of place. Never home."""


def stacks_of(side: Side, atlas: Atlas) -> Stacks:
    stacks = [(atlas.spot(stack.at, stack.trail), stack.horses) for stack in side.stacks]
    return (*stacks, (atlas.waiting, side.waiting)) if side.waiting else tuple(stacks)


class Layout:
    """Where each kind of fact begins, within the rows of one role."""

    def __init__(self, roles: int) -> None:
        # A network for more than two sides has too many rows to give each way its own.
        self.group = tuple(range(WAYS)) if roles == 2 else (0, 1, 1, 1, 0, 0, 2, 2, 2)
        groups = max(self.group) + 1
        self.westward = (HOME + 1) * MOST_HORSES
        self.marks = self.westward + 5
        self.ways = self.marks + len(MARKS)
        self.where = self.ways + roles * WAYS
        self.stake = self.where + groups * WAIT
        per_role = self.stake + groups * MOST_HORSES
        self.rows = _RULE_ROWS + roles * per_role
        self.bases = range(_RULE_ROWS, self.rows, per_role)


def _rule_flags(rules: Rules) -> tuple[bool, ...]:
    return (
        True,
        rules.sides == 3,
        rules.sides == 4,
        rules.back_do,
        rules.back_do and rules.back_from_1 == "waiting",
        rules.back_do and rules.back_from_1 == "home",
        rules.finish == "touch",
        rules.finish == "exact",
        rules.shortcuts == "optional",
        not (rules.catch_throws and rules.yut_catch_throws),
        rules.sticks == "wooden",
        rules.nak,
    )


class Team:
    """One side as the network sees it. A search meets the same team many times."""

    __slots__ = ("bearing", "exposed", "marks", "rows", "stacks")

    def __init__(
        self, stacks: Stacks, marks: Sequence[str] = (), dashing: Sequence[int] = ()
    ) -> None:
        self.stacks, self.marks = stacks, marks
        # The sum of its own rows in each role that it has been seen in.
        self.rows: dict[int, int] = {}
        self.bearing = 0
        # The stacks that can be caught: where to find each in a bearing, and its `_stake`.
        self.exposed: list[tuple[int, int]] = []
        for spot, horses in stacks:
            at = spot.at
            longer = safe = False
            if marks:
                together = horses > 1 and "walk-together" in marks
                longer = "head-start" in marks if at == WAIT else together or at in dashing
                safe = "truce" in marks or (horses >= 3 and "iron-stack" in marks)
            self.bearing |= spot.longer_bearing if longer else spot.bearing
            if at < WAIT and not safe:
                self.exposed.append((at * WAYS, _stake(at, horses)))


# A bearing on a stack is one number, to key the sum of its rows: `WAYS` bits of ways, then the
# stack, then the two roles.
def _stake(at: int, horses: int) -> int:
    return (at * 8 + horses) << WAYS


def _pairing(role: int, other: int) -> int:
    return (role * 4 + other) << WAYS + 8


class Eye:
    """Shows the teams of one rule set to a network."""

    def __init__(self, atlas: Atlas, network: Network) -> None:
        self._network, self._layout = network, Layout(network.roles)
        flags, roles = _rule_flags(atlas.rules), range(atlas.rules.sides)
        self._rules = sum(network.first[row] for row, flag in enumerate(flags) if flag)
        self._extra_throw = network.first[self._mark_row(0, "extra throw")]
        self._rivals = [
            [(other, _pairing(role, other)) for other in roles if other != role] for role in roles
        ]

    def guess(self, teams: Sequence[Team], turn: int, owed: int) -> Chances:
        """Each side's chance to win, for teams given by role."""
        by_role = self._network.chances(self.look(teams, owed), len(teams))
        return by_role[-turn:] + by_role[:-turn] if turn else by_role

    def look(self, teams: Sequence[Team], owed: int) -> int:
        """The sum of the rows of every fact."""
        total, sums = self._rules, self._network.sums
        for role, team in enumerate(teams):
            total += team.rows.get(role) or self._own(team, role)
            for other, pairing in self._rivals[role]:
                bearing = teams[other].bearing
                for shift, stake in team.exposed:
                    if ways := bearing >> shift & _ALL_WAYS:
                        key = pairing | stake | ways
                        total += sums.get(key) or self._sum(key)
        return total + self._extra_throw if owed > 1 else total

    def _mark_row(self, role: int, mark: str) -> int:
        return self._layout.bases[role] + self._layout.marks + _MARK_NUMBERS[mark]

    def _own(self, team: Team, role: int) -> int:
        first, sums, layout = self._network.first, self._network.sums, self._layout
        base, total, home = layout.bases[role], 0, MOST_HORSES
        for spot, horses in team.stacks:
            home -= horses
            total += first[base + spot.at * MOST_HORSES + horses - 1]
            if spot.westward is not None:
                total += first[base + layout.westward + spot.westward]
            if ways := team.bearing >> spot.at * WAYS & _ONE_RESULT:
                key = _pairing(role, role) | ways
                total += sums.get(key) or self._sum(key)
        if home:
            total += first[base + HOME * MOST_HORSES + home - 1]
        for mark in team.marks:
            if mark in _MARK_NUMBERS:
                total += first[self._mark_row(role, mark)]
        team.rows[role] = total
        return total

    def _sum(self, key: int) -> int:
        network = self._network
        total = network.sums[key] = sum(network.first[row] for row in self._bearing_rows(key))
        return total

    def _bearing_rows(self, key: int) -> Iterator[int]:
        role, other = divmod(key >> WAYS + 8, 4)
        at, horses = divmod(key >> WAYS & 255, 8)
        layout, base = self._layout, self._layout.bases[role]
        for way, group in enumerate(layout.group):
            if key >> way & 1:
                yield base + layout.ways + other * WAYS + way
                if other != role:
                    yield base + layout.where + group * WAIT + at
                    yield base + layout.stake + group * MOST_HORSES + horses - 1

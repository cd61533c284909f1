"""What the network sees of a state whose mover is about to throw with an empty hand.

Each fact is a row of a feature in `features`. tools/train/inputs.h is the same thing in C++.
The mover has role 0, the next to play role 1, and so on.
"""

from collections.abc import Iterator, Sequence

from yut.ai.sage.features import FLAGS, HOLDINGS, LOADS, MOST_HORSES, TWO_SHORT, WAYS, Layout
from yut.ai.sage.network import Chances, Network
from yut.ai.sage.spots import MoveTable, Spot
from yut.race.board import WAIT
from yut.race.state import Side

_ALL_WAYS, _ONE_RESULT = (1 << WAYS) - 1, (1 << TWO_SHORT) - 1

Stacks = tuple[tuple[Spot, int], ...]
"""Each spot that a side has horses on, with their number, in order of place. Never home."""


def stacks_of(side: Side, move_table: MoveTable) -> Stacks:
    stacks = [(move_table.spot(stack.at, stack.trail), stack.horses) for stack in side.stacks]
    if side.waiting:
        stacks.append((move_table.waiting, side.waiting))
    # Only rules that the engine moves can have more, so this miscounts no move.
    return tuple([(spot, min(horses, MOST_HORSES)) for spot, horses in stacks])


class SideInputs:
    """One side as the network sees it. A search meets the same team many times."""

    __slots__ = ("exposed", "holdings", "reach_bits", "rows", "stacks")

    def __init__(
        self, stacks: Stacks, holdings: Sequence[str] = (), dashing: Sequence[int] = ()
    ) -> None:
        self.stacks, self.holdings = stacks, holdings
        # The sum of its own rows in each role that it has been seen in.
        self.rows: dict[int, int] = {}
        self.reach_bits = 0
        # The stacks that can be caught: where to find each in `reach_bits`, and its `_stake`.
        self.exposed: list[tuple[int, int]] = []
        for spot, horses in stacks:
            at = spot.at
            longer = safe = False
            if holdings:
                together = horses > 1 and "walk-together" in holdings
                longer = "head-start" in holdings if at == WAIT else together or at in dashing
                safe = "truce" in holdings or (horses >= 3 and "iron-stack" in holdings)
            self.reach_bits |= spot.longer_reach_bits if longer else spot.reach_bits
            if at < WAIT and not safe:
                self.exposed.append((at * WAYS, _stake(spot.seen_at, horses)))


# How a side can reach a stack is one number, to key the sum of its rows: `WAYS` bits of ways, then
# the stack, then the two roles.
def _stake(at: int, horses: int) -> int:
    return (at * 8 + horses) << WAYS


def _pairing(role: int, other: int) -> int:
    return (role * 4 + other) << WAYS + 9


def rule_rows(move_table: MoveTable, layout: Layout) -> list[int]:
    """The rows of the facts that hold for a whole game."""
    rows = [layout.game[name][0] for name, holds in FLAGS.items() if holds(move_table.rules)]
    return rows + [
        layout.game[square][move_table.seen_at[at]] for at, square in move_table.squares.items()
    ]


class Encoder:
    """Shows the teams of one rule set to a network."""

    def __init__(self, move_table: MoveTable, network: Network) -> None:
        rules, layout = move_table.rules, Layout(network.roles, len(move_table.seen_on.stations))
        self._network, self._layout = network, layout
        self._rules = sum(network.first[row] for row in rule_rows(move_table, layout))
        self._extra_throw = network.first[layout.bases[0] + layout.role["extra throw"][0]]
        roles = range(rules.sides)
        self._rivals = [
            [(other, _pairing(role, other)) for other in roles if other != role] for role in roles
        ]

    def guess(self, teams: Sequence[SideInputs], turn: int, owed: int) -> Chances:
        """Each side's chance to win, for teams given by role."""
        by_role = self._network.chances(self.look(teams, owed), len(teams))
        return by_role[-turn:] + by_role[:-turn] if turn else by_role

    def look(self, teams: Sequence[SideInputs], owed: int) -> int:
        """The sum of the rows of every fact."""
        total, sums = self._rules, self._network.sums
        for role, team in enumerate(teams):
            total += team.rows.get(role) or self._own(team, role)
            for other, pairing in self._rivals[role]:
                reach_bits = teams[other].reach_bits
                for shift, stake in team.exposed:
                    if ways := reach_bits >> shift & _ALL_WAYS:
                        key = pairing | stake | ways
                        total += sums.get(key) or self._sum(key)
        return total + self._extra_throw if owed > 1 else total

    def _own(self, team: SideInputs, role: int) -> int:
        first, sums, rows = self._network.first, self._network.sums, self._layout.role
        base, total, home = self._layout.bases[role], 0, MOST_HORSES
        stacks = base + rows["stacks"].start
        for spot, horses in team.stacks:
            home -= horses
            total += first[stacks + spot.seen_at * MOST_HORSES + horses - 1]
            if spot.westward is not None:
                total += first[base + rows["westward"][spot.westward]]
            for square, approach in spot.approaches:
                load = 0 if spot.at == WAIT else min(horses, 2)
                total += first[base + rows[square][approach * LOADS + load]]
            if ways := team.reach_bits >> spot.at * WAYS & _ONE_RESULT:
                key = _pairing(role, role) | ways
                total += sums.get(key) or self._sum(key)
        if home > 0:
            total += first[stacks + (self._layout.stations + 1) * MOST_HORSES + home - 1]
        for holding in team.holdings:
            if holding in HOLDINGS:
                total += first[base + rows[holding][0]]
        team.rows[role] = total
        return total

    def _sum(self, key: int) -> int:
        network = self._network
        total = network.sums[key] = sum(network.first[row] for row in self._reach_rows(key))
        return total

    def _reach_rows(self, key: int) -> Iterator[int]:
        role, other = divmod(key >> WAYS + 9, 4)
        at, horses = divmod(key >> WAYS & 511, 8)
        rows, base = self._layout.role, self._layout.bases[role]
        for way, group in enumerate(self._layout.group):
            if key >> way & 1:
                yield base + rows["ways"][other * WAYS + way]
                if other != role:
                    yield base + rows["where"][group * self._layout.stations + at]
                    yield base + rows["stake"][group * MOST_HORSES + horses - 1]

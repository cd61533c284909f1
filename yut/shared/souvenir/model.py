"""Awards, counted from what happened in the games."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from yut.core.sticks import Result
from yut.play.game import Game
from yut.play.seats import Seat
from yut.race.board import HOME
from yut.race.events import Caught, Moved, Thrown, TurnBegan
from yut.shared.board.model.story import member_in

Feat = Literal[
    "catches", "back-dos", "chain", "comeback", "luck", "big-throws", "stack", "caught",
    "home", "steps", "games",
]  # fmt: skip


# What can be won, and the least that wins it. Luck is in hundredths of a point.
_CONTESTS: dict[Feat, int] = {"catches": 1, "back-dos": 1, "chain": 3, "comeback": 5, "luck": 100}
# For a team that has won none of those: a lesser contest, or else something that it did.
_LESSER: dict[Feat, int] = {"big-throws": 1, "stack": 2, "caught": 2}
_DEEDS: dict[Feat, int] = {
    "catches": 1, "home": 1, "big-throws": 1, "stack": 2, "steps": 1, "games": 0,
}  # fmt: skip
# These are a single best, and the others add up.
_BESTS = ("chain", "comeback", "stack")
# These go to the person who threw, unless too many people are level.
_PERSONAL = ("back-dos", "chain")
_MOST_LEVEL = 2


class Award(NamedTuple):
    feat: Feat
    team: int
    n: int
    # Whether nobody did more; who earned it, if one person did; whether others did as much.
    most: bool = True
    member: str = ""
    shared: bool = False


@dataclass
class Feats:
    """What each team has done, and each of its members."""

    of_teams: Counter[tuple[Feat, int]] = field(default_factory=Counter)
    of_members: Counter[tuple[Feat, int, str]] = field(default_factory=Counter)

    def note(self, feat: Feat, count: int, team: int, member: str = "") -> None:
        join: Callable[[Iterable[int]], int] = max if feat in _BESTS else sum
        self.of_teams[feat, team] = join((self.of_teams[feat, team], count))
        self.of_members[feat, team, member] = join((self.of_members[feat, team, member], count))

    def watch(self, game: Game, teams: Sequence[int], seats: tuple[Seat, ...]) -> None:
        """Count a finished game. `teams` has the team on each side."""
        chain = 0
        for played in game.history:
            team, member = teams[played.before.turn], member_in(game, seats, played.before)
            if game.winner is not None:
                self.note("comeback", -played.before.lead(game.winner), teams[game.winner])
            for event in played.events:
                if isinstance(event, TurnBegan):
                    chain = 0
                elif isinstance(event, Thrown):
                    chain, fell = chain + 1, event.fall.result
                    self.note("chain", chain, team, member)
                    self.note("back-dos", fell is Result.BACK, team, member)
                    self.note("big-throws", fell in (Result.YUT, Result.MO), team)
                elif isinstance(event, Caught):
                    self.note("catches", event.horses, team)
                    self.note("caught", event.horses, teams[event.victim])
                elif isinstance(event, Moved) and event.move.result.steps > 0:
                    self.note("steps", len(event.move.path), team)
                    self.note("home", event.move.horses * (event.move.to == HOME), team)
            for stack in played.before.mover.stacks:
                self.note("stack", stack.horses, team)

    def _winners(self, feat: Feat, least: int, teams: int) -> list[Award]:
        if feat in _PERSONAL:
            each = {key[1:]: count for key, count in self.of_members.items() if key[0] == feat}
            if 0 < len(found := _best(feat, least, each)) <= _MOST_LEVEL:
                return found
        return _best(feat, least, {(team, ""): self.of_teams[feat, team] for team in range(teams)})

    def awards(self, teams: int) -> list[Award]:
        """Every contest's winners, and something true of each team that won none."""
        given = [won for contest in _CONTESTS.items() for won in self._winners(*contest, teams)]
        spare = [won for contest in _LESSER.items() for won in self._winners(*contest, teams)]
        for team in range(teams):
            done = ((feat, self.of_teams[feat, team], least) for feat, least in _DEEDS.items())
            spare += (Award(feat, team, n, most=False) for feat, n, least in done if n >= least)
            if all(award.team != team for award in given):
                given.append(next(award for award in spare if award.team == team))
        return given


def _best(feat: Feat, least: int, counts: Mapping[tuple[int, str], int]) -> list[Award]:
    most = max([least, *counts.values()])
    level = [who for who, count in counts.items() if count == most]
    return [Award(feat, team, most, True, member, len(level) > 1) for team, member in level]


def game_awards(game: Game, seats: tuple[Seat, ...], luck: Sequence[int]) -> list[Award]:
    """For one game by itself, in which each side is a team."""
    feats = Feats()
    feats.watch(game, range(game.rules.sides), seats)
    for side, points in enumerate(luck):
        feats.note("luck", points, side)
    for side in range(game.rules.sides):
        feats.note("games", 1, side)
    return feats.awards(game.rules.sides)

"""The games played on this device, and what they add up to."""

from collections.abc import Generator, Iterable, Sequence
from typing import NamedTuple

from yut.core.errors import BadRecord
from yut.core.i18n import N_
from yut.core.slices import finish
from yut.play.archive import OUTCOMES, Outcome, taking_in_record, taking_in_records
from yut.play.game import Game
from yut.play.seats import Seat
from yut.play.store import Store
from yut.shared.coach.model.rating import Accuracy, total
from yut.shared.coach.model.reports import REPORTS, Report, own_side, report_for

_SHORTEST_PERIOD = 3
# Games that are read between pauses.
_SLICE = 10


class PastGame(NamedTuple):
    key: str
    outcome: Outcome
    # The side of the people at this device, if they were all on one.
    side: int | None
    report: Report | None

    @property
    def kept(self) -> bool:
        """Whether its moves are here. Earlier versions dropped those of old games."""
        return self.outcome.moves is not None

    @property
    def whole(self) -> bool:
        """Whether it was played from the start, and not from a position."""
        return not self.outcome.from_position

    @property
    def counts(self) -> bool:
        """Whether it belongs in the player's totals."""
        return self.side is not None and self.whole

    @property
    def rated(self) -> bool:
        """Whether it was the play of one person, with no help, and has been scored."""
        people = [seat for seat in self.outcome.seats if seat.person]
        alone = len(people) == 1 and not people[0].members and not self.outcome.helped
        return self.counts and alone and bool(self.report and self.report.decisions)

    @property
    def score(self) -> Accuracy:
        if not self.report:
            return Accuracy()
        given_up, decisions = self.report.given_up / 100, self.report.decisions or 0
        return Accuracy.in_game(given_up, decisions, self.outcome.rules, self.outcome.sides)

    @property
    def won(self) -> bool:
        return self.outcome.winner == self.side


def past_games(store: Store) -> list[PastGame]:
    """The oldest first."""
    return finish(reading_past(store))


def reading_past(store: Store) -> Generator[None, None, list[PastGame]]:
    """As `past_games`, pausing often so that a page stays alive."""
    yield from taking_in_records(store)
    # Storage is slow to ask, so it is not asked for what it does not have.
    reported, games = set(store.keys(REPORTS)), []
    for count, key in enumerate(store.keys(OUTCOMES), 1):
        if outcome := store.get(OUTCOMES, key):
            report = report_for(outcome, store.get(REPORTS, key)) if key in reported else None
            games.append(PastGame(key, outcome, own_side(outcome.seats, outcome.sides), report))
        if count % _SLICE == 0:
            yield
    return games


def ungraded(games: Iterable[PastGame]) -> list[PastGame]:
    """With those graded before there was a rating."""
    own = (past for past in games if past.kept and past.side is not None)
    return [past for past in own if past.report is None or past.report.decisions is None]


def load_game(store: Store, key: str) -> tuple[Game, tuple[Seat, ...]]:
    return finish(loading_game(store, key))


def loading_game(store: Store, key: str) -> Generator[None, None, tuple[Game, tuple[Seat, ...]]]:
    yield from taking_in_record(store, key)
    outcome = store.get(OUTCOMES, key)
    if outcome is None:
        raise BadRecord(
            "no-game",
            N_("That game is not on this device. To send a game, use Share in its review."),
        )
    if outcome.moves is None:
        raise BadRecord("old-game", N_("An earlier version kept that game's result, but no moves."))
    game = yield from outcome.moves.replaying()
    fitting = len(outcome.seats) == game.rules.players
    return game, outcome.seats if fitting else (Seat(),) * game.rules.players


class Summary(NamedTuple):
    """Luck is the sum over the graded games, and the score is that of the rated ones."""

    played: int
    won: int
    graded: int
    score: Accuracy
    luck: float


def summary(games: Iterable[PastGame]) -> Summary:
    own = [past for past in games if past.counts]
    reports = [past.report for past in own if past.report]
    return Summary(
        len(own),
        sum(past.won for past in own),
        len(reports),
        total(past.score for past in own if past.rated),
        sum(report.luck for report in reports) / 10_000,
    )


def periods(games: Sequence[PastGame], most: int) -> list[Sequence[PastGame]]:
    """The games that count, in at most so many runs of nearly equal length."""
    own = [past for past in games if past.counts]
    count = min(most, len(own) // _SHORTEST_PERIOD)
    return [own[n * len(own) // count : (n + 1) * len(own) // count] for n in range(count)]


def by_rival(games: Iterable[PastGame]) -> dict[str, Summary]:
    """For each computer player, the games with it on another side."""
    met: dict[str, list[PastGame]] = {}
    for past in games:
        seats, sides = past.outcome.seats, past.outcome.sides
        if past.counts:
            for who in {seat.who for n, seat in enumerate(seats) if n % sides != past.side}:
                met.setdefault(who, []).append(past)
    return {who: summary(each) for who, each in met.items()}

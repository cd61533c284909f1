"""The storage that ten years of daily play fill."""

import datetime as dt
from collections import Counter

from tools.bench.results import Table, report
from yut.core.slices import finish
from yut.daily.best import best
from yut.features.daily.model import codes
from yut.features.daily.model.score import DAILY, DailyScore
from yut.features.study.model import puzzles
from yut.features.today.model.score import TODAY, TodayScore
from yut.play.archive import OUTCOMES, archive
from yut.play.computer import choose
from yut.play.daily import Daily
from yut.play.game import Game
from yut.play.store import Store
from yut.play.today import game as today
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.coach.model.analysis import Review, review
from yut.shared.coach.model.reports import file_report
from yut.shared.table.model.saved_game import SavedGame

DAYS = 3653
# So many different days and games are played, and then used in turn.
SAMPLES = 12
_FIRST = dt.date(2026, 1, 1)


class Memory:
    """Storage with no limit."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, value: str) -> None:
        self.texts[key] = value

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.texts)


def _graded(game: Game) -> tuple[Game, Review]:
    """Cousin makes more mistakes than most people, and each takes room."""
    while game.winner is None:
        game.play(choose(game, "grandma" if game.turn else "cousin"))
    return game, finish(review(game))


def _daily(date: str) -> Finish[DailyScore]:
    run = Daily(date)
    for action in best(date).richest.actions:
        run.play(action)
    return Finish(
        date, Origin.ON_TIME, True, DailyScore.of(run), codes.encode(run), "", 2**31, "0" * 6
    )


def ten_years_of_everything() -> dict[str, str]:
    """Storage after Daily, Today's table and the puzzle each day, and a game a week. All graded."""
    dates = [_FIRST + dt.timedelta(n) for n in range(DAYS)]
    some = [date.isoformat() for date in dates[:SAMPLES]]
    dailies = [_daily(date) for date in some]
    positions = [finish(puzzles.find_puzzle(date)) for date in some]
    todays = [_graded(today.new_game(date)) for date in some]
    weeklies = [_graded(Game(seed=f"{n:016x}")) for n in range(SAMPLES)]
    store = Store(storage := Memory())
    lines: dict[tuple[str, int], list[str]] = {}
    for n, day in enumerate(dates):
        date, pick, second = day.isoformat(), n % SAMPLES, 1_767_225_600 + n * 86_400
        played = [("today", *todays[pick])] + [("", *weeklies[n // 7 % SAMPLES])] * (n % 7 == 0)
        for nth, (mode, game, seen) in enumerate(played):
            saved_game = SavedGame(f"{second + nth:011d}-abcd", today.SEATS, "")
            archive(store, saved_game, game, day, mode)
            file_report(store, saved_game.id, game, today.SEATS, seen)
        code = today.encode(todays[pick][0])
        result = Finish(
            date, Origin.ON_TIME, True, TodayScore(123, 20, 1), code, "", second, "0" * 6
        )
        lines.setdefault((TODAY.name, day.year), []).append(result.line())
        lines.setdefault((DAILY.name, day.year), []).append(
            date + dailies[pick].line()[len(date) :]
        )
        puzzles.note_answer(store, date, positions[pick], right=True, shown=False)
    for (name, year), results in lines.items():
        store.put(TODAY.results if name == TODAY.name else DAILY.results, str(year), tuple(results))
    return storage.texts


def sizes(stored: dict[str, str]) -> Counter[str]:
    """Characters by kind of save, keys included."""
    found = Counter[str]()
    for key, text in stored.items():
        found[key.split(":")[1]] += len(key) + len(text)
    return found


def main() -> None:
    stored = ten_years_of_everything()
    found, outcomes = sizes(stored), Store(storage := Memory())
    storage.texts = stored
    games = outcomes.items(OUTCOMES).values()
    # The games repeat, so each different one is replayed once.
    moves = {game.moves.check: game.moves for game in games if game.moves}
    lengths = {check: len(finish(each.replaying()).record()) for check, each in moves.items()}
    whole = sum(lengths[game.moves.check] for game in games if game.moves)
    rows = [[f"`{save_kind}`", f"{size:,}", ""] for save_kind, size in found.most_common()]
    rows += [
        ["In all", f"{found.total():,}", "under 2,000,000"],
        ["For comparison, the same games' records as text", f"{whole:,}", ""],
    ]
    method = (
        f"Daily, Today's table and the puzzle on each of {DAYS:,} days, and a family game a week."
        f" All {len(games):,} board games are graded, with Cousin as the player, and keep every"
        f" move and past mistake. {SAMPLES} different days and games are used in turn."
        " The sizes include the keys."
    )
    columns = ["Kind of save", "Characters", "Target"]
    report("save_sizes", Table("Ten years of saves", method, columns, rows))

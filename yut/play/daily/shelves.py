"""What Daily stores. Permanent formats (docs/daily.md)."""

from typing import Any, NamedTuple

from yut.play.daily.codes import replay
from yut.play.daily.dates import read_date
from yut.play.daily.results import Lines, merge_entries, merge_results
from yut.play.store import Shelf, expect


class SavedRun(NamedTuple):
    date: str
    code: str


class Player(NamedTuple):
    name: str = ""
    odds: bool = False


def _read_run(data: Any) -> SavedRun:
    saved = SavedRun(read_date(expect(data["date"], str)), expect(data["code"], str))
    replay(*saved)
    return saved


def _read_lines(data: Any) -> Lines:
    expect("".join(expect(data, list)), str)
    return tuple(data)


def _read_player(data: Any) -> Player:
    return Player(expect(data["name"], str), expect(data["odds"], bool))


# One key for each date with a run under way.
RUNS = Shelf("daily-run", _read_run, SavedRun._asdict)
# One key for each year.
RESULTS = Shelf("daily-results", _read_lines, list, merge_results)
RANKING = Shelf("daily-ranking", _read_lines, list, merge_entries)
PLAYER = Shelf("daily-player", _read_player, Player._asdict)

SHELVES: tuple[Shelf[Any], ...] = (RUNS, RESULTS, RANKING, PLAYER)

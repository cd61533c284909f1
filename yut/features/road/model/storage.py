"""Saved runs. Home reads them, so nothing here imports the road's content."""

from datetime import date
from typing import Any, NamedTuple

from yut.play.store import SaveKind, Store, expect

WON, LOST = "w", "l"
# How a run may end, from worst to best. It is empty while the run is under way.
ENDINGS = ("", "given-up", "lost", "won")
MOST_GAMES = 30


class SavedRun(NamedTuple):
    id: str
    seed: str
    year: int
    kit: str
    edition: int
    # With spaces between them. An older finished run keeps only what they came to.
    choices: str = ""
    played: int = 0
    visit: int = 1
    results: str = ""
    ending: str = ""
    charms: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    # When it was last played, in seconds since 1970.
    touched: int = 0
    # The results of whoever sent its link, as the link told them.
    rival: str = ""


def are_results(text: str) -> bool:
    return len(text) <= MOST_GAMES and set(text) <= {WON, LOST}


def _read(data: Any) -> SavedRun:
    fields: dict[str, Any] = {
        name: tuple(expect(each, str) for each in expect(data[name], list))
        if name in ("charms", "found")
        else expect(data[name], type(like))
        for name, like in SavedRun("", "", 0, "", 0)._asdict().items()
    }
    saved = SavedRun(**fields)
    if saved.ending not in ENDINGS or not all(map(are_results, (saved.results, saved.rival))):
        raise ValueError(saved.id)
    return saved


def _further(*both: SavedRun) -> SavedRun:
    """One run played on two devices: the better ending, or else the further, and all found."""
    best = max(
        both, key=lambda run: (ENDINGS.index(run.ending), run.played, run._replace(found=()))
    )
    return best._replace(found=tuple(sorted({name for run in both for name in run.found})))


# A new edition needs a new version here, so that an older program leaves its runs alone.
RUNS: SaveKind[SavedRun] = SaveKind(
    "road",
    _read,
    SavedRun._asdict,
    _further,
    fits=lambda key, saved: key == saved.id,
    holds=lambda key, saved: [("game", key)] if saved.played else [],
)


def latest_first(store: Store) -> list[SavedRun]:
    return sorted(store.items(RUNS).values(), key=lambda run: (run.touched, run.id), reverse=True)


def under_way(store: Store) -> list[SavedRun]:
    return [run for run in latest_first(store) if not run.ending]


def tidy_up(store: Store) -> None:
    """Drop the runs that were never begun, and the choices of those that are over."""
    for run in latest_first(store):
        if not run.played:
            store.remove(RUNS, run.id)
        elif run.ending and run.choices:
            store.put(RUNS, run.id, run._replace(choices=""))


class Progress(NamedTuple):
    """What all the saved runs come to."""

    finished: int
    wins: int
    # The hardest year won, or 0.
    year: int
    found: frozenset[str]
    # The charms that were held as a run was won.
    crowned: frozenset[str]


def progress(store: Store) -> Progress:
    runs = store.items(RUNS).values()
    won = [run for run in runs if run.ending == "won"]
    return Progress(
        len(won) + sum(run.ending == "lost" for run in runs),
        len(won),
        max((run.year for run in won), default=0),
        frozenset(name for run in runs for name in run.found),
        frozenset(name for run in won for name in run.charms),
    )


def weekly_seed(day: date) -> str:
    year, week, _day = day.isocalendar()
    return f"week-{year}-{week:02}"

"""Saved runs. Home reads them, so nothing here imports the road's content."""

from datetime import date
from itertools import accumulate
from string import ascii_letters
from typing import Any, NamedTuple
from zlib import crc32

from yut.play.archive import game_id, rekey
from yut.play.store import SaveKind, Store, expect

WON, LOST = "w", "l"
# How a run may end, from worst to best. It is empty while the run is under way.
ENDINGS = ("", "given-up", "lost", "won")
# In a rival's link. One's own run has no limit, since soup can be bought again and again.
_MOST_GAMES = 30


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
    # Kept in place of the choices, to tell an earlier copy from one that went another way.
    trail: str = ""


def are_results(text: str) -> bool:
    return len(text) <= _MOST_GAMES and set(text) <= {WON, LOST}


def _read(data: Any) -> SavedRun:
    fields: dict[str, Any] = {
        name: tuple(expect(each, str) for each in expect(data[name], list))
        if name in ("charms", "found")
        else expect(data[name], type(like))
        for name, like in SavedRun("", "", 0, "", 0)._asdict().items()
    }
    saved = SavedRun(**fields)
    sound = set(saved.results) <= {WON, LOST} and are_results(saved.rival)
    if saved.ending not in ENDINGS or not sound:
        raise ValueError(saved.id)
    return saved


def _trail(run: SavedRun) -> str:
    """A letter for each choice, which depends on all the choices up to it."""
    sums = accumulate(run.choices.encode().split(), lambda crc, one: crc32(one, crc), initial=0)
    return run.trail or "".join(ascii_letters[crc % len(ascii_letters)] for crc in sums)[1:]


def _leads_to(run: SavedRun, further: SavedRun) -> bool:
    if run.choices and further.choices:
        return f"{further.choices} ".startswith(f"{run.choices} ")
    return further.results.startswith(run.results) and _trail(further).startswith(_trail(run))


def _how_far(run: SavedRun) -> tuple[int, int, SavedRun]:
    return run.played, ENDINGS.index(run.ending), run._replace(id="")


def _absorb(store: Store, key: str, theirs: SavedRun) -> None:
    """A run that went different ways on two devices becomes two runs. The further keeps the id."""
    name = game_id(key)
    keys = (each for each in store.keys(RUNS) if game_id(each) == name)
    old = {each: run for each in keys if (run := store.get(RUNS, each))}
    kept: list[SavedRun] = []
    for run in sorted((*old.values(), theirs), key=_how_far, reverse=True):
        for n, further in enumerate(kept):
            if _leads_to(run, further):
                kept[n] = further._replace(
                    found=tuple(sorted({*run.found, *further.found})),
                    touched=max(run.touched, further.touched),
                    rival=further.rival or run.rival,
                )
                break
        else:
            way = crc32((run.choices or run.trail).encode())
            kept.append(run._replace(id=f"{name}.{way:08x}" if kept else name))
    rekey(store, RUNS, old, {run.id: run for run in kept})


# A new edition needs a new version here, so that an older program leaves its runs alone.
RUNS: SaveKind[SavedRun] = SaveKind(
    "road",
    _read,
    SavedRun._asdict,
    fits=lambda key, saved: key == saved.id,
    holds=lambda key, saved: [("game", key)] if saved.played else [],
    absorb=_absorb,
)


def latest_first(store: Store) -> list[SavedRun]:
    return sorted(store.items(RUNS).values(), key=lambda run: (run.touched, run.id), reverse=True)


def under_way(store: Store) -> list[SavedRun]:
    return [run for run in latest_first(store) if not run.ending]


def tries_at(store: Store, seed: str) -> list[SavedRun]:
    """The first comes first."""
    return sorted(run for run in store.items(RUNS).values() if run.seed == seed and run.played)


def tidy_up(store: Store) -> None:
    """Drop the runs that were never begun, and the choices of those that are over."""
    for run in latest_first(store):
        if not run.played:
            store.remove(RUNS, run.id)
        elif run.ending and run.choices:
            store.put(RUNS, run.id, run._replace(choices="", trail=_trail(run)))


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

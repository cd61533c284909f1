"""A return visit with ten years of Daily and 1,000 finished games, beside one with nothing."""

import datetime as dt
import json
from statistics import median

from playwright.sync_api import Page

from tools.bench.browsing import open_site
from tools.bench.results import Table, report
from tools.bench.save_sizes import Memory
from yut import Game, choose
from yut.daily.best import best
from yut.features.daily.model.codes import encode
from yut.features.daily.model.score import DAILY, DailyScore
from yut.play.archive import archive
from yut.play.daily import Daily
from yut.play.seats import Seat
from yut.play.store import PREFIX, Store
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.table.model.saved_game import SavedGame

GAMES = 1000
# One visit differs from the next by far more than the cost being measured.
_VISITS = 61
_WATCH_READY = """new MutationObserver(() => { window.readyAt ??= performance.now() })
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


def ten_years(last: dt.date) -> dict[str, str]:
    """Storage after a result on every day for ten years. Each has the length of a long run's."""
    run = Daily("2026-01-01")
    for action in best(run.date).richest.actions:
        run.play(action)
    result = Finish(
        run.date, Origin.ON_TIME, True, DailyScore.of(run), encode(run), "", 2**31, "0" * 6
    )
    rest = result.line().removeprefix(run.date)
    years: dict[int, list[str]] = {}
    for ago in reversed(range(3653)):
        day = last - dt.timedelta(ago)
        years.setdefault(day.year, []).append(f"{day}{rest}")
    return {
        f"{PREFIX}{DAILY.results.name}:{year}": json.dumps(DAILY.results.wrap(tuple(lines)))
        for year, lines in years.items()
    }


def past_games(sides: int) -> dict[str, str]:
    """Storage after so many games, each as long as one between Grandmas."""
    game = Game(sides=sides, seed="saves")
    while game.winner is None:
        game.play(choose(game, "grandma"))
    seats = (Seat(), *[Seat("grandma")] * (sides - 1))
    store = Store(storage := Memory())
    for n in range(GAMES):
        archive(store, SavedGame(f"{n:011d}", seats, ""), game, dt.date(2026, 1, 1))
    return storage.texts


def _start_ms(page: Page, stored: dict[str, str]) -> float:
    page.evaluate("stored => { localStorage.clear(); Object.assign(localStorage, stored) }", stored)
    page.wait_for_timeout(500)
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    return float(page.evaluate("window.readyAt"))


def main() -> None:
    stored = ten_years(dt.date.today() - dt.timedelta(1)) | past_games(sides=4)
    size = sum(len(key) + len(text) for key, text in stored.items())
    rows = []
    with open_site() as page:
        page.add_init_script(_WATCH_READY)
        for route in ("#/", "#/daily"):
            page.evaluate("route => { location.hash = route }", route)
            visits = [(_start_ms(page, {}), _start_ms(page, stored)) for _ in range(_VISITS)]
            empty, full = map(median, zip(*visits, strict=True))
            change = f"{full / empty - 1:+.1%}"
            rows.append([f"`{route}`", f"{empty:.0f} ms", f"{full:.0f} ms", change, "under 10%"])
    method = (
        f"Ten years of Daily and {GAMES:,} four-sided games are {size // 1000} thousand characters."
        f" Each figure is the median of {_VISITS} reloads in Chromium, until Python is ready."
    )
    columns = ["Route", "Nothing stored", "All that", "Change", "Target"]
    report("saves", Table("A return visit with full saves", method, columns, rows))

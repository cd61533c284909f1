"""The coach: how long reviews, puzzles and statistics take in the browser, and luck's mean."""

import json
import time
from collections.abc import Generator
from datetime import date, timedelta
from functools import partial
from itertools import product
from statistics import fmean, median, stdev
from typing import TypeVar

from playwright.sync_api import Page

from tools.bench.browsing import open_site
from tools.bench.long_games import long_link, stalled, wandering
from tools.bench.results import Table, report
from tools.bench.saves import GAMES, past_games
from yut import Game, choose
from yut.core.slices import finish
from yut.features.by_link.model import codes
from yut.features.study.model.drills import LEVELS, THEMES, find_drill
from yut.features.study.model.puzzles import find_puzzle
from yut.play.record import MOST_ACTIONS
from yut.play.replay import encode
from yut.play.reveals import MOST_LEGS
from yut.play.seats import Seat
from yut.play.store import PREFIX, SaveKind
from yut.shared.coach.model.analysis import review
from yut.shared.coach.views.rating import drill_route
from yut.shared.table.model.saved_game import SAVED_GAMES, SavedGame

T = TypeVar("T")

TARGET_S = 5
_TABLES = (("family", 2), ("family", 4), ("augments", 2), ("yoot", 2), ("nyout", 2))
_REVIEWS, _LUCK_GAMES, _PUZZLES = 3, 100, 30
_LONG_GAME, _LONG_REVIEW = 10_000, 2000
_GRADED = ".verdicts"
# From the change of address until the selector matches, and the longest freeze meanwhile.
_TIMED = """([route, selector]) => new Promise(done => {
    const start = performance.now();
    let last = start, longest = 0;
    location.hash = route;
    const look = () => {
        const now = performance.now();
        longest = Math.max(longest, now - last);
        last = now;
        if (document.querySelector(selector)) done([now - start, longest]);
        else setTimeout(look, 4);
    };
    look();
})"""


def _played(rules: str, players: tuple[str, ...], seed: object) -> Game:
    game = Game(rules, seed=f"review:{seed}", players=len(players))
    while game.winner is None:
        game.play(choose(game, players[game.player]))
    return game


def _seconds(work: Generator[object, None, object]) -> float:
    start = time.process_time()
    finish(work)
    return time.process_time() - start


def _open(page: Page, route: str, selector: str) -> tuple[float, float]:
    page.evaluate(_TIMED, ["#/", ".home"])
    ms, longest = page.evaluate(_TIMED, [route, selector])
    return ms / 1000, longest


def _reviews(page: Page) -> Table:
    rows = []
    for rules, players in _TABLES:
        games = [_played(rules, ("grandma",) * players, n) for n in range(_REVIEWS)]
        native = fmean(_seconds(review(game)) for game in games)
        routes = (f"#/replay?g={encode(game, (Seat(),) * players)}" for game in games)
        seconds, freezes = zip(*(_open(page, route, _GRADED) for route in routes), strict=True)
        times = (f"{each:.1f} s" for each in (native, fmean(seconds), max(seconds)))
        rows.append([f"`{rules}`, {players} sides", *times, f"{max(freezes):.0f} ms"])
    return Table(
        "Review",
        f"The mean of {_REVIEWS} games between Grandmas, from opening the link in Chromium. The"
        f" target for a usual game is {TARGET_S} s.",
        ["", "CPython", "Browser", "Slowest in the browser", "Longest freeze"],
        rows,
    )


def _row(page: Page, name: str, route: str, selector: str) -> list[str]:
    seconds, freeze = _open(page, route, selector)
    return [name, f"{seconds:.2f} s", f"{freeze:.0f} ms"]


def _store(page: Page, save_kind: SaveKind[T], key: str, value: T) -> None:
    stored = {f"{PREFIX}{save_kind.name}:{key}": json.dumps(save_kind.wrap(value))}
    page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)


def _long_games(page: Page) -> Table:
    row, seats = partial(_row, page), (Seat(),) * 2
    replays = {
        f"A replay of {_LONG_GAME:,} throws that all miss the mat": stalled(_LONG_GAME),
        f"A replay of {_LONG_REVIEW:,} throws and moves": wandering(_LONG_REVIEW),
    }
    rows = [
        row(f"{name}: {stage}", f"#/replay?g={encode(game, seats)}", selector)
        for name, game in replays.items()
        for stage, selector in (("first screen", "#step"), ("graded", _GRADED))
    ]
    _store(
        page, SAVED_GAMES, "family", SavedGame("1", seats, "").with_game(wandering(MOST_ACTIONS))
    )
    rows.append(row(f"A saved game of {MOST_ACTIONS:,} actions", "#/play", "[data-position]"))
    link, _keys = long_link(MOST_LEGS - 1)
    name = f"A game by link of {len(link.picks):,} legs and {sum(map(len, link.picks)):,} actions"
    for label in (name, "The same link again"):
        rows.append(row(label, f"#/apart?g={codes.encode(link)}", "[data-position]"))
    method = "Games that are kept from ending, timed in Chromium until the screen is drawn."
    return Table("The longest games", method, ["", "Opens in", "Longest freeze"], rows, detail=True)


def _screens(page: Page) -> Table:
    row = partial(_row, page)
    rows = [
        row("Today's puzzle", "#/practice/puzzle", "#moves"),
        *(row(f"A first puzzle on `{each}`", drill_route(each), "#moves") for each in THEMES),
        row("Statistics, with no games", "#/statistics", ".sage-card"),
    ]
    page.evaluate("stored => { Object.assign(localStorage, stored) }", past_games(sides=2))
    rows.append(row(f"Statistics, with {GAMES:,} games", "#/statistics", ".totals"))
    method = "From the change of address until the screen is drawn, in Chromium."
    return Table(
        "The coach's screens", method, ["", "Opens in", "Longest freeze"], rows, detail=True
    )


def _puzzles() -> Table:
    days = (date(2027, 1, 1) + timedelta(days=day) for day in range(_PUZZLES))
    searches = {"Daily": [find_puzzle(day.isoformat()) for day in days]}
    for theme in THEMES:
        each = product(LEVELS, range(1, _PUZZLES // len(LEVELS) + 1))
        searches[f"`{theme}`"] = [find_drill(theme, level, number) for level, number in each]
    rows = []
    for name, found in searches.items():
        seconds = [_seconds(search) for search in found]
        rows.append([name, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s"])
    method = f"{_PUZZLES} puzzles of each kind, at every level, in CPython."
    return Table("Finding a puzzle", method, ["", "Median", "Slowest"], rows, detail=True)


def _luck() -> Table:
    games = (_played("family", ("grandma", "random"), n) for n in range(_LUCK_GAMES))
    accounts = [finish(review(game)).account(0) for game in games]
    rows = []
    for name, values in (
        ("Luck", [each.luck for each in accounts]),
        ("Both sides' choices", [each.skill for each in accounts]),
    ):
        margin = 1.96 * stdev(values) / len(values) ** 0.5
        rows.append([name, f"{100 * fmean(values):+.1f} ± {100 * margin:.1f}"])
    method = f"Grandma against a random mover over {_LUCK_GAMES} games, with 95% intervals."
    return Table("Luck averages zero", method, ["", "Points a game, to Grandma"], rows, detail=True)


def main() -> None:
    with open_site() as page:
        timed = _reviews(page), _screens(page), _long_games(page)
    report("review", *timed, _puzzles(), _luck())

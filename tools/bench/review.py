"""The coach: how long reviews, puzzles and statistics take in the browser, and luck's mean."""

import json
import time
from collections.abc import Generator
from datetime import date
from statistics import fmean, median, stdev
from typing import TypeVar

from playwright.sync_api import Page

from tools.bench.browsing import open_site
from yut import Game, choose
from yut.play.practice.puzzles import find_puzzle
from yut.play.review.analysis import review
from yut.play.review.replay import encode
from yut.play.store import PREFIX
from yut.play.table.archive import OUTCOMES, RECORDS, RECORDS_KEPT, Outcome
from yut.play.table.seats import Seat

T = TypeVar("T")

TARGET_S = 5
_TABLES = (("family", 2), ("family", 4), ("augments", 2), ("yoot", 2), ("nyout", 2))
_REVIEWS, _LUCK_GAMES, _PUZZLES, _PAST_GAMES = 3, 100, 60, 1000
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


def _finish(steps: Generator[object, None, T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as done:
        answer: T = done.value
        return answer


def _played(rules: str, players: tuple[str, ...], seed: object) -> Game:
    game = Game(rules, seed=f"review:{seed}", players=len(players))
    while game.winner is None:
        game.play(choose(game, players[game.player]))
    return game


def _open(page: Page, route: str, selector: str) -> tuple[float, float]:
    page.evaluate(_TIMED, ["#/", ".home"])
    ms, longest = page.evaluate(_TIMED, [route, selector])
    return ms / 1000, longest


def _reviews(page: Page) -> None:
    print(f"Review, {_REVIEWS} games each (target {TARGET_S} s for a usual game)")
    for rules, players in _TABLES:
        games = [_played(rules, ("grandma",) * players, n) for n in range(_REVIEWS)]
        start = time.process_time()
        for game in games:
            _finish(review(game))
        native = (time.process_time() - start) / len(games)
        routes = (f"#/replay?g={encode(game, (Seat(),) * players)}" for game in games)
        seconds, freezes = zip(*(_open(page, route, "#step") for route in routes), strict=True)
        print(
            f"  {rules:8} {players} sides: CPython {native:.1f} s; browser {fmean(seconds):.1f} s,"
            f" slowest {max(seconds):.1f} s, longest freeze {max(freezes):.0f} ms"
        )


def _statistics(page: Page) -> None:
    game = _played("family", ("grandma", "grandma"), 0)
    outcome = Outcome(date(2026, 1, 1), "family", (Seat(), Seat("grandma")), 2, 0, 9, 0, False)
    empty, _ = _open(page, "#/statistics", ".sage-card")
    items = [(f"outcome:{n:011d}", OUTCOMES.wrap(outcome)) for n in range(_PAST_GAMES)]
    items += [(f"record:{n:011d}", RECORDS.wrap(game.record())) for n in range(RECORDS_KEPT)]
    page.evaluate(
        "items => items.forEach(([key, text]) => localStorage.setItem(key, text))",
        [(PREFIX + key, json.dumps(value)) for key, value in items],
    )
    first, again = (_open(page, "#/statistics", ".totals")[0] for _ in range(2))
    print(
        f"Statistics in the browser: no games {empty:.2f} s;"
        f" {_PAST_GAMES} games {first:.2f} s, and {again:.2f} s the next time"
    )


def _puzzles(page: Page) -> None:
    seconds = []
    for day in range(_PUZZLES):
        start = time.process_time()
        _finish(find_puzzle(date.fromordinal(date(2027, 1, 1).toordinal() + day).isoformat()))
        seconds.append(time.process_time() - start)
    today, _ = _open(page, "#/practice/puzzle", "#moves")
    print(
        f"Finding a puzzle, {_PUZZLES} days in CPython: median {median(seconds):.2f} s,"
        f" slowest {max(seconds):.2f} s; today's in the browser {today:.2f} s"
    )


def _luck() -> None:
    games = (_played("family", ("grandma", "random"), n) for n in range(_LUCK_GAMES))
    accounts = [_finish(review(game)).account(0) for game in games]
    print(f"Grandma against a random mover, {_LUCK_GAMES} games, points a game (95% interval)")
    for name, values in (
        ("luck", [each.luck for each in accounts]),
        ("choices", [each.own_choices + each.rival_choices for each in accounts]),
    ):
        margin = 1.96 * stdev(values) / len(values) ** 0.5
        print(f"  {name:8} {100 * fmean(values):+.1f} ± {100 * margin:.1f}")


def main() -> None:
    with open_site() as page:
        _reviews(page)
        _puzzles(page)
        _statistics(page)
    _luck()

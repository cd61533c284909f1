"""Daily in the browser: a start with ten years of results, a tap, and the best line."""

import datetime as dt
import json
from statistics import median

from playwright.sync_api import Page

from tools.bench.browsing import open_site
from tools.build.node import run_python
from yut.daily.best import best
from yut.play.daily.results import Finish, Origin
from yut.play.daily.run import Daily
from yut.play.daily.shelves import RESULTS
from yut.play.store import PREFIX

_VISITS = 9
_WATCH_READY = """new MutationObserver(() => { window.readyAt ??= performance.now() })
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
_TAP = """action => {
    const start = performance.now();
    document.querySelector(`[data-action=${action}]`).click();
    document.body.offsetHeight;
    return performance.now() - start;
}"""
_SEARCHES = """
import datetime as dt, time
from yut.daily.best import search
wholes, slices = [], []
for day in range(60):
    marks = [time.perf_counter()]
    marks += [time.perf_counter() for _ in search(str(dt.date(2027, 1, 1) + dt.timedelta(day)))]
    wholes.append(time.perf_counter() - marks[0])
    slices += [end - start for start, end in zip(marks, marks[1:])]
wholes.sort(), slices.sort()
print(f"Best line in Pyodide, 60 days: median {wholes[30] * 1000:.0f} ms,"
      f" longest {wholes[-1] * 1000:.0f} ms;"
      f" 99% of slices under {slices[len(slices) * 99 // 100] * 1000:.0f} ms")
"""


def ten_years(last: dt.date) -> dict[str, str]:
    """Storage after a result on every day for ten years. Each has the length of a long run's."""
    run = Daily("2026-01-01")
    for action in best(run.date).richest.actions:
        run.play(action)
    rest = Finish.of(run, Origin.OWN_DAY, first_try=True).line().removeprefix(run.date)
    years: dict[int, list[str]] = {}
    for ago in reversed(range(3653)):
        day = last - dt.timedelta(ago)
        years.setdefault(day.year, []).append(f"{day}{rest}")
    return {
        f"{PREFIX}{RESULTS.name}:{year}": json.dumps(RESULTS.wrap(tuple(lines)))
        for year, lines in years.items()
    }


def _start_ms(page: Page, stored: dict[str, str]) -> float:
    page.evaluate(
        """stored => {
            for (const key of Object.keys(localStorage))
                if (key.startsWith("yutnori:daily-")) localStorage.removeItem(key);
            Object.assign(localStorage, stored);
        }""",
        stored,
    )
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    return float(page.evaluate("window.readyAt"))


def main() -> None:
    yesterday = dt.date.today() - dt.timedelta(1)
    stored = ten_years(yesterday)
    print(f"Ten years of results: {sum(map(len, stored.values())) // 1000} thousand characters")
    with open_site() as page:
        page.add_init_script(_WATCH_READY)
        for route in ("#/", "#/daily"):
            page.evaluate("route => { location.hash = route }", route)
            visits = [(_start_ms(page, {}), _start_ms(page, stored)) for _ in range(_VISITS)]
            empty, full = map(median, zip(*visits, strict=True))
            print(
                f"Return visit to {route}: {empty:.0f} ms with no results,"
                f" {full:.0f} ms with ten years ({full / empty - 1:+.1%}; target under 10%)"
            )
        date = str(yesterday)
        page.evaluate("route => { location.hash = route }", f"#/daily?date={date}")
        page.get_by_role("button", name="Play again").click()
        taps = sorted(page.evaluate(_TAP, action) for action in best(date).richest.actions)
        print(
            f"A tap, to the page laid out: median {median(taps):.0f} ms, longest {taps[-1]:.0f} ms"
        )
    print(run_python(_SEARCHES).strip())

"""Daily in the browser: a tap, and the best line."""

import datetime as dt
from statistics import median

from tools.bench.browsing import open_site
from tools.build.node import run_python
from yut.daily.best import best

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


def main() -> None:
    yesterday = dt.date.today() - dt.timedelta(1)
    with open_site() as page:
        date = str(yesterday)
        page.evaluate("route => { location.hash = route }", f"#/daily?date={date}")
        page.wait_for_selector("[data-action=throw]")
        taps = sorted(page.evaluate(_TAP, action) for action in best(date).richest.actions)
        print(
            f"A tap, to the page laid out: median {median(taps):.0f} ms, longest {taps[-1]:.0f} ms"
        )
    print(run_python(_SEARCHES).strip())

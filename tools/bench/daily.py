"""Daily in the browser: a tap, and the searches that follow a run."""

import datetime as dt
import json
from statistics import median

from tools.bench.browsing import open_site
from tools.bench.results import Table, report
from tools.build.node import run_python
from yut.daily.best import best

_TAP = """action => {
    const start = performance.now();
    document.querySelector(`[data-action=${action}]`).click();
    document.body.offsetHeight;
    return performance.now() - start;
}"""
_SEARCHES = """
import datetime as dt, json, time
from yut.daily.best import search
from yut.features.daily.model.par import computers
rows = []
for name, work in (("The six computers' runs", computers), ("The best line", search)):
    wholes, slices = [], []
    for day in range(60):
        marks = [time.perf_counter()]
        marks += [time.perf_counter() for _ in work(str(dt.date(2027, 1, 1) + dt.timedelta(day)))]
        wholes.append(time.perf_counter() - marks[0])
        slices += [end - start for start, end in zip(marks, marks[1:])]
    wholes.sort(), slices.sort()
    times = wholes[30], wholes[-1], slices[len(slices) * 99 // 100]
    rows.append([name, *(f"{seconds * 1000:.0f} ms" for seconds in times)])
print(json.dumps(rows))
"""


def main() -> None:
    date = str(dt.date.today() - dt.timedelta(1))
    with open_site() as page:
        page.evaluate("route => { location.hash = route }", f"#/daily?date={date}")
        page.wait_for_selector("[data-action=throw]:enabled")
        taps = sorted(page.evaluate(_TAP, action) for action in best(date).richest.actions)
    rows = [["A tap", f"{median(taps):.0f} ms", f"{taps[-1]:.0f} ms"]]
    method = (
        "Each tap of one run is timed in Chromium, until the page is laid out. The searches run in"
        " Pyodide for 60 days, a slice at a time as they do between frames."
    )
    columns = ["", "Median", "Longest", "99% of slices under"]
    report("daily", Table("Daily", method, columns, rows + json.loads(run_python(_SEARCHES))))

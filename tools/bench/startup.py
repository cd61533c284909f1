"""How soon a first and a return visit can throw, beside a stock PyScript page that says hello."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from tools.bench.browsing import new_profile, tab_megabytes
from tools.bench.results import BESIDE, Table, report
from tools.build import assumptions, site
from tools.firefox import Firefox, open_firefox
from tools.static_host import StaticHost
from tools.webkit import WebKit, open_webkit

RETURN_VISITS = 9
FEW_RETURN_VISITS = 3
FIRST_VISITS_BESIDE, RETURN_VISITS_BESIDE = 5, 15
SLOW_CPU = 4
# Chromium keeps compiled WebAssembly only from a visit that lasts.
LINGER_S = 3
# In the DevTools protocol's units: milliseconds, and bytes a second.
SLOW_LINE = {"latency": 40, "downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000}
READY = "html[data-ready]"
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker"

STOCK_PAGE = """<!doctype html>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document, window
display("hello")
document.documentElement.setAttribute("data-ready", "")
window.performance.mark("ready")
</script>
"""

STOPWATCH = """
window.moments = {};
new MutationObserver(() => {
  for (const name in document.documentElement.dataset) moments[name] ??= performance.now() / 1000;
  if (moments.ready) console.debug("stopwatch");
}).observe(document, {
  subtree: true,
  attributeFilter: ["data-ready", "data-offline", "data-image"],
});
"""

SECONDS_TO_READY = """new Promise((resolve) => new PerformanceObserver((marks) => {
  for (const { startTime } of marks.getEntriesByName("ready")) resolve(startTime / 1000);
}).observe({ type: "mark", buffered: true }))"""

# The first screen is the page, and the fonts that it asks for before Python has drawn anything.
BYTES_FETCHED = """() => {
  const all = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const early = all.filter(({ startTime }) => startTime / 1000 < moments.ready);
  const sum = (entries) => entries.reduce((total, entry) => total + entry.transferSize, 0);
  return [
    sum(early),
    sum(early.filter(({ entryType, renderBlockingStatus, name }) =>
      entryType === "navigation" || renderBlockingStatus === "blocking"
        || name.endsWith(".woff2"))),
  ];
}"""

Row = list[str]


@dataclass(frozen=True)
class Subject:
    url: str
    playable: str
    settled: str
    before: str = ""


def daily_at(host: StaticHost) -> Subject:
    throw = f"{READY} [data-action=throw]:enabled"
    return Subject(host.url + "#/daily", throw, f"{READY}[data-offline][data-image]")


def visit(context: BrowserContext, subject: Subject, cpu: int = 1, slow_line: bool = False) -> Page:
    page = context.new_page()
    page.add_init_script(STOPWATCH + subject.before)
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
    if slow_line:
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_LINE})
    # Waiting for a selector would run Playwright's own scripts in the page while it is timed.
    with page.expect_console_message(lambda message: message.text == "stopwatch"):
        page.goto(subject.url, wait_until="commit")
    page.wait_for_selector(subject.playable, state="attached")
    return page


def finish(page: Page, subject: Subject, linger: bool = False) -> dict[str, float]:
    """Let the visit's background work end, close it, and return its moments in seconds."""
    page.wait_for_selector(subject.settled, state="attached")
    moments: dict[str, float] = page.evaluate("moments")
    time.sleep(LINGER_S if linger else 0.3)
    page.close()
    time.sleep(0.5)
    return moments


def first_visit(subject: Subject, cpu: int = 1, slow_line: bool = False) -> float:
    with new_profile() as context:
        return float(visit(context, subject, cpu, slow_line).evaluate("moments.ready"))


def return_visit(context: BrowserContext, subject: Subject, cpu: int = 1) -> float:
    return finish(visit(context, subject, cpu), subject)["ready"]


def in_turn(rounds: int, time_one: Callable[[Subject], float], *subjects: Subject) -> list[float]:
    """The median for each. They take turns, so that noise falls on all."""
    times = [[time_one(subject) for subject in subjects] for _ in range(rounds)]
    return [statistics.median(own) for own in zip(*times, strict=True)]


def peak_megabytes(subject: Subject) -> list[float]:
    """On a first visit, which also makes the memory image, and on a return visit."""
    peaks = []
    with new_profile() as context:
        for _ in range(2):
            page = context.new_page()
            page.goto(subject.url, wait_until="commit")
            samples = [tab_megabytes(context)]
            while not page.locator(subject.settled).count():
                time.sleep(0.05)
                samples.append(tab_megabytes(context))
            peaks.append(max(*samples, tab_megabytes(context)))
            page.close()
    return peaks


def row(label: str, values: Sequence[float], unit: str, target: str = "") -> Row:
    digits = 2 if values[0] < 10 or unit == "s" else 0
    ours, *stock = (f"{value:.{digits}f} {unit}" for value in values)
    beside = [*stock, f"{values[0] / values[1]:.2f}"] if stock else ["", ""]
    return [label, ours, *beside, target]


def in_chromium(ours: Subject, no_worker: Subject, stock: Subject) -> Iterator[Row]:
    both = [ours, stock]
    for subject in both:
        first_visit(subject)  # The host compresses each file once, and that is not timed.
    with new_profile() as context:
        assert context.browser
        yield [f"**Chromium {context.browser.version}**"]
        fetched, moments = [], []
        for subject in both:
            page = visit(context, subject)
            fetched.append(page.evaluate(BYTES_FETCHED))
            moments.append(finish(page, subject, linger=True))
        yield row("First visit, bytes until ready", [n[0] / 1e6 for n in fetched], "MB", "3.8 MB")
        yield row("First paint: HTML, CSS and fonts", [fetched[0][1] / 1e3], "KB", "100 KB")
        yield row("First visit", [moment["ready"] for moment in moments], "s")
        for name, label in (("offline", "Offline copy"), ("image", "Memory image")):
            yield row(
                f"{label}, after ready", [moments[0][name] - moments[0]["ready"]], "s", "10 s"
            )
        for subject in (no_worker, ours, stock):
            finish(visit(context, subject), subject, linger=True)
        again = partial(return_visit, context)
        kept, unkept, plain = in_turn(RETURN_VISITS, again, ours, no_worker, stock)
        yield row("Return visit", [kept, plain], "s", "ratio 0.16")
        yield row("Return visit, no service worker", [unkept, plain], "s", "ratio 0.25")
        slowed = in_turn(FEW_RETURN_VISITS, partial(again, cpu=SLOW_CPU), *both)
        yield row("Return visit, CPU slowed 4 times", slowed, "s")
    slowed = [first_visit(one, SLOW_CPU) for one in both]
    yield row("First visit, CPU slowed 4 times", slowed, "s", "ratio 0.45")
    yield row(
        "First visit, 10 Mbit/s line", [first_visit(one, slow_line=True) for one in both], "s"
    )
    first, later = zip(*map(peak_megabytes, both), strict=True)
    yield row("Tab's peak memory, first visit", first, "MB", "190 MB")
    yield row("Tab's peak memory, return visit", later, "MB", "200 MB")


def in_another(
    name: str, opening: AbstractContextManager[Firefox | WebKit], ours: Subject, stock: Subject
) -> Iterator[Row]:
    with opening as browser:

        def timed(subject: Subject) -> float:
            browser.open(subject.url)
            seconds = float(browser.evaluate(SECONDS_TO_READY))
            browser.wait_for(subject.playable)
            browser.wait_for(subject.settled)
            return seconds

        yield [f"**{name} {browser.version}**"]
        # Not in turn: a private WebKit forgets a site's caches while it is at another.
        times = [[timed(one) for _ in range(1 + FEW_RETURN_VISITS)] for one in (ours, stock)]
        yield row("First visit", [first for first, *_ in times], "s")
        yield row("Return visit", [statistics.median(later) for _, *later in times], "s")


def beside(*hosts: StaticHost) -> Table:
    both = [daily_at(host) for host in hosts]
    for subject in both:
        first_visit(subject)  # The host compresses each file once, and that is not timed.
    first = in_turn(FIRST_VISITS_BESIDE, first_visit, *both)
    with new_profile() as context:
        fetched = []
        for subject in both:
            page = visit(context, subject)
            fetched.append(page.evaluate(BYTES_FETCHED)[0] / 1e6)
            finish(page, subject, linger=True)
            finish(visit(context, subject), subject, linger=True)
        later = in_turn(RETURN_VISITS_BESIDE, partial(return_visit, context), *both)
    rows = [
        row("First visit, bytes until ready", fetched, "MB"),
        row("First visit", first, "s"),
        row("Return visit", later, "s"),
        row("Tab's peak memory, first visit", [peak_megabytes(one)[0] for one in both], "MB"),
    ]
    method = f"""From navigation until Daily can throw, in Chromium. The sites take turns. A time is
        the median of {FIRST_VISITS_BESIDE} first or {RETURN_VISITS_BESIDE} return visits."""
    return Table("Visits", method, BESIDE, [one[: len(BESIDE)] for one in rows])


def write_stock_site(folder: Path) -> Path:
    shutil.copytree(assumptions.PYODIDE, folder / "pyodide")
    shutil.copytree(assumptions.PYSCRIPT / "dist", folder / "pyscript")
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        StaticHost(site.build()) as host,
        StaticHost(site.SITE) as other_origin,
        StaticHost(write_stock_site(Path(folder))) as stock_host,
    ):
        ours = daily_at(host)
        imaged = replace(ours, settled=f"{READY}[data-image]")
        no_worker = replace(imaged, url=other_origin.url + "#/daily", before=NO_SERVICE_WORKER)
        stock = Subject(stock_host.url, READY, READY)
        rows = [
            *in_chromium(ours, no_worker, stock),
            *in_another("Firefox", open_firefox(), imaged, stock),
            *in_another("WebKitGTK", open_webkit(motion=False), imaged, stock),
        ]
    method = f"""From navigation until Daily can throw, beside a stock PyScript page that only says
        hello, both served with gzip over loopback. A return visit is the median of
        {RETURN_VISITS}, or of {FEW_RETURN_VISITS} when slowed or in another browser. In Chromium
        the two sites take turns. Memory is the tab's private resident memory, sampled until its
        background work ends. WebKit's profile is a private one, with no cache on disk."""
    report("startup", Table("Visits", method, ["", "This site", "Stock", "Ratio", "Target"], rows))

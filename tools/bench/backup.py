"""The longest freeze while `#/backup` opens, saves and restores ten years of saves."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from tools.bench.browsing import open_site
from tools.bench.results import Table, report
from tools.bench.save_sizes import sizes, ten_years_of_everything

_READY = "[data-do=save-file]"


def _timed(page: Page, work: Callable[[], object]) -> list[str]:
    """The page's longest task by the processor's time and by the clock, and the whole wait."""
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    began = time.perf_counter()
    work()
    seconds = time.perf_counter() - began
    events = json.loads(browser.stop_tracing())["traceEvents"]
    threads = {
        (e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"
    }
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in threads]
    longest = (max(task.get(key, 0) for task in tasks) / 1000 for key in ("tdur", "dur"))
    return [*(f"{ms:.0f} ms" for ms in longest), f"{seconds:.1f} s"]


def _steps(page: Page, stored: dict[str, str], file: Path) -> dict[str, list[str]]:
    def start(saves: dict[str, str]) -> None:
        page.evaluate("location.hash = '#/'")
        page.evaluate("all => { localStorage.clear(); Object.assign(localStorage, all) }", saves)
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")

    def enter() -> None:
        page.evaluate("location.hash = '#/backup'")
        page.wait_for_selector(_READY)

    def download() -> None:
        with page.expect_download() as saved:
            page.click(_READY)
        saved.value.save_as(file)

    def restore() -> None:
        with page.expect_file_chooser() as chooser:
            page.click("[data-do=import]")
        chooser.value.set_files(file)
        page.wait_for_selector("#outcome b:not(:empty)")
        page.wait_for_selector(_READY)

    start(stored)
    found = {"Open": _timed(page, enter), "Download": _timed(page, download)}
    found["Restore over the same saves"] = _timed(page, restore)
    start({})
    enter()
    found["Restore on a new device"] = _timed(page, restore)
    if lost := stored.keys() - set(page.evaluate("Object.keys(localStorage)")):
        raise RuntimeError(f"{len(lost)} saves were not restored, such as {min(lost)}")
    return found


def main() -> None:
    stored = ten_years_of_everything()
    with open_site() as page, tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        empty, full = _steps(page, {}, file), _steps(page, stored, file)
    rows = [[step, empty[step][0], *figures, "under 200 ms"] for step, figures in full.items()]
    method = (
        f"Ten years of everything are {len(stored):,} saves and"
        f" {sizes(stored).total() // 1000:,} thousand characters. A freeze is the page's longest"
        " task in one trace of Chromium, in processor time."
        " “By the clock” adds any wait for a busy processor."
    )
    columns = ["Step", "Freeze, no saves", "Freeze", "By the clock", "Whole step", "Target"]
    report("backup", Table("Backing up and restoring ten years", method, columns, rows))

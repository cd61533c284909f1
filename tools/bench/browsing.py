"""Open the built site from a benchmark."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools.browser import chromium_options
from tools.build import site
from tools.static_host import StaticHost


@contextmanager
def new_profile(**options: Any) -> Iterator[BrowserContext]:
    """Chromium that has never seen the site, with its caches on disk as a player's are."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder, **chromium_options(), **options
        )
        context.set_default_timeout(120_000)
        try:
            yield context
        finally:
            context.close()


@contextmanager
def open_site(link: str = "", **options: Any) -> Iterator[Page]:
    """Build the site and open it at `link`, ready to play and done with its background work."""
    with StaticHost(site.build()) as host, new_profile(**options) as context:
        yield open_settled(context, host.url + link)


def open_settled(context: BrowserContext, url: str) -> Page:
    page = context.new_page()
    page.goto(url)
    page.wait_for_selector("html[data-ready][data-offline][data-image]", state="attached")
    return page


def tab_megabytes(context: BrowserContext) -> float:
    """The largest tab's own memory, as Chromium's task manager counts it. Linux only."""
    assert context.browser
    devtools = context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    sizes = [
        int(line.split()[1]) * 1024 / 1e6
        for process in processes
        if process["type"] == "renderer"
        and (status := Path(f"/proc/{process['id']}/status")).exists()
        for line in status.read_text().splitlines()
        if line.startswith("RssAnon")
    ]
    return max(sizes, default=float("nan"))

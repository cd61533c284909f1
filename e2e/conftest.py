"""Fixtures that drive the built site in a real Chromium, or WebKit. Run `build.py` first."""

import os
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from e2e.steady import clock_script
from e2e.warm import share_image
from tools.browser import chromium_options, find_headless_shell
from tools.build.setup import NODE_MODULES
from tools.build.site import SITE
from tools.static_host import StaticHost
from tools.webkit import open_webkit

PATIENCE_MS = 60_000
FAILED = "[data-boot=crash], [data-boot=download], [data-boot=browser]"
# A test starts from a memory image that all share, unless it allows the service worker or is
# marked `first_visit`.
DEFAULTS = {"service_workers": "block", "locale": "en-US"}
# Optimising Python's WebAssembly anew for each profile takes longer than it saves in one test.
NO_OPTIMISING = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# With no memory for tiles, a page is styled, laid out and hit-tested, but never turned to pixels.
# Chromium would warn of that at every frame.
NO_PIXELS = ["--force-gpu-mem-available-mb=0", "--enable-logging=stderr", "--log-level=3"]
# The headless shell would round each letter's width, which the whole Chromium does not.
NO_HINTING = "--font-render-hinting=none"

expect.set_options(timeout=PATIENCE_MS)
# A test that fails shows what Chromium wrote meanwhile, such as its last words before a crash.
os.environ.setdefault("DEBUG", "pw:browser")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The long tests go first, so that no core idles at the end."""
    items.sort(key=lambda item: not item.get_closest_marker("long"))


@pytest.fixture(scope="session")
def shared_browser(launch_browser):
    options = chromium_options()
    options["executable_path"] = find_headless_shell() or options["executable_path"]
    options["args"] += [NO_OPTIMISING, NO_HINTING, *NO_PIXELS]
    with launch_browser(**options) as shared:
        yield shared


@pytest.fixture
def browser(request, launch_browser):
    """The headless shell that all share, or for a test marked `whole_chromium`, one of its own."""
    if not (marker := request.node.get_closest_marker("whole_chromium")):
        yield request.getfixturevalue("shared_browser")
        return
    options = chromium_options()
    if not marker.kwargs.get("optimising"):
        options["args"].append(NO_OPTIMISING)
    with launch_browser(**options) as whole:
        yield whole


@pytest.fixture(scope="session")
def built_site():
    if not (SITE / "index.html").is_file():
        pytest.exit("The site is not built. Run “python3 build.py” first.")
    return SITE


@pytest.fixture(scope="session")
def site_host(built_site):
    with StaticHost(built_site) as host:
        host.compresses = False
        yield host


@pytest.fixture(scope="session")
def site_url(site_host):
    """The site's address, which is under a sub-path and ends with a slash."""
    return site_host.url


@pytest.fixture(scope="session")
def warm_start(shared_browser, site_host):
    return share_image(shared_browser, site_host)


@pytest.fixture
def problems():
    """What went wrong in the browser. A test that expects some clears it once no more can come."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def report_crashes(browser, problems):
    """Playwright says only that a tab crashed. Chromium knows how, and sees workers too."""
    devtools = browser.new_browser_cdp_session()
    devtools.on("Target.targetCrashed", lambda how: problems.append(f"A renderer ended: {how}"))
    devtools.send("Target.setDiscoverTargets", {"discover": True})
    yield
    devtools.detach()


@pytest.fixture
def new_context(new_context, problems, report_crashes, request):
    """Every context reports errors, and any request that leaves this machine's test host."""

    marker = request.node.get_closest_marker("browser_context_args")
    marked = marker.kwargs if marker else {}
    defaults = {name: value for name, value in DEFAULTS.items() if name not in marked}
    clock = clock_script()

    def on_console(message):
        if message.type == "error" or "Traceback (most recent call last)" in message.text:
            problems.append(message.text)

    def on_request(sent):
        if not sent.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            problems.append(f"A request went to {sent.url}")

    def watched(**options):
        context = new_context(**defaults | options)
        context.add_init_script(clock)
        blocked = (marked | defaults | options)["service_workers"] == "block"
        if blocked and not request.node.get_closest_marker("first_visit"):
            context.add_init_script(request.getfixturevalue("warm_start"))
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda event: problems.append(str(event.error)))
        return context

    return watched


@pytest.fixture
def wait_ready(problems):
    """`wait_ready(page)` returns once Python can take an action, and fails if it cannot start."""

    def wait(page):
        html = page.wait_for_selector(f"html:is([data-ready], {FAILED})", state="attached")
        assert html.get_attribute("data-ready") is not None, problems
        return page

    return wait


@pytest.fixture
def visit(request, site_url, wait_ready):
    """`visit("#/daily")` opens a link in `page`, or in the page given, and waits for Python."""

    def go(link="", page=None):
        page = page or request.getfixturevalue("page")
        page.goto(site_url + link)
        return wait_ready(page)

    return go


@pytest.fixture
def webkit(site_url):
    """`webkit("#/daily")` opens a link in a phone-sized WebKit window, and waits for Python.

    It returns a `tools.webkit.WebKit`. The first call's other arguments go to `open_webkit`.
    """
    if sys.platform != "linux":
        pytest.skip("WebKitGTK runs only on Linux.")
    with ExitStack() as stack:
        windows = []

        def go(link="", settings=(), motion=False, quick=True):
            if not windows:
                opening = open_webkit(*settings, motion=motion, quick=quick)
                windows.append(stack.enter_context(opening))
                windows[0].resize(390, 664)
            windows[0].open(site_url + link)
            windows[0].wait_for(f"html:is([data-ready], {FAILED})")
            assert windows[0].has("[data-ready]"), windows[0].problems()
            return windows[0]

        yield go
        assert [problem for window in windows for problem in window.problems()] == []


@pytest.fixture
def axe():
    """`axe(page)` lists what axe-core finds wrong with the page as it stands."""

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8") + ";0")
        violations = page.evaluate(
            "async () => (await axe.run({ resultTypes: ['violations'] })).violations"
        )
        return [
            f"{violation['id']}: {node['html'][:120]} {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]

    return check

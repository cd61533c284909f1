"""WebKit, the engine of every browser on an iPhone: WebKitGTK on a virtual screen, by Selenium."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.action_chains import ActionChains

from tools.browser import webkit_paths

PATIENCE_S = 120
_SCREEN = "2000x1300x24"
# The window can be no narrower than its toolbar, which is wider than a phone.
_SMALL_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border: 0; font-size: 1px }"
# What is on the screen lags behind the page.
_FRAMES_BEHIND = 6
# No compositing, without which the sticks lose their round faces, and no optimised WebAssembly.
_QUICK = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
_WATCH = """
window.problems ??= (() => {
  const found = [], { error } = console;
  console.error = (...parts) => (found.push(parts.join(" ")), error(...parts));
  addEventListener("error", ({ message }) => found.push(message));
  addEventListener("unhandledrejection", ({ reason }) => found.push(`${reason}`));
  return found;
})();
"""


class WebKit:
    """One window. `driver` is Selenium's, for whatever is not here."""

    def __init__(self, driver: WebKitGTK, display: str) -> None:
        self.driver, self._display = driver, display
        self._problems: list[str] = []
        self.version = driver.capabilities["browserVersion"]
        self._toolbar = self.evaluate("outerHeight - innerHeight")

    def open(self, url: str) -> None:
        """Load a page afresh, even if only its `#` differs from the last."""
        self._problems = self.problems()
        self.driver.get("about:blank")
        self.driver.get(url)
        self.driver.execute_script(_WATCH)

    def problems(self) -> list[str]:
        """The errors that pages have thrown or logged since they loaded."""
        return [*self._problems, *self.evaluate("window.problems ?? []")]

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, awaited if it is a promise."""
        return self.driver.execute_script(f"return ({expression})")

    def has(self, selector: str) -> bool:
        return bool(self.evaluate(f"!!document.querySelector({json.dumps(selector)})"))

    def wait_until(self, expression: str) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not self.evaluate(expression):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still not {expression}. {self.problems()}")
            time.sleep(0.05)

    def wait_for(self, selector: str) -> None:
        self.wait_until(f"!!document.querySelector({json.dumps(selector)})")

    def click(self, selector: str) -> None:
        """With the pointer, on whatever is uppermost at the middle of the first match."""
        self.wait_for(f"html:not(:has([data-resting])) :is({selector})")
        target = self.evaluate(f"document.querySelector({json.dumps(selector)})")
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'nearest' })", target)
        ActionChains(self.driver, duration=0).click(target).perform()

    def press(self, keys: str) -> None:
        ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def resize(self, width: int, height: int) -> None:
        """Give the page this size, in CSS pixels."""
        self.driver.set_window_rect(0, 0, width, height + self._toolbar)
        self.wait_until(f"innerWidth === {width} && innerHeight === {height}")

    def screenshot(self, path: Path) -> None:
        """From the X screen, since the driver's own screenshots can stall for 40 s."""
        for _ in range(_FRAMES_BEHIND):
            self.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 9)))")
        time.sleep(0.3)
        width, height = self.evaluate("[outerWidth, outerHeight]")
        crop = f"{width}x{height - self._toolbar}+0+{self._toolbar}"
        path.parent.mkdir(parents=True, exist_ok=True)
        command = ["import", "-display", self._display, "-window", "root", "-crop", crop, "+repage"]
        subprocess.run([*command, path], check=True)


@contextmanager
def open_webkit(*settings: str, motion: bool = True, quick: bool = False) -> Iterator[WebKit]:
    """A new profile, which is a private one. `settings` are MiniBrowser's own arguments.

    A `quick` one costs far less to run, and is no good for pictures or timings.
    """
    driver_path, browser_path = webkit_paths()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        for toolkit in (home / "gtk-3.0", home / "gtk-4.0"):
            toolkit.mkdir()
            (toolkit / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={motion:d}")
            (toolkit / "gtk.css").write_text(_SMALL_TOOLBAR)
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", _SCREEN, "-nolisten", "tcp"]
        display = ":" + stack.enter_context(_serving(screen))
        bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        environment = {
            **os.environ,
            **{f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "CACHE", "DATA")},
            "DISPLAY": display,
            "DBUS_SESSION_BUS_ADDRESS": stack.enter_context(_serving(bus)),
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            **(_QUICK if quick else {}),
        }
        options = WebKitGTKOptions()
        options.binary_location = browser_path
        for argument in ("--automation", *settings):
            options.add_argument(argument)
        driver = WebKitGTK(options, WebKitGTKService(driver_path, env=environment))
        stack.callback(driver.quit)
        driver.set_script_timeout(PATIENCE_S)
        yield WebKit(driver, display)


@contextmanager
def _serving(command: list[str]) -> Iterator[str]:
    """Run a server, which prints its address once it is up."""
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.terminate()

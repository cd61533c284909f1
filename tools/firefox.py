"""Firefox. Playwright drives only its own build of it, so this speaks WebDriver BiDi."""

import itertools
import json
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from tools.browser import firefox_path

PATIENCE_S = 120
_PREFERENCES = {
    "network.dns.disabled": True,  # Firefox calls on no host of its own.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}
# Fewer frames, no optimised WebAssembly, and no spare processes.
_QUICK = {
    "layout.frame_rate": 10,
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox:
    """One tab. `errors` are those that it has logged."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._numbers = socket, itertools.count()
        self.errors: list[str] = []
        browser = self._send("session.new", capabilities={})["capabilities"]
        self.version = browser["browserVersion"]
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url: str) -> None:
        """Load a page afresh, even if only its `#` differs from the last."""
        for address in ("about:blank", url):
            self._send(
                "browsingContext.navigate", context=self._tab, url=address, wait="interactive"
            )

    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression that gives text, a number or a truth."""
        return self._remote(expression).get("value")

    def has(self, selector: str) -> bool:
        return self._find(selector) is not None

    def wait_for(self, selector: str) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not self.has(selector):
            assert time.monotonic() < deadline, (selector, self.errors)
            time.sleep(0.05)

    def click(self, selector: str) -> None:
        self.wait_for(f"html:not(:has([data-resting])) :is({selector})")
        origin = {"type": "element", "element": {"sharedId": self._find(selector)}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": press, "button": 0} for press in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._tab, actions=[mouse])

    def _find(self, selector: str) -> Any:
        return self._remote(f"document.querySelector({json.dumps(selector)})").get("sharedId")

    def _remote(self, expression: str) -> Any:
        how = {"target": {"context": self._tab}, "awaitPromise": True}
        return self._send("script.evaluate", expression=expression, **how)["result"]

    def _send(self, method: str, **params: object) -> Any:
        message = {"id": next(self._numbers), "method": method, "params": params}
        self._socket.send(json.dumps(message))
        while (reply := json.loads(self._socket.recv(PATIENCE_S)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def open_firefox(*, quick: bool = False) -> Iterator[Firefox]:
    """A new profile, on disk. A `quick` one costs less to run, and is no good for timings."""
    preferences = _PREFERENCES | (_QUICK if quick else {})
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{name}", {json.dumps(on)});' for name, on in preferences.items()]
        Path(profile, "user.js").write_text("\n".join(lines))
        log = Path(profile, "log")
        command = [firefox_path(), "--headless", "--no-remote", "--profile", profile]
        command += ["--remote-debugging-port", "0"]
        with (
            log.open("w") as output,
            subprocess.Popen(command, stdout=output, stderr=output) as process,
        ):
            try:
                deadline = time.monotonic() + PATIENCE_S
                while not (address := re.search(r"listening on (ws://\S+)\n", log.read_text())):
                    assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                    time.sleep(0.1)
                with connect(f"{address[1]}/session", proxy=None, open_timeout=PATIENCE_S) as line:
                    yield Firefox(line)
            finally:
                process.terminate()

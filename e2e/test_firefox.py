"""Both kinds of game in Firefox. Playwright drives only its own build, so this speaks BiDi."""

import itertools
import json
import re
import subprocess
import time

import pytest
from by_contract import ACTION, BOARD_GAME, DAILY, PREFERRED, STATE
from websockets.sync.client import connect

from tools.browser import firefox_path
from tools.static_host import StaticHost

PATIENCE_S = 90
PREFERENCES = {
    "network.dns.disabled": True,  # Firefox calls on no host of its own.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    def __init__(self, socket):
        self.socket, self.numbers, self.errors = socket, itertools.count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(PATIENCE_S)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="interactive")

    def evaluate(self, script):
        target = {"context": self.tab}
        return self.send("script.evaluate", expression=script, target=target, awaitPromise=True)[
            "result"
        ]

    def find(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})").get("sharedId")

    def wait_for(self, selector):
        deadline = time.monotonic() + PATIENCE_S
        while not (found := self.find(selector)):
            assert time.monotonic() < deadline, (selector, self.errors)
            time.sleep(0.05)
        return found

    def click(self, element):
        origin = {"type": "element", "element": {"sharedId": element}}
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": press, "button": 0} for press in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])

    def states_seen(self, actions):
        seen = {self.evaluate(STATE)["value"]}
        for _ in range(actions):
            first = self.wait_for(ACTION)
            self.click(self.find(PREFERRED) or first)
            seen.add(self.evaluate(STATE)["value"])
        return seen


@pytest.fixture
def firefox(tmp_path):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    log = tmp_path / "log"
    command = [firefox_path(), "--headless", "--no-remote", "--profile", tmp_path]
    with (
        log.open("w") as output,
        subprocess.Popen([*command, "--remote-debugging-port", "0"], stderr=output) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE_S
            while not (address := re.search(r"listening on (ws://\S+)\n", log.read_text())):
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            with connect(f"{address[1]}/session", proxy=None, open_timeout=PATIENCE_S) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_daily_online_then_a_board_game_offline(firefox, built_site):
    with StaticHost(built_site) as host:
        firefox.open(host.url + DAILY)
        firefox.wait_for("[data-ready] [data-total]")
        assert len(firefox.states_seen(actions=3)) > 1
        firefox.wait_for("[data-offline][data-image=saved]")
    firefox.open(host.url + "index.html" + BOARD_GAME)
    firefox.wait_for("[data-ready][data-image=used] [data-position]")
    assert len(firefox.states_seen(actions=8)) > 4
    assert firefox.errors == []

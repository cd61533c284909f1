"""Whole games by pointer, in any browser that can evaluate and click."""

import json
import time

import yut
from e2e.by_contract import DAILY, STATE
from e2e.table import HURRY

# The selector to click next, "" once the game is over, and null while there is nothing to do.
_NEXT = """(() => {
  const has = (selector) => document.querySelector(selector);
  if (has("#end, [data-do=line]")) return "";
  if (has("[data-resting]")) return null;
  return ["#question .move", "[data-action=bank]", "[data-action]"]
    .map((selector) => `${selector}:enabled`).find(has) ?? null;
})()"""
# Plays until the game is won, or for so many actions.
PLAY = """async most => {
  const control = "[data-do=task-done], [data-action]:enabled";
  for (let played = 0; played < most && !document.querySelector("#end"); ) {
    const offered = [...document.querySelectorAll(control)];
    if (offered.length) played++;
    offered.at(-1)?.click();
    await new Promise(go => setTimeout(go));
  }
}"""
# Plays a turn of a game by link, and gives the link to send on.
TAKE_TURN = """async () => {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
    const action = document.querySelector("[data-action]:enabled");
    const link = document.querySelector("[data-link]")?.dataset.link;
    if (action && link) throw new Error("A link is offered before the turn is over");
    if (link) return link;
    action?.click();
    await new Promise(go => setTimeout(go));
  }
  throw new Error("The turn did not end");
}"""
PATIENCE_S = 300


def play_to_the_end(browser):
    # A forced move that plays itself could be gone between the look and the click.
    settings = json.loads(browser.evaluate("localStorage['yutnori:settings:main']"))
    assert settings["data"]["auto_move"] is False
    browser.evaluate(HURRY)
    clicks, deadline = 0, time.monotonic() + PATIENCE_S
    while (selector := browser.evaluate(_NEXT)) != "":
        assert time.monotonic() < deadline, f"The game went no further after {clicks} clicks"
        if selector:
            browser.click(selector)
            clicks += 1
        else:
            time.sleep(0.05)


def check_daily(browser):
    """Play `DAILY` to its end, which must be the one that CPython reaches by the same choices."""
    play_to_the_end(browser)
    run = yut.Daily(DAILY.partition("=")[2])
    while not run.over:
        run.play("bank" if "bank" in run.actions() else "throw")
    assert browser.evaluate(STATE) == str(run.total)

"""How long two people take over a game on a call, on the tests' clock.

The clock is not the machine's, so the figures are exact for the allowances given here.
"""

from importlib import import_module
from statistics import mean, median
from typing import NamedTuple

from tools.bench.results import Table, report
from yut import choose

GAMES = 40
TARGET_S = 360
_TICK_MS = 50
_TERMS = "seats=you,you&horses=2"


class Allowances(NamedTuple):
    """What a person takes, in ms, from when the screen is ready."""

    throw: int
    choose: int
    # From the mover's tap until the word has been heard.
    speak: int
    # To find the word and tap it.
    tap: int


USUAL = Allowances(1500, 4000, 1500, 1500)
UNHURRIED = Allowances(3000, 8000, 3000, 3000)


class _Player:
    """Someone at a device, who skips nothing and chooses as Grandma does."""

    def __init__(self, route: str, allow: Allowances, heard: dict[int, tuple[int, str]]) -> None:
        """`heard` has each choice by its place in the game, with when its word arrives."""
        hosts = import_module("tests.fake_host")  # By name, since tests have no types.
        self._app, self._host = hosts.open_app(route, reduced_motion=False)
        self._allow, self._heard, self._ready_ms = allow, heard, 0

    def tick(self, now: int) -> bool:
        """Returns whether the end card is in view."""
        self._host.wait(_TICK_MS)
        screen, running = self._app.screen, self._app.animator.running
        game, actions = screen.game, [str(action) for action in screen.cursor.actions]
        place, listening = len(game.history), not screen.roster.seats[game.player].person
        unheard = listening and (place not in self._heard or self._heard[place][0] > now)
        if running or not actions or unheard:
            self._ready_ms = 0
            return game.winner is not None and not running
        self._ready_ms += _TICK_MS
        allow = self._allow
        wait = allow.tap if listening else allow.choose if len(actions) > 1 else allow.throw
        if self._ready_ms >= wait:
            action = self._heard[place][1] if listening else choose(game, "grandma")
            if len(actions) > 1 and not listening:
                self._heard[place] = now + allow.speak, action
            self._ready_ms = 0
            self._app.act(action)
        return False


def play(routes: list[str], allow: Allowances) -> tuple[float, int]:
    """The seconds until every device shows the end, and the number of choices."""
    heard: dict[int, tuple[int, str]] = {}
    players, now = [_Player(route, allow, heard) for route in routes], 0
    while sum(player.tick(now) for player in players) < len(players):
        now += _TICK_MS
    return now / 1000, len(heard)


def _row(label: str, routes: list[str], allow: Allowances) -> list[object]:
    games = (play([f"{route}&seed=call{n}" for route in routes], allow) for n in range(GAMES))
    seconds, choices = zip(*games, strict=True)
    times = (median(seconds), max(seconds))
    clock = (f"{round(time) // 60}:{round(time) % 60:02}" for time in times)
    return [label, f"{mean(choices):.1f}", *clock, sum(time < TARGET_S for time in seconds)]


def main() -> None:
    call = [f"#/call?{_TERMS}&me={seat}" for seat in (0, 1)]
    rows = [
        _row("On a call", call, USUAL),
        _row("Round one screen", [f"#/play?{_TERMS}"], USUAL),
        _row("On a call, every allowance doubled", call, UNHURRIED),
    ]
    throw, choosing, speak, tap = (f"{ms / 1000:g} s" for ms in USUAL)
    method = (
        f"The same {GAMES} family games of two people and two horses, at the usual speed with"
        " nothing skipped, from sitting down until every device shows the end. The players are"
        f" simulated: they take {throw} to throw, {choosing} to choose, {speak} to say a word and"
        f" have it heard, and {tap} to tap it. The clock is simulated too."
    )
    columns = ["", "Choices", "Median", "Longest", f"Games under {TARGET_S // 60} minutes"]
    report("call", Table("A game on a call", method, columns, rows))

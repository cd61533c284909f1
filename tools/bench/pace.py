"""How long a player watches others in a four-sided game, on the tests' clock.

The clock is not the machine's, so the figures are exact.
"""

from importlib import import_module
from statistics import mean

from tools.bench.results import Table, report
from yut import choose

GAMES = 30
FOUR_SIDES_TARGET_S = 85
_TICK_MS = 10


def _watching(seed: int, seats: str) -> tuple[float, int]:
    """The seconds from the end of each of the player's turns to the next, and others' turns."""
    hosts = import_module("tests.fake_host")  # By name, since tests have no types.
    app, host = hosts.open_app(f"#/play?seed=pace{seed}&seats={seats}")
    host.reduced_motion = False
    game, ms = app.screen.game, 0
    while game.winner is None:
        if game.player == 0:
            app.act(choose(game, "grandma"))
        watching = game.player != 0
        while watching and game.winner is None:
            host.wait(_TICK_MS)
            ms += _TICK_MS
            watching = game.player != 0 or app.animator.running
    return ms / 1000, sum(side.turns for side in game.state.sides[1:])


def measure() -> dict[str, list[float]]:
    """Seconds a game and seconds a turn, by the number of sides."""
    found = {}
    for seats in ("you,auntie", "you,auntie,uncle", "you,auntie,uncle,grandma"):
        seconds, turns = zip(*(_watching(seed, seats) for seed in range(GAMES)), strict=True)
        found[str(seats.count(",") + 1)] = [mean(seconds), sum(seconds) / sum(turns)]
    return found


def main() -> None:
    rows = [[sides, f"{game:.0f} s ({turn:.1f} s)"] for sides, (game, turn) in measure().items()]
    rows[-1].append(f"{FOUR_SIDES_TARGET_S} s")
    method = (
        f"The mean of {GAMES} family games against computers at the usual speed, with nothing"
        " skipped: the time from the end of each of the player's turns to the start of the next,"
        " and in brackets that time for one rival's turn. The clock is simulated, and so exact."
    )
    report("pace", Table("Watching others play", method, ["Sides", "Watching", "Target"], rows))

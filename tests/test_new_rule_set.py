"""A new rule set needs only its registration."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent

# In a process of its own, so that it is registered before any screen is imported.
EVERY_ROUTE = """
from yut.race.rules import RULE_SETS, Rules

RULE_SETS["sprint"] = Rules("sprint", seatings=((2, 2, 2),), finish="touch", options=("nak",))

from tests.fake_host import open_app
from tests.playing import play_out, sit
from tests.fake_host import all_routes
from yut.play.replay import encode
from yut.play.seats import Seat

app, host = sit(rules="sprint")
assert "Sprint" in app.screen.title()
play_out(app, host)
game = app.screen.game
assert game.winner is not None
code = encode(game, (Seat(), Seat()))
for route in ("", "sprint", "new?rules=sprint", "position?rules=sprint"):
    opened, page = open_app(f"#/{route}", host.storage)
    page.wait()
    assert "Sprint" in opened.screen.title() + page.text(), route
opened, page = open_app(f"#/replay?g={code}")
page.wait()
assert "Review" in opened.screen.title()
for path in all_routes():
    for query in ("", "?rules=sprint"):
        _, page = open_app(f"#/{path}{query}", host.storage)
        page.wait()
        assert "went wrong" not in page.text(), (path, query)
"""


def test_every_route_opens_for_a_new_rule_set():
    done = subprocess.run([sys.executable, "-c", EVERY_ROUTE], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()

"""Playing the games of the day on a fake host, and reading what a device has of them."""

import re
from datetime import UTC, datetime
from html import escape, unescape

from tests.fake_host import open_app
from yut.daily.best import best
from yut.features.daily.model.score import DAILY
from yut.shared.calendar.model.ranking import Ranking
from yut.shared.calendar.screens.calendar import Calendar

TODAY = "2026-12-25"
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
LATE = datetime(2026, 12, 25, 23, 58, 30, tzinfo=UTC)


def finish(app, host, actions=()):
    """Play Daily to the end screen, by default banking each throw. Returns the total."""
    for action in actions:
        app.act(action)
    while host.actions():
        app.act("bank" if "bank" in host.actions() else "throw")
    host.wait(5000)
    return int(host.attribute("data-total"))


def send(app, host, name):
    """The route of a challenge sent from a result screen."""
    app.press("name", name)
    app.press("challenge")
    return "#" + host.shared[-1].partition("#")[2]


def challenge_from(name, now=NOON, well=True):
    app, host = open_app("#/daily", now=now)
    finish(app, host, best(str(now.date())).richest.actions if well else ())
    return send(app, host, name)


def run_log(app, game=DAILY):
    return Calendar(app, game).run_log


def names(app, game=DAILY):
    return sorted(entry.name for entry in Ranking(run_log(app, game)).entries())


def entry_lines(host):
    """What each entry on the page would be opened by."""
    return [unescape(line) for line in re.findall('"entry" data-value="([^"]*)"', host.page)]


def link_named(host, label):
    label = escape(label)
    found = re.search(f'<a [^>]*href="([^"]*)"[^>]*(aria-label="{label}"|>{label})', host.page)
    return unescape(found[1])

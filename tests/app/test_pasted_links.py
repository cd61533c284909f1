"""The field that takes any of our links, in an app that is never given a tapped one."""

import re
from urllib.parse import quote

import pytest

from tests.fake_host import open_app
from tests.features.backup.test_backup import SAMPLE, pack
from tools.bench.long_games import stalled
from yut.app.pasted import pasted_route
from yut.play import replay
from yut.play.phone import Phone
from yut.play.seats import Seat

SITE = "https://example.org/yut/"
REPLAY = f"#/replay?g={replay.encode(stalled(9), (Seat(), Seat()))}"
CARRIED = f"#/backup?then=%23%2Fyoot&saves={pack(SAMPLE)}"


def paste(text):
    app, host = open_app()
    assert "Open a link" not in host.text()
    host.phone = Phone(installed=True)
    app.refresh()
    assert "Open a link" in host.text()
    app.press("open-link")
    app.press("typed", text)
    app.press("paste", text)
    return app, host


@pytest.mark.parametrize(
    "route",
    ["#/daily?date=2026-12-20", "#/play?seed=a&seats=you,you", f"{REPLAY}&at=2", CARRIED],
    ids=range(4),
)
def test_a_pasted_link_opens_as_a_tapped_one_does(route):
    tapped = open_app(route)[1].text()
    inside_another = f"https://l.example.com/l.php?u={quote(SITE + route, safe='')}&h=AT0"
    for text in (SITE + route, f"Look #fun\n{SITE}{route} See you", inside_another):
        assert paste(text)[1].text() == tapped


@pytest.mark.parametrize("route", [REPLAY, CARRIED], ids=["replay", "saves"])
def test_a_long_link_may_be_wrapped(route):
    wrapped = "\n> ".join([*re.findall(".{1,30}", SITE + route), "Love, Mum"])
    assert paste(wrapped)[1].text() == open_app(route)[1].text()


def test_the_last_link_of_a_conversation_is_the_one():
    assert pasted_route(f"{SITE}{REPLAY}\n{SITE}#/daily\nYour turn") == "#/daily"


def test_text_with_no_link_stays_in_its_field():
    _app, host = paste("see you at six")
    assert "no Yut Nori link" in host.text()
    assert 'value="see you at six"' in host.dialog

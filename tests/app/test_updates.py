"""An old copy that meets something newer looks for the update, takes it, and opens the link."""

from unittest.mock import patch

import pytest

from tests.fake_host import FakeStorage, open_app
from yut import Daily, Game
from yut.features.daily.model.codes import encode
from yut.play import run_codes

LINKS = [
    "#/no-such-screen?seed=abc",
    "#/daily/no-such-screen",
    "#/replay?g=9abcdef",
    "#/apart?g=9abcdef",
]


@pytest.mark.parametrize("link", LINKS)
def test_a_newer_link_is_opened_by_the_update(link):
    _app, host = open_app(link)
    assert "Looking for a newer version" in host.text()
    host.update = "ready"
    host.wait(10)
    assert host.updated == (link, "")


def test_a_newer_challenge_is_opened_by_the_update():
    with patch.object(run_codes, "_VERSION", "9"):
        link = f"#/daily?date=2026-12-01&run={encode(Daily('2026-12-01'))}"
    _app, host = open_app(link)
    host.update = "ready"
    host.wait(10)
    assert host.updated == (link, "")


@pytest.mark.parametrize(
    ("update", "said"),
    [("newest", "already the newest"), ("unreachable", "connection"), ("stuck", "would not start")],
)
def test_without_an_update_the_page_says_why_and_stays(update, said):
    app, host = open_app(LINKS[0])
    host.update = update
    host.wait()
    refusal, why = app.notices
    assert "There is no page" in refusal
    assert said in why
    assert host.updated is None


def test_a_pasted_record_is_asked_for_again_after_the_update():
    app, host = open_app("#/review")
    head, rest = Game(seed="abc").record().split("\n", 1)
    app.press("paste", f"{head[:-1]}99\n{rest}")
    host.update = "ready"
    host.wait(10)
    assert host.updated[0] == "#/review"
    assert "again" in host.updated[1]


def test_a_newer_save_brings_the_update():
    storage = FakeStorage({"yutnori:sitting:family": '{"v": 99, "data": {}}'})
    _app, host = open_app("#/play", storage)
    host.update = "ready"
    host.wait(10)
    assert host.updated == ("#/play", "")


def test_a_damaged_link_looks_for_nothing():
    app, _host = open_app("#/replay?g=1abcdef")
    assert app.notices == []


def test_a_player_who_has_moved_on_is_not_interrupted():
    app, host = open_app(LINKS[0])
    app.open("#/daily")
    host.update = "ready"
    host.wait()
    assert (host.updated, app.notices) == (None, [])


def test_unsaved_play_is_not_lost_to_an_update():
    app, host = open_app("#/play?seed=abc&seats=you,you", FakeStorage(room=0))
    app.open(LINKS[0])
    host.update = "ready"
    host.wait()
    assert host.updated is None
    assert "Back up your unsaved play" in host.text()


def test_a_tab_whose_files_were_replaced_follows():
    app, host = open_app()
    host.load, host.route, host.update = lambda _module, then: then(False), "#/daily", "ready"
    app.open("#/daily")
    host.wait(10)
    assert host.updated == ("#/daily", "")

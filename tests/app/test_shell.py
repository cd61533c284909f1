"""What the shell does round every screen: faults, unsaved play, the clock and slow features."""

from datetime import UTC, datetime
from unittest.mock import Mock

import pytest

from tests.fake_host import FakeHost, FakeStorage, open_app
from yut.app.shell import App
from yut.features.registry import feature_of
from yut.ui.widgets import button

GAME = "#/play?seed=abc&seats=you,you"


@pytest.mark.parametrize("broken", ["act", "view"])
def test_a_fault_is_shown_with_its_details_and_costs_no_save(broken):
    app, host = open_app(GAME)
    app.act("throw")
    saved, host.faults = dict(host.storage.items), []
    app.screen.act = Mock()
    setattr(app.screen, broken, Mock(side_effect=KeyError("oops")))
    app.act("throw")
    assert "Something went wrong" in host.text()
    assert host.actions() == []
    app.press("copy-details")
    app.press("reload")
    host.wait()
    assert (host.copied, host.reloaded, host.storage.items) == (["KeyError('oops')"], True, saved)


def test_a_fault_in_a_search_or_a_timer_is_shown_too():
    for start in (
        lambda app: app.work((1 / 0 for _ in "x"), print),
        lambda app: app.later(5, lambda: 1 / 0),
    ):
        app, host = open_app()
        host.faults = []
        start(app)
        host.wait(10)
        assert "ZeroDivisionError" in host.text()


def test_a_control_with_no_handler_fails_the_test_that_draws_it():
    app, _host = open_app()
    app.dialog = lambda: button("Oops", do="nothing-here")
    with pytest.raises(LookupError, match="do_nothing_here"):
        app.refresh()


def test_two_handlers_of_one_name_are_an_error_whichever_control_is_pressed():
    class Part:
        def do_close(self, _value):
            pass

    app, _host = open_app()
    app.screen.parts = lambda: (Part(),)
    with pytest.raises(TypeError, match="Both Part and App have do_close"):
        app.handler("settings")


def test_unsaved_play_is_shown_on_every_screen_until_it_is_written():
    storage = FakeStorage(room=0)
    app, host = open_app("#/play?seats=you,you&position=0,h,h,h/w,w,w,w%20do", storage)
    app.act("do:0-h")
    for route in ("#/", "#/daily", "#/backup"):
        app.open(route)
        app.press("dismiss")
        assert "Not saved" in host.text()
    storage.room = None
    host.wait()
    assert "Not saved" not in host.text()
    assert any(key.startswith("yutnori:outcome:") for key in storage.items)


def test_every_screen_is_refreshed_at_midnight_and_only_then():
    app, host = open_app(now=datetime(2026, 12, 25, 23, 57, 30, tzinfo=UTC))
    app.screen.refresh = Mock()
    host.wait(149_000)
    assert app.screen.refresh.call_count == 0
    host.wait(600_000)
    assert app.screen.refresh.call_count == 1


def test_work_put_off_is_done_before_anything_else_happens():
    app, host = open_app()
    host.after_paint, done = lambda then: None, []

    class Part:
        def do_save(self, _value):
            app.after_paint(lambda: done.append("saved"))

        def do_next(self, _value):
            done.append("next")

    app.screen.parts = lambda: (Part(),)
    app.press("save")
    assert done == []
    app.press("next")
    assert done == ["saved", "next"]


def test_a_feature_that_arrives_after_the_player_has_moved_on_is_not_opened():
    app, host = open_app()
    waiting = []
    host.load = lambda _module, then: waiting.append(then)
    app.open("#/daily")
    app.open("#/backup")
    for arrive in reversed(waiting):
        arrive(True)
    assert host.title == "Back up or restore"


def test_a_feature_that_cannot_be_fetched_is_said_even_on_a_first_screen():
    host, drawn = FakeHost(), Mock()
    host.load = lambda _module, then: then(False)
    App(host, feature_of).open("#/daily", drawn)
    assert "could not be loaded" in host.text()
    assert 'data-do="reload"' in host.page
    drawn.assert_called_once()


def test_a_run_begun_before_midnight_counts_though_it_is_first_saved_after():
    app, host = open_app("#/daily", now=datetime(2026, 12, 25, 23, 59, 59, tzinfo=UTC))
    host.after_paint = lambda then: host.later(5000, then)
    app.act("throw")
    host.wait()
    while actions := host.actions():
        app.act(actions[0])
    app.open("#/")
    assert "1-day streak" in host.text()


def test_a_brief_notice_goes_though_its_screen_has_gone_first():
    app, host = open_app()
    app.sharing.copy("text")
    app.go("#/daily")
    app.refresh()
    assert "Copied." in host.text()
    host.wait(3600)
    assert "Copied." not in host.text()


def test_a_brief_notice_that_is_raised_again_gets_its_whole_time():
    app, host = open_app()
    for _ in range(2):
        app.sharing.copy("text")
        host.wait(3000)
    assert "Copied." in host.text()


def test_a_complaint_goes_when_the_player_next_does_anything():
    app, host = open_app("#/daily/history")
    app.press("play", "")
    host.wait()
    assert "Choose a date first." in host.text()
    app.press("date", "2026-12-01")
    assert "Choose a date first." not in host.text()

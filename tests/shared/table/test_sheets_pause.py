"""Nothing is played while a sheet covers the board."""

import pytest

from tests.fake_host import open_app
from tests.playing import sit


def assert_waits_for_the_sheet(app, host, sheet):
    played = len(app.screen.game.history)
    app.press(sheet)
    host.wait()
    app.press("close")
    app.press(sheet)
    host.wait()
    assert len(app.screen.game.history) == played
    app.press("close")
    host.wait()
    assert len(app.screen.game.history) > played


@pytest.mark.parametrize("sheet", ["menu", "settings", "sides"])
def test_a_computer_waits(sheet):
    assert_waits_for_the_sheet(*sit(seats="grandma,you"), sheet)


def test_a_computer_that_was_already_thinking_waits():
    app, host = sit("7,2,w,w/4,12,w,w do,gae", seats="uncle,you")
    app.press("hurry")
    assert_waits_for_the_sheet(app, host, "menu")


def test_a_forced_move_waits():
    app, host = sit()
    app.act("throw:do")
    assert_waits_for_the_sheet(app, host, "rules")


def test_grandma_waits_in_the_lesson():
    app, host = open_app("#/lesson")
    while actions := host.actions():
        app.act(actions[0])
    assert_waits_for_the_sheet(app, host, "sides")

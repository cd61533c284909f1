"""Task cards and Undo."""

from tests.fake_host import open_app
from tests.features.party.parties import gather, sit_down


def test_after_undo_from_a_card_another_move_is_played_on_as_usual():
    app, host = gather()
    app.screen.session.set_house(task_squares=(4,))
    app.press("start")
    sit_down(app, host)
    for action in ("throw:yut", "throw:do", "yut:w-4"):
        app.act(action)
    assert 'id="task"' in host.page
    app.press("undo")
    app.act("do:w-1")
    assert 'id="task"' not in host.page
    assert host.actions() == ["yut:1-5", "yut:w-4"]
    app.act("yut:w-4")
    assert 'id="task"' in host.page


def test_a_card_that_is_done_stays_done_after_a_reload():
    app, host = gather()
    app.screen.session.set_house(task_squares=(4, 6))
    app.press("start")
    sit_down(app, host)
    for action in ("throw:yut", "throw:gae", "yut:w-4"):
        app.act(action)
    assert 'id="task"' in open_app(host.route, host.storage)[1].page
    app.press("task-done")
    assert 'id="task"' not in open_app(host.route, host.storage)[1].page
    app.act("gae:4-6")
    assert 'id="task"' in open_app(host.route, host.storage)[1].page
    app.press("undo")
    assert 'id="task"' not in open_app(host.route, host.storage)[1].page


def test_a_new_board_takes_off_the_tasks_that_do_not_fit_and_says_so():
    app, host = gather()
    app.screen.session.set_house(options=(("corners", "6"),), task_squares=(6, 22, 41))
    app.open(app.screen.session.route(at="rules"))
    app.press("house-option", "corners:4")
    assert app.screen.party.house.task_squares == (6,)
    assert "on this board: Task (22), Task (41)." in host.text()

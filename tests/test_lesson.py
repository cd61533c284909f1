from tests.fake_host import open_app
from yut.play.lesson import STEPS
from yut.race import events as ev


def test_the_lesson_plays_through_every_rule_it_promises():
    app, host = open_app("#/lesson")
    for step in STEPS:
        assert step.says in host.text()
        [action] = host.actions()
        app.act(action)
        host.wait()
    game = app.screen.game
    events = [event for played in game.history for event in played.events]
    moves = [event for event in events if isinstance(event, ev.Moved) and event.side == 0]
    assert game.winner == 0
    assert any(isinstance(event, ev.Caught) for event in events)
    assert any(event.joined for event in moves)
    assert {"back:6-5", "geol:5-22"} <= {str(event.move) for event in moves}


def test_the_lesson_is_offered_once():
    app, host = open_app()
    assert "New to Yut?" in host.text()
    app.open("#/tables")
    app, host = open_app("#/", host.storage)
    assert "New to Yut?" not in host.text()

import pytest

from tests.fake_host import open_app
from yut.app.links import write_route
from yut.features.lesson.model import STEPS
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


def test_the_lesson_keeps_its_place_on_a_reload_at_every_step():
    app, host = open_app("#/lesson")
    for _step in STEPS:
        app.act(*host.actions())
        route = host.route
        host.wait()
        _again, reloaded = open_app(route, host.storage)
        for attribute in ("data-position", "data-action"):
            assert reloaded.attribute(attribute) == host.attribute(attribute)
    assert "That is the whole game" in reloaded.text()
    assert 'href="#/new?rules=family"' in reloaded.page


@pytest.mark.parametrize("step", ["15", "-1", "²", "two", ""])
def test_a_step_that_is_none_opens_the_first(step):
    assert STEPS[0].says in open_app(f"#/lesson?step={step}")[1].text()


@pytest.mark.parametrize(("then", "after"), [("#/backup", "#/backup"), ("//x", "#/tables?table=1")])
def test_the_lesson_leads_back_to_the_route_that_offered_it(then, after):
    app, host = open_app(write_route("lesson", step=len(STEPS) - 1, then=then))
    app.act(*host.actions())
    app, host = open_app(host.route, host.storage)
    app.press("onward")
    assert host.route == after

"""Every kind of event that the rules can make is shown, on the page and in the terminal."""

import random
from typing import get_args

import pytest

from tests.fake_host import open_app
from yut import Daily, Game
from yut.cli.daily import play_daily
from yut.cli.telling import tell
from yut.daily import rules as daily
from yut.daily.best import best
from yut.play.seats import Seat
from yut.race import events as ev
from yut.shared.board.views.beats import Toss, beats
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.shouts import shouts
from yut.shared.board.views.words import narrate
from yut.shared.table.views.talk import talk

SEATS = (Seat(name="Ari"), Seat(name="Bo"))
# The heading tells of these two.
UNSPOKEN = {ev.TurnBegan, ev.Won}
# A plain throw or move has none either.
MAY_HAVE_NO_BANNER = {*UNSPOKEN, ev.ThrowEarned, ev.Thrown, ev.Moved, ev.Cushioned}
DAY = "2028-02-29"


@pytest.fixture(scope="module")
def examples():
    """For each kind of event, an action that made one and the event."""
    found, whim = {}, random.Random(1)
    for seed in range(12):
        game = Game("augments", seed=seed) if seed else Game(seed=seed, pond=2, foal=3)
        while game.winner is None:
            game.play(whim.choice(game.actions()))
            talk(Roster(game.state.rules, SEATS), game)
            found |= {type(event): (game.history[-1], event) for event in game.history[-1].events}
    return found


@pytest.mark.parametrize("kind", get_args(ev.Event))
def test_an_event_on_the_board_is_animated_spoken_called_and_printed(examples, kind):
    played, event = examples[kind]
    roster, alone = Roster(played.before.rules, SEATS), played._replace(events=(event,))
    assert beats(played, Toss(1))
    assert bool(narrate(roster, 0, alone)) == (kind not in UNSPOKEN)
    banners = list(shouts(Scene(played.before, roster, 0, "", alone)))
    assert banners or kind in MAY_HAVE_NO_BANNER
    assert bool(list(tell([event], ["Ari", "Bo"]))) == (kind is not ev.TurnBegan)


def test_each_event_of_daily_is_animated_announced_and_printed(monkeypatch, capsys):
    actions, run, met = best(DAY).richest.actions, Daily(DAY), set()
    app, host = open_app(f"#/daily?date={DAY}", reduced_motion=False)
    for action in actions:
        host.announced.clear()
        host.animator.clear()
        app.act(action)
        host.wait(10_000)
        assert host.announced and host.animator
        met |= set(map(type, run.play(action)))
    assert met == set(get_args(daily.Event))

    typed = iter(actions)
    monkeypatch.setattr("yut.cli.daily.ask", lambda prompt: next(typed))
    play_daily(Daily(DAY))
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("Banked", "Steps lost", "cleared", run.share_text()))


def test_a_diagram_shows_a_square():
    assert Game(pond=9)._repr_svg_() != Game()._repr_svg_()

"""The table lying flat, whose turn it is, and the size of text."""

import json
import re

import pytest

from tests.fake_host import FakeStorage, open_app
from yut import Game
from yut.app.host import Window
from yut.features.tables.screens.modes import FreePlay
from yut.play.seats import Seat
from yut.shared.board.model.edges import edges_for
from yut.shared.board.views.pieces import PAINTS
from yut.shared.table.screens.game_mode import new_saved_game
from yut.shared.table.screens.screen import Table

TABLET, PHONE, LAPTOP = Window(1180, 820, True), Window(360, 640, True), Window(1280, 800, False)
YOU, GRANDMA = Seat(), Seat("grandma")


class Round(FreePlay):
    opens_flat = True


class Upright(Round):
    may_lie_flat = False


def sit(*seats, size=TABLET, kind=Round, storage=None, moving=False, **game):
    app, host = open_app(storage=storage, reduced_motion=not moving)
    host.size = size
    app.preferences.change(auto_move=False)
    game = Game(seed="abc", players=len(seats), **game)
    app.show(Table(kind(app, new_saved_game(app, game, seats))))
    app.refresh()
    return app, host


def lies_flat(host):
    return "table-edge" in host.page


def edge_with(host, mark):
    return re.findall('data-edge="([a-z]+)"', host.page.partition(mark)[0])[-1]


def turned_to(host, mark):
    assert mark in host.page
    return re.findall('data-facing="([a-z]+)"', host.page.partition(mark)[0])[-1]


def opening_tag(host, name):
    return re.search(f'<[^>]* id="{name}"[^>]*>', host.page)[0]


@pytest.mark.parametrize(
    ("sides", "width", "height", "edges"),
    [
        (2, 360, 640, "bottom top"),
        (2, 640, 360, "left right"),
        (2, 320, 568, ""),
        (3, 390, 844, ""),
        (3, 1180, 820, "bottom right left"),
        (3, 820, 1180, "bottom right top"),
        (4, 1180, 820, "bottom right top left"),
        (4, 844, 390, ""),
    ],
)
def test_each_side_has_an_edge_where_they_fit(sides, width, height, edges):
    assert edges_for(sides, width, height) == tuple(edges.split())


@pytest.mark.parametrize(
    ("seats", "size", "kind", "flat", "offered"),
    [
        ((YOU, YOU), TABLET, Round, True, True),
        ((YOU, YOU), TABLET, FreePlay, False, True),
        ((YOU, YOU), TABLET, Upright, False, False),
        ((YOU, YOU), PHONE, Round, False, True),
        ((YOU, YOU), LAPTOP, Round, False, True),
        ((YOU, YOU, YOU), PHONE, Round, False, False),
        ((YOU, GRANDMA), TABLET, Round, False, False),
    ],
)
def test_only_a_tablet_between_people_lies_flat_by_itself(seats, size, kind, flat, offered):
    _app, host = sit(*seats, size=size, kind=kind)
    assert (lies_flat(host), 'data-do="layout"' in host.page) == (flat, offered)
    assert flat or not re.search("data-facing|idle-mat", host.page)


def test_one_tap_changes_the_layout_and_it_is_remembered():
    app, host = sit(YOU, YOU, position="3,w,w,w/w,w,w,w gae")
    flat_actions = host.actions()
    app.press("layout", "upright")
    assert not lies_flat(host)
    assert host.actions() == flat_actions == ["gae:3-5", "gae:w-2"]
    assert not lies_flat(sit(YOU, YOU, storage=host.storage)[1])
    app.press("menu")
    assert "Lay it flat" in host.dialog
    app.press("layout", "flat")
    assert host.dialog is None
    assert lies_flat(sit(YOU, YOU, size=PHONE, kind=FreePlay, storage=host.storage)[1])
    assert not lies_flat(sit(YOU, GRANDMA, storage=host.storage)[1])


def test_the_edges_follow_the_window():
    app, host = sit(YOU, YOU)
    assert edge_with(host, 'id="main"') == "left"
    host.size = Window(820, 1180, True)
    app.resized()
    assert edge_with(host, 'id="main"') == "bottom"
    host.size = Window(320, 400, True)
    app.resized()
    assert not lies_flat(host)


def test_through_a_whole_game_only_the_movers_edge_is_live():
    app, host = sit(YOU, YOU, YOU, YOU, horses=2)
    game, edges = app.screen.game, ("bottom", "right", "top", "left")
    while game.winner is None:
        assert sorted(host.actions()) == sorted(game.actions())
        assert edge_with(host, "data-action") == host.attribute("data-facing") == edges[game.turn]
        assert host.page.count("data-toss") == (host.actions() == ["throw"])
        app.act(host.actions()[0])
    assert turned_to(host, 'id="end"') == edges[game.winner]


def test_a_shout_stays_with_whoever_moved_and_a_question_turns_to_the_mover():
    app, host = sit(YOU, YOU, position="2,w,w,w/w,w,w,w gae")
    app.act("gae:w-2")
    assert (turned_to(host, "Stacked!"), host.attribute("data-facing")) == ("left", "right")
    app, host = sit(YOU, YOU, position="1,2,w,w/w,w,w,w do,gae", turn=1)
    app.press("place", "3")
    assert turned_to(host, 'id="question"') == "right"
    # Station 3 is on the right, so the question opens across the board from it.
    assert "low" not in opening_tag(host, "question")


def test_a_computers_calls_turn_to_the_next_person_all_through_its_animation():
    app, host = sit(YOU, GRANDMA, YOU, position="w,w,w,w/w,w,w,w/w,w,w,w gae", moving=True)
    app.act("gae:w-2")
    seen = set()
    while not (host.actions() == ["throw"] and not app.animator.running):
        seen.add((edge_with(host, 'id="mat"'), turned_to(host, 'id="shouts"')))
        host.wait(50)
    assert ("right", "left") in seen
    assert "right" not in {reader for _mover, reader in seen}


def test_the_mat_and_the_button_take_the_movers_colour_and_face():
    app, host = sit(Seat(colour="purple"), GRANDMA, position="w,w,w,w/w,w,w,w gae")
    roster = app.screen.roster
    for player, paint in enumerate(("purple", "red")):
        for name, after in (("cloth", 'id="toss"'), ("main", "</button>")):
            assert PAINTS[paint].face in opening_tag(host, name)
            inside = host.page.partition(f'id="{name}"')[2].partition(after)[0]
            assert roster.face(player) in inside
            assert roster.piece(player) in inside
        app.act("gae:w-2")


def said(host):
    return [(each.words, each.language) for shown in host.animator for each in shown.speeches]


def test_the_voice_calls_the_next_of_several_people_after_the_shout():
    stack = {"position": "2,w,w,w/w,w,w,w gae"}
    app, host = sit(YOU, Seat(name="Mina"), **stack)
    app.act("gae:w-2")
    assert said(host) == [("업었다!", "ko"), (app.screen.heading(), "en")]
    assert "Mina" in app.screen.heading()
    for other, wanted in ((GRANDMA, True), (YOU, False)):
        app, host = sit(YOU, other, **stack)
        app.preferences.change(call_turns=wanted)
        app.act("gae:w-2")
        assert said(host) == [("업었다!", "ko")]


def test_the_text_size_is_the_devices_until_it_is_chosen():
    app, host = open_app()
    assert host.text_size == "auto"
    app.press("settings")
    assert 'data-value="text:large"' in host.dialog
    app.press("set", "text:large")
    assert host.text_size == open_app(storage=host.storage)[1].text_size == "large"


@pytest.mark.parametrize("setting", ["text", "layout"])
def test_a_saved_choice_that_does_not_exist_is_set_aside(setting):
    saved = json.dumps({"v": 1, "data": {setting: "huge"}})
    app, host = open_app(storage=FakeStorage({"yutnori:settings:main": saved}))
    assert getattr(app.preferences.settings, setting) == "auto"
    assert "damaged" in host.text()

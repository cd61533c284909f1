"""Five and six corners, 서울 and 부산, and an odd board, on every screen that shows a board."""

import json
import random
import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from tests.fake_host import open_app
from tests.features.by_link.phones import go_round, seated
from tests.features.party import parties
from tests.race.test_boards import KITE
from tools.bench import boards
from tools.bench.results import RESULTS
from yut import Game
from yut.play.house_rules import presets, spelled
from yut.play.length import TURNS
from yut.play.named_rules import NamedRules, keep_rules
from yut.race.board import BOARDS
from yut.race.rules import RULE_SETS, Rules
from yut.shared.board.views.geometry import HORSE_SIZE, layout_of
from yut.shared.board.views.reach import reach
from yut.ui.art.wood import mark


@pytest.fixture
def kite(monkeypatch):
    options = ("horses", "mark", "pond", "foal", "again", "leap")
    monkeypatch.setitem(RULE_SETS, "kite", Rules("kite", track=KITE, options=options))


def editor(route="#/new"):
    app, host = open_app(route)
    app.press("house-fold")
    return app, host


@pytest.mark.parametrize("look", ["square", "spots", "round"])
@pytest.mark.parametrize("track", [*BOARDS.values(), KITE], ids=lambda track: len(track.stations))
def test_horses_keep_to_the_board_and_clear_of_each_other(track, look):
    rules = Rules("any", board=look, track=track)
    layout = layout_of(rules)
    spots, size = [layout.at[at] for at in track.stations], HORSE_SIZE * layout.scale
    assert all(size / 2 < each < 100 - size / 2 for spot in spots for each in spot)
    if track is not KITE or look != "round":
        assert min(dist(*pair) for pair in combinations(spots, 2)) > 0.95 * size


def test_a_target_gives_up_only_what_is_nearer_to_another():
    layout = layout_of(Game(corners=6).rules)
    # 26, 27 and 28 lie in a row along the bottom.
    half = (layout.at[28][0] - layout.at[27][0]) / 2
    offsets = [*map(float, re.findall(r"(-?[0-9.]+)cqw", reach(layout, 27, (26, 27, 28, 5))))]
    assert (min(offsets[::2]), max(offsets[::2])) == pytest.approx((-half, half), abs=0.11)
    assert (min(offsets[1::2]), max(offsets[1::2])) == (-9, 9)
    assert reach(layout, 27, (27, 5)) == reach(layout_of(Game().rules), 1, (2,)) == ""


@pytest.mark.parametrize(
    "query",
    [
        "corners=5&mark=seoul&pond=35&leap=26",
        "corners=6&mark=busan&foal=42&shortcuts=optional",
        "rules=kite&mark=seoul&pond=16",
    ],
)
@pytest.mark.usefixtures("kite")
def test_a_game_is_played_with_every_beat_reopened_and_reviewed(query):
    app, host = open_app(f"#/play?seed=b&seats=you,auntie&horses=2&{query}", reduced_motion=False)
    dice, game = random.Random(1), app.screen.game
    while game.winner is None:
        host.wait()
        if game.winner is None:
            assert sorted(set(host.actions())) == sorted(game.actions())
            app.act(dice.choice(game.actions()))
    host.wait()
    assert ElementTree.fromstring(Game.load(game.record())._repr_svg_()) is not None
    app.open(re.search('href="(#/review[^"]*)"', host.page)[1].replace("&amp;", "&"))
    host.wait(600_000)
    assert app.screen.story.seen.turning_points()
    assert "The board has" in host.page
    for route in ("#/statistics", "#/practice", "#/"):
        app.open(route)
        host.wait()


@pytest.mark.parametrize(
    ("name", "words", "to", "place"),
    [
        ("seoul", "To the centre", 33, "the centre"),
        ("busan", "First corner", 5, "station 5"),
    ],
)
def test_a_mark_has_its_stick_call_and_beat(name, words, to, place):
    link = f"#/play?seed=a&seats=you,you&corners=5&mark={name}&position=3,w/w,w -"
    app, host = open_app(link, reduced_motion=False)
    marked = app.screen.game.rules.marked
    assert mark(marked) in host.page
    app.act(f"throw:{name}")
    shown = ""
    # It is the only move, so the table plays it.
    for _ in range(100):
        host.wait(100)
        shown += host.page
    assert f'data-result="{name}"' in shown
    assert (words in shown, "1 back" in shown) == (True, False)
    assert f"a new horse to {place}" in " ".join(host.announced)
    assert app.screen.game.state.sides[0].stack_at(to)
    heard = repr([vars(animation) for animation in host.animator])
    assert (f"'{name}'" in heard, "'leap'" in heard, "'bust'" in heard) == (True, True, False)


def test_a_game_by_link_keeps_its_board_and_mark():
    phones, link = seated(terms="rules=family&horses=2&corners=5&mark=busan&foal=34")
    link = go_round(phones, link)
    games = [phone.open(link).app.screen.game for phone in phones]
    assert games[0].winner is not None
    assert games[0].history == games[1].history
    assert (games[1].rules.corners, games[1].rules.mark, games[1].rules.foal) == (5, "busan", 34)


def test_a_partys_game_keeps_its_board_when_the_rules_change():
    app, host = parties.gather()
    session = app.screen.session
    parties.start(app, options=(("horses", "2"), ("corners", "5"), ("mark", "seoul")))
    parties.sit_down(app, host)
    route = host.route
    app.act("throw")
    session.set_house(options=(("corners", "6"),), task_squares=(4, 41))
    app.open(route)
    assert app.screen.game.history
    parties.play_to_the_end(app, host)
    assert app.screen.game.rules.corners == 5


def test_the_helper_draws_a_flight():
    app, host = open_app("#/play?seats=you,you&corners=6&mark=seoul&position=w,w/40,40 seoul,do")
    app.press("helper-for", "0")
    assert re.search(r'id="offer-\d"[^>]* data-action="seoul:w-40"', host.page)


def test_with_no_horse_waiting_a_mark_is_one_step():
    _app, host = open_app("#/play?seats=you,you&mark=seoul&position=3,8/w,w seoul")
    assert "1 step" in host.text()
    assert "To the centre" not in host.text()


def test_real_sticks_have_a_key_for_the_mark():
    app, host = editor()
    app.press("house-option", "back_do:no")
    app.press("house-option", "mark:busan")
    assert spelled(app.screen.setup.rules) == {"mark": "busan"}
    app.press("real-sticks", "0")
    app.press("start")
    assert {"throw:busan", "throw:back"} & set(host.actions()) == {"throw:busan"}


def test_a_new_board_keeps_the_squares_that_fit_and_names_the_rest():
    app, host = editor("#/new?corners=6&pond=41&foal=8&again=22")
    app.press("house-option", "corners:4")
    assert spelled(app.screen.setup.rules) == {"foal": "8"}
    assert "on this board: Pond (41), Once more (22)." in host.text()
    app.press("house-option", "corners:5")
    assert "Taken off" not in host.text()
    assert host.page.count('data-do="house-place"') == 36


@pytest.mark.parametrize("corners", BOARDS)
def test_every_board_has_every_preset(corners):
    assert list(presets(BOARDS[corners])) == ["none", "family", "lively"]


def test_set_up_says_how_long_each_board_takes():
    app, host = editor()
    times = []
    for players in ("2", "4"):
        app.press("players", players)
        times.append([int(n) for n in re.findall(r"About (\d+) min", host.text())])
    assert times == [
        [round(TURNS[corners, sides][2] / 6) for corners in BOARDS] for sides in (2, 4)
    ]


def test_the_lengths_are_those_that_were_simulated():
    rows = json.loads((RESULTS / "boards.json").read_bytes())["tables"][0]["rows"]
    assert {(corners, sides): tuple(turns) for corners, sides, *turns in rows} == TURNS
    assert boards.turns(6, 2, 2, 40, "afresh") == pytest.approx(TURNS[6, 2][0], rel=0.2)


@pytest.mark.parametrize(
    ("link", "named"),
    [
        ("#/play?corners=5&pond=36", "“36”"),
        ("#/new?corners=5&foal=20", "“20”"),
        ("#/play?position=33,w/w,w -", "“33”"),
        ("#/position?corners=5&position=40,w/w,w do", "“40”"),
        ("#/play?corners=7", "“7”"),
    ],
)
def test_a_link_to_a_station_that_the_board_lacks_is_refused_by_name(link, named):
    assert named in open_app(link)[1].text()


def test_the_set_up_board_follows_the_rules():
    app, host = editor("#/position?corners=6&mark=seoul&position=3,w/40,w seoul,gae")
    app.press("station", "42")
    assert host.attribute("data-position") == "3,42/40,w seoul,gae"
    assert 'aria-label="the centre: Blue 1"' in host.page
    app.press("house-option", "corners:4")
    assert host.attribute("data-position") == "3,w/w,w seoul,gae"
    app.press("house-option", "corners:6")
    host.wait()
    assert host.attribute("data-position") == "3,42/40,w seoul,gae"
    assert app.screen.answer.moves


@pytest.mark.usefixtures("kite")
@pytest.mark.parametrize(
    ("options", "stations"), [({"corners": 6, "pond": 42}, 43), ({"rules": "kite", "pond": 16}, 19)]
)
def test_a_board_is_printed_with_its_own_rules(options, stations):
    app, host = open_app("#/print")
    app.press("rules", "rules-kite")
    assert "A board of 19 stations" in host.page
    named = NamedRules("Ours", Game(mark="seoul", **options).rules)
    keep_rules(app.store, named)
    app.press("rules", named.key)
    assert host.page.count(f'aria-label="A board of {stations} stations"') == 2
    assert mark(named.rules.marked) in host.page
    assert "The marked stick alone is Seoul" in host.text()
    assert not re.search("Back-do|first two corners|Square board", host.text())

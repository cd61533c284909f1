"""Five and six corners, 서울 and 부산, and a board that nobody has met."""

import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest

from yut import BadPosition, Game, IllegalAction, YutError, analyse, choose
from yut.ai import sage
from yut.ai.relatives import RELATIVES
from yut.ai.sage.likeness import likeness
from yut.cli.main import main
from yut.cli.picture import picture
from yut.play.replay import decode, encode
from yut.play.seats import Seat
from yut.race.board import BOARDS, CROSS, HEXAGON, HOME, PENTAGON, SQUARE, WAIT, Board
from yut.race.rules import RULE_SETS, Rules

SAMPLES = Path(__file__).parent.parent / "samples"
SEATS = (Seat(), Seat("grandma"))
# Sides of unequal length, and a shortcut that never comes to the centre.
KITE = Board(
    ring=(*range(1, 14), 0),
    ways=((3, 14, 15, 16, 11), (15, 17, 0), (5, 18, 9)),
    corners=(3, 7, 11, 0),
    centre=15,
    drawn={0: (0.5, 1), 3: (1, 0.6), 7: (0.5, 0), 9: (0.25, 0.3), 11: (0, 0.6), 15: (0.5, 0.6)},
)


def at(position, **options):
    return Game(seed="a", position=position, **options)


@pytest.mark.parametrize(("corners", "stations", "centre"), [(4, 29, 22), (5, 36, 33), (6, 43, 40)])
def test_the_boards_have_the_squares_shape(corners, stations, centre):
    board = Game(corners=corners).rules.track
    assert (len(board.stations), board.centre) == (stations, centre)
    assert list(board.shortcuts) == [*board.corners[:-2], centre]
    homeward = [board.steps_home(place) for place in (WAIT, *board.shortcuts)]
    assert homeward == [5 * corners + 1, *[12] * (corners - 3), 7, 4]


@pytest.mark.parametrize(
    ("board", "start", "way"),
    [
        (PENTAGON, 5, "25 26 33 32 31 20 21 22 23 24 0"),
        (PENTAGON, 10, "27 28 33 32 31 20 21 22 23 24 0"),
        (PENTAGON, 15, "29 30 33 34 35 0"),
        (HEXAGON, 15, "34 35 40 39 38 25 26 27 28 29 0"),
        (HEXAGON, 20, "36 37 40 41 42 0"),
        (HEXAGON, 40, "41 42 0"),
    ],
)
def test_the_ways_home(board, start, way):
    assert board.way_home(WAIT, start, True) == (*map(int, way.split()), HOME)


@pytest.mark.parametrize("board", [*BOARDS.values(), CROSS, KITE])
def test_every_station_is_drawn_apart(board):
    assert len({(round(x * 12), round(y * 12)) for x, y in board.points}) == len(board.stations)
    assert all(0 <= each <= 1 for point in board.points for each in point)
    state = Game().state._replace(rules=Rules("any", track=board))
    assert sorted(map(int, picture(state, ()).split())) == list(board.stations)


@pytest.mark.parametrize(
    ("position", "options", "actions"),
    [
        ("3,w/w,w seoul", {"mark": "seoul"}, "seoul:w-22"),
        ("3,w/w,w 서울", {"mark": "seoul", "corners": 6}, "seoul:w-40"),
        ("3,w/w,w busan", {"mark": "busan", "corners": 5}, "busan:w-5"),
        ("3,5/w,w seoul", {"mark": "seoul"}, "seoul:3-4 seoul:5-20"),
        ("w,w/w,w busan", {"mark": "busan", "back_enters": 19}, "busan:w-5"),
        ("w,w/w,w back", {"corners": 5, "back_enters": 19}, "back:w-24"),
        ("0<1,h/w,w back", {"corners": 6, "back_from_0": 19}, "back:0-29"),
        ("33<28,h/w,w back", {"corners": 5}, "back:33-28"),
        (
            "33,h/w,w back,do",
            {"corners": 5, "shortcuts": "optional"},
            "back:33-26 do:33-34 do:33-32",
        ),
    ],
)
def test_moves(position, options, actions):
    assert at(position, **options).actions() == actions.split()


def test_a_leap_ends_on_this_boards_centre():
    game = at("20,w/40,w gae", corners=6, leap=37)
    game.play("gae:20-37")
    assert game.position == "40,w/w,w -"


def test_the_marked_stick_is_a_do_without_back_do():
    falls = {}
    for back_do in (True, False):
        game = Game(seed="2026-01-01", mark="busan", back_do=back_do)
        while len(draws := game.draws()) < 32:
            game.play(game.actions()[0])
        falls[back_do] = draws[-1][0].action.name
    assert falls == {True: "busan", False: "do"}


@pytest.mark.parametrize(
    ("make", "kind", "words"),
    [
        (lambda: at("29,w/w,w -"), BadPosition, "“29”.* 0 to 28"),
        (lambda: at("36,w/w,w -", corners=5), BadPosition, "“36”.* 0 to 35"),
        (lambda: at("64,w/w,w -", corners=6), BadPosition, "“64”.* 0 to 42"),
        (lambda: at("33<40,w/w,w -", corners=5), BadPosition, "“33<40”"),
        (lambda: Game(pond=30), YutError, "“pond” cannot be on “30”.* 1 to 28"),
        (lambda: Game(pond=36, corners=5), YutError, "“pond” cannot be on “36”.* 1 to 35"),
        (lambda: Game(foal=20, corners=5), YutError, "“foal” cannot be on “20”, a corner"),
        (lambda: Game(corners=7), YutError, "cannot be “7”. Choose from: 4, 5, 6"),
        (lambda: Game("yoot", corners=5), YutError, "no option “corners” in yoot"),
        (lambda: at("w,w/w,w seoul"), BadPosition, "is “back”, never “seoul”"),
        (lambda: at("w,w/w,w back", mark="busan"), BadPosition, "is “busan”, never “back”"),
        (lambda: Game(mark="seoul").play("throw:busan"), IllegalAction, "never “busan”"),
        (lambda: Rules("new", board="pentagon"), ValueError, "is a look"),
        (lambda: replace(SQUARE, ring=(*range(1, 19), 0)), ValueError, "no gap"),
        (lambda: replace(SQUARE, ways=(*SQUARE.ways, (3, 29))), ValueError, "end on the ring"),
        (lambda: replace(SQUARE, ways=(*SQUARE.ways, (29, 3))), ValueError, "a way to every"),
        (lambda: replace(SQUARE, drawn={0: (1, 1)}), ValueError, "a place in `drawn`"),
    ],
)
def test_what_a_board_or_mark_lacks_is_refused_by_name(make, kind, words):
    with pytest.raises(kind, match=words):
        make()


def test_only_a_game_that_needs_version_4_is_written_in_it():
    options = ({"corners": 4, "mark": "back"}, {"corners": 5}, {"mark": "busan"})
    assert [Game(**each).record().split()[2] for each in options] == ["1", "4", "4"]


def test_the_marked_stick_from_real_sticks_goes_through_a_code():
    game = Game(seed="a", mark="busan")
    game.play("throw:busan")
    assert decode(encode(game, SEATS))[0].history == game.history


def test_version_4_keeps_its_meaning():
    text = (SAMPLES / "record-4.yut").read_text("utf-8")
    game = Game.load(text)
    assert (game.rules.track, game.record()) == (PENTAGON, text)
    assert game.winner is not None
    assert decode((SAMPLES / "replay-4.txt").read_text())[0].history == game.history


@pytest.mark.parametrize("relative", ["auntie", "grandma"])
def test_a_relative_spends_seoul_while_a_horse_still_waits(relative):
    assert choose(at("8,w/w,w seoul,gae", mark="seoul"), relative) in ("seoul:w-22", "gae:8-10")


def test_the_smaller_boards_fit_inside_the_hexagon():
    for board in (SQUARE, PENTAGON):
        like = likeness(board, HEXAGON)
        assert len(set(like.values())) == len(like)
        assert [like[at] for at in (board.centre, *board.corners[-3:])] == [40, 20, 25, 0]


def test_an_odd_board_is_played_drawn_saved_and_reviewed(monkeypatch, tmp_path, capsys):
    options = ("horses", "mark", "pond", "shortcuts")
    monkeypatch.setitem(RULE_SETS, "kite", Rules("kite", track=KITE, options=options))
    for mark in ("back", "seoul"):
        game = Game("kite", seed=mark, horses=2, mark=mark, pond=16, shortcuts="optional")
        dice = random.Random(1)
        while game.winner is None:
            assert all(0 <= chance <= 1 for chance in analyse(game).values())
            game.play(choose(game, dice.choice([*RELATIVES, "sage"])))
        assert not sage.trained_for(game.rules)
        assert Game.load(game.record()).history == game.history
        assert decode(encode(game, SEATS))[0].history == game.history
        assert pickle.loads(pickle.dumps(game)).state == game.state
    record = tmp_path / "kite.yut"
    record.write_text(game.record(), encoding="utf-8")
    assert main(["replay", "--boards", str(record)]) == 0
    assert picture(game.state, ()) in capsys.readouterr().out
    assert main(["review", str(record)]) == 0
    assert "decision" in capsys.readouterr().out

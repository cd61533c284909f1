"""Moves are told in the game's words, and no two of a position read alike."""

import random
import re

import pytest

from tests.playing import sit
from tools.messages import compile_catalogues
from yut import Game
from yut.core.i18n import use_language
from yut.play.seats import Seat
from yut.race.turn import legal
from yut.shared.board.views.move_words import say
from yut.shared.board.views.roster import Roster

GAMES = [
    ("family", {}),
    ("family", {"horses": 5, "shortcuts": "optional", "back_enters": "19", "sides": 3}),
    ("family", {"pond": 3, "foal": 4, "leap": 7, "again": 2, "back_from_1": "waiting"}),
    ("family", {"corners": 6, "mark": "seoul", "shortcuts": "optional"}),
    ("augments", {}),
    ("yoot", {"players": 4}),
    ("nyout", {}),
]


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    return compile_catalogues(tmp_path_factory.mktemp("locale"))[0].parent


@pytest.fixture
def korean(compiled):
    use_language("ko", compiled)
    yield
    use_language("en")


def said(position, action, seats=("you", "you"), rules="family", **options):
    game = Game(rules, position=position, **options)
    move = next(each for each in legal(game.state) if str(each) == action)
    return say(Roster(game.rules, tuple(map(Seat, seats))), game.state, move)


@pytest.mark.parametrize(
    ("position", "action", "words"),
    [
        ("3,w,w,w/5,w,w,w gae", "gae:3-5", "Gae: catch Blue at the corner with your horse."),
        ("2,5,w,w/w,w,w,w do", "do:5-20", "Do: take your front horse onto the shortcut."),
        ("2,4,w,w/w,w,w,w gae", "gae:2-4", "Gae: ride your front horse with your last horse."),
        ("5,5,w,w/w,w,w,w geol", "geol:5-22", "Geol: take your stack of 2 by the shortcut to the"),
        ("1,7,19,w/w,w,w,w gae", "gae:7-9", "Gae: run on with your second horse."),
        ("1,7,19,w/w,w,w,w gae", "gae:19-h", "Gae: bring your front horse home."),
        ("1,7,19,w/w,w,w,w gae", "gae:w-2", "Gae: bring on a new horse."),
        ("1,w,w,w/w,w,w,w back", "back:1-0", "Back-do: step your horse back to the start corner."),
    ],
)
def test_a_move_is_told_as_players_tell_it(position, action, words):
    assert said(position, action).startswith(words)


def test_a_computers_horse_is_not_called_yours():
    told = said("2,w,w,w/3,w,w,w do", "do:2-3", seats=("auntie", "you"))
    assert told == "Do: catch Blue with the horse."


def test_korean_players_get_their_names_for_stations(korean):
    assert said("5,w,w,w/w,w,w,w geol", "geol:5-22").startswith("걸: 말을 지름길로 방까지")
    assert "모 자리" in said("w,w,w,w/w,w,w,w mo", "mo:w-5")
    assert "뒷모" not in said("8,w,w,w/w,w,w,w gae", "gae:8-10", rules="nyout")


@pytest.mark.parametrize("in_korean", [False, True])
@pytest.mark.parametrize(("rules", "options"), GAMES)
def test_no_two_moves_read_alike_and_none_by_number(request, in_korean, rules, options):
    if in_korean:
        request.getfixturevalue("korean")
    for seed in range(2):
        game, chance = Game(rules, seed=seed, **options), random.Random(seed)
        roster = Roster(game.rules, (Seat(),) * game.rules.players)
        while game.winner is None:
            told = [say(roster, game.state, each, in_full=False) for each in legal(game.state)]
            assert len(set(told)) == len(told), game.position
            assert not re.search(r"station \d|\d번 밭", " ".join(told))
            game.play(chance.choice(game.actions()))


def test_the_table_shows_words_and_keeps_numbers_for_screen_readers_and_the_log():
    app, host = sit("2,7,w,w/w,w,w,w do")
    assert re.search('class="told">Do: run on with your front horse.<', host.page)
    assert re.findall("<small>(Front|Last|Run)</small>", host.page) == ["Front", "Last"]
    assert '"visually-hidden">Do: from station 7 to station 8.' in host.page
    app.act("do:7-8")
    app.press("log")
    assert "moved from station 7 to station 8" in host.dialog

"""What the relatives say answers what happened."""

import pytest

from tests.fake_host import open_app
from yut import Game, choose
from yut.play.seats import Seat
from yut.shared.board.views.roster import Roster
from yut.shared.table.views.talk import talk
from yut.shared.table.views.talk_lines import LINES

FOUR = ["auntie", "uncle", "grandma", "grandpa"]
NOBODY = "w,w,w,w"


def occasion(game, *seats):
    said = talk(Roster(game.rules, tuple(map(Seat, seats))), game)
    return said and next(what for what, lines in LINES[seats[said[0]]].items() if said[1] in lines)


def after(position, actions, **options):
    game = Game(seed="a", position=position, **options)
    for action in actions.split():
        game.play(action)
    return game


def test_each_has_forty_short_lines_of_its_own_besides_its_greetings():
    every = [line for who in LINES.values() for lines in who.values() for line in lines]
    assert len(set(every)) == len(every)
    assert max(map(len, every)) <= 42
    for who in FOUR:
        assert sum(len(lines) for what, lines in LINES[who].items() if what != "hello") >= 40


OWN = [
    ("catch", "7,w,w,w/9,w,w,w gae", "gae:7-9", {}),
    ("big-catch", "7,w,w,w/9,9,w,w gae", "gae:7-9", {}),
    (
        "revenge",
        "2,7,w,w/4,6,w,w do",
        "do:7-8 throw:gae gae:6-8 throw:do do:8-9 throw:gae gae:2-4",
        {},
    ),
    ("big", f"7,w,w,w/{NOBODY} -", "throw:yut", {}),
    ("chain", f"7,w,w,w/{NOBODY} -", "throw:yut throw:mo", {}),
    ("back", f"{NOBODY}/{NOBODY} -", "throw:back", {}),
    ("nak", f"7,w,w,w/{NOBODY} -", "throw:nak", {"nak": True}),
    ("stuck", f"19,h,h,h/{NOBODY} -", "throw:geol", {"finish": "exact"}),
    ("splash", f"7,w,w,w/{NOBODY} gae", "gae:7-9", {"pond": 9}),
    ("square", f"7,w,w,w/{NOBODY} gae", "gae:7-9", {"again": 9}),
    ("stack", f"7,9,w,w/{NOBODY} gae", "gae:7-9", {}),
    ("big-stack", f"7,9,9,w/{NOBODY} gae", "gae:7-9", {}),
    ("home", f"19,w,w,w/{NOBODY} gae", "gae:19-h", {}),
    ("last-horse", f"19,w,h,h/{NOBODY} gae", "gae:19-h", {}),
    ("shortcut", f"8,w,w,w/{NOBODY} gae", "gae:8-10", {}),
    ("lead", "3,w,w,w/4,w,w,w gae", "gae:3-5", {}),
    ("won", f"19,h,h,h/{NOBODY} gae", "gae:19-h", {}),
    ("won-close", "19,h,h,h/18,h,h,h gae", "gae:19-h", {}),
]
RIVALS = [
    ("caught", "7,w,w,w/9,w,w,w gae", "gae:7-9"),
    ("big-caught", "7,w,w,w/9,9,w,w gae", "gae:7-9"),
    ("caught-near-home", "16,w,w,w/18,w,w,w gae", "gae:16-18"),
    ("overtaken", "3,w,w,w/4,w,w,w gae", "gae:3-5"),
    ("rival-chain", f"7,w,w,w/{NOBODY} -", "throw:yut throw:mo"),
    ("rival-big-stack", f"7,9,9,w/{NOBODY} gae", "gae:7-9"),
    ("rival-last-horse", f"19,w,h,h/{NOBODY} gae", "gae:19-h"),
    ("lost", f"19,h,h,h/{NOBODY} gae", "gae:19-h"),
    ("lost-close", "19,h,h,h/18,h,h,h gae", "gae:19-h"),
]
HABITS = [
    ("auntie", "enter", f"11,w,w,w/{NOBODY} gae", "gae:w-2"),
    ("grandpa", "enter", f"11,w,w,w/{NOBODY} gae", "gae:w-2"),
    ("uncle", "chase", "6,h,h,h/11,w,w,w geol", "geol:6-9"),
    ("grandma", "escape", "13,h,h,h/11,w,w,w geol", "geol:13-16"),
]


@pytest.mark.parametrize(("what", "position", "actions", "options"), OWN)
def test_of_its_own_play(what, position, actions, options):
    game = after(position, actions, **options)
    assert {occasion(game, who, "you") for who in FOUR} == {what}


@pytest.mark.parametrize(("what", "position", "actions"), RIVALS)
def test_of_a_persons_play(what, position, actions):
    game = after(position, actions)
    assert {occasion(game, "you", who) for who in FOUR} == {what}


@pytest.mark.parametrize(("who", "what", "position", "actions"), HABITS)
def test_of_its_own_habit(who, what, position, actions):
    assert occasion(after(position, actions), who, "you") == what


def test_every_line_has_an_occasion_above():
    tested = {"hello", *(row[0] for row in OWN + RIVALS), *(row[1] for row in HABITS)}
    assert {what for lines in LINES.values() for what in lines} == tested


def test_a_catch_is_paid_back_only_in_the_next_turn():
    caught = "do:7-8 throw:gae gae:6-8 throw:do do:8-9"
    later = f"{caught} throw:gae gae:w-2 throw:geol geol:w-3 throw:do do:2-3"
    assert occasion(after("7,w,w,w/6,w,w,w do", later), "uncle", "you") == "catch"


def test_what_is_said_to_a_player_is_not_said_to_an_elder():
    assert occasion(after(f"7,9,9,w/{NOBODY} gae", "gae:7-9"), "sage", "auntie") is None


def test_greetings_vary():
    roster = Roster(Game().rules, (Seat(), Seat("uncle")))
    assert {talk(roster, Game(seed=n))[1] for n in range(4)} == set(LINES["uncle"]["hello"])


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("family", {"corners": 6, "leap": 3, "pond": 7, "mark": "seoul"}),
        ("augments", {}),
        ("yoot", {"players": 4}),
        ("nyout", {"players": 3}),
    ],
)
def test_they_talk_through_any_game(rules, options):
    game, heard = Game(rules, seed="talk", **options), set()
    seats = FOUR[: game.rules.players]
    while game.winner is None:
        game.play(choose(game, seats[game.player]))
        heard.add(occasion(game, *seats))
    assert len(heard) > 5


def test_the_set_up_says_how_a_relative_plays():
    app, host = open_app("#/play")
    app.press("computer", "1")
    app.press("who", "1:uncle")
    assert "Uncle · medium Sends one horse on alone" in host.text()

"""The helper and the handicap: at the table, in saves and records, and for fairness."""

import random
import re

import pytest

from tests.fake_host import open_app
from tests.playing import play_out, sit
from tools.bench.helper import wins_of_two
from yut import Game, YutError
from yut.ai.helper import offer
from yut.features.call.model.invitation import Invitation
from yut.features.call.screens.table import route_at
from yut.features.study.model.past_games import past_games
from yut.features.together.addresses import OPTIONS
from yut.play import replay
from yut.play.campaign import stars_for
from yut.play.seats import Seat
from yut.race.rules import FAMILY, RULE_SETS
from yut.shared.table.model.even_game import even_handicap, win_rate
from yut.shared.table.model.setup import handicap_of

CHOICE = "2,4,w,w/6,w,w,w gae"


def pictures(host):
    return re.findall(r'id="offer-\d"[^>]* data-action="([^"]*)"', host.page)


def helped(position=CHOICE, **options):
    app, host = sit(position, **options)
    app.press("helper-for", "0")
    return app, host


def set_up(*presses, rules="family"):
    app, host = open_app(f"#/new?rules={rules}")
    app.press("small-hands", "0")
    for press in presses:
        app.press(*press)
    return app, host


def start(app):
    app.press("close")
    app.press("start")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_offer_is_one_or_two_legal_moves_and_mostly_two(rules):
    game, chance, sizes = Game(rules, seed="abc"), random.Random(0), []
    while game.winner is None:
        actions = game.actions()
        if len(actions) > 1 and game.state.draft is None:
            actions = list(map(str, offer(game.state)))
            sizes.append(len(actions))
        assert set(actions) <= set(game.actions())
        game.play(chance.choice(actions))
    assert set(sizes) <= {1, 2} and sizes.count(2) > sizes.count(1)


@pytest.mark.parametrize(
    ("position", "options", "only"),
    [
        ("7,19,19,19/w,w,w,w do", {"pond": 8}, "do:19-0"),
        ("2,16,w,w/18,18,18,w gae", {}, "gae:16-18"),
    ],
)
def test_a_bad_move_is_not_offered_to_make_up_two(position, options, only):
    assert list(map(str, offer(Game(position=position, **options).state))) == [only]


def test_two_pictures_are_shown_and_every_move_keeps_one_control():
    app, host = helped("2,4,9,w/w,w,w,w gae")
    assert len(pictures(host)) == 2 < len(app.screen.game.actions())
    assert sorted(host.actions()) == sorted(app.screen.game.actions())
    assert host.page.count('class="target spot') == 2
    app.press("all-moves")
    assert not pictures(host)
    assert sorted(host.actions()) == sorted(app.screen.game.actions())


def test_taps_on_the_board_and_keys_reach_only_what_is_offered():
    position = "2,4,9,w/w,w,w,w gae"
    offered = set(pictures(helped(position)[1]))
    made = set()
    for place in (2, 4, 6, 9, 11):
        app, _host = helped(position)
        app.press("place", str(place))
        made |= {str(played.action) for played in app.screen.game.history}
    assert made == offered
    for keys in ((), ("ArrowRight",), ("ArrowDown",) * 3, ("e",)):
        app, _host = helped(position)
        for key in (*keys, "Enter"):
            app.key(key)
        assert str(app.screen.game.history[0].action) in offered


@pytest.mark.parametrize(
    ("position", "deed"),
    [
        ("2,w,w,w/4,w,w,w gae", "catch"),
        ("2,w,w,w/w,w,w,w gae", "ride"),
        ("5,w,w,w/w,w,w,w geol", "shortcut"),
        ("19,w,w,w/17,w,w,w gae", "home"),
    ],
)
def test_a_picture_shows_what_its_move_does(position, deed):
    assert f'data-deed="{deed}"' in helped(position)[1].page


def test_the_helper_is_one_seats_and_outlasts_a_reload():
    _app, host = helped()
    app, again = open_app("#/play", host.storage)
    assert pictures(again) == pictures(host) != []
    app.act("gae:2-4")
    app.act("throw:gae")
    assert len(again.actions()) > 1 and not pictures(again)


def test_the_helper_is_a_hint_from_the_first_picture_even_if_it_is_then_turned_off():
    app, host = open_app("#/tables?table=1")
    app.press("helper-for", "0")
    assert not app.screen.game.marks
    while not pictures(host):
        app.act(host.actions()[0])
        host.wait()
    app.press("helper-for", "0")
    game = open_app("#/tables?table=1", host.storage)[0].screen.game
    assert game.marks == {"hint"}
    game.state = Game(position="h,h,h,h/w,w,w,w -").state
    assert stars_for(1, game) == 1


def test_in_a_familys_team_only_the_child_gets_pictures_and_the_next_game_is_alike():
    app, host = open_app("#/together")
    app.press("count", "6")
    app.open(OPTIONS)
    for press in (("small-hands", "0"), ("helper",), ("handicap", "1"), ("close",)):
        app.press(*press)
    app.open("#/together")
    app.press("start")
    game, helped_turns = app.screen.game, set()
    while game.winner is None:
        if len(game.actions()) > 1 and game.turn == 0:
            helped_turns.add((game.state.mover.turns % 3 == 1, bool(pictures(host))))
        app.act(game.actions()[0])
    assert helped_turns == {(True, True), (False, False)}
    host.wait()
    app.press("replace")
    # The other side now throws first, and the child's still has a horse home.
    assert (app.screen.game.turn, host.attribute("data-position")) == (1, "w,w,w,w/w,w,w,h -")


def test_on_a_call_the_helper_is_only_on_its_own_seats_device():
    game = Game(position=CHOICE)
    call = Invitation(game, (Seat(helper=True), Seat()))
    mine, theirs = (open_app(route_at(call.seated([n])))[1] for n in (0, 1))
    assert pictures(mine) and not pictures(theirs)
    assert mine.page.count("data-say=") == len(game.actions())


def test_a_game_that_allows_no_help_offers_no_helper():
    app, host = open_app("#/today")
    app.press("menu")
    assert "How to play" in host.dialog and "small hands" not in host.dialog


@pytest.mark.parametrize("press", [("helper",), ("handicap", "3")])
def test_a_helped_game_stays_out_of_the_rank(press):
    app, host = set_up(press, ("who", "1:auntie"))
    start(app)
    play_out(app, host)
    (past,) = past_games(app.store)
    assert past.side == 0 and (past.outcome.helped or not past.counts)


def test_a_handicap_is_carried_by_the_save_the_end_card_the_archive_and_the_rematch():
    app, host = set_up(("handicap", "3"))
    start(app)
    assert host.attribute("data-position") == "w,h,h,h/w,w,w,w -"
    app, host = open_app("#/play", host.storage)
    play_out(app, host)
    assert "Red began with 3 horses already home." in host.text()
    app.press("replace")
    assert host.attribute("data-position") == "w,h,h,h/w,w,w,w -"
    app.open("#/statistics")
    host.wait()
    assert "with a handicap" in host.text()
    app.open(f"#/review?game={past_games(app.store)[0].key}")
    host.wait()
    assert "The game began with a handicap" in host.text()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_records_and_replays_carry_a_handicap_and_the_opening_is_as_without(rules):
    game = Game(rules, seed="abc", handicap=(0, 2))
    assert game.opening == Game(rules, seed="abc").opening
    for _ in range(30):
        game.play(game.actions()[0])
    assert "handicap=0,2" in game.record() and game.record().startswith("yut record 4")
    assert Game.load(game.record()).state == game.state
    assert replay.decode(replay.encode(game, (Seat(), Seat())))[0].state == game.state


def test_a_link_can_give_a_handicap_and_none_leaves_no_trace():
    assert sit(handicap="1,0")[1].attribute("data-position") == "w,w,w,h/w,w,w,w -"
    assert Game(seed="abc", handicap=(0, 0)).record() == Game(seed="abc").record()


@pytest.mark.parametrize("given", ["4,0", "1", "1,0,0", "-1,0", "a,b", 2, "1," * 10_000])
def test_a_handicap_that_does_not_fit_is_refused(given):
    with pytest.raises(YutError, match="from 0 to 3 for each of the 2 sides"):
        Game(handicap=given)


def test_a_position_takes_no_handicap():
    with pytest.raises(YutError, match="cannot have a handicap"):
        Game(position=CHOICE, handicap="1,0")


def test_fewer_horses_and_partners_still_leave_one_to_run():
    assert handicap_of(Game(horses=2).rules, (Seat(handicap=3), Seat())) == (1, 0)
    partners = (Seat(), Seat(), Seat(), Seat(handicap=2))
    assert handicap_of(Game("yoot", players=4).rules, partners) == (0, 2)


def test_the_set_up_offers_an_even_game_and_says_so():
    app, host = set_up()
    assert "An even game" not in host.dialog
    app.press("even-game")
    share = int(re.search(r"An even game\..* about (\d+)% against Auntie", host.dialog)[1])
    assert 45 <= share <= 55
    start(app)
    assert app.screen.roster.seats[0].helper


def test_no_figure_is_given_for_a_game_that_was_not_measured():
    assert win_rate(Game(horses=2).rules, True, 0) is None


def test_the_even_setting_is_still_near_even():
    """The benchmark has the figure. This many games notice only a helper that has broken."""
    horses = even_handicap(FAMILY)
    wins = sum(wins_of_two("family", "either", horses, f"test-{n}") for n in range(60))
    assert 0.38 <= wins / 120 <= 0.62

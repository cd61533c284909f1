import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fake_host import all_routes, open_app
from tests.playing import play_out, sit
from yut import Game
from yut.app.links import write_route
from yut.features.tables.status import status
from yut.play import campaign
from yut.play.lineups import LINEUPS
from yut.race.options import CHOICES
from yut.race.rules import RULE_SETS


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("rules=chess", "“chess”"),
        ("seats=you,granny", "“granny”"),
        ("seats=you", "“1”"),
        ("rules=yoot&nak=yes", "“nak”"),
        ("horses=9", "“9”"),
        ("self=1", "“self”"),
        ("position=29,w,w,w/w,w,w,w -", "“29”"),
        ("seats=you,you&players=3", "2 seats for 3 players"),
    ],
)
def test_a_bad_link_says_why_and_opens_the_set_up(query, named):
    app, host = open_app(f"#/play?{query}")
    assert named in app.notices[0]
    assert "Who is playing?" in host.text()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.sampled_from(sorted(all_routes())),
    st.dictionaries(
        st.sampled_from(
            ["rules", "seed", "seats", "position", "sides", "players", "table", "game", *CHOICES]
        ),
        st.text(max_size=6) | st.sampled_from(["yoot", "3", "you,you,sage", "no", "1,w/w,w do"]),
        max_size=3,
    ),
    st.integers(0, 60),
)
def test_no_link_crashes_or_touches_a_game_under_way(path, query, cut):
    app, host = sit()
    app.act("throw")
    saved = host.storage.items["yutnori:sitting:family"]
    app.open(write_route(path, **query)[: 100 - cut])
    assert "<h1" in host.page
    assert host.storage.items["yutnori:sitting:family"] == saved


def test_a_link_past_64_kb_is_refused():
    app, _ = open_app("#/play?seed=" + "x" * 70_000)
    assert "64 KB" in app.notices[0]


@pytest.mark.parametrize(("answer", "seed"), [("close", "abc"), ("replace", "new")])
def test_a_link_asks_before_it_replaces_a_game(answer, seed):
    app, host = sit()
    app.act("throw")
    app.open("#/play?seed=new&seats=you,you")
    assert "A game is under way" in host.dialog
    assert host.actions() == []
    app.press(answer)
    assert (app.screen.game.seed, host.dialog) == (seed, None)
    assert host.actions()


def test_each_game_keeps_its_own_save_and_home_offers_to_continue():
    app, host = open_app()
    for rules in ("family", "yoot"):
        app.open(f"#/play?rules={rules}&seed={rules}&seats=you,you")
        app.act("throw")
    app.open("#/")
    assert [status(app, rules).under_way for rules in RULE_SETS] == [True, False, True, False]
    assert "Continue" in host.text()
    for route, seed in (("#/play", "family"), ("#/yoot", "yoot")):
        app.open(route)
        assert app.screen.game.seed == seed


def test_a_familys_set_up_is_remembered_and_its_members_take_turns():
    app, host = open_app("#/play")
    for name, value in [
        ("who", "1:you"),
        ("teams", ""),
        ("name", "0:<b>할머니</b>"),
        ("members", "0:Ari, Bo"),
        ("house-option", "horses:2"),
        ("real-sticks", "0"),
        ("real-sticks", "1"),
    ]:
        app.press(name, value)
    app, host = open_app("#/play", host.storage)
    app.press("start")
    assert "<b>할머니</b>" in host.text()
    assert "<b>할머니" not in host.page
    assert "throw:nak" in host.actions()
    turns = []
    for _ in range(5):
        turns.append(app.screen.heading())
        app.act("throw:nak")
    assert turns == ["Ari's turn", "Blue's turn", "Bo's turn", "Blue's turn", "Ari's turn"]
    assert host.attribute("data-position") == "w,w/w,w -"
    assert host.awake
    app.open("#/")
    assert not host.awake


def test_beads_trade_colours():
    app, _ = open_app("#/nyout")
    app.press("colour", "0:blue")
    app.press("start")
    assert app.screen.roster.paints == ("blue", "red")


def won_by(lead, *marks):
    # A waiting horse is 21 steps from home, and one on n is 21 - n, but for 0, 5 and 10.
    rivals = ["w"] * (lead // 21)
    rest = lead % 21
    places = {0: [], 1: ["0"], 11: ["14", "17"], 16: ["11", "15"]}.get(rest, [str(21 - rest)])
    side = ",".join([*places, *rivals, *"hhhh"][:4])
    game = Game(position=f"28,h,h,h/{side} gae")
    game.play("gae:28-h")
    for mark in marks:
        game.mark(mark)
    assert game.state.lead(0) == lead
    return game


def test_stars_follow_the_lead_and_help_caps_them():
    two, three = LINEUPS[0].two_stars, LINEUPS[0].three_stars
    leads = (1, two - 1, two, three - 1, three)
    assert [campaign.stars_for(1, won_by(lead)) for lead in leads] == [1, 1, 2, 2, 3]
    assert [campaign.stars_for(1, won_by(three, mark)) for mark in ("hint", "undo")] == [1, 1]


def test_a_win_opens_the_next_table_and_the_best_is_kept():
    app, host = open_app("#/tables?table=2")
    assert app.notices == ["That table opens when you win table 1."]
    app.open("#/tables?table=1")
    assert not app.screen.game.rules.back_do
    for attempt in range(30):
        play_out(app, host, attempt)
        if app.screen.game.winner == 0:
            break
        assert campaign.bests(app.store) == {}
        app.press("replace")
    best = campaign.bests(app.store)[1]
    assert best.lead == app.screen.game.state.lead(0)
    campaign.note_win(app.store, 1, won_by(1))
    assert campaign.bests(app.store)[1] == best
    host.set_route = lambda route, replace: routes.append((route, replace))
    routes = []
    app.press("next-table")
    assert routes == [("#/tables?table=2", True)], "so that Back leads to the map"
    assert [seat.who for seat in app.screen.roster.seats] == ["you", *LINEUPS[1].rivals]


def test_sage_waits_behind_seollal_night():
    app, _ = open_app("#/tables")
    app.store.put(campaign.BESTS, "7", campaign.BestWin(1, 5))
    app.open("#/tables?table=8")
    assert app.screen.roster.seats[1].who == "sage"

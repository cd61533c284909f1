import json
from fractions import Fraction

import pytest

import yut
from tests.fake_host import FakeStorage, open_app
from tests.playing import sit
from tools import ROOT
from yut.ai.sage import weights
from yut.shared.board.views.words import augment_name
from yut.shared.coach.model.risks import risks

RELEASED_HELP = ROOT / "tests/samples/settings-1-help.json"


def sixteenths(position, rules="family", **options):
    state = yut.Game(rules, position=position, **options).state
    return {at: risk * 16 for at, risk in risks(state, 0).items()}


def test_risks_follow_the_odds_and_the_shortcuts():
    assert sixteenths("w,w,w,w/5,h,h,h do") == {4: 1, 20: 3, 21: 6, 22: 4, 23: 1, 24: 1}


def test_one_throw_counts_once_however_many_horses_it_serves():
    assert sixteenths("w,w,w,w/21,26,h,h do", back_do=False)[22] == 4


def test_two_rivals_each_get_a_throw():
    assert sixteenths("w,w,w,w/w,w,w,w/w,w,w,w do")[2] == 16 * (1 - Fraction(10, 16) ** 2)


def test_no_horse_rests_on_a_pond_and_a_leap_leads_to_the_centre():
    found = sixteenths("w,w,w,w/6,h,h,h do", pond=7, leap=8)
    assert found == {5: 1, 9: 4, 10: 1, 11: 1, 22: 6}


def test_the_word_that_sage_is_missing_goes_when_a_hint_arrives(monkeypatch):
    monkeypatch.setattr(weights, "_loaded", {})
    app, host = sit("6,w,w,w/8,8,h,h gae")
    for host.online in (False, True):
        app.press("hint")
        host.wait()
        assert ("unavailable" in host.text(), "undoes" in host.text()) == (
            not host.online,
            host.online,
        )


def tutored():
    app, host = sit("6,w,w,w/8,8,h,h gae")
    app.press("coach-shows", "tutor")
    return app, host


def test_the_tutor_lets_a_sound_move_pass_but_keeps_the_game_out_of_the_rank():
    app, host = tutored()
    host.wait()
    assert app.screen.game.marks == set()
    app.act("gae:6-8")
    app.act("gae:6-8")
    host.wait()
    assert (len(app.screen.game.history), host.dialog, app.screen.game.marks) == (1, None, {"hint"})


@pytest.mark.parametrize(("answer", "moves"), [("think", 0), ("show", 0), ("play", 1)])
def test_the_tutor_stops_a_blunder(answer, moves):
    app, host = tutored()
    app.act("gae:w-2")
    host.wait()
    assert ("That would give up" in host.dialog, "catches" in host.dialog) == (True, False)
    app.press("tutor", answer)
    app.press("tutor", "play")
    assert (len(app.screen.game.history), host.dialog) == (moves, None)
    assert ("undoes 16 steps" in host.text(), app.screen.game.marks) == (answer == "show", {"hint"})


def test_the_tutor_stays_away_from_the_seven_tables_and_never_holds_up_play(monkeypatch):
    app, host = tutored()
    app.open("#/tables?table=1")
    app.press("coach")
    assert "Tutor" not in host.dialog
    monkeypatch.setattr(weights, "_loaded", {})
    host.online = False
    app.open("#/play")
    app.act("gae:w-2")
    host.wait()
    assert len(app.screen.game.history) == 1


def test_a_hint_points_at_sages_move_and_marks_the_game_for_good():
    app, host = sit("6,w,w,w/8,8,h,h gae")
    app.press("hint")
    host.wait()
    assert "It catches 2 horses and undoes 16 steps." in host.text()
    assert "Compared with Gae: a new horse" in host.announced[-1]
    for chance in yut.analyse(app.screen.game).values():
        assert f"{chance:.1%}" in host.text()
    app.key(" ")
    assert str(app.screen.game.history[0].action) == "gae:6-8"
    app, _ = open_app("#/play", host.storage)
    assert app.screen.game.marks == {"hint"}


def test_a_hint_that_is_overtaken_by_a_move_is_dropped():
    app, host = sit("6,w,w,w/8,8,h,h gae")
    app.press("hint")
    app.act("gae:w-2")
    host.wait()
    assert "banner" not in host.page
    assert app.screen.game.marks == set()


@pytest.mark.parametrize(("name", "shown"), [("win_bar", "win-bar"), ("risks", 'class="risk')])
@pytest.mark.parametrize("route", ["#/play?rules=yoot&seats=you,you", "#/tables?table=1"])
def test_the_bar_and_risks_last_one_game_through_a_reload(name, shown, route):
    app, host = sit()
    app.press("coach-shows", name)
    app.open(route)
    host.wait()
    assert (shown in host.page, app.screen.game.marks) == (False, set())
    app.press("coach")
    assert "this game only, and leave it out of your rank" in host.dialog
    app.press("coach-shows", name)
    host.wait()
    assert (shown in host.page, app.screen.game.marks) == (True, {"hint"})
    app, host = open_app(route, host.storage)
    host.wait()
    assert shown in host.page
    app.press("replace")
    host.wait()
    assert (shown in host.page, app.screen.game.marks) == (False, set())


def test_one_switch_does_not_bring_back_those_of_an_earlier_game():
    app, host = sit()
    app.press("coach-shows", "risks")
    app.open("#/play?rules=yoot&seats=you,you")
    app.press("coach-shows", "tutor")
    app, host = open_app("#/play?rules=yoot&seats=you,you", host.storage)
    assert 'class="risk' not in host.page


def test_help_left_on_in_released_settings_marks_no_game():
    storage = FakeStorage(json.loads(RELEASED_HELP.read_text("utf-8")))
    app, host = sit("6,w,w,w/8,8,h,h gae", storage=storage)
    host.wait()
    app.act("gae:w-2")
    host.wait()
    assert (len(app.screen.game.history), app.screen.game.marks) == (1, set())
    assert (host.theme, app.preferences.settings.win_bar, app.notices) == ("dark", True, [])


def test_a_hint_on_a_draft_names_its_card_and_sets_the_others_back():
    app, host = open_app("#/play?rules=augments&seats=you,you&seed=a")
    app.press("hint")
    host.wait()
    best = yut.choose(app.screen.game, "sage").partition(":")[2]
    assert f'<span class="hint"><b>{augment_name(best)}: </b>' in host.page
    assert host.page.count("passed-over") == 2


def at_a_choice():
    app, host = open_app("#/tables?table=1")
    while len(host.actions()) < 2:
        app.act(host.actions()[0])
        host.wait()
    return app, host


@pytest.mark.parametrize("help_asked", ["hint", "undo"])
def test_the_first_help_at_a_table_asks_before_it_costs_stars(help_asked):
    app, host = at_a_choice()
    if help_asked == "undo":
        app.act(host.actions()[0])
    app.press(help_asked)
    host.wait()
    assert "caps a win at one star" in host.dialog
    assert app.screen.game.marks == set()
    app.press(help_asked, "yes")
    host.wait()
    assert (host.dialog, app.screen.game.marks) == (None, {help_asked})


def test_a_bar_that_never_showed_costs_nothing():
    app, host = at_a_choice()
    app.press("coach-shows", "win_bar")
    app.press("coach-shows", "win_bar")
    host.wait()
    assert app.screen.game.marks == set()


def test_a_forgotten_tabs_coach_leaves_a_new_game_alone():
    old, host = at_a_choice()
    old.press("coach-shows", "risks")
    new, _ = open_app("#/tables?table=1", host.storage)
    new.press("replace")
    old.refresh()
    assert (old.screen.game.seed, old.screen.game.marks) == (new.screen.game.seed, set())


def test_the_bar_follows_another_tab_to_a_game_of_fewer_sides():
    old, host = sit(seats="you,you,you,you")
    old.press("coach-shows", "win_bar")
    host.wait()
    new, _ = sit(storage=host.storage)
    new.press("replace")
    new.press("coach-shows", "win_bar")
    old.refresh()
    host.wait()
    assert host.page.count("flex:") == 2

import random

import pytest

from tests.devices import records
from tests.fake_host import FakeStorage, open_app
from tests.playing import play_out, sit
from yut import Game
from yut.play.archive import OUTCOMES
from yut.shared.table.model.fairness import result_counts


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("family", "you,auntie"),
        ("augments", "you,grandpa"),
        ("yoot", "you,cousin,you,uncle"),
        ("nyout", "grandma,you,you"),
    ],
)
def test_every_legal_action_has_one_control_to_the_end(rules, seats):
    app, host = sit(rules=rules, seats=seats)
    game = app.screen.game
    host.wait()
    while game.winner is None:
        assert sorted(host.actions()) == sorted(game.actions())
        assert host.attribute("data-position") == game.position
        app.act(host.actions()[len(game.history) % len(host.actions())])
        host.wait()
    assert host.actions() == []
    assert host.attribute("data-position") == game.position
    [outcome] = app.store.items(OUTCOMES).values()
    assert (outcome.rules, outcome.winner) == (rules, game.winner)
    assert f"By {outcome.lead} step" in host.text()
    assert list(records(app.store).values()) == [game.record()]
    assert len(host.announced) == len(game.history) + (rules != "family")


def test_a_tap_on_a_spot_where_a_horse_stands_moves_there():
    app, host = sit("1,3,w,w/w,w,w,w gae")
    app.press("place", "3")
    assert host.attribute("data-position") == "w,w,w,w/3,3,w,w -"


def test_a_tap_on_a_horse_with_one_move_makes_it():
    app, host = sit("7,w,w,w/w,w,w,w gae")
    app.press("place", "7")
    assert host.attribute("data-position") == "w,w,w,w/9,w,w,w -"


def test_a_spot_that_two_moves_reach_asks_unless_a_horse_was_chosen():
    app, host = sit("6,9,w,w/w,w,w,w do,yut")
    app.press("place", "10")
    assert "Which move?" in host.text()
    assert app.screen.game.history == []
    app.press("cancel")
    app.press("place", "6")
    app.press("place", "10")
    assert host.attribute("data-position") == "9,10,w,w/w,w,w,w do"


def test_riders_are_asked_for():
    app, host = sit("3,3,w,w/w,w,w,w gae", "yoot")
    app.press("place", "5")
    assert "How many ride?" in host.text()
    app.press("answer", "gae:3-5x1")
    assert host.attribute("data-position") == "w,w,w,w/3,5,w,w -"


def test_the_arrows_reach_every_action():
    app, _ = sit("3,3,5,w/w,w,w,w do,gae", "nyout")
    reached = set()
    for _horse in range(3):
        for _move in range(4):
            reached.add(str(app.screen.cursor.action))
            app.key("ArrowDown")
        app.key("ArrowRight")
    assert reached == set(app.screen.game.actions())


def test_e_enters_with_the_chosen_result_and_space_moves():
    app, host = sit("7,w,w,w/w,w,w,w do,yut")
    app.key("ArrowDown")
    app.key("e")
    assert host.attribute("data-position") == "4,7,w,w/w,w,w,w do"
    app.key(" ")
    assert host.attribute("data-position") == "w,w,w,w/4,8,w,w -"


def test_a_stale_tap_does_nothing():
    app, host = sit("w,w,w,w/w,w,w,w gae", seats="you,auntie")
    app.act("gae:w-2")
    app.act("gae:w-2")
    app.act("throw")
    assert len(app.screen.game.history) == 1
    assert app.notices == host.actions() == []


def test_a_barred_move_and_a_lost_hand_explain_themselves():
    app, host = sit("19,w,w,w/w,w,w,w geol", "yoot")
    app.press("place", "65")
    assert "takes the exact throw" in host.text()
    app, host = sit("19,h,h,h/w,w,w,w -", "yoot")
    app.act("throw:geol")
    assert "No move for Koul. Going home takes the exact throw" in host.text()


def test_a_truce_explains_itself():
    app, host = sit("w,w,w,w/3,3,w,w geol", "augments")
    for action in ("geol:w-3", "throw:gae", "gae:3-5"):
        app.act(action)
    app.act(host.actions()[0])
    app.act("throw:gae")
    app.act("gae:1-3")
    app.act("throw:geol")
    assert "geol:w-3" not in host.actions()
    app.press("place", "3")
    assert app.notices == ["Truce: those horses cannot be caught this turn."]


def test_leaving_in_a_computers_turn_plays_nothing_more():
    app, host = sit(seats="auntie,you")
    app.open("#/play?rules=nyout&seed=abc&seats=you,you")
    before = dict(host.storage.items)
    host.wait()
    assert host.storage.items == before


def test_a_reload_at_any_moment_leads_to_the_same_game():
    app, host = sit(seats="uncle,grandma", horses=2)
    host.wait(10**6)
    whole = app.screen.game.record()
    app, host = sit(seats="uncle,grandma", horses=2)
    for _ in range(200):
        app, host = open_app(host.route, host.storage)
        if app.screen.saved_game.over:
            break
        host.wait(2300)
    assert app.screen.game.record() == whole


@pytest.mark.parametrize("seed", range(3))
def test_no_action_is_lost_whenever_the_player_taps_undoes_or_leaves(seed):
    dice = random.Random(seed)
    app, host = open_app(f"#/play?seed={seed}&seats=you,auntie&horses=2", reduced_motion=False)
    for _ in range(150):
        host.wait(dice.choice((0, 50, 400, 2000)))
        chosen = dice.choice((*host.actions() * 4, " ", "u", "leave"))
        if chosen == "leave":
            route, record = host.route, app.screen.game.record()
            app.open("#/")
            app, host = open_app(route, host.storage, reduced_motion=False)
            assert app.screen.game.record() == record
        else:
            (app.key if len(chosen) == 1 else app.act)(chosen)
        if app.screen.game.winner is not None:
            break
    host.wait()
    assert host.actions() or app.screen.game.winner is not None


def test_the_computer_goes_on_soon_after_a_skip():
    app, host = open_app(
        "#/play?seats=you,auntie&position=16,w,w,w/w,w,w,w mo", reduced_motion=False
    )
    app.act("mo:16-h")
    app.press("skip")
    host.wait(200)
    assert len(app.screen.game.history) == 2


def test_undo_goes_back_past_the_computer_and_keeps_the_throws():
    app, host = sit("w,w,w,w/w,w,w,w gae", seats="you,auntie")
    app.act("gae:w-2")
    host.wait()
    after = host.attribute("data-position")
    app.press("undo")
    assert host.attribute("data-position") == "w,w,w,w/w,w,w,w gae"
    app.act("gae:w-2")
    host.wait()
    assert host.attribute("data-position") == after
    assert app.screen.game.marks == {"undo"}


def test_forced_moves_play_themselves_unless_switched_off():
    app, host = sit("w,w,w,w/w,w,w,w gae")
    host.wait()
    assert host.actions() == ["gae:w-2"], "a game that has just opened waits to be looked at"
    app.act("gae:w-2")
    app.act("throw:geol")
    host.wait()
    assert host.attribute("data-position") == "2,w,w,w/3,w,w,w -"
    app, host = sit()
    app.press("set", "auto_move")
    app.act("throw:geol")
    host.wait()
    assert host.actions() == ["geol:w-3"]


def test_two_tabs_never_overwrite_each_other():
    one, host = sit("7,w,w,w/w,w,w,w gae")
    two, other = sit("7,w,w,w/w,w,w,w gae", storage=host.storage)
    one.act("gae:7-9")
    two.act("gae:w-2")
    assert other.attribute("data-position") == "w,w,w,w/9,w,w,w -"
    assert "another tab" in other.text()


def test_denied_storage_leaves_the_game_playable():
    app, host = sit(storage=FakeStorage(denied=True), horses=2)
    assert "Not saved" in host.text()
    play_out(app, host)
    assert app.screen.game.winner is not None


def test_a_damaged_save_is_set_aside():
    app, host = sit()
    app.act("throw")
    key = "yutnori:sitting:family"
    host.storage.items[key] = damaged = host.storage.items[key].replace("throw=", "thrw=")
    app, host = open_app("#/play", host.storage)
    assert "damaged save was set aside" in host.text()
    assert "Who is playing?" in host.text()
    assert damaged in host.storage.items.values()


def test_a_finished_game_asks_the_browser_to_keep_the_saves():
    app, host = sit("0,h,h,h/w,w,w,w do")
    app.act("do:0-h")
    assert host.kept


def test_fairness_counts_each_sides_throws_against_the_odds():
    game = Game(seed="abc", back_do=False)
    for action in ("throw:mo", "throw:gae", "mo:w-5", "gae:w-2", "throw:nak", "throw:gae"):
        game.play(action)
    counts = {str(t.result): (t.by_side, t.expected) for t in result_counts(game)}
    assert counts["gae"] == ((2, 0), 4 * 6 / 16)
    assert counts["None"] == ((0, 1), 0)


def test_the_seed_is_shown_after_the_game_as_a_command_that_quotes_it():
    app, host = sit("0,h,h,h/w,w,w,w -", seed="it's <b>", back_do="no")
    play_out(app, host)
    app.press("fairness")
    assert "printf %s 'yut:it'\\''s <b>:throw:1' | sha256sum" in host.text()
    assert "<b>:" not in host.dialog


def test_relatives_talk_about_what_happened():
    app, host = sit("w,w,w,w/2,w,w,w gae", seats="you,uncle")
    app.act("gae:w-2")
    assert "You caught Uncle's horse!" in host.text()
    assert "I let you have that one." in host.text()


def test_an_undone_win_is_no_result():
    app, _ = sit("0,h,h,h/w,w,w,w do")
    app.act("do:0-h")
    app.press("undo")
    assert app.store.keys(OUTCOMES) == []


def test_a_finished_game_is_still_there_after_its_review():
    app, host = sit("0,h,h,h/w,w,w,w do")
    app.act("do:0-h")
    assert host.route == "#/play"
    app.open(f"#/review?game={app.screen.saved_game.id}")
    app.open(host.attribute("href"))
    assert "Red wins!" in host.text()


def test_the_opening_is_announced_logged_and_left_up_at_any_speed():
    app, host = open_app()
    app.press("set", "speed:instant")
    app.open("#/play?rules=yoot&seed=d&seats=you,auntie")
    host.wait(2000)
    assert 'id="opening"' in host.page
    assert "Auntie starts." in host.announced[0]
    host.wait()
    app.press("log")
    assert "Auntie starts." in host.text()


def test_a_draft_is_announced_and_takes_the_focus():
    app, host = sit("w,w,w,w/w,w,w,w gae", "augments")
    app.act("gae:w-2")
    assert host.announced[-1].endswith("Pick an opening augment")
    assert host.focused == "#pick-0"


def test_letter_keys_can_be_switched_off():
    app, _ = sit("w,w,w,w/w,w,w,w gae")
    app.press("set", "letter_keys")
    assert not app.key("e")
    assert app.screen.game.history == []


def test_an_unsaved_game_is_not_left_for_the_rules():
    app, host = sit(storage=FakeStorage(denied=True))
    app.press("rules")
    assert 'target="_blank"' in host.dialog
    assert "is saved" not in host.dialog


def test_damaged_settings_are_reported():
    _, host = open_app("#/", FakeStorage({"yutnori:settings:main": "{"}))
    assert "set aside" in host.text()

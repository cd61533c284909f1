"""The set-up screen and its house-rule editor."""

from dataclasses import replace

import pytest

from tests.fake_host import open_app
from yut.app.pasted import pasted_route
from yut.play.house_rules import presets, spelled
from yut.play.named_rules import NAMED_RULES
from yut.race.board import SQUARE
from yut.race.rules import FAMILY, RULE_SETS
from yut.shared.table.screens.house_editor import HouseEditor, Tasks


def set_up(*presses, route="#/new", storage=None):
    app, host = open_app(route, storage)
    for press in presses:
        app.press(*press.split(" ", 1))
    return app, host


def test_a_game_without_teams_erases_no_members_and_teams_stay_off():
    app, host = set_up("teams", "members 0:Ari, Bo", "teams", "start")
    assert app.screen.roster.seats[0].members == ()
    app, host = set_up(storage=host.storage)
    assert "Ari" not in host.page
    app.press("teams")
    assert 'value="Ari, Bo"' in host.page


def test_a_seat_keeps_what_was_typed_while_it_is_not_in_use():
    presses = "players 4", "who 3:you", "name 3:Dee", "who 3:sage", "players 3", "start"
    app, host = set_up(*presses)
    assert len(app.screen.roster.seats) == 3
    app, host = set_up("players 4", "who 3:you", "start", storage=host.storage)
    assert app.screen.roster.name(3) == "Dee"


def test_teams_leave_no_computer_in_the_room():
    app, _ = set_up("teams", "players 4", "start")
    assert [seat.person for seat in app.screen.roster.seats] == [True] * 4


def test_real_sticks_are_chosen_for_a_seat():
    app, _ = set_up("who 1:you", "real-sticks 1", "start")
    assert [seat.real_sticks for seat in app.screen.roster.seats] == [False, True]


@pytest.mark.parametrize("trained", [True, False])
def test_rules_that_sage_has_not_practised_are_said_to_be_so(monkeypatch, trained):
    monkeypatch.setitem(RULE_SETS, "sprint", replace(FAMILY, name="sprint", riders=2))
    app, host = set_up("who 1:sage", route=f"#/new?rules={'family' if trained else 'sprint'}")
    assert ("has not practised" in host.text()) != trained
    app.press("start")
    assert ("has not practised" in host.text()) != trained


def test_squares_are_placed_moved_and_taken_off_by_tapping():
    app, host = set_up("house-fold", "house-place 8", "house-place 9", "house-square leap")
    app.press("house-place", "3")
    assert spelled(app.screen.setup.rules) == {"pond": "9", "leap": "3"}
    assert 'aria-label="station 9: Pond"' in host.page
    app.press("house-place", "3")
    app.press("start")
    assert spelled(app.screen.game.rules) == {"pond": "9"}


@pytest.mark.parametrize(
    ("station", "said"), [(9, "Two squares cannot"), (5, "on a corner"), (22, "the centre")]
)
def test_a_bad_square_gets_a_message_and_changes_nothing(station, said):
    presses = "house-fold", "house-name Kims", "house-place 9", "house-square foal"
    app, host = set_up(*presses, f"house-place {station}")
    assert said in app.notices[0]
    assert spelled(app.screen.setup.rules) == {"pond": "9"}
    assert 'value="Kims"' in host.page


@pytest.mark.parametrize("preset", presets(SQUARE))
def test_a_preset_replaces_the_squares_and_no_other_rule(preset):
    app, _ = set_up("house-option nak:yes", "house-place 3", f"house-preset {preset}")
    squares = {square: str(at) for square, at in presets(SQUARE)[preset].items()}
    assert spelled(app.screen.setup.rules) == {"nak": "yes", **squares}


def test_rules_are_named_kept_and_sent_as_a_link():
    app, host = set_up("house-fold", "house-option back_enters:19", "house-place 9", "house-keep")
    assert app.notices == ["Give the rules a name first."]
    for press in (("house-name", "<b>큰집</b>!"), ("house-keep",), ("house-send",), ("house-use",)):
        app.press(*press)
    assert spelled(app.screen.setup.rules) == {}
    app.press("house-use", *app.store.keys(NAMED_RULES))
    assert spelled(app.screen.setup.rules) == {"back_enters": "19", "pond": "9"}

    _, home = set_up("house-option horses:2")
    before = dict(home.storage.items)
    other, home = set_up(route=pasted_route(host.shared[0]), storage=home.storage)
    assert "<b>큰집</b>! These rules came with the link" in home.text()
    assert "<b>큰집" not in home.page
    assert home.storage.items == before
    other.press("house-keep")
    assert other.store.items(NAMED_RULES) == app.store.items(NAMED_RULES)
    other.press("start")
    assert other.screen.game.rules == app.screen.setup.rules


def test_a_link_with_two_squares_on_one_station_says_so():
    app, _ = set_up(route="#/new?rules=family&pond=9&foal=9")
    assert "Two squares cannot" in app.notices[0]
    assert spelled(app.screen.setup.rules) == {}


def test_tasks_and_squares_never_share_a_station():
    app, _ = open_app()
    now = {"rules": FAMILY, "tasks": frozenset()}
    tasks = Tasks(lambda: now["tasks"], lambda stations: now.update(tasks=stations))
    editor = HouseEditor(app, lambda: now["rules"], lambda rules: now.update(rules=rules), tasks)
    app.screen.parts = lambda: (editor,)
    for press in ("place 9", "square task", "place 9", "place 8", "place 2", "square foal"):
        app.press(*f"house-{press}".split())
    app.press("house-place", "2")
    assert (spelled(now["rules"]), now["tasks"]) == ({"pond": "9"}, {2, 8})
    app.press("house-preset", "family")
    assert now["tasks"] == {2}


def test_the_family_game_seats_people_and_a_tap_on_a_face_keeps_them_people():
    app, host = set_up("players 4")
    before = app.screen.setup.seats[2].faces
    assert 'data-do="who"' not in host.page
    app.press("face", "2")
    app.press("start")
    seats = app.screen.roster.seats
    assert [seat.person for seat in seats] == [True] * 4
    assert len({before, *(seat.faces for seat in seats)}) == 5


def test_the_computer_takes_a_seat_only_when_asked_and_gives_it_back():
    app, _ = set_up("name 1:Bo", "computer 1")
    assert app.screen.setup.seats[1].who == "auntie"
    app.press("computer", "1")
    assert app.screen.setup.seats[1][:2] == ("you", "Bo")

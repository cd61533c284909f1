"""A backup brings back nothing that was undone, and costs nothing that was played."""

import json
from datetime import timedelta

import pytest

from tests.devices import restored, values
from tests.fake_host import FakeStorage, open_app
from tests.features.party.parties import (
    desk,
    enter_by_hand,
    gather,
    on_mats,
    party_in,
    play_on,
    play_to_the_end,
    sit_down,
    start,
)
from tools import ROOT
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import all_parties
from yut.features.party.model.teams import everyone
from yut.play.archive import OUTCOMES


def saves(app):
    return dict(app.host.storage.items)


def device(items, hours_later=0):
    app, host = open_app("#/party", FakeStorage(items))
    host.time += timedelta(hours=hours_later)
    return app


def merged(here, there):
    """The party that both devices have once each has restored the other's backup."""
    one, other = (party_in(device(restored(*each))) for each in ((here, there), (there, here)))
    assert one == other
    return one


def arrive(app, typed):
    app.open("#/party?at=people")
    app.press("arrivals", typed)
    app.press("arrive")
    app.open("#/party")


def beat_someone(app, team):
    match = next(match for match in schedule(party_in(app)).ready if team in match.teams)
    app.press("by-hand", match.key)
    app.press("finisher", str(team))


@pytest.mark.parametrize("kind", ["knockout", "groups", "round-robin"])
@pytest.mark.parametrize("then", ["", "East: Eve", "West: Wes"])
def test_a_late_team_that_was_undone_stays_out(kind, then):
    app, _host = desk(6, kind, 1)
    arrive(app, "West: Wes")
    backups = [saves(app)]
    beat_someone(app, 6)
    backups.append(saves(app))
    app.press("undo")
    app.press("undo")
    arrive(app, then)
    assert len(party_in(app).teams) == 6 + bool(then)
    for backup in backups:
        assert merged(saves(app), backup) == party_in(app)


def test_a_late_team_that_was_undone_here_comes_back_if_it_has_played_there():
    app, host = desk(6, "round-robin", 1)
    arrive(app, "West: Wes")
    there = device(saves(app), 1)
    beat_someone(there, 6)
    host.time += timedelta(hours=2)
    app.press("undo")
    party = merged(saves(app), saves(there))
    assert party.teams[6][:2] == (("Wes",), "West") and party.guests.removed == ()
    assert [match.winner for match in schedule(party).played] == [6]


@pytest.mark.parametrize("started_again", [False, True])
def test_a_start_that_was_undone_stays_undone_and_so_does_its_list(started_again):
    app, host = desk(2)
    play_on(app, host, 1)
    backup = saves(app)
    app.press("undo")
    app.press("undo")
    app.open("#/party")
    app.press("names", "T0: a0\nT1: a1, b1")
    app.press("make-teams")
    if started_again:
        app.press("start")
    assert everyone(party_in(app).teams) == ["a0", "a1", "b1"]
    assert merged(saves(app), backup) == party_in(app)


@pytest.mark.parametrize("started_again", [False, True])
def test_a_draw_that_has_been_played_is_not_lost_to_a_later_one(started_again):
    app, host = desk()
    there = device(saves(app), 1)
    play_on(there, there.host, 3)
    host.time += timedelta(hours=2)
    app.press("undo")
    app.press("format", "round-robin")
    if started_again:
        app.press("start")
    assert schedule(merged(saves(app), saves(there))).scored == schedule(party_in(there)).scored


def test_a_set_up_that_is_changed_elsewhere_does_not_stop_a_contest_that_has_begun():
    app, host = desk()
    app.press("undo")
    there = device(saves(app), 1)
    app.press("start")
    there.open("#/party?at=draw")
    there.press("format", "round-robin")
    assert on_mats(device(restored(saves(app), saves(there))).host) == on_mats(host) != []


def begin_on_screen(app, match):
    app.open(f"#/party?game={match}")
    if "data-position" not in app.host.page:
        sit_down(app, app.host)
        app.act("throw")
    return app.screen.saved_game.id


def start_with(app, names):
    app.open("#/party")
    app.press("names", names)
    app.press("make-teams")
    app.press("start")
    app.open("#/party")


@pytest.mark.parametrize(("names", "goes_on"), [("T0: a0\nT1: Jo", True), ("X: x\nY: y", False)])
def test_a_game_from_before_an_undone_start_counts_only_for_its_own_teams(names, goes_on):
    table, host = desk(2)
    game = begin_on_screen(table, "final")
    app, _host = open_app("#/party", host.storage)
    app.press("undo")
    app.press("undo")
    start_with(app, names)
    later = device(saves(app), 1)
    assert (begin_on_screen(later, "final") == game) == goes_on
    assert {seat.name for seat in later.screen.saved_game.seats} == {
        team.name for team in party_in(app).teams
    }
    play_to_the_end(table, host)
    assert schedule(party_in(app)).over == goes_on and app.store.get(OUTCOMES, game)


def test_a_set_up_that_is_played_by_other_teams_on_two_devices_becomes_two_parties():
    app, _host = gather()
    app.screen.session.set_house(options=(("horses", "2"),))
    set_up = saves(app)
    there = device(set_up, 1)
    start_with(app, "A: a\nB: b")
    start_with(there, "X: x\nY: y")
    enter_by_hand(app, 0)
    under_way = begin_on_screen(app, "game-2")
    begin_on_screen(there, "game-1")
    play_to_the_end(there, there.host)

    both = restored(saves(app), saves(there))
    assert values(both) == values(restored(saves(there), saves(app)))
    assert values(both) == values(restored(both, saves(there), set_up, saves(app), both))
    joined = device(both)
    for party, own in zip(all_parties(joined.store), (there, app), strict=True):
        assert (party.teams, party.entries) == (party_in(own).teams, party_in(own).entries)
    joined.open(f"#/party?id={party_in(app).id}&game=game-2")
    assert joined.screen.saved_game.id == under_way

    there.open("#/party")
    enter_by_hand(there, 1)
    later = all_parties(device(restored(both, saves(there))).store)
    assert [len(party.scores) for party in later] == [2, 1]


def test_one_draw_that_is_started_on_two_devices_stays_one_contest():
    app, _host = desk()
    app.press("undo")
    there = device(saves(app), 1)
    there.open("#/party?at=draw")
    for each, mat in ((app, 0), (there, -1)):
        each.press("start")
        each.press("win", on_mats(each.host)[mat])
    assert len(schedule(merged(saves(app), saves(there))).played) == 2


def test_a_deciding_game_without_a_withdrawn_team_outlasts_a_later_change_elsewhere():
    app, _host = gather(teams=3)
    start(app)
    app.open("#/party")
    for order in ((0, 1), (1, 2), (2, 0)):
        enter_by_hand(app, *order)
    there = device(saves(app), 1)
    arrive(there, "Jo")
    app.open("#/party?at=people")
    app.press("status", "2:withdrawn")
    app.open("#/party")
    enter_by_hand(app, 0)
    party = merged(saves(app), saves(there))
    assert schedule(party).scored == schedule(party_in(app)).scored
    assert "Jo" in everyone(party.teams)


def won_in_one_game():
    app, _host = gather(series="1")
    start(app)
    app.open("#/party")
    enter_by_hand(app, 0)
    return app


def test_a_series_that_went_on_elsewhere_keeps_its_games():
    app = won_in_one_game()
    here = device(saves(app), 1)
    arrive(here, "Jo")
    app.press("longer", "yes")
    enter_by_hand(app, 1)
    party = merged(saves(here), saves(app))
    assert [match.winner for match in schedule(party).played] == [0, 1]
    assert "Jo" in everyone(party.teams) and not schedule(party).over


def test_a_longer_series_that_was_undone_stays_undone():
    app = won_in_one_game()
    app.press("longer", "yes")
    enter_by_hand(app, 1)
    backup = saves(app)
    app.press("undo")
    app.press("undo")
    assert merged(saves(app), backup) == party_in(app)


def test_someone_whose_arrival_was_undone_elsewhere_stays_out():
    app = won_in_one_game()
    here = device(saves(app), 1)
    arrive(here, "Jo")
    arrive(app, "Typo")
    older = saves(app)
    app.press("undo")
    assert "Typo" not in everyone(merged(restored(saves(here), saves(app)), older).teams)


def test_a_version_4_contest_opens_with_what_it_has_undone():
    app, host = open_app("#/backup")
    app.press("paste", (ROOT / "tests/samples/party-4.json").read_text(encoding="utf-8"))
    host.wait()
    app.open("#/party")
    assert host.title == "대보름 척사대회" and party_in(app).undone.teams == ("5통",)
    app.press("undo")
    assert host.title == "Yut contest" and "1 of 6" in host.text()


@pytest.mark.parametrize("version", [2, 3])
def test_an_earlier_versions_party_keeps_every_entry(version):
    text = (ROOT / f"tests/samples/party-{version}.json").read_text(encoding="utf-8")
    app, host = open_app("#/backup")
    app.press("paste", text)
    host.wait()
    party = party_in(app)
    saved = json.loads(text)["saves"][f"party:{party.id}"]
    kept = {key: [entry.id for entry in each] for key, each in party.entries.items()}
    ids = {key: [entry["id"] for entry in each] for key, each in saved["data"]["entries"].items()}
    assert saved["v"] == version and kept == ids != {}

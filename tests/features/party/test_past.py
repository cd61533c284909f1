"""What has happened at a party stays as it happened, and Undo takes back what was a slip."""

import re

from tests.fake_host import open_app
from tests.features.party.parties import (
    enter_by_hand,
    follow,
    gather,
    play_to_the_end,
    sit_down,
    start,
)
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import everyone


def under_way(names="Al, Bo, Cy, Di, Ed, Flo", **options):
    app, host = gather(names, **options)
    start(app)
    app.open("#/party")
    return app, host


def with_people(app, name, *people):
    app.open("#/party?at=people")
    for person in people:
        app.press("person", person)
    app.press(name)


def souvenir(app, host):
    app.open("#/party")
    told = host.text().partition("Champions")[2]
    app.press("match", "game-1")
    told += host.dialog
    app.open("#/party?at=awards")
    host.wait()
    app.press("picture")
    return told, host.pictures[-1]


def test_later_changes_of_people_leave_the_games_the_champions_and_the_picture():
    app, host = under_way(series="1", teams=3)
    enter_by_hand(app, 0, 1)
    before, (first, second, _third) = souvenir(app, host), app.screen.party.teams
    with_people(app, "swap", first.members[0], second.members[0])
    with_people(app, "remove", first.members[1])
    app.press("arrivals", "Gus")
    app.press("arrive")
    app.press("who", "0:grandma")
    assert "Gus" in host.text() and first.members[1] not in everyone(app.screen.party.teams)
    assert souvenir(app, host) == before


def test_a_couple_who_tap_their_names_leave_together():
    app, host = under_way()
    teams = app.screen.party.teams
    couple = teams[0].members[0], teams[1].members[0]
    with_people(app, "leave", *couple)
    assert app.screen.party.guests.away == couple
    assert [team.members for team in app.screen.party.teams] == [t.members[1:] for t in teams]
    app.press("undo")
    assert app.screen.party.teams == teams and "Undone: going home" in host.text()


def test_one_of_two_with_the_same_name_is_renamed_in_the_games_that_they_played():
    app, host = under_way("Mina, Mina", series="1")
    follow(app, host, "Play: Game 1")
    sit_down(app, host)
    assert [seat.members for seat in app.screen.roster.seats] == [("Mina",)] * 2
    play_to_the_end(app, host)
    app.press("score")
    [result] = schedule(app.screen.party).scored.values()
    with_people(app, "rename", app.screen.party.teams[result.ranked[0]].members[0])
    for typed in ("Min", "", "Minah"):
        app.press("person-name", typed)
    app.open("#/party")
    assert (
        "Minah" in host.text().partition("1st")[0]
        and "Minah" not in host.text().partition("2nd")[2]
    )
    app.press("undo")
    assert "Min " not in host.text() and "Minah" not in host.text()


def test_a_longer_series_keeps_the_deciding_game_and_names_the_earlier_champions():
    app, host = under_way(teams=3)
    for order in ((0, 1), (1, 2), (2, 0), (1, 2)):
        enter_by_hand(app, *order)
    assert schedule(app.screen.party).places == {1: 1, 2: 2, 0: 3}
    app.press("longer")
    app.press("longer", "yes")
    assert "Rabbits 2 2 wins" in host.text() and "Best of three was won by Rabbits" in host.text()
    for order in ((0, 1), (2, 1)):
        enter_by_hand(app, *order)
    assert "Play: Deciding game" in host.text()
    app, host = open_app("#/party", host.storage)
    for _ in range(3):
        app.press("undo")
    assert "Champions Rabbits" in host.text()


def test_a_played_game_is_taken_back_only_on_asking_and_undo_brings_it_back():
    app, host = under_way()
    follow(app, host, "Play: Game 1")
    sit_down(app, host)
    play_to_the_end(app, host)
    app.press("score")
    enter_by_hand(app, 0)
    scored = schedule(app.screen.party).scored
    app.press("match", "game-1")
    app.press("take-back", "game-1")
    assert "played on the screen" in host.dialog and schedule(app.screen.party).scored == scored
    app.press("correct")
    assert list(schedule(app.screen.party).scored) == ["game-2"]
    app.press("undo")
    assert schedule(app.screen.party).scored == scored


def test_undo_asks_before_it_drops_a_game_that_was_played_on_the_screen():
    app, host = under_way()
    follow(app, host, "Play: Game 1")
    sit_down(app, host)
    play_to_the_end(app, host)
    app.press("score")
    app.key("u")
    assert list(schedule(app.screen.party).scored) == ["game-1"]
    assert "played on the screen" in host.dialog and "cannot be put back" in host.dialog
    [yes] = re.findall('data-do="undo" data-value="([^"]*)"', host.dialog)
    there, _host = open_app("#/party", host.storage)
    enter_by_hand(there, 0)
    app.press("undo", yes)
    assert list(schedule(app.screen.party).scored) == ["game-1", "game-2"]
    app.press("undo")
    app.press("undo", yes)
    assert not schedule(app.screen.party).scored and host.dialog is None


def test_the_closing_forfeit_of_a_knockout_goes_to_the_last_team():
    app, host = under_way(teams=4, series="knockout")
    for winner in (0, 1, 2, 0):
        enter_by_hand(app, winner)
    assert "Forfeit: Magpies" in host.text()


def test_after_the_start_no_two_teams_share_a_name_and_none_is_left_empty():
    app, host = under_way("Al, Bo, Cy")
    app.open("#/party?at=people")
    app.press("team", "1")
    for typed in ("tiger", "tigers"):
        app.press("team-name", f"1:{typed}")
    assert "Two teams have the same name" in host.dialog
    assert app.screen.party.teams[1].name == ""
    app.press("close")
    [alone] = app.screen.party.teams[1].members
    with_people(app, "leave", alone)
    assert "Rabbits would have nobody" in host.text()
    app.press("status", "1:withdrawn")
    app.press("leave")
    assert app.screen.party.guests.away == (alone,)
    app.open("#/party")
    assert "Champions Tigers" in host.text()


def test_a_series_goes_on_without_a_team_that_has_withdrawn():
    app, host = under_way(teams=3)
    enter_by_hand(app, 2, 1)
    app.open("#/party?at=people")
    app.press("status", "2:withdrawn")
    app.open("#/party?game=game-2")
    sit_down(app, host)
    assert sorted(seat.name for seat in app.screen.roster.seats) == ["Rabbits", "Tigers"]

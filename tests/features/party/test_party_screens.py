"""Whole evenings, on a fake host."""

import re
from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.features.party.parties import (
    FAMILY,
    card_in,
    enter_by_hand,
    follow,
    gather,
    party_in,
    play_to_the_end,
    sit_down,
    start,
)
from tools.backups import merge_backup, read_backup, write_backup
from yut.features.backup.saves import SAVE_KINDS
from yut.features.party.model.games import PARTY_GAMES
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import everyone
from yut.features.party.status import status
from yut.play import replay

NEXT_YEAR = datetime(2028, 1, 27, 12, tzinfo=UTC)


def words_in(svg):
    return [each.text for each in ElementTree.fromstring(svg).iter() if each.text]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("\nMina", "at least two names"),
        (" ".join(f"n{i}" for i in range(513)), "That makes 513 people. A party takes up to 512."),
    ],
)
def test_a_bad_list_gets_a_message_and_is_kept(typed, message):
    app, host = open_app("#/party")
    app.press("names", typed)
    app.press("make-teams")
    assert message in host.text()
    _app, again = open_app("#/party", host.storage)
    assert f">\n{typed}</textarea>" in host.page and f">\n{typed}</textarea>" in again.page


def test_the_guess_about_spaces_can_be_overruled():
    app, host = open_app("#/party")
    app.press("names", "Al Bo\nCy Di")
    assert "2 people" in host.text()
    app.press("spaces")
    app.press("make-teams")
    assert sorted(everyone(party_in(app).teams)) == ["Al", "Bo", "Cy", "Di"]


def test_people_are_swapped_and_moved_by_tapping():
    app, _host = gather("a b c d")
    (one, two), (three, four) = (team.members for team in party_in(app).teams)
    app.press("person", one)
    app.press("person", four)
    assert [team.members for team in party_in(app).teams] == [(four, two), (three, one)]
    app.press("person", two)
    app.press("move", "1")
    assert [team.members for team in party_in(app).teams] == [(four,), (three, one, two)]


def test_an_empty_team_must_be_filled_or_given_to_the_computer():
    app, host = gather("a b", teams=3)
    app.press("start")
    assert "Dragons: nobody yet." in host.text()
    app.press("who", "2:grandma")
    start(app)
    sit_down(app, host)
    assert sorted(seat.who for seat in app.screen.roster.seats) == ["grandma", "you", "you"]


def test_a_teams_name_outlives_one_team_fewer():
    app, host = gather(teams=3)
    for name, value in (("team-name", "2:Cousins"), ("fewer", ""), ("more", "")):
        app.press(name, value)
    assert "Cousins" in host.text()
    assert len(everyone(party_in(app).teams)) == 11


def test_five_teams_can_only_play_a_knockout():
    app, host = gather(teams=5, series="3")
    assert "four teams at most" in host.text()
    assert party_in(app).draw.format == "knockout"


def test_the_highest_throw_starts_and_a_team_keeps_its_colour():
    app, host = gather(teams=4)
    start(app)
    while host.actions():
        app.act("throw")
    first = re.search(r"First to play: (\w+)", host.text())[1]
    steps = {name: n for n, name in enumerate(("Do", "Gae", "Geol", "Yut", "Mo"))}
    thrown = {}
    for team, result in re.findall(r"^(\w+): (\w+)\.", "\n".join(host.announced), re.M):
        thrown.setdefault(team, []).append(steps[result])
    assert (len(thrown), max(thrown, key=thrown.get)) == (4, first)
    app.key(" ")
    seats = app.screen.roster.seats
    assert seats[0].name == first
    assert {seat.name: seat.colour for seat in seats}["Rabbits"] == "blue"


def test_a_score_survives_a_reload_and_an_undone_win():
    app, host = gather()
    start(app)
    sit_down(app, host)
    app.act("throw")
    app, host = open_app(host.route, host.storage)
    assert len(app.screen.game.history) == 1
    play_to_the_end(app, host)
    winner = app.screen.roster.seats[app.screen.game.winner].name
    app, host = open_app(host.route, host.storage)
    assert list(schedule(party_in(app)).scored) == ["game-1"]
    app.press("undo")
    assert schedule(party_in(app)).scored == {}
    assert "Continue: Game 1" in open_app("#/party", host.storage)[1].text()
    play_to_the_end(app, host)
    app.press("score")
    assert f"{winner} 1 1 win" in host.text()
    assert status(app)[:2] == ("Game 2 · Tigers v Rabbits", True)
    follow(app, host, "Play: Game 2")
    sit_down(app, host)
    assert [key.split(":")[1] for key in app.store.keys(PARTY_GAMES)] == ["game-2"]


def test_a_task_square_draws_a_card_and_holds_the_game():
    app, host = gather()
    app.open("#/party?at=rules")
    app.press("cards", "<i>Sing</i>\nBow")
    app.open("#/party?at=teams")
    start(app, task_squares=(1, 2, 3, 4), options=(("horses", "2"), ("back_do", "no")))
    sit_down(app, host)
    while 'id="task"' not in host.page:
        app.act(host.actions()[0])
    card, position = card_in(host), app.screen.game.position
    host.wait()
    assert (host.actions(), app.screen.game.position) == ([], position)
    app, host = open_app(host.route, host.storage)
    assert card_in(host) == card
    cards = play_to_the_end(app, host)
    assert set(cards[:2]) == {"<i>Sing</i>", "Bow"}
    moves = [str(played.action) for played in app.screen.game.history]
    assert len(cards) == sum(bool(re.search("-[1234]$", move)) for move in moves)


@pytest.mark.parametrize("plays", [False, True])
def test_the_timer_plays_for_a_side_only_if_asked_to(plays):
    app, host = gather()
    start(app, timer=15, timer_plays=plays)
    sit_down(app, host)
    host.wait(4000)
    assert re.search('role="timer"[^>]*>11<', host.page)
    host.wait(13_000)
    assert "Time is up!" in host.text()
    assert bool(app.screen.game.history) == plays


def test_results_by_hand_a_forfeit_and_taking_one_back():
    app, host = gather(teams=3)
    start(app)
    app.open("#/party")
    enter_by_hand(app, 1, 1, 2, 0)
    assert schedule(party_in(app)).scored["game-1"].ranked == [2, 0, 1]
    assert "Forfeit: Rabbits" in host.text()
    app.press("forfeit")
    first = card_in(host)
    app.press("another-card")
    assert card_in(host) != first
    enter_by_hand(app, 2, 1)
    assert "Champions Dragons" in host.text()
    app.press("match", "game-2")
    app.press("take-back", "game-2")
    assert "Play: Game 2" in host.text()


def test_one_game_can_become_a_best_of_three():
    app, host = gather(series="1")
    start(app)
    app.open("#/party")
    enter_by_hand(app, 1)
    app.press("longer")
    assert "Champions" in host.page
    app.press("longer", "yes")
    assert (host.title, status(app).under_way) == ("Best of three", True)


def test_people_arrive_and_leave_between_games_and_are_asked_next_year():
    app, host = gather("a b c")
    start(app)
    app.open("#/party")
    enter_by_hand(app, 0)
    app.press("menu")
    follow(app, host, "People")
    app.press("arrivals", "A," * 510)
    app.press("arrive")
    assert "513 people" in host.text() and ">\nA,A," in host.page
    app.press("arrivals", "Aunt May")
    app.press("arrive")
    gone = party_in(app).teams[0].members[0]
    app.press("person", gone)
    app.press("leave")
    app.open("#/party?game=game-2")
    sit_down(app, host)
    members = {seat.name: seat.members for seat in app.screen.roster.seats}
    assert "Aunt May" in members["Rabbits"] and gone not in members["Tigers"]
    app.open("#/party")
    enter_by_hand(app, 0)
    assert gone in re.search("Champions Tigers (.*?) 1st", host.text())[1]
    app, host = open_app("#/party", host.storage, now=NEXT_YEAR)
    app.press("make-teams")
    assert sorted(everyone(party_in(app).teams)) == ["Aunt May", "a", "b", "c"]
    app.open("#/party")
    follow(app, host, "2026-12-25")
    assert "Champions Tigers" in host.text()


def test_a_new_party_keeps_an_unfinished_one():
    app, host = gather()
    start(app)
    app.open("#/party")
    enter_by_hand(app, 0)
    app.press("new-party")
    app.press("begin-again")
    assert "11 people" in host.text()
    follow(app, host, "Best of three")
    assert "Play: Game 2" in host.text()


def test_a_knockout_to_the_picture_in_which_names_stay_text():
    app, host = gather(FAMILY + ', <b>&"\uffff', teams=5, series="knockout")
    app.press("team-name", "4:</text>")
    start(app)
    follow(app, host, "Play: Quarter-final")
    sit_down(app, host)
    play_to_the_end(app, host)
    record = app.screen.game.record()
    app.press("score")
    while coming := schedule(party_in(app)).ready:
        enter_by_hand(app, coming[0].teams[0])
    follow(app, host, "Awards")
    host.wait()
    app.press("picture")
    words = words_in(host.pictures[-1])
    told = " ".join(words)
    assert {"Tigers", "Rabbits", "Dragons", "Magpies", "</text>", "5th"} <= set(words)
    assert all(name in told for name in [*FAMILY.split(", "), '<b>&"', "2026-12-25", "luckiest"])
    app.press("copy-file")
    game, _seats = replay.decode(host.copied[-1].partition("#/replay?g=")[2])
    assert game.record() == record


def test_a_backup_carries_a_party_in_the_middle_of_a_game():
    app, host = gather()
    start(app)
    app.open("#/party")
    enter_by_hand(app, 1)
    follow(app, host, "Play: Game 2")
    sit_down(app, host)
    app.act("throw")
    backup = write_backup(app.store, SAVE_KINDS).encode()
    other, there = open_app("#/", FakeStorage())
    merge_backup(other.store, read_backup(backup, SAVE_KINDS), SAVE_KINDS)
    other.open("#/party")
    assert "Rabbits 1 1 win" in there.text()
    follow(other, there, "Continue: Game 2")
    assert other.screen.game.record() == app.screen.game.record()


def test_an_older_backup_does_not_bring_back_a_result_that_was_taken_back():
    app, host = gather()
    start(app)
    sit_down(app, host)
    play_to_the_end(app, host)
    backup = write_backup(app.store, SAVE_KINDS).encode()
    app.open("#/party")
    app.press("match", "game-1")
    app.press("take-back", "game-1")
    app.press("correct")
    merge_backup(app.store, read_backup(backup, SAVE_KINDS), SAVE_KINDS)
    app.open("#/party")
    assert "Play: Game 1" in host.text()


def test_a_damaged_game_costs_only_that_game():
    app, host = gather()
    start(app)
    sit_down(app, host)
    [key] = (key for key in host.storage.items if "party-game" in key)
    host.storage.items[key] = host.storage.items[key].replace("family", "famine", 1)
    app, host = open_app(host.route, host.storage)
    assert "set aside" in host.text() and "The highest throw starts" in host.text()


def test_two_tabs_build_on_each_other():
    app, host = gather(teams=4, series="knockout")
    start(app)
    other, _there = open_app("#/party", host.storage)
    enter_by_hand(app, 0)
    enter_by_hand(other, 2)
    assert schedule(party_in(app)).ready[-1].teams == (0, 2)


def test_with_full_storage_the_evening_goes_on():
    app, host = gather(storage=FakeStorage(room=0))
    start(app)
    app.open("#/party")
    enter_by_hand(app, 1)
    assert "Rabbits 1 1 win" in host.text() and "Not saved" in host.text()

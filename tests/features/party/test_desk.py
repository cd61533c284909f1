"""A contest on a fake host: the draw, the desk, the hall, and what is taken away."""

import csv
import json
import re
from datetime import date, timedelta
from html import unescape

import pytest

from tests.failing_writes import after_each_failure
from tests.fake_host import FakeStorage, open_app
from tests.features.party.parties import (
    desk,
    drawn,
    follow,
    gather,
    on_mats,
    party_in,
    play_on,
    play_to_the_end,
    sit_down,
)
from tools import ROOT
from yut.core.errors import YutError
from yut.core.names import Listed
from yut.features.party.model import entrants
from yut.features.party.model.party import Party
from yut.features.party.model.schedule import schedule
from yut.features.party.model.storage import PARTIES
from yut.play.packing import pack

SAMPLES = ROOT / "tests/samples"


def gathered(*listed):
    return entrants.gather(Party("1", date.min), listed, "seed", 0)


def test_only_a_list_that_calls_for_it_makes_a_contest():
    people = tuple(map(str, range(128)))
    assert not gathered(Listed("", people[:64])).is_contest
    assert not gathered(*map(Listed, "ABCD")).is_contest
    assert gathered(*map(Listed, "ABCDE")).is_contest
    assert gathered(Listed("", people)).is_contest
    with pytest.raises(YutError, match=r"65 teams\. A party takes up to 64"):
        gathered(*map(Listed, people[:65]))


def test_an_evening_becomes_a_contest_on_asking_and_can_go_back():
    app, host = gather(teams=3)
    app.press("contest")
    assert host.title == "The draw"
    follow(app, host, "3 teams")
    app.press("contest")
    assert "Best of three" in host.text() and not party_in(app).is_contest


def test_a_contests_link_leaves_an_evening_that_is_under_way():
    app, host = gather()
    app.press("start")
    app.open("#/party?contest")
    assert host.title == "Yut contest"
    follow(app, host, "Best of three")
    assert "Play: Game 1" in host.text()


def test_a_family_after_a_contest_gets_no_desk():
    app, host = desk(5)
    play_on(app, host)
    app, host = open_app("#/party", host.storage, now=host.time + timedelta(days=2))
    app.press("names", "Al, Bo, Cy, Di")
    app.press("make-teams")
    assert "Best of three" in host.text() and not party_in(app).is_contest


@pytest.mark.parametrize(
    ("kind", "told", "tie_break"),
    [
        ("knockout", "32 games, about 2 hours 40 minutes", "share a place"),
        ("groups", "64 games, about 4 hours 20 minutes", "then by lot"),
        ("round-robin", "496 games, about 28 hours", "leaders play a knockout"),
    ],
)
def test_the_draw_says_how_many_games_how_long_and_how_ties_are_broken(kind, told, tie_break):
    _app, host = drawn(32, kind, 6)
    assert told in host.text() and tie_break in host.text()


def test_an_order_is_chosen_by_swapping_and_the_start_can_be_undone():
    app, host = drawn(4)
    app.press("seed", "3")
    app.press("seed", "1")
    app.press("third-place")
    app.press("start")
    assert on_mats(host) == ["of4-1:0", "of4-1:1", "of4-2:3", "of4-2:2"]
    assert "0 of 3" in host.text()
    app.press("undo")
    assert host.title == "The draw" and "Undone: the start" in host.text()


def test_a_result_is_one_tap_and_undo_outlasts_a_reload():
    app, host = desk()
    before = on_mats(host)
    app.press("win", "of8-1:7")
    assert on_mats(host) == ["of8-3:1", "of8-3:6", *before[2:]]
    assert host.announced[-1] == "Winners: T7. Mat 1: T1, T6."
    app, host = open_app("#/party", host.storage)
    assert "Undo: T7 won" in host.text()
    app.key("u")
    assert on_mats(host) == before


def test_a_tap_on_a_match_that_another_window_has_ended_enters_nothing():
    app, host = desk()
    open_app("#/party", host.storage)[0].press("win", "of8-1:0")
    app.press("win", "of8-1:7")
    assert "Nothing was entered" in host.text()
    assert schedule(party_in(app)).find("of8-1").winner == 0


def test_a_result_that_cannot_be_saved_stays_on_the_desk_and_is_saved_later():
    def win(storage):
        app, host = open_app("#/party", storage)
        app.press("win", "of8-1:0")
        assert "1 of 8" in host.text()

    for storage in after_each_failure(desk()[1].storage.items, win):
        assert len(on_mats(open_app("#/party", storage)[1])) == 4
    app, host = desk(storage=FakeStorage(room=0))
    play_on(app, host, 2)
    host.storage.room = None
    app.refresh()
    assert "2 of 8" in open_app("#/party", host.storage)[1].text()


def test_a_missing_team_is_waited_for_or_gives_a_walkover():
    app, host = desk(mats=1)
    app.press("match", "of8-1")
    app.press("wait-for", "7")
    assert host.dialog is None and on_mats(host) == ["of8-2:3", "of8-2:4"]
    app.press("match", "of8-2")
    app.press("no-show", "3")
    assert "T4 won v T3 Quarter-final · Walkover" in host.text() and "Waiting for T7" in host.text()
    app.press("status", "7:here")
    play_on(app, host, 1)
    assert on_mats(host) == ["of8-1:0", "of8-1:7"]


def test_an_early_correction_says_what_it_costs_and_keeps_the_rest():
    app, host = desk()
    play_on(app, host, 6)
    app.press("by-hand", "of8-1")
    app.press("finisher", "7")
    assert "1 later result will be set aside" in host.dialog
    app.press("correct")
    assert "5 of 8" in host.text() and "of4-1:7" in on_mats(host)


def test_a_match_on_the_screen_frees_its_mat_and_its_teams_are_called_nowhere():
    app, host = desk(4, "round-robin")
    playing, other = party_in(app).mats.calls
    app.open("#/party?game=0v1")
    assert "T0: Mat 1" in host.text()
    app.press("match", playing.match)
    follow(app, host, "Play on the screen")
    sit_down(app, host)
    there, _host = open_app("#/party", host.storage)
    there.press("win", f"{other.match}:{other.teams[0]}")
    assert party_in(app).mats.calls == (playing._replace(mat=0),)
    play_to_the_end(app, host)
    app.press("score")
    assert "2 of 6" in host.text() and len(on_mats(host)) == 4


@pytest.mark.parametrize("told", [True, False])
@pytest.mark.parametrize("meanwhile", ["a result", "a team away", "the start undone"])
def test_no_game_begins_on_the_screen_once_another_window_has_overtaken_it(meanwhile, told):
    app, host = desk(4, "round-robin", 1)
    app.open("#/party?game=1v2")
    there, _host = open_app("#/party", host.storage)
    if meanwhile == "the start undone":
        there.press("undo")
    elif meanwhile == "a result":
        there.press("by-hand", "1v2")
        there.press("finisher", "1")
    else:
        there.press("match", "1v2")
        there.press("wait-for", "2")
    saved = dict(host.storage.items)
    app.refresh() if told else app.press("begin", "1")
    assert "The highest throw" not in host.text() and host.storage.items == saved


def test_a_win_that_is_undone_at_the_table_is_called_to_no_mat():
    app, host = desk(2)
    app.open("#/party?game=final")
    sit_down(app, host)
    play_to_the_end(app, host)
    app.press("undo")
    assert party_in(app).mats.calls == ((0, "final", (0, 1)),)


def test_the_teams_tab_finds_a_person_and_says_where_their_team_is():
    app, host = desk()
    play_on(app, host, 1)
    follow(app, host, "Teams")
    told = {}
    for sought in ("A0", "b7", "T1", "a2"):
        app.press("find", sought)
        [told[sought]] = re.findall('class="whereabouts">(.*?)<', host.page)
    assert [*told.values()] == ["Waiting for an opponent", "Out", "Mat 1", "Number 1 in the queue"]


@pytest.mark.parametrize("kind", ["knockout", "groups", "round-robin"])
def test_the_hall_shows_each_of_64_teams_in_turn_and_follows_the_desk(kind):
    app, host = desk(64, kind, 12)
    app.press("hall")
    hall, screen = open_app(host.opened, host.storage)
    saved, in_standings, mats = dict(host.storage.items), set(), set()
    for _ in range(6):
        in_standings.update(re.findall(r">T\d+<", screen.page.partition("hall-standings")[2]))
        mats.update(re.findall(r'data-mat="(\d+)"', screen.page))
        screen.wait(8000)
    assert (len(in_standings), len(mats), host.storage.items) == (64, 12, saved)
    play_on(app, host, 1)
    hall.refresh()
    assert "Games played: 1 of" in screen.text()
    hall.press("pause")
    page = screen.page
    screen.wait(8000)
    assert screen.page == page


def exported(app, host, what):
    app.open("#/party?at=share")
    app.press("export", what)
    app.press("save-file")
    text = host.downloads[f"yut-{what}-2026-12-25.csv"]
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    return list(csv.reader(text[1:].splitlines()))


def test_in_a_spreadsheet_every_name_stays_text():
    names = ["=1+1", "@x", "1-2", "-", '"3통", 가;나', "007"]
    app, host = desk(6, "round-robin", names=names)
    play_on(app, host)
    head, *teams = exported(app, host, "standings")
    assert head == ["Place", "Team", "Won", "Lost", "People"] and teams[0][0] == "1"
    safe = {"'=1+1", "'@x", "'1-2", "'-", '"3통", 가;나', "'007"}
    assert {line[1] for line in teams} == safe
    assert {cell for line in exported(app, host, "games")[1:] for cell in line[2:5]} == safe


def link_of(app, host):
    app.open("#/party?at=share")
    app.press("send-link")
    return "#" + host.shared[-1].partition("#")[2]


def test_a_link_shows_the_standings_on_a_phone_that_saves_nothing():
    app, host = desk(9, "groups", names=["<b>3통"])
    play_on(app, host, 18)
    follow(app, host, "Standings")
    shown = host.text().partition("Print and share")[2]
    _phone, there = open_app(link_of(app, host))
    assert (
        "12:00" in there.text() and "<b>3통" in unescape(there.page) and "<b>3통" not in there.page
    )
    assert re.sub(r" Mat \d", "", shown) in there.text()
    assert not re.search('data-do="(?!settings)', there.page) and "party" not in str(
        there.storage.items
    )
    app.press("qr")
    assert "<svg" in host.dialog


DRAW = ["knockout", [], False, 1, 2, True, [], 1]


@pytest.mark.parametrize(
    ("teams", "draw", "outcomes"),
    [
        (["A", "B"], DRAW, b""),
        (["A"], DRAW, b""),
        (["A", 2], DRAW, b"\0"),
        (["A"] * 65, DRAW, bytes(2080)),
        (["A", "B"], ["3", *DRAW[1:]], b"\0"),
        (["A", "B"], ["groups", [], False, 9, *DRAW[4:]], b"\0"),
        (["A", "B"], ["knockout", [0, None, None, None, 1], *DRAW[2:]], b"\0"),
    ],
)
def test_a_damaged_link_is_said_to_be(teams, draw, outcomes):
    code = pack(1, ["1", "2027-02-21T10:00", "", teams, draw], outcomes)
    assert "is damaged" in open_app(f"#/party/standings?s={code}")[1].text()


def test_a_link_that_a_chat_has_cut_is_said_to_be():
    assert "cut short" in open_app(link_of(*desk())[:-20])[1].text()


def sheets_in(host):
    return re.findall(r'data-sheet="(\w+)"', host.page)


def test_the_papers_are_blank_or_filled_and_end_with_a_certificate_for_each_place():
    app, host = desk(20, "groups", 4)
    play_on(app, host, 1)
    app.open("#/party?at=print")
    assert sheets_in(host) == ["schedule"] * 2 + ["tables"] * 2 + ["bracket"]
    assert "○" in host.page and "Group A 1st" in host.text() and "Loser of 37" in host.text()
    app.press("filled")
    assert "○" not in host.page
    app.open("#/party")
    play_on(app, host)
    follow(app, host, "Print the certificates")
    app.press("organiser", "<i>The village")
    assert re.findall(r'data-place="(\d+)"', host.page) == ["1", "2", "3"]
    assert "&lt;i&gt;The village" in host.page.partition("data-sheet")[2]
    app.press("lowest", "64")
    app.press("sheet", "cards")
    assert sheets_in(host) == ["certificate"] * 20 + ["cards"] * 2


def test_a_saved_contest_that_could_not_be_run_is_set_aside():
    _app, host = desk()
    [(key, text)] = ((k, v) for k, v in host.storage.items.items() if f":{PARTIES.name}:" in k)
    save = json.loads(text)
    save["data"]["mats"]["calls"][1][2] = [0, 7]
    assert "set aside" in open_app("#/party", FakeStorage({key: json.dumps(save)}))[1].text()


def test_a_late_team_is_typed_in_and_called():
    app, host = desk(3)
    app.open("#/party?at=people")
    app.press("arrivals", "새 팀: 김하늘, 이바다")
    app.press("arrive")
    assert "새 팀 is in the draw" in host.text()
    app.open("#/party")
    assert "of4-1:3" in on_mats(host)
    app.press("undo")
    assert "새 팀" not in host.text()


@pytest.mark.parametrize("merged", ["after the end", "under the table", "before going on"])
def test_a_late_teams_game_on_the_screen_stays_its_own_when_a_merge_moves_it(merged):
    def with_late(name, items, later):
        app, host = open_app("#/party?at=people", FakeStorage(items))
        host.time += timedelta(hours=later)
        app.press("arrivals", f"{name}: Jo {name}")
        app.press("arrive")
        return app, host

    def merge():
        open_app("#/", host.storage)[0].store.merge(PARTIES, east.id, east)

    items = desk(3, "round-robin", 1)[1].storage.items
    east, (app, host) = party_in(with_late("East", items, 2)[0]), with_late("West", items, 1)
    app.open("#/party?game=2v3")
    sit_down(app, host)
    if merged != "after the end":
        merge()
    if merged == "before going on":
        app.open("#/party?game=2v3")
        assert "The highest throw starts T2 … East" in host.text()
        app.open("#/party?game=2v4")
        assert app.screen.roster.seats[0].name in ("T2", "West")
    play_to_the_end(app, host)
    merge()
    app.open("#/party")
    party = party_in(app)
    assert [team.name for team in party.teams[3:]] == ["East", "West"]
    assert [sorted(score.teams) for score in party.scores] == [[2, 4]]
    assert list(schedule(party).scored) == ["2v4"]


def test_undo_takes_back_the_rules_and_the_cards_after_a_reload_too():
    app, host = desk()
    play_on(app, host, 1)
    before = party_in(app)
    app.open("#/party?at=rules")
    for typed in ("Si", "Sing"):
        app.press("cards", typed)
    app.press("house-option", "horses:5")
    app.press("usual-cards", "yes")
    app, host = open_app("#/party?at=rules", host.storage)
    assert "Undo: Our rules" in host.text()
    app.press("undo")
    assert "Sing</textarea>" in host.page and party_in(app).house != before.house
    app.press("undo")
    app.press("undo")
    party = party_in(app)
    assert (party.house, party.cards, party.scores) == (before.house, None, before.scores)
    assert "Sing</textarea>" not in host.page and "Undo: T0 won" in host.text()


def test_undo_takes_back_a_new_title_and_leaves_the_one_from_before_the_start():
    app, host = drawn()
    app.press("title", "Moon Cup")
    app.press("start")
    play_on(app, host, 1)
    app.open("#/party?at=print")
    for typed in ("Moon", "M"):
        app.press("title", typed)
    app, host = open_app("#/party", host.storage)
    app.press("undo")
    assert host.title == "Moon Cup" and "Undo: T0 won" in host.text()
    app.press("undo")
    app.press("undo")
    assert host.title == "The draw" and 'value="Moon Cup"' in host.page


def test_the_next_contest_starts_from_this_ones_teams_and_mats():
    app, host = desk(9, "groups", 3)
    play_on(app, host)
    teams = party_in(app).teams
    app.press("new-party")
    app.press("make-teams")
    party = app.screen.party
    assert (party.teams, party.mats.total, party.draw.format) == (teams, 3, "groups")
    assert party.draw.by_lot and not party.entries


def test_a_saved_contest_and_its_link_still_open():
    app, host = open_app("#/backup")
    app.press("paste", (SAMPLES / "party-3.json").read_text(encoding="utf-8"))
    host.wait()
    app.open("#/party")
    assert "통 withdrew" in host.text() and len(on_mats(host)) == 4
    follow(app, host, "Standings")
    shown = re.sub(r" Mat \d", "", host.text().partition("Print and share")[2])
    link = (SAMPLES / "standings-link-1.txt").read_text(encoding="utf-8").strip()
    assert host.page.count("by-lot") == 3 and shown in open_app(link)[1].text()

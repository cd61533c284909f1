"""People round one screen: from “How many of you?” to the evening's tally."""

import re
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.devices import records, restored
from tests.fake_host import FakeStorage, open_app
from tests.features.party.parties import sit_down
from tools import ROOT
from yut.app.pasted import pasted_route
from yut.features.together.model import games
from yut.features.together.model.games import GAMES, KEY
from yut.play import replay
from yut.play.archive import OUTCOMES
from yut.play.game import Game
from yut.play.house_rules import spelled
from yut.play.named_rules import NAMED_RULES
from yut.play.packing import pack
from yut.play.seats import Seat
from yut.play.store import Store
from yut.shared.family.model import FAMILIES, decode, family_of
from yut.ui.art.people import PEOPLE


def names_playing(family):
    return tuple(person.name for person in family.playing if person.name)


def visit(route, *presses, storage=None):
    app, host = open_app(f"#/{route}", storage)
    for press in presses:
        app.press(*press.split(" ", 1))
    return app, host


def gathered(count, *options):
    """The storage of a device on which so many have chosen these options."""
    storage = visit("together", f"count {count}")[1].storage
    return visit("together/options", *options, storage=storage)[1].storage


def play_out(app, host):
    while app.screen.game.winner is None:
        app.act(host.actions()[0]) if host.actions() else host.wait(1000)
    host.wait()
    return app.screen.game.winner


def tally(host):
    return [int(n) for n in re.findall(r": (\d+) wins?", host.text())]


@pytest.mark.parametrize(
    ("count", "teams"), [(2, [1, 1]), (4, [1] * 4), (5, [3, 2]), (9, [3] * 3), (16, [4] * 4)]
)
def test_a_number_and_a_throw_start_people_with_faces_and_no_computer(count, teams):
    app, host = visit("together", f"count {count}")
    assert host.actions() == ["throw"]
    app.act("throw")
    seats = app.screen.roster.seats
    assert [len(seat.faces) for seat in seats if seat.person] == teams
    assert len({face for seat in seats for face in seat.faces}) == count
    assert app.screen.game.history[0].drawn
    assert visit(host.route[2:], storage=host.storage)[0].screen.roster.seats == seats


def test_a_tap_goes_through_every_face_that_nobody_else_has():
    app, _host = visit("together", "count 3")
    others, seen = family_of(app.store).playing[1:], set()
    for _ in PEOPLE:
        app.press("face", "0")
        first, *rest = family_of(app.store).playing
        assert (first.person, *rest) == (True, *others)
        seen.update(first.faces)
    assert seen == PEOPLE.keys() - {person.faces[0] for person in others}


def test_a_team_shows_whoever_throws_and_a_replay_link_keeps_the_faces():
    app, _host = visit("together", "start", storage=gathered(5, "name 0:Ari"))
    roster = app.screen.roster
    assert [roster.member(0, turn) for turn in (1, 2, 4)] == ["Ari", "Pearls", "Ari"]
    assert PEOPLE["pearls"] in roster.face(0, 2)
    _game, seats = replay.decode(replay.encode(app.screen.game, roster.seats))
    assert [seat.faces for seat in seats] == [seat.faces for seat in roster.seats]


def test_the_options_reach_the_table_and_are_remembered():
    options = "name 1:<b>Bo</b>", "computer grandma", "house-option horses:2", "real-sticks"
    app, host = visit("together", storage=gathered(2, *options))
    assert "<b>Bo" not in host.page
    assert "1 house rule · Real sticks" in host.text()
    app.press("start")
    seats = app.screen.roster.seats
    assert [(s.who, s.name) for s in seats] == [("you", ""), ("you", "<b>Bo</b>"), ("grandma", "")]
    assert (app.screen.game.rules.horses, seats[0].real_sticks) == (2, True)


def test_teams_that_only_made_room_for_the_computer_go_when_it_does():
    assert family_of(Store(gathered(4, "computer uncle"))).teams == (0, 1, 0, 1)
    assert family_of(Store(gathered(4, "computer uncle", "computer"))).teams == (0, 1, 2, 3)


def test_whoever_sits_out_keeps_their_name_and_face():
    app, host = visit("together/options", "name 0:Ari", "in-or-out 0", storage=gathered(3))
    assert (names_playing(family_of(app.store)), "Sitting out Ari" in host.text()) == ((), True)
    app.press("in-or-out", "2")
    assert family_of(app.store).playing[2][:2] == ("you", "Ari")
    assert family_of(app.store).playing[2].faces == ("pigtails",)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(2, 16), st.lists(st.integers(0, 999), max_size=12))
def test_whatever_is_tapped_the_family_can_be_read_back_and_seated(count, taps):
    app, host = visit("together/options", storage=gathered(count))
    for tap in taps:
        names = "side|sides|in-or-out|computer|rules|real-sticks"
        found = re.findall(f'data-do="({names})"[^>]*?(?:data-value="([^"]*)"|>)', host.page)
        kind = sorted(dict(found))[tap % len(dict(found))]
        values = [value for name, value in found if name == kind]
        app.press(kind, values[tap // 7 % len(values)])
        assert family_of(Store(host.storage)) == family_of(app.store)
    family = family_of(app.store)
    app, _host = visit("together", "start", storage=host.storage)
    assert sum(len(seat.faces) for seat in app.screen.roster.seats) == len(family.teams)


def test_a_game_under_way_is_not_replaced_without_asking_nor_by_a_solo_game():
    app, host = visit("together", "count 2")
    app.act("throw")
    record = app.store.get(GAMES, KEY).record
    visit("play?seats=you,auntie", storage=host.storage)[0].act("throw")
    app, host = visit("together", "count 3", "start", storage=host.storage)
    assert ("A game is under way" in host.text(), host.actions()) == (True, [])
    assert app.store.get(GAMES, KEY).record == record
    app.press("replace")
    assert len(app.screen.roster.seats) == 3


def test_the_end_card_counts_the_evenings_wins_and_offers_the_next_game():
    app, host = visit("together", "start", storage=gathered(2, "house-option horses:2"))
    wins = [0, 0]
    for _ in range(3):
        wins[play_out(app, host)] += 1
        assert tally(host) == wins
        app.press("replace")
    assert {outcome.mode for outcome in app.store.items(OUTCOMES).values()} == {"together"}
    host.time += timedelta(days=1)
    app.go("#/together")
    app.press("start")
    winner = play_out(app, host)
    assert tally(host) == [side == winner for side in (0, 1)]


def test_trading_faces_trades_no_wins_and_a_new_name_loses_none():
    winners = [Seat(name="Mina", faces=("flower",))]
    mina, jun = Seat(name="Mina", faces=("pigtails",)), Seat(name="Jun", faces=("flower",))
    assert [games.wins(winners, person, {"Mina", "Jun"}) for person in (mina, jun)] == [1, 0]
    assert games.wins(winners, Seat(name="Mina Kim", faces=("flower",)), {"Mina Kim", "Jun"}) == 1


def test_the_first_throw_goes_round_from_game_to_game_and_nobody_changes_seat():
    options = "house-option horses:2", "small-hands 1", "helper", "handicap 1"
    app, host = visit("together", "start", storage=gathered(3, *options))
    seats, firsts = app.screen.roster.seats, []
    for _ in range(3):
        play_out(app, host)
        app.press("replace")
        app, host = visit("together/play", storage=host.storage)
        game = app.screen.game
        firsts.append(game.player)
        assert (app.screen.roster.seats, game.handicap) == (seats, (0, 1, 0))
        assert replay.decode(replay.encode(game, seats))[0].player == game.player
    assert firsts == [1, 2, 0]
    assert [Game.load(text).opening.first for text in records(app.store).values()] == [0, 1, 2]


def test_wins_follow_people_into_other_teams():
    app, host = visit("together", "start", storage=gathered(4, "house-option horses:2"))
    first = play_out(app, host)
    app.go("#/together/options")
    app.press("sides", "2")
    app.go("#/together")
    app.press("start")
    second = play_out(app, host)
    name = ("Pigtails", "Necktie", "Pearls", "Flat cap")[first]
    assert re.search(rf"{name}[^:\d]*: {1 + (first % 2 == second)} win", host.text())


def test_a_backup_keeps_games_under_way_of_two_rule_sets():
    def playing(game):
        app, host = visit("together", storage=gathered(2, f"rules {game}"))
        host.time += timedelta(minutes=len(game))
        app.press("start")
        app.act("throw")
        return host.storage.items

    app, host = visit("together", storage=FakeStorage(restored(playing("family"), playing("yoot"))))
    assert "Also under way" in host.text()
    app.press("take-up", "0")
    assert {game.rules for game in app.store.get(GAMES, KEY).games} == {"family", "yoot"}
    assert app.screen.game.history


def test_a_family_is_sent_as_a_link_and_loses_nothing_where_it_arrives():
    options = "name 0:할머니", "house-place 9", "send"
    sender, host = visit("together/options", *options, storage=gathered(5))
    route = pasted_route(host.shared[0])
    assert pasted_route(f"{host.shared[0][:90]}\n{host.shared[0][90:]}") == route
    storage = gathered(2, "name 1:Cho", "house-option horses:3")
    before = dict(storage.items)
    app, host = visit(route[2:], storage=storage)
    assert ("할머니" in host.text(), storage.items) == (True, before)
    app.press("accept")
    family = family_of(app.store)
    assert (family.playing, family.options()) == (family_of(sender.store).playing, {"pond": "9"})
    assert family.people[-1].name == "Cho"
    assert [spelled(k.rules) for k in app.store.items(NAMED_RULES).values()] == [{"horses": "3"}]


def test_the_first_family_link_still_opens():
    family = decode((ROOT / "tests/samples/family-link-1.txt").read_text(encoding="utf-8"))
    assert (names_playing(family), family.computer) == (("할머니", "Ari"), "uncle")
    assert family.options() == {"horses": "3", "pond": "18"}


@pytest.mark.parametrize(
    "fault",
    [{"teams": [0, 2]}, {"teams": [0, 1, 0]}, {"computer": "you"}, {"game": 5}, {"house": []}],
    ids=str,
)
def test_a_damaged_link_says_so_and_changes_nothing(fault):
    storage = gathered(2)
    before, data = dict(storage.items), FAMILIES.write(family_of(Store(storage)))
    app, _host = visit(f"together?g={pack(1, data | fault, b'')}", storage=storage)
    assert app.notices == ["This family link is damaged. Ask for it again."]
    assert storage.items == before


def test_people_play_when_nothing_can_be_saved():
    app, _host = visit("together", "count 3", "face 0", storage=FakeStorage(denied=True))
    app.act("throw")
    assert len(app.screen.roster.seats) == 3


def test_names_from_the_set_up_become_the_family():
    storage = visit("new", "name 1:Bo", "house-option nak:yes")[1].storage
    app, _host = visit("together", "count 3", storage=storage)
    assert (names_playing(family_of(app.store)), family_of(app.store).options()) == (
        ("Bo",),
        {"nak": "yes"},
    )


@pytest.mark.parametrize("game", ["family", "augments", "yoot", "nyout"])
def test_every_set_up_starts_from_the_family(game):
    storage = gathered(4, "name 0:Ari", "house-option nak:yes")
    app, _host = visit(f"new?rules={game}", "start", storage=storage)
    seats = app.screen.roster.seats
    assert "Ari" in (seats[0].name, *seats[0].members)
    assert sum(len(seat.faces) for seat in seats) == 4
    assert app.screen.game.rules.nak == (game == "family")


def test_a_set_up_with_choices_of_its_own_offers_the_family():
    storage = visit("new", "name 0:Zed")[1].storage
    visit("together/options", "name 0:Ari", "house-option nak:yes", storage=storage)
    app, host = visit("new", "house-fold", storage=storage)
    assert ('value="Zed"' in host.page, "Our family's" in host.text()) == (True, True)
    app.press("seat-family")
    assert (app.screen.setup.seats[0].name, app.screen.setup.rules.nak) == ("Ari", True)
    assert "Seat our family" not in host.text()


def test_a_party_starts_from_the_familys_names_and_rules_but_a_contest_does_not():
    storage = gathered(3, "name 0:Kim Ari", "name 1:Bo", "name 2:Cho", "house-option nak:yes")
    assert "Kim Ari" not in visit("party?contest", storage=storage)[1].page
    party = visit("party", "make-teams", storage=storage)[0].screen.party
    assert {name for team in party.teams for name in team.members} == {"Kim Ari", "Bo", "Cho"}
    assert party.house.options == (("nak", "yes"),)


def test_at_a_partys_table_the_family_has_its_faces_and_a_guest_has_another():
    storage = gathered(2, "name 0:Ari", "name 1:Bo", "face 1:beard")
    app, host = visit("party", "names Ari, Bo, Guest", "make-teams", "start", storage=storage)
    sit_down(app, host)
    seats = app.screen.roster.seats
    faces = {n: face for seat in seats for n, face in zip(seat.members, seat.faces, strict=True)}
    assert faces == {"Ari": "pigtails", "Bo": "beard", "Guest": "necktie"}


def test_the_printed_board_has_the_familys_squares():
    assert "Pond" not in visit("print")[1].text()
    assert "Pond" in visit("print", storage=gathered(2, "house-place 9"))[1].text()

"""Nobody honest is left waiting or misled, whatever the chat and their browsers do."""

import json
import re
from datetime import date, datetime, timedelta
from html import unescape
from urllib.parse import unquote

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.features.by_link.phones import Phone, game_in, go_round, seated
from tools import ROOT
from tools.bench import link_delivery
from tools.bench.link_delivery import Chat, Stuck
from yut.features.by_link.model.storage import LOCAL_GAMES
from yut.features.by_link.status import status
from yut.features.by_link.views.words import UNFOLDED
from yut.features.registry import has_route
from yut.play.archive import OUTCOMES
from yut.play.seats import Seat
from yut.race.options import make_rules
from yut.shared.family.model import FAMILIES, Family, with_faces


def send(phone):
    link = phone.link
    phone.press("send").press("sent")
    return link


def resign(phone):
    return send(phone.press("menu").press("resign").press("resign", "yes"))


def private_link(phone):
    return phone.press("carry-seat").press("carry-seat", "copy").host.copied[-1]


@pytest.mark.parametrize("seed", range(12))
def test_someone_is_always_prompted_and_all_agree_on_the_end(seed):
    assert Chat(seed).run().over


def test_games_get_stuck_if_no_link_is_asked_for_again_and_none_of_the_benchmarks_did():
    with pytest.raises(Stuck, match="nobody is prompted"):
        [Chat(seed, asks_again=False).run() for seed in range(5)]
    row = json.loads(link_delivery.RESULTS.read_text(encoding="utf-8"))["asking"]
    assert (row["games"], row["stuck"]) == (link_delivery.GAMES, 0)


def test_a_resignation_from_the_browser_that_lost_the_seat_is_explained_to_both():
    (host, guest), link = seated()
    link = host.open(link).play()
    chat = Phone().open(link).press("my-seat").press("take-seat")
    assert chat.press("menu").press("resign").says("once the others have taken a turn")
    onward = host.open(send(chat.press("close"))).play()
    send(host)
    host.open(resign(guest.open(link)))
    assert host.says("no longer has the seat") and not host.says("computer")
    assert host.link == onward
    assert guest.open(onward).press("follow").says("does not count")
    assert not guest.app.store.keys(OUTCOMES)
    assert host.open(resign(chat.open(onward))).says("Blue resigned")


def test_a_resignation_that_a_turn_crossed_is_asked_for_again():
    phones, link = seated(3, "rules=family&players=3")
    link = phones[0].open(link).play()
    second, third = sorted(phones[1:], key=lambda phone: phone.open(link).local.player)
    resign(phones[0])
    link = third.open(second.play()).play()
    assert phones[0].open(link).says("Send yours again")
    assert status(phones[0].app).line == "To send: 1"
    assert second.open(send(phones[0])).host.actions()


def test_a_lost_turn_is_asked_for_again_but_not_after_a_reload_or_once_all_have_had_it():
    phones, link = seated()
    first = phones[0].open(link).play()
    guest = phones[1].open(first)
    guest.play()
    lost = send(guest)
    assert not guest.open(guest.host.route).link
    assert guest.open(first).link == lost and not guest.says("older")
    assert not guest.press("sent").link
    phones[0].open(go_round(phones, lost))
    assert [bool(phone.open(first).link) for phone in phones].count(False) == 1


def test_ones_own_links_in_a_chat_app_blame_nobody_and_the_last_leads_to_the_seat():
    host = Phone().open("#/apart?rules=family")
    chat, guest = Phone(agent="KAKAOTALK").open(host.link), Phone().open(host.link)
    assert chat.open(guest.link).says("kept in another browser") and not chat.says("Someone else")
    last = go_round([host, guest], guest.link)
    assert chat.open(last).says("I am in this game")
    assert game_in(chat.press("my-seat").press("copy-address").host.copied[0]) == game_in(last)


def test_a_browser_with_no_seat_passes_on_a_link_as_it_came():
    (host, guest), link = seated()
    first = host.open(link).play()
    guest.open(first).play()
    chat = Phone().open(lost := send(guest)).open(first).press("other-seat")
    assert "take-seat" not in chat.host.dialog
    assert guest.open(chat.press("copy-address").host.copied[0]).link == lost


def test_a_secret_follows_its_player_by_a_private_link_at_no_cost():
    (host, guest), link = seated()
    link = host.open(link).play()
    private = private_link(guest.open(link).press("menu"))
    (key,) = guest.local.keys
    public = guest.press("close").press("menu").press("send").host.shared[0]
    assert key.secret in private and key.secret not in public
    wrong = Phone().open(private)
    assert wrong.says("Play here as Blue?") and not wrong.storage.items
    assert not wrong.press("bring-seat", "no").app.store.keys(LOCAL_GAMES)
    other = Phone().open("#/apart").press("paste", private).press("bring-seat", "yes")
    assert key.secret not in other.host.route
    played = other.play()
    assert played == Phone(FakeStorage(guest.storage.items)).open(link).play()
    assert guest.open(host.open(played).play()).host.actions()
    assert Phone().open(private.replace(key.secret, "0" * 32)).says("holds no seat")


def test_the_way_out_of_a_chat_app_carries_the_seat_and_its_unsent_answer():
    invitation = Phone().open("#/apart?rules=family&players=3").link
    chat = Phone(agent="KAKAOTALK").open(invitation).press("carry-seat")
    way_out = unquote(re.search(r'openExternal\?url=([^"]*)', unescape(chat.host.dialog))[1])
    # It has taken the other seat meanwhile, and gives that back.
    browser = Phone().open(invitation).open(way_out).press("bring-seat", "yes")
    assert browser.link == chat.link and game_in(browser.link).free == 1
    assert "<path" in chat.press("carry-seat", "qr").host.dialog


def test_people_say_nothing_that_they_did_not_send():
    phones, link = seated(2, "seats=you,auntie,friend")
    speakers = set()
    for leg in range(12):
        app, host = open_app(link[link.index("#") :], phones[leg % 2].storage)
        while not host.attribute("data-link"):
            speakers.add((app.screen.scene().talk or [None])[0])
            app.act(host.actions()[0]) if host.actions() else host.wait(100)
        link = host.attribute("data-link")
    assert speakers == {None, 1}


def test_a_game_is_filed_before_its_last_turn_is_watched_and_a_win_is_saved_at_once():
    phones, link = seated()
    while not game_in(link).over:
        mover = phones[game_in(link).awaited]
        link = mover.open(link).play()
    assert mover.local.game.over
    app, _host = open_app(link[link.index("#") :], phones[1 - phones.index(mover)].storage)
    assert app.screen.game.winner is None and len(app.store.keys(OUTCOMES)) == 1


def test_a_game_with_a_lost_turn_is_finished_and_reviewed():
    (host, _guest), link = seated()
    chat = Phone().open(host.open(link).play()).press("my-seat").press("take-seat")
    game = game_in(go_round([host, chat], chat.link))
    assert chat.press("fairness").says("lost that turn") and chat.says("seeds are public")
    assert chat.open(f"#/review?game={game.id}").app.screen.story.game.winner == game.winner


def test_a_rival_is_named_later_on_this_device_alone():
    (host, guest), link = seated()
    host.open(link).press("menu").press("names").press("rename", "1:Mum").press("rename", "0:Jo")
    link = host.press("close").play()
    assert host.says("Mum's turn") and [seat.name for seat in game_in(link).seats] == ["Jo", ""]
    assert "Mum" not in host.press("send").host.shared[0]
    day = date.fromtimestamp(game_in(link).began)
    assert host.open(guest.open(link).play()).open("#/apart").says(f"Mum Your turn {day}")


def ended():
    phones, link = seated()
    link = go_round(phones, link, 2)
    link = resign(phones[0].open(link))
    return [phone.open(link) for phone in phones], link


def test_a_game_has_one_rematch_which_is_worded_as_one():
    (host, guest), link = ended()
    invitation = host.press("invite-again").link
    assert "rematch" in host.press("send").host.shared[0]
    assert host.open(link).press("invite-again").link == invitation
    assert guest.open(invitation).says("Another game?") and not guest.says("New to yut")
    answer = guest.link
    assert guest.open(link).press("invite-again").link == answer


def test_two_rematches_that_cross_become_one():
    (host, guest), link = ended()
    guest.options["now"] = datetime.fromtimestamp(game_in(link).began).astimezone() + timedelta(1)
    earlier, later = (send(phone.open(link).press("invite-again")) for phone in (host, guest))
    assert host.open(later).says("You both asked") and host.link == earlier
    assert host.open(guest.open(earlier).link).host.actions()
    assert host.app.store.keys(LOCAL_GAMES) == guest.app.store.keys(LOCAL_GAMES)


def test_the_newest_link_is_not_called_older_for_a_resigned_seats_turn():
    phones, link = seated(3, "rules=family&players=3")
    link = go_round(phones, link, 3)
    link = resign(phones[0].open(link))
    mover = next(phone for phone in phones[1:] if phone.open(link).local.step == "play")
    assert len(game_in(mover.play()).picks) == 5
    assert not mover.open(link).says("older")


def test_a_message_fits_before_the_fold_or_leads_with_its_link():
    phones, link = seated(4, "rules=family&players=4")
    leads = set()
    for _leg in range(8):
        mover = next(phone for phone in phones if phone.open(link).local.step == "play")
        link = mover.play()
        message = mover.press("send").host.shared[0]
        assert len(message) <= UNFOLDED or message.startswith(link)
        leads.add(message.startswith(link))
    assert leads == {True, False}
    assert Phone().open("#/apart").press("paste", message).local.game == game_in(link)


def test_both_ways_of_playing_apart_are_offered():
    page = Phone().open("#/apart").host.page
    assert 'href="#/apart/new"' in page and ('href="#/call"' in page) == has_route("call")


def test_the_set_up_starts_from_the_familys_rules_and_a_link_does_not():
    phone = Phone().open("#/")
    family = Family(with_faces([Seat(), Seat()]), (0, 1))
    phone.app.store.put(FAMILIES, "main", family.with_rules(make_rules("family", {"pond": 9})))
    rules = game_in(phone.open("#/apart/new").press("start").link).rules
    assert rules == make_rules("family", {"pond": 9, "horses": 2})
    assert not game_in(phone.open("#/apart?rules=family").link).rules.landings


def test_a_version_1_game_that_the_release_saved_is_finished_as_version_1():
    sample = json.loads((ROOT / "tests/samples/apart-under-way-1.json").read_text("utf-8"))
    host, guest = (Phone(FakeStorage(sample[who])) for who in ("host", "guest"))
    link = go_round([host, guest], sample["link"], 1)
    moved = Phone().open(link).press("my-seat").press("take-seat")
    assert moved.host.actions() == ["throw"]
    link = go_round([host, moved], moved.play())
    assert "g=1" in link and game_in(link).winner is not None
    assert host.press("fairness").says("An earlier version")

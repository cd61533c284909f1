"""Playing by link, on phones that share nothing else."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

from tests.devices import records
from tests.fake_host import FakeStorage
from tests.features.by_link.phones import Phone, game_in, go_round, link_to, seated
from tools.backups import write_backup
from yut import Game
from yut.features.backup.saves import SAVE_KINDS
from yut.features.by_link.status import status
from yut.play.archive import OUTCOMES
from yut.play.seats import Seat
from yut.shared.souvenir.model import game_awards


@pytest.mark.parametrize(
    ("people", "terms"),
    [(2, "rules=family"), (2, "seats=you,auntie,friend&pond=9&foal=3")],
)
def test_a_game_is_played_to_the_same_end_on_every_phone(people, terms):
    phones, link = seated(people, terms)
    link = go_round(phones, link)
    (record,) = {records(phone.app.store)[phone.local.game.id] for phone in phones}
    assert Game.load(record).winner == game_in(link).winner is not None
    for phone in phones:
        (outcome,) = phone.app.store.items(OUTCOMES).values()
        assert (outcome.mode, outcome.helped) == ("apart", False)
        assert phone.says("Review") and not phone.link
    assert phones[1].press("fairness").says("reveals checked")
    assert phones[1].press("close").press("invite-again").says("Send the invitation")
    assert game_in(phones[1].link).rules == game_in(link).rules


@pytest.mark.parametrize(
    ("people", "terms"), [(2, "rules=augments"), (3, "rules=nyout&sides=3"), (2, "rules=yoot")]
)
def test_openings_and_drafts_are_the_same_for_all(people, terms):
    phones, link = seated(people, terms)
    link = go_round(phones, link, 4)
    assert len(game_in(link).picks) == 4
    assert len({phone.open(link).host.attribute("data-position") for phone in phones}) == 1


def test_an_invitation_explains_takes_the_seat_and_survives_the_lesson():
    host = Phone().open("#/apart?rules=family&horses=2")
    host.press("name", "<b>Mina").press("send").press("sent")
    assert "10 to 35 messages" in host.host.shared[0] and not host.link
    guest = Phone().open(host.host.shared[0])
    assert guest.says("<b>Mina invites you") and guest.says("Throw four sticks")
    answer = guest.link
    assert f"#/lesson?then=%23%2Fapart%3Fgame%3D{guest.local.game.id}" in guest.host.page
    assert guest.open(f"#/apart?game={guest.local.game.id}").link == answer
    assert guest.open(host.host.shared[0]).link == answer
    assert host.open(answer).host.actions() == ["throw"]


def test_the_chat_line_tells_the_turn_and_carries_a_remark():
    (host, guest), link = seated()
    host.open(link).play()
    assert host.host.announced[-1] == "Your link is ready to send."
    host.press("remarks").press("remark", "new-year").press("send")
    (message,) = host.host.shared
    assert "Red: " in message and "Next up: Blue." in message and "Happy New Year!" in message
    assert guest.open(message).says("Happy New Year!")


def test_a_link_is_unsent_until_it_has_left():
    host = Phone().open("#/apart?rules=family")
    host.host.share_outcome = "cancelled"
    assert host.press("send").link and status(host.app)[:2] == ("To send: 1", True)
    host.host.share_outcome = "copied"
    assert host.press("send").says("choose Paste") and host.link
    assert "<path" in host.press("qr").host.dialog
    assert not host.press("sent").link and status(host.app).line == "Waiting: 1"
    other = Phone().open("#/apart?rules=family")
    other.host.share_outcome = "shared"
    assert not other.press("send").link


def test_ones_own_link_shows_only_a_wait_and_can_be_sent_again():
    (host, _guest), link = seated()
    sent = host.open(link).play()
    assert host.open(link).link == sent
    host.open(sent)
    assert host.says("Waiting for a link from Blue") and not host.link and not host.host.actions()
    assert host.press("send").host.shared[0].endswith(sent)


def test_what_has_happened_is_shown_once():
    (host, guest), link = seated()
    link = host.open(link).play()
    assert any("Red threw" in line for line in guest.open(link).host.announced)
    assert not any("threw" in line for line in guest.open(link).host.announced)


def test_no_throw_changes_with_a_reload_or_a_copy_and_no_help_is_offered():
    (host, _guest), link = seated()
    twin = Phone(FakeStorage(host.storage.items))
    host.open(link).app.act("throw")
    assert "do-undo" not in host.host.page and "do-hint" not in host.host.page
    thrown = host.local.draft
    assert thrown and host.open(link).local.draft[: len(thrown)] == thrown
    assert host.play() == twin.open(link).play()


def test_a_turn_under_way_reveals_nothing():
    phones, link = seated()
    link = go_round(phones, link, 2)
    host = phones[0].open(link)
    host.press("menu").press("send")
    assert game_in(host.host.shared[0]) == game_in(link)


def test_an_old_link_opens_the_newest_game_and_a_stranger_watches():
    phones, first = seated()
    last = go_round(phones, first, 4)
    assert phones[1].open(first).says("older one") and phones[1].local.game == game_in(last)
    stranger = Phone().open(last)
    assert stranger.says("You are watching") and not stranger.host.actions() and not stranger.link


def test_two_answers_to_one_invitation_are_explained_to_all():
    host = Phone().open("#/apart?rules=family")
    invitation = host.link
    first, second = Phone().open(invitation), Phone().open(invitation)
    answer, late = first.link, second.link
    assert first.press("send").press("sent").open(late).says("has answered this invitation too")
    begun = host.open(answer).play()
    assert host.open(late).says("late answer") and host.link == begun
    assert second.press("send").press("sent").open(begun).says("Someone else answered")
    assert second.says("You are watching") and not second.host.actions()
    assert first.open(begun).host.actions()


def test_answers_given_at_once_fill_two_seats():
    host = Phone().open("#/apart?rules=family&players=3")
    guests = [Phone().open(host.link) for _ in range(2)]
    answers = [guest.link for guest in guests]
    assert host.open(answers[0]).says("1 seat is still free")
    begun = host.open(answers[1]).play()
    assert sorted(guest.open(begun).local.player for guest in guests) == [1, 2]


def test_a_seat_moves_to_a_chat_apps_browser_at_the_cost_of_its_turn():
    (host, guest), link = seated()
    link = host.open(link).play()
    chat = Phone(agent="KAKAOTALK").open(link).press("my-seat")
    assert "kakaotalk://web/openExternal" in chat.host.dialog
    assert game_in(chat.press("copy-address").host.copied[0]) == game_in(link)
    assert chat.says("Lose this turn")
    moved = chat.press("take-seat").link
    assert game_in(moved).picks == (*game_in(link).picks, b"")
    assert host.open(moved).says("Blue now plays from another browser, and lost a turn")
    onward = host.play()
    assert chat.open(onward).host.actions()
    guest.open(link)
    saved = dict(guest.storage.items)
    assert guest.open(onward).says("Was that you?") and guest.storage.items == saved
    assert guest.press("follow").says("You are watching")


def test_a_host_whose_answer_comes_to_another_browser_can_paste_it_or_invite_again():
    (host, guest), answer = seated()
    host.open("#/apart").press("paste", f"I am in for yut!\n{answer}.")
    assert host.host.actions() == ["throw"]
    chat = Phone().open(answer).press("my-seat")
    assert "take-seat" not in chat.host.dialog
    assert guest.open(chat.press("invite-again").link).says("You are invited")


def test_a_host_who_opens_the_answers_in_another_browser_takes_no_guests_seat():
    host = Phone().open("#/apart?rules=family&players=3")
    invitation = host.link
    guests = [Phone().open(invitation) for _ in range(2)]
    one, other = (guest.link for guest in guests)
    chat = Phone(agent="KAKAOTALK").open(one).press("my-seat").press("copy-address")
    assert game_in(chat.host.copied[0]) == game_in(one) and not chat.link
    begun = host.open(chat.open(other).press("my-seat").press("copy-address").host.copied[0]).play()
    assert sorted(guest.open(begun).local.player for guest in guests) == [1, 2]
    unsure = Phone().open(invitation).press("my-seat").press("close")
    assert game_in(unsure.press("take-seat").link).free == 1


def two_ways():
    """A game whose last turn was played twice, by a phone and its twin."""
    while True:
        phones, link = seated(2, "rules=family&horses=4")
        link = go_round(phones, link, 2)
        twin = Phone(FakeStorage(phones[0].storage.items))
        one, other = phones[0].open(link).play(0), twin.open(link).play(-1)
        if one != other:
            return phones, twin, one, other


def test_two_continuations_are_explained_and_nothing_changes_without_a_yes():
    (host, guest), _twin, one, other = two_ways()
    saved = dict(guest.open(one).storage.items)
    assert guest.open(other).says("another turn 3") and guest.storage.items == saved
    assert host.open(other).says("rewrites your own turn 3")
    assert guest.press("follow").local.game == game_in(other)
    assert guest.press("menu").press("other-way").press("follow").local.game == game_in(one)


def test_backups_merge_either_way_round_and_carry_the_seat():
    (host, guest), twin, one, other = two_ways()
    backups = [write_backup(phone.app.store, SAVE_KINDS) for phone in (host, twin)]
    merged = []
    for order in (backups, backups[::-1] * 2):
        fresh = Phone().open("#/backup")
        for backup in order:
            fresh.press("paste", backup)
        merged.append(fresh.local)
    assert merged[0] == merged[1]
    assert {merged[0].game, *merged[0].aside} == {game_in(one), game_in(other)}
    answer = guest.open(link_to(merged[0].game)).play()
    assert fresh.open(answer).host.actions()


def restore(phone, other):
    phone.open("#/backup").press("paste", write_backup(other.app.store, SAVE_KINDS))


def test_a_hosts_own_unsent_answer_takes_no_seat_when_saves_are_carried_over():
    host = Phone().open("#/apart?rules=family")
    invitation = host.link
    restore(host, Phone().open(invitation))
    assert host.local.game.free == 1
    friend = Phone().open(invitation)
    assert friend.open(host.open(friend.link).play()).host.actions()


def test_a_device_with_two_seats_plays_each_in_its_turn():
    (host, guest), link = seated()
    link = host.open(link).play()
    restore(guest.open(link), host)
    assert len(game_in(guest.open(link).play()).picks) == 2
    assert len(game_in(guest.press("send").press("sent").play()).picks) == 3


def test_a_resignation_out_of_turn_ends_a_game_of_two():
    (host, guest), link = seated()
    link = host.open(link).play()
    resigned = host.press("menu").press("resign").press("resign", "yes").link
    crossing = guest.open(link).play()
    assert guest.open(resigned).says("Red resigned") and guest.says("Blue wins")
    assert not host.open(crossing).host.actions() and host.says("Red resigned")


@pytest.mark.parametrize("loser", [0, 1])
def test_a_resigned_game_has_its_picture_review_fairness_and_statistics(loser):
    phones, link = seated()
    link = go_round(phones, link, 3)
    resigned = phones[loser].open(link).press("menu").press("resign").press("resign", "yes").link
    phone = phones[1 - loser].open(resigned)
    played, table = phone.app.screen.game.history, phone.host.route
    phone.press("share-game")
    (picture,) = phone.host.pictures
    assert re.findall(">(Red|Blue|Me)</text>", picture) == ["Me", ("Red", "Blue")[loser]]
    phone.press("close").press("review")
    assert phone.app.screen.story.game.history == played
    assert f'href="{table}"' in unescape(phone.host.page)
    assert phone.open(table).press("fairness").says("reveals checked")
    for each, won in ((phone, "100%"), (phones[loser], "0%")):
        assert each.open("#/statistics").says(f"Games 1 Won {won}")
        assert each.says("Play by link · by resignation") and not each.says("Family play")
    phone.open(f"#/review?game={game_in(resigned).id}")
    assert phone.app.screen.story.game.history == played


def test_a_game_that_was_given_up_is_no_comeback():
    game = Game(position="w,w/19,19 do", horses=2)
    game.play("do:w-1")
    game.play("throw:nak")
    assert "comeback" not in [award.feat for award in game_awards(game, (Seat(), Seat()), ())]


def test_the_others_play_on_after_one_of_three_resigns():
    phones, link = seated(3, "rules=family&players=3")
    link = go_round(phones, link, 3)
    link = phones[0].open(link).press("menu").press("resign").press("resign", "yes").link
    assert phones[1].open(link).says("The computer plays that seat")
    game = game_in(go_round(phones, link, 3))
    assert [leg.player for leg in game.chance.legs] == [0, 1, 2, 0, 1, 2, 0, 1]
    assert phones[0].says("Red (computer)") and status(phones[0].app).line == ""
    assert not any(seat.person for seat in phones[0].app.screen.saved_game.seats)


def test_a_tab_that_is_left_behind_plays_nothing():
    (host, _guest), link = seated()
    old = Phone(host.storage).open(link)
    sent = host.open(link).play()
    old.app.act("throw")
    assert old.says("another tab") and not old.host.actions()
    assert old.press("reopen").link == sent


def test_several_games_are_listed_and_one_is_removed():
    (host, _guest), link = seated()
    host.open(link).open("#/apart?rules=nyout").open("#/apart")
    assert host.says("Blue Your turn") and host.says("Your link is ready to send")
    assert status(host.app).line == "Your turn: 1 · To send: 1"
    host.open(link).press("menu").press("remove").press("remove", "yes")
    assert host.local.game.rules.name == "nyout"


@pytest.mark.parametrize(
    "presses",
    [
        [("players", "3"), ("house-option", "horses:4"), ("who", "2:sage")],
        [("house-preset", "lively"), ("house-option", "back_do:no")],
        [("rules", "yoot"), ("players", "6")],
        [("rules", "nyout"), ("players", "3")],
        [("rules", "augments")],
    ],
)
def test_a_reload_keeps_the_set_up(presses):
    phone = Phone().open("#/apart/new")
    usual = phone.host.page
    for name, value in presses:
        phone.app.press(name, value)
    chosen = phone.host.page
    assert phone.open(phone.host.route).host.page == chosen != usual


def test_a_set_up_that_cannot_be_read_says_why_and_opens_the_usual_one():
    phone = Phone().open("#/apart/new?horses=9")
    assert phone.says("horses cannot be")
    assert game_in(phone.press("start").link).rules.horses == 2


@pytest.mark.parametrize("wrap", ["\n", "\r\n> ", " ", "\u200b", "\xad\n"])
def test_a_pasted_link_opens_wherever_it_was_wrapped(wrap):
    link = Phone().open("#/apart?rules=family").press("name", "민아").link
    for at in [*range(link.index("#"), link.index("g=") + 4), len(link) - 30, len(link) - 1]:
        pasted = f"Play!\n{link[:at]}{wrap}{link[at:]}\nSee you, Mum"
        guest = Phone().open("#/apart").press("paste", pasted)
        assert guest.says("민아 invites you"), at


def test_the_set_up_seats_a_computer_and_needs_a_friend():
    phone = Phone().open("#/apart/new").press("who", "1:sage")
    assert phone.press("start").says("at least one friend")
    phone.press("players", "3").press("rules", "yoot").press("rules", "family")
    game = game_in(phone.press("start").link)
    assert [seat.who for seat in game.seats] == ["elsewhere", "sage", "elsewhere"]
    assert game.rules.horses == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link, game: link[:-30], "cut off"),
        (lambda link, game: link[: link.index("g=")] + "by=Mina", "cut off"),
        (lambda link, game: link.replace("g=2", "g=3"), "newer version"),
        (lambda link, game: link_to(replace(game, picks=(b"\x02",))), "None can be entered"),
        (lambda link, game: link_to(replace(game, picks=(b"\0\x60",))), "breaks the rules"),
        (lambda link, game: "#/apart?game=nothing", "not saved in this browser"),
        (lambda link, game: "#/apart?rules=chess", "chess"),
    ],
)
def test_a_bad_link_names_its_cause_and_changes_nothing(spoil, cause):
    (host, guest), link = seated()
    link = host.open(link).play()
    saved = json.dumps(guest.storage.items)
    assert guest.open(spoil(link, game_in(link))).says(cause)
    assert json.dumps(guest.storage.items) == saved

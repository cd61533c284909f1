"""Games on a call, between devices that share nothing but what is said."""

import json
import re

import pytest

from tests.devices import restored
from tests.fake_host import FakeStorage, open_app
from tests.features.call.callers import TWO, Caller, next_mover, seated, talk
from tools import ROOT
from yut.app.pasted import pasted_route
from yut.features.call.model.storage import CALLS
from yut.play.archive import OUTCOMES
from yut.play.seats import Seat
from yut.play.store import Store
from yut.race.options import make_rules
from yut.shared.family.model import FAMILIES, Family

SHORT = "#/call?seed=short&seats=you,you&horses=2&position=17,19/16,18"


def outcomes(caller):
    return list(caller.app.store.items(OUTCOMES).values())


def mishear(callers):
    """The mover says one word, and the listener taps another. Returns both, and the word."""
    mover = next_mover(callers)
    (listener,) = set(callers) - {mover}
    word, wrong = sorted(mover.words)[:2]
    mover.tap(word)
    listener.tap(wrong)
    assert listener.check != mover.check
    return mover, listener, word


@pytest.mark.parametrize(
    ("terms", "seats"),
    [
        ("seats=you,you&horses=2", (0, 1)),
        ("seats=you,grandma,you,you&horses=2&nak=yes&pond=18", ("0,3", 2)),
        ("seats=you,you&horses=2&corners=6&mark=seoul&pond=41", (0, 1)),
        ("rules=augments&seats=you,you", (0, 1)),
        ("rules=yoot&seats=you,you,uncle,cousin", (0, 1)),
        ("rules=nyout&seats=you,you", (0, 1)),
    ],
)
def test_every_device_reaches_the_same_end_and_files_it(terms, seats):
    callers = seated(f"#/call?seed=whole&{terms}", seats)
    assert talk(callers)
    assert len({caller.game.record() for caller in callers}) == 1
    for caller in callers:
        assert 'id="end"' in caller.host.page
        (outcome,) = outcomes(caller)
        assert (outcome.mode, outcome.winner, outcome.helped) == ("call", caller.game.winner, False)
        assert outcome.seats == caller.app.screen.roster.seats


def test_sage_waits_for_its_file_since_a_stand_in_would_play_other_moves(monkeypatch):
    monkeypatch.setattr("yut.app.sage.weights_needed", lambda _rules: ["ai/weights/duel.bin"])
    app, host = open_app("#/call?seed=a&seats=sage,you&position=1,7/w,w do&horses=2&me=1")
    host.online = False
    host.wait()
    assert app.screen.game.history == []


def test_it_is_plain_whether_to_throw_speak_or_listen():
    callers = first, _second = seated()
    assert first.shows("Your turn") and first.host.actions() == ["throw"] and not first.words
    assert 'class="talk"' not in first.host.page
    mover = next_mover(callers)
    (listener,) = set(callers) - {mover}
    assert mover.words == listener.words and len(mover.words) == len(mover.host.actions())
    assert listener.shows("Tap the word that") and not mover.shows("Tap the word that")
    assert "Tap the word that" in listener.host.announced[-1]
    assert 'data-do="place"' in mover.host.page and 'data-do="place"' not in listener.host.page

    word, mover.host.reduced_motion = min(mover.words), False
    mover.app.act(mover.words[word])
    assert mover.app.animator.running and mover.shows(f"Say aloud {word}")
    assert f"Say aloud: {word}" in mover.host.announced
    mover.host.wait(2000)
    assert mover.shows(word)


def test_a_listeners_keys_and_late_taps_play_nothing():
    callers = seated()
    (listener,) = set(callers) - {next_mover(callers)}
    before = listener.game.record()
    for key in (" ", "Enter", "e", "ArrowLeft", "h"):
        listener.app.key(key)
    for action in ("throw", "throw:mo"):
        listener.app.act(action)
    listener.host.wait()
    assert listener.game.record() == before


def test_a_wrong_tap_is_taken_back_and_is_no_help():
    callers = seated()
    talk(callers, 2)
    _mover, listener, word = mishear(callers)
    listener.throw().press("undo").tap(word)
    talk(callers)
    assert [outcomes(caller)[0].helped for caller in callers] == [False, False]


def test_a_mover_who_takes_back_is_told_to_tell_the_others():
    callers = seated()
    mover = next_mover(callers)
    mover.tap(min(mover.words))
    assert mover.press("undo").shows("they must take it back too")
    assert next_mover(callers) is mover and mover.game.marks == {"undo"}


def test_the_last_words_are_listed_for_a_device_that_has_missed_some():
    callers = seated()
    said = talk(callers, 8)
    rows = re.findall("<b>([^<]*)</b>", callers[0].press("check").host.dialog.partition("<ol")[2])
    assert rows == said[:1:-1]


@pytest.mark.parametrize("answer", ["follow", "close"])
def test_a_link_replaces_a_drifted_game_only_after_asking(answer):
    callers = seated()
    mover, listener, _word = mishear(callers)
    drifted = listener.check
    assert listener.open(mover.game_link()).shows("The link lacks the last word")
    listener.press(answer).reload()
    assert not listener.host.dialog
    assert listener.check == (mover.check if answer == "follow" else drifted)


def test_a_link_takes_back_an_end_that_a_wrong_tap_brought():
    link = "#/call?seed=end&seats=you,you&horses=2&position=19,h/3,w do,gae"
    mover, listener = seated(link)
    actions = {action: word for word, action in mover.words.items()}
    listener.tap(actions["gae:19-h"])
    assert len(outcomes(listener)) == 1
    mover.app.act("do:19-0")
    listener.open(mover.game_link()).press("follow")
    assert [each.moves.picks for each in outcomes(listener)] == [
        each.moves.picks for each in outcomes(mover.reload().throw())
    ]


def test_a_late_device_and_a_new_one_catch_up_by_link():
    first, second = seated()
    left_behind = FakeStorage(second.storage.items)
    talk([first, second], 5)
    link = first.game_link()
    late = Caller(link, left_behind)
    assert late.check == first.check and not late.host.dialog
    wrapped = "\n> ".join([link[:-20], link[-20:]])
    new = Caller(pasted_route(wrapped)).press("sit", "1")
    talk([first, new])
    assert outcomes(new)[0].winner == first.game.winner


def test_a_reload_or_the_invitation_again_loses_nothing():
    callers = seated()
    while talk(callers, 1):
        for caller in callers:
            before = caller.game.record(), caller.check, caller.words
            for link in (caller.host.route, TWO):
                caller.open(link)
                assert (caller.game.record(), caller.check, caller.words) == before
    assert [len(outcomes(caller)) for caller in callers] == [1, 1]


def test_two_tabs_can_be_two_players_or_follow_one():
    storage = FakeStorage()
    tabs = [Caller(f"{TWO}&me={seat}", storage) for seat in (0, 1)]
    twin = Caller(f"{TWO}&me=0", storage)
    assert len(talk(tabs, 3)) == 3
    twin.app.refresh()
    assert twin.check == tabs[0].check


def set_up(*presses, storage=None):
    host = Caller("#/call", storage)
    for name, value in presses:
        host.press(name, value)
    return host.reload().press("start")


def test_one_invitation_carries_names_teams_rules_and_real_sticks():
    host = set_up(
        ("players", "3"),
        ("teams", ""),
        ("name", "0:엄마, <b>"),
        ("members", "1:Ari, Bo"),
        ("real-sticks", "1"),
        ("computer", "2"),
        ("house-option", "nak:yes"),
    )
    assert "<path" in host.press("qr").host.dialog
    host.press("close").press("send")
    (message,) = host.host.shared
    assert len(message) <= 500 and message.endswith(host.host.attribute("data-link"))
    guest = Caller(message)
    assert guest.shows("Which one are you?") and "<b>" not in guest.host.page
    callers = host.press("sit", "0"), guest.press("sit", "1")
    assert guest.game.rules == make_rules("family", {"players": 3, "horses": 2, "nak": True})
    assert tuple(seat._replace(faces=()) for seat in guest.app.screen.roster.seats) == (
        Seat("elsewhere", "엄마, <b>"),
        Seat(members=("Ari", "Bo"), real_sticks=True),
        Seat("auntie"),
    )
    assert next_mover(callers) is guest and host.shows("Tap the throw that Ari calls out")
    assert {"Do", "Gae", "Geol", "Yut", "Mo", "Back-do", "Nak", "Screen"} == set(host.words)
    assert "Screen" in talk(callers, 30)
    assert Caller(host.game_link()).press("sit", "1").check == guest.check


def test_the_first_set_up_starts_from_the_family():
    people = tuple(Seat(name=name, faces=(face,)) for name, face in (("A", "cap"), ("B", "bear")))
    family = Family(people, (0, 1)).with_rules(make_rules("family", {"finish": "exact"}))
    Store(storage := FakeStorage()).put(FAMILIES, "main", family)
    guest = Caller(set_up(storage=storage).host.attribute("data-link")).press("sit", "1")
    assert guest.app.screen.roster.seats[1] == people[1]
    assert (guest.game.rules.finish, guest.game.rules.horses) == ("exact", 2)


def test_a_link_with_no_seed_fills_in_the_set_up():
    host = Caller("#/call?seats=you,friend,uncle&corners=5&mark=seoul").press("start")
    assert "seats=you,you,uncle&corners=5&mark=seoul&" in host.host.attribute("data-link")


def test_a_call_needs_two_people():
    assert set_up(("computer", "1")).shows("A call needs at least two people.")


def test_a_device_can_change_its_seats():
    first, second = seated("#/call?seed=abc&seats=you,you&horses=2", (0, 0))
    assert second.press("check").press("seats").press("seat", "0").shows("Choose another seat")
    second.press("seat", "1").press("seat", "0").press("close").reload()
    assert len(second.app.store.keys(CALLS)) == 1
    assert len(talk([first, second], 4)) == 4


def test_taking_the_seats_of_another_tab_costs_none_of_its_moves():
    ahead, other = seated()
    behind = Caller(f"{TWO}&me=1", ahead.storage)
    talk([ahead, other], 3)
    behind.press("check").press("seats").press("seat", "0").press("seat", "1").press("close")
    assert behind.check == ahead.reload().check == other.check


def test_a_rematch_needs_no_link_and_old_calls_leave_only_their_results():
    callers, seeds = seated(SHORT), set()
    under_way = dict(callers[0].storage.items)
    for _ in range(7):
        talk(callers)
        seeds.add(callers[0].game.seed)
        for caller in callers:
            caller.press("play-again")
    assert len(seeds) == len(outcomes(callers[0])) == 7
    assert len(callers[0].app.store.keys(CALLS)) == 6
    assert restored(callers[0].storage.items, under_way) == callers[0].storage.items


def test_the_review_opens_and_leads_back_and_statistics_count_the_game():
    callers = caller, _other = seated()
    talk(callers)
    route = caller.host.route
    caller.app.go(re.search('href="(#/review[^"]*)"', caller.host.page)[1])
    caller.host.wait()
    assert caller.host.attribute("href") == route
    assert caller.open("#/statistics").shows("· On a call")


def test_a_game_that_ends_in_full_storage_is_filed_later():
    callers = caller, _other = seated(SHORT)
    talk(callers)
    items = {key: text for key, text in caller.storage.items.items() if "outcome" not in key}
    assert len(outcomes(Caller("#/statistics", FakeStorage(items)))) == 1


def test_a_call_under_way_is_listed_and_removed_after_asking():
    caller, _other = seated()
    route, (key,) = caller.host.route, caller.app.store.keys(CALLS)
    for page in ("#/", "#/call"):
        assert route.replace("&", "&amp;") in caller.open(page).host.page
    assert caller.press("remove", key).app.store.keys(CALLS) == [key]
    assert caller.press("removed", key).app.store.keys(CALLS) == []


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#/call?seats=you,you&me=0", "It has no seed"),
        (f"{TWO}&me=2", "No person has the seat “2”. Choose from: 0, 1."),
        ("#/call?seed=a&seats=you,uncle&me=1", "No person has the seat"),
        ("#/call?seed=a&seats=uncle,uncle", "Computers have all of its seats."),
        ("#/call?seed=a&seats=you,nobody&me=0", "Nobody called"),
        ("#/call?seed=a&horses=9&me=0", "The option horses cannot be"),
        (f"{TWO}&g=1eNo", "cut off"),
        (f"{TWO}&g=1!x", "damaged"),
        (f"{TWO}&g=9eNo", "newer version"),
    ],
)
def test_a_bad_link_names_its_cause_and_saves_nothing(link, cause):
    caller = Caller(link)
    assert caller.shows(cause) and caller.app.store.keys(CALLS) == []


def test_released_saves_and_links_open():
    sample = json.loads((ROOT / "tests/samples/call-1.json").read_text("utf-8"))
    saves = {f"yutnori:{name}": json.dumps(save) for name, save in sample["saves"].items()}
    saved = Caller(sample["invitation"], FakeStorage(saves))
    assert saved.check == Caller(sample["game"]).press("sit", "1").check == sample["check"]
    assert saved.shows("준호") and 'value="미나"' in saved.open("#/call").host.page


def test_backups_of_a_call_that_have_parted_keep_both_ways():
    callers = seated()
    while next_mover(callers) is not callers[0]:
        talk(callers, 1)
    earlier = dict(callers[0].storage.items)
    copies = [Caller(callers[0].host.route, FakeStorage(earlier)) for _ in range(2)]
    for copy, word in zip(copies, sorted(callers[0].words), strict=False):
        copy.tap(word)
    one, other = (copy.storage.items for copy in copies)
    assert restored(one, earlier) == one
    caller = Caller(callers[0].host.route, FakeStorage(restored(one, other, earlier)))
    checks = [caller.check]
    caller.press("check").press("seats").press("seat", "1").press("close")
    for _ in range(2):
        checks.append(caller.press("check").press("take-up", "0").check)
    assert {*checks} == {copy.check for copy in copies} and checks[0] == checks[2] != checks[1]


def test_the_score_stays_in_view_while_a_cue_covers_the_sides():
    callers = seated(f"{TWO}&position=3,h/16,18 do,gae,geol")
    assert "Red: 1 home. You: 0 home." in callers[1].host.page and callers[1].listening
    talk(callers, 1)
    assert re.search('id="say".*cue-score', callers[0].host.page)

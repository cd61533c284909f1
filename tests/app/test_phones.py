"""Chat apps' browsers, and browsers that will not promise to keep a save."""

import re
from html import unescape
from random import Random
from urllib.parse import unquote

import pytest

from tests.fake_host import FakeStorage, open_app
from yut.play.phone import Phone

WEB_VIEW = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1 Mobile/15E148"
IPHONE = f"{WEB_VIEW} Version/17.4 Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 14; SM-S918N) AppleWebKit/537.36 Chrome/122.0 Mobile"
KAKAO = f"{WEB_VIEW} KAKAOTALK 10.6.0"
GAME = "#/play?seats=you,you&seed=abc"
WON = "#/play?seats=you,you&position=0,h,h,h/w,w,w,w%20do"


def test_a_chat_app_is_named_once_and_blocks_nothing():
    app, host = open_app(GAME, agent=KAKAO)
    app.act("throw")
    assert "Saves made here stay in KakaoTalk." in host.text()
    assert host.dialog is None
    assert "KakaoTalk" not in open_app(GAME, host.storage, agent=KAKAO)[1].text()
    assert "KakaoTalk" not in win(host.storage, keeps=False, agent=KAKAO)[1].text()
    assert "Saves made here" not in open_app(GAME, agent=IPHONE)[1].text()


def test_home_keeps_the_way_out_and_shows_it_once():
    storage = FakeStorage()
    for _visit in range(2):
        assert open_app("#/", storage, agent=KAKAO)[1].text().count("Use my browser") == 1
    assert "Use my browser" not in open_app("#/backup", agent=KAKAO)[1].text()
    assert "Use my browser" not in open_app("#/", agent=IPHONE)[1].text()


@pytest.mark.parametrize(
    ("phone", "app"),
    [
        (Phone(f"{WEB_VIEW} [FBAN/FBIOS;FBDV/iPhone15,2]"), "Facebook"),
        (Phone(f"{ANDROID} [FB_IAB/FB4A;FBAV/450.0.0]"), "Facebook"),
        (Phone(f"{WEB_VIEW} BAND/16.2.1"), "Band"),
        (Phone(ANDROID.replace(")", "; wv)")), "this app"),
        (Phone(ANDROID.replace(")", "; wv)") + " KAKAOTALK"), "KakaoTalk"),
        (Phone(WEB_VIEW), "this app"),
        (Phone(WEB_VIEW, installed=True), ""),
        (Phone(IPHONE), ""),
        (Phone(ANDROID), ""),
    ],
)
def test_an_apps_own_browser_is_known(phone, app):
    assert phone.chat_app == app


def way_out(agent):
    app, host = open_app(GAME, agent=agent)
    app.act("throw")
    position = host.attribute("data-position")
    host.route = "#/backup"
    app.open(host.route)
    app.press("copy-way-out")
    found = re.search('href="((?:kakaotalk|https):[^"]*)"', host.page)
    return unescape(found[1]) if found else "", host.copied[0], position


def test_each_chat_app_has_its_way_out():
    link, address, _position = way_out(KAKAO)
    assert unquote(link) == f"kakaotalk://web/openExternal?url={address}"
    assert "#" not in link
    link, address, _position = way_out(f"{ANDROID} Line/14.2")
    assert link == address.replace("#", "?openExternalBrowser=1#")
    assert (
        way_out(f"{ANDROID} NAVER(inapp; search)")[0] == way_out(f"{IPHONE} Instagram 320")[0] == ""
    )


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_way_out_carries_the_game_to_the_same_place_if_the_player_agrees(answer):
    _link, address, position = way_out(KAKAO)
    app, host = open_app(address[address.index("#") :], agent=IPHONE)
    assert host.storage.items == {}
    app.press("carry", answer)
    assert host.route == GAME
    assert (host.attribute("data-position") == position) == (answer == "yes")


def test_the_offer_outlasts_a_stray_tap_and_escape():
    address = way_out(KAKAO)[1]
    app, host = open_app(address[address.index("#") :], agent=IPHONE)
    app.press("close")
    app.key("Escape")
    assert "Bring it here" in host.text()


def test_a_way_out_that_is_cut_anywhere_says_so_and_changes_nothing():
    address = way_out(KAKAO)[1]
    route = address[address.index("#") :].removesuffix("&end=1")
    code = route.index("saves=")
    for end in (len("#/backup?then"), code - 5, code + 3, code + 6, code + 7, -30, -2):
        _app, host = open_app(route[:end])
        assert "The link was cut off" in host.text()
        assert (host.route, host.storage.items) == ("#/backup", {})


def test_the_way_out_is_copied_only_where_nothing_opens_it_and_then_as_private():
    assert "copy-way-out" not in open_app("#/backup", agent=KAKAO)[1].page
    app, host = open_app("#/backup", agent=f"{WEB_VIEW} BAND/16")
    assert "Send this address to nobody" in host.text()
    app.press("copy-way-out")
    assert "and nowhere else" in host.text()
    assert (len(host.copied), host.shared) == (1, [])


def test_saves_too_many_for_a_link_are_not_cut_to_fit():
    noise = Random(0).randbytes(60_000).hex()
    _app, host = open_app("#/backup", FakeStorage({"yutnori:x:y": noise}), agent=KAKAO)
    assert "too much to carry" in host.text()
    assert "saves" not in unquote(re.search('href="(kakaotalk[^"]*)', host.page)[1])


@pytest.mark.parametrize(("agent", "text"), [(IPHONE, ""), (ANDROID, "We won")])
def test_on_ios_a_picture_is_shared_without_text(agent, text):
    app, host = open_app(agent=agent)
    host.shares_files = True
    app.sharing.offer_picture("party.png", "<svg/>", "We won")
    app.press("share-file")
    assert host.shared_files == {"party.png": (b"PNG", text)}


@pytest.mark.parametrize(
    ("agent", "shares", "ways"),
    [
        (ANDROID, True, ["save-file", "share-file", "copy-file"]),
        (KAKAO, True, ["share-file", "copy-file"]),
        (f"{ANDROID} KAKAOTALK", False, ["copy-file"]),
    ],
)
def test_a_file_is_offered_only_in_ways_that_work(agent, shares, ways):
    app, host = open_app(agent=agent)
    host.shares_files = shares
    app.sharing.offer_file("game.txt", "yut record 1")
    app.refresh()
    assert re.findall(r'data-do="(\w+-file)"', host.dialog) == ways
    app.press("copy-file")
    assert host.copied == ["yut record 1"]


def test_a_picture_that_cannot_be_shared_or_downloaded_is_to_be_held():
    app, host = open_app(agent=f"{ANDROID} KAKAOTALK")
    app.sharing.offer_picture("party.png", "<svg/>", "We won")
    assert "Press and hold" in host.text()
    assert 'src="data:image/png;base64,UE5H"' in host.dialog


def win(storage, keeps, agent=IPHONE):
    app, host = open_app(WON, storage, agent=agent)
    host.keeps = keeps
    assert "may clear" not in host.text()
    app.act("do:0-h")
    return app, host


def test_a_browser_that_will_not_keep_saves_gets_advice_once():
    storage = FakeStorage()
    assert "may clear your results" not in win(storage, keeps=True)[1].text()
    assert "may clear your results" in win(storage, keeps=False)[1].text()
    assert "may clear your results" not in win(storage, keeps=False)[1].text()


@pytest.mark.parametrize(
    ("agent", "step"),
    [
        (IPHONE, "In Safari, tap Share"),
        (ANDROID, "Install app"),
        (f"{ANDROID} SamsungBrowser/24", "Add page to"),
    ],
)
def test_the_steps_are_for_that_phone(agent, step):
    app, host = win(None, False, agent)
    app.open("#/backup")
    assert step in host.text()


def test_an_ipad_is_told_from_a_mac_by_its_touch_screen():
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15"
    assert (Phone(mac, touch=True).kind, Phone(mac).kind) == ("ios", "computer")


@pytest.mark.parametrize(("agent", "said"), [(IPHONE, True), (ANDROID, False)])
def test_the_silent_switch_is_named_beside_the_sound_on_ios(agent, said):
    app, host = open_app(agent=agent)
    app.press("settings")
    assert ("Silent mode" in host.text()) == said


def test_the_advice_waits_until_the_win_has_been_shown():
    app, host = open_app(WON, reduced_motion=False)
    host.keeps = False
    app.act("do:0-h")
    assert "may clear" not in host.text()
    host.wait()
    assert "may clear" in host.text()

"""Names, challenges and replays, as players meet them."""

import json

import pytest

from tests.fake_host import open_app
from tests.shared.calendar.players import (
    TODAY,
    challenge_from,
    entry_lines,
    finish,
    names,
    run_log,
    send,
)
from tools import ROOT
from yut.features.daily.status import status
from yut.shared.calendar.model.ranking import Ranking

RELEASED = json.loads((ROOT / "tests/samples/daily-1-links.json").read_text("utf-8"))


def finished():
    app, host = open_app("#/daily")
    finish(app, host)
    return app, host


def remove(app, host, name):
    app.press("withdraw", next(line for line in entry_lines(host) if line.endswith(name)))


@pytest.mark.parametrize("stuck", ["", ".", "”)", "。", "&fbclid=x"])
def test_released_links_open_as_they_were_sent(stuck):
    for sample in RELEASED:
        app, host = open_app(sample["link"] + stuck)
        (entry,) = Ranking(run_log(app)).entries()
        found = entry.date, entry.name, entry.figures.total, entry.first_try
        assert found == (sample["date"], sample["name"], sample["total"], sample["first_try"])
        assert (app.notices, host.actions()) == ([], ["throw"])


def test_a_link_ends_in_a_letter_or_digit_whatever_the_name_ends_in():
    app, host = finished()
    for sample in RELEASED:
        link = send(app, host, sample["name"])
        assert link[-1].isalnum()
        assert names(open_app(link)[0]) == [sample["name"]]


def test_the_banner_and_the_verdict_name_the_link_just_opened():
    strong, weak = challenge_from("Ace"), challenge_from("Bo", well=False)
    app, host = open_app(strong)
    for link, banner in ((weak, "Beat Bo's"), (strong, "Beat Ace's"), (weak, "Beat Bo's")):
        app.go(link)
        assert banner in host.text()
    app, host = open_app("#/daily", host.storage)
    finish(app, host)
    assert "You tied with Bo." in host.text()
    assert names(app) == ["Ace", "Bo"]


def test_nameless_friends_with_the_same_decisions_are_each_ranked():
    app, host = finished()
    send(app, host, "")
    for _friend in range(2):
        app.go(challenge_from("", well=False))
    assert "You tied with A friend." in host.text()
    assert names(app) == ["", ""]


def test_a_friend_who_sends_a_run_again_with_a_name_stands_once():
    friend = finished()
    app, _host = open_app(send(*friend, ""))
    app.go(send(*friend, "Jun"))
    assert names(app) == ["Jun"]


@pytest.mark.parametrize("sent_as", ["", "Mina", "Mimi"])
def test_ones_own_link_is_not_ranked_under_any_name(sent_as):
    app, host = finished()
    link = send(app, host, sent_as)
    app.press("enter", "Mina")
    app.go(link)
    assert "your own challenge" in host.text()
    assert names(app) == ["Mina"]


def test_on_one_phone_a_second_name_is_added_unless_it_is_a_correction():
    app, host = finished()
    app.press("enter", "김민아")
    app.press("enter", "Dda")
    app.press("name", "Dad")
    assert "Rename Dda" in host.text()
    app.press("rename")
    assert names(app) == ["Dad", "김민아"]
    assert "Rename" not in host.text()


def test_a_removed_challenge_stays_away_until_it_is_put_back():
    link = challenge_from("Jun")
    app, host = open_app(link)
    finish(app, host)
    remove(app, host, "Jun")
    app, host = open_app(host.route, host.storage)
    assert (names(app), host.dialog) == ([], None)
    app.go(link)
    assert names(app) == []
    assert "You removed this challenge" in host.dialog
    app.press("put-back")
    assert (names(app), host.dialog) == (["Jun"], None)
    assert "Jun is ahead" in host.text()


def test_a_replay_is_sent_and_met_as_a_replay():
    app, host = finished()
    send(app, host, "Jun")
    assert "replay" not in host.shared[-1]
    app.press("again")
    finish(app, host)
    link = send(app, host, "Jun")
    assert "It was a replay, so I knew the throws." in host.shared[-1]
    app, host = open_app(link)
    assert "Beat Jun's 4 · Replay" in host.text()
    finish(app, host)
    assert "You tied with Jun. Theirs was a replay." in host.text()


def test_play_again_can_be_cancelled_or_left_for_later():
    app, host = finished()
    app.press("again")
    assert status(app)[:2] == ("Today: 4 · 1-day streak", False)
    app.press("leave-replay")
    assert (host.attribute("data-total"), host.actions()) == ("4", [])
    app.press("again")
    app.act("throw")
    app.press("leave-replay")
    assert 'href="#/daily/result"' in host.dialog
    app.go("#/daily/result")
    assert "Continue the replay" in host.text()
    app.press("again")
    assert "bank" in host.actions()
    app.press("give-up")
    app, host = open_app("#/daily", host.storage)
    assert (host.attribute("data-total"), len(run_log(app).results(TODAY))) == ("4", 1)

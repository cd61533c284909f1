"""Today's table as a player meets it, on a host without a browser."""

import json
import re
from datetime import timedelta

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.shared.calendar.players import LATE, NOON, TODAY, entry_lines, names, run_log, send
from tools import ROOT
from yut.core.chance import draw
from yut.core.errors import BadRecord
from yut.core.slices import finish
from yut.features.study.model.past_games import past_games, summary
from yut.features.today.model.score import TODAY as GAME
from yut.features.today.model.scoring import computer_entry
from yut.features.today.status import status
from yut.play.computer import choose
from yut.play.run_codes import middle_of, seal
from yut.play.today.game import encode, new_game, replay
from yut.shared.calendar.model.saves import SavedRun
from yut.shared.coach.model.analysis import review

# A day whose games are short, since scoring them is slow.
DATE = "2026-10-27"
ROUTE = f"#/today?date={DATE}"
THAT_DAY = NOON.fromisoformat(f"{DATE}T12:00+00:00")
# The game as Grandma plays it.
GRANDMAS = "102d11211211210112040c8e6"


def play(app, host, who, most=999):
    """Take the player's actions as a computer player would, and wait for Grandma's."""
    table = app.screen
    for _ in range(most):
        while not host.actions() and table.game.winner is None:
            host.wait(500)
        if table.game.winner is not None:
            break
        app.act(choose(table.game, who))
    return table.game


def see_result(app, host):
    app.press("result")
    host.wait(1000)


@pytest.fixture(scope="module")
def done():
    """A device on which the day has been played as Cousin would, and its challenge link."""
    app, host = open_app(ROUTE)
    game = play(app, host, "cousin")
    see_result(app, host)
    app.press("share")
    return game, host.text(), host.shared[-1], send(app, host, "Jun"), host.storage.items


def test_it_opens_at_once_on_the_dates_throws_with_no_help():
    app, host = open_app("#/today")
    assert (host.title, host.actions()) == (f"Today's table {TODAY}", ["throw"])
    assert not re.search('data-do="(hint|undo)"', host.page)
    assert host.storage.items == {}
    app.act("throw")
    first = draw(f"today:{TODAY}", "throw:0:1", 1)
    assert app.screen.game.history[0].action.sticks == tuple(byte < 128 for byte in first[:4])
    for key in "uh":
        app.key(key)
    assert (len(app.screen.game.history), app.screen.game.marks) == (1, frozenset())


def test_a_reload_or_a_second_tab_takes_the_game_up_where_it_is():
    app, host = open_app("#/today")
    other, other_host = open_app("#/today", host.storage)
    for _ in range(6):
        play(app, host, "grandma", 1)
        other.refresh()
        _, again = open_app("#/today", host.storage)
        shown = {each.attribute("data-position") for each in (host, other_host, again)}
        assert shown == {app.screen.game.position}
    assert status(app).under_way


def test_the_score_is_the_reviews_and_the_result_stands_beside_it(done):
    game, text, shared, _link, _stored = done
    score = finish(review(game)).score(0)
    assert score.per_decision > 0.1
    assert f"{score.per_decision:.2f} points given up a decision" in text
    assert f"{score.decisions} decisions" in text
    assert ("Beat Grandma", "Lost to Grandma")[game.winner] in text
    for part in ("Luck against skill", "The move of the day", "Better was", "Cousin Computer"):
        assert part in text
    # Cousin in the same seat plays the very same game.
    assert f"Cousin {score.per_decision:.2f}" in text
    assert re.fullmatch(
        rf"Yut Nori, Today's table {DATE}\n[🟩⬜]{{5}} \d+ (geup|dan)\n"
        rf"{score.per_decision:.2f} points given up a decision\n[A-Za-z ]+ Grandma\n"
        rf"https://example.org/yut/#/today\?date={DATE}",
        shared,
    )


def test_a_challenge_is_scored_here_and_a_better_played_game_beats_it(done):
    _game, text, _shared, link, _stored = done
    theirs = re.search(r"(\d+\.\d\d) points given up", text)[1]
    app, host = open_app(link + "&score=0.00")
    assert "Jun challenges you" in host.text()
    host.wait(1000)
    assert f"Jun gave up {theirs} a decision" in host.text()
    app.go(f"#/today/ranking?date={DATE}")
    app.press("entry", entry_lines(host)[0])
    assert "Finish this day yourself" in host.dialog
    app.go(ROUTE)
    play(app, host, "grandma")
    see_result(app, host)
    assert re.search(r"You gave up \d\.\d\d less than Jun!", host.text())
    app.press("entry", next(line for line in entry_lines(host) if line.endswith("Jun")))
    assert "#/replay?g=" in host.dialog


def test_only_the_first_try_is_ranked_or_sent(done):
    _game, text, _shared, link, stored = done
    app, host = open_app(ROUTE, FakeStorage(stored), now=LATE)
    app.go(f"{ROUTE}&try=first&by=Bo&id=0a1b2c&run={GRANDMAS}")
    app.press("again")
    play(app, host, "grandma")
    see_result(app, host)
    assert "Only your first try is ranked" in host.text()
    assert send(app, host, "Jun") == link
    app.press("enter", "Jun")
    first = re.search(r"(\d+\.\d\d) points given up", text)[1]
    assert re.search(rf"Jun First try \w+ {first}", host.text())
    assert f"Your first try: {first}. Bo gave up" in host.text()
    assert summary(past_games(app.store)).played == 1
    app, host = open_app(link.replace("try=first", "try=replay"))
    assert "Only a first try counts" in host.text()


def test_a_game_that_ends_offline_is_scored_later_and_keeps_its_streak(monkeypatch):
    app, host = open_app("#/today", now=THAT_DAY)
    with monkeypatch.context() as patch:
        patch.setattr("yut.app.sage.weights_needed", lambda _rules: ["gone.bin"])
        host.online = False
        play(app, host, "grandma")
        see_result(app, host)
        assert "could not be loaded" in host.text()
        assert "will be scored once you are online" in host.text()
        assert "See my score" in host.text()
    assert run_log(app, GAME).results() == []
    assert status(app)[:2] == ("Finished: see your score · 1-day streak", False)
    assert status(open_app("#/", host.storage, now=THAT_DAY + timedelta(days=1))[0]).others == ()
    _, reloaded = open_app("#/today", host.storage, now=THAT_DAY)
    assert f"#/review?game={app.screen.saved_game.id}" in reloaded.page
    app, host = open_app("#/today/history", host.storage, now=THAT_DAY + timedelta(days=1))
    host.wait(1000)
    assert "Streak 1 Longest streak 1 Days played 1" in host.text()


def test_the_end_card_stays_when_another_device_had_the_day_under_way():
    app, host = open_app("#/today", now=THAT_DAY)
    other = play(*open_app("#/today", now=THAT_DAY), "random", 10)
    game = play(app, host, "grandma", 12)
    app.store.merge(GAME.runs, DATE, (SavedRun(DATE, encode(other)),))
    assert len(run_log(app, GAME).unfinished(DATE)) == 2
    play(app, host, "grandma")
    host.wait()
    app.refresh()
    assert (host.attribute("data-position"), app.notices) == (game.position, [])
    assert not status(app).under_way
    see_result(app, host)
    app.press("again")
    assert app.screen.game.position == other.position


def test_of_two_merged_first_tries_only_the_earlier_is_ranked(done):
    app, host = open_app(ROUTE, FakeStorage(done[-1]))
    app.press("enter", "Jun")
    app.store.merge(GAME.results, DATE[:4], (f"{DATE} df@1.0a1b2c 47 9 1 {GRANDMAS}",))
    app.go(ROUTE)
    assert "Jun" not in host.text()
    app.press("enter", "Jun")
    for route in (ROUTE, f"#/today/ranking?date={DATE}"):
        app.go(route)
        assert re.findall(r"Jun \D+([\d.]+)", host.text()) == ["0.47"]


def test_a_name_can_be_entered_when_the_first_try_is_damaged():
    app, host = open_app("#/")
    lines = f"{DATE} df@1.0a1b2c damaged", f"{DATE} dr@2.0a1b2d 47 9 1 {GRANDMAS}"
    app.store.put(GAME.results, DATE[:4], lines)
    app.go(ROUTE)
    app.press("enter", "Jun")
    assert re.search(r"Jun Replay \w+ 0.47", host.text())


def test_midnight_replaces_only_an_untouched_game():
    _, untouched = open_app("#/today", now=LATE)
    app, host = open_app("#/today", now=LATE)
    app.act("throw")
    for each in (untouched, host):
        each.wait(91_000)
    assert (untouched.title[-10:], host.title[-10:]) == ("2026-12-26", TODAY)


def test_a_link_that_is_cut_or_in_which_grandma_throws_the_game_is_refused(done):
    game, _text, _shared, link, _stored = done
    soft = new_game(DATE)
    while soft.winner is None:
        soft.play(choose(soft, "random" if soft.turn else "grandma"))
    part = new_game(DATE)
    part.play("throw")
    for code, why in (
        (encode(soft), "does not replay"),
        (encode(part), "not played to its end"),
        (encode(game)[:-3], "cut off"),
    ):
        app, host = open_app(link.replace(encode(game), code))
        assert why in host.text()
        assert (names(app, GAME), host.actions(), host.storage.items) == ([], ["throw"], {})


def test_a_whole_code_can_still_be_wrong(done):
    middle = middle_of(encode(done[0]))
    for wrong in (
        middle + "0",
        middle[:-1],
        "fff" + middle[3:],
        middle[:3] + "z" + middle[4:],
        "z",
    ):
        with pytest.raises(BadRecord, match="does not replay"):
            replay(DATE, seal(f"today:{DATE}", wrong))


def test_sage_gives_up_nothing_in_its_own_game():
    entry = finish(computer_entry(DATE, "sage"))
    assert (entry.figures.given_up, entry.figures.decisions > 0) == (0, True)
    assert replay(DATE, entry.code, check_rival=True).winner == 1 - entry.figures.wins


def test_the_first_saves_and_link_still_open():
    backup = json.loads((ROOT / "tests/samples/days-2.json").read_text("utf-8"))
    stored = {f"yutnori:{key}": json.dumps(save) for key, save in backup["saves"].items()}
    app, host = open_app("#/today", FakeStorage(stored))
    assert host.attribute("data-position") == "w,w,w,w/4,w,w,w -"
    app.go(f"#/today?try=first&date={DATE}&by=Bo&id=0a1b2c&run={GRANDMAS}")
    host.wait(1000)
    assert "0.47 points given up a decision" in host.text()
    assert (names(app), names(app, GAME)) == (["Jun", "Mina"], ["Bo", "Mina", "할머니"])
    app.go("#/daily?date=2026-12-24")
    assert (app.notices, app.screen.run.played) == ([], ["throw"])


def test_saves_that_say_when_a_run_ended_still_open():
    backup = json.loads((ROOT / "tests/samples/days-3.json").read_text("utf-8"))
    stored = {f"yutnori:{key}": json.dumps(save) for key, save in backup["saves"].items()}
    app, host = open_app("#/daily", FakeStorage(stored), now=THAT_DAY)
    assert (app.screen.run.played, status(app).under_way) == (["throw"], False)
    app.go("#/today")
    see_result(app, host)
    assert "0.47 points given up a decision" in host.text()

"""Daily as a player meets it, on a host without a browser."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fake_host import FakeStorage, open_app
from tests.shared.calendar.players import (
    NOON,
    TODAY,
    challenge_from,
    entry_lines,
    finish,
    names,
    run_log,
)
from tools import ROOT
from tools.bench.saves import ten_years
from yut.daily.best import best
from yut.features.daily.saves import SAVE_KINDS
from yut.features.daily.status import status
from yut.play.daily import Daily
from yut.shared.calendar.model.saves import PLAYER
from yut.ui.art.animals import ANIMALS

RUN, RESULTS = f"yutnori:daily-run:{TODAY}", "yutnori:daily-results:2026"
SAMPLE = ROOT / "tests/samples/daily-1.json"
seeded = settings(derandomize=True, deadline=None, max_examples=30)


@pytest.fixture(scope="module")
def challenge():
    return challenge_from("<b>할머니</b>")


def dialog_of_first_entry(app, host):
    app.press("entry", next(line for line in entry_lines(host) if " cf@" in line))
    return host.dialog


def test_the_page_follows_the_rules_and_a_reload_at_any_moment_resumes():
    storage, model = FakeStorage(), Daily(TODAY)
    for action in best(TODAY).richest.actions:
        app, host = open_app("#/daily", storage)
        assert sorted(host.actions()) == sorted(model.actions())
        app.act(action)
        model.play(action)
        assert sorted(host.actions()) == sorted(model.actions())
        assert host.attribute("data-total") == str(model.total)
        assert len(host.announced) == 1
    app, host = open_app("#/daily", storage)
    host.wait(100)
    assert host.attribute("data-total") == str(model.best_total())
    assert "A perfect run" in host.text()
    assert list(storage.items) == [RESULTS]


def test_no_number_moves_before_the_sticks_land_and_a_tap_skips_the_wait():
    app, host = open_app("#/daily?date=2026-01-01", reduced_motion=False)
    app.act("throw")
    assert "Throw again" not in host.text()
    assert "This turn 0" in host.text()
    assert host.announced == ["Geol, plus 3. 3 this turn."]
    host.wait(2000)
    assert "This turn 3" in host.text()
    app.act("throw")
    app.press("skip")
    assert "This turn 6" in host.text()


def test_every_scene_settles_on_the_run_as_it_is():
    app, host = open_app("#/daily", now=datetime(2027, 9, 15, tzinfo=UTC), reduced_motion=False)
    seen = set()
    for action in best("2027-09-15").richest.actions[:-1]:
        app.act(action)
        host.wait(9000)
        assert app.screen.scene.state == app.screen.run.state
        seen |= set(re.findall(r"turn lost|Banked|cleared!|Last turn!|ends the run", host.text()))
    assert len(seen) == 5


def test_reduced_motion_shows_the_outcome_at_once():
    app, host = open_app("#/daily", now=datetime(2027, 9, 15, tzinfo=UTC))
    app.act("throw")
    assert "Baekdo! Back-do: turn lost" in host.text()
    assert "2 turns left" in host.announced[0]


def test_a_stage_is_cheered_once_it_is_seen_to_be_cleared_and_a_win_most_of_all():
    app, host = open_app("#/daily", reduced_motion=False)
    for action in best(TODAY).winning.actions:
        app.press("skip")
        stage, host.animator = app.screen.run.stage, []
        app.act(action)
        if app.screen.run.state.cleared == stage:
            assert f"Stage {stage} of 8" in host.text()
            assert "more step" not in host.text()
            host.wait(5000)
            heard = [sound.name for animation in host.animator for sound in animation.sounds]
            assert heard == ["bank", "cleared", "win"][: 2 + (stage == 8)]
    assert "Cleared all 8 stages" in host.text()


def test_keys_throw_and_bank():
    app, host = open_app("#/daily?date=2026-01-01")
    assert [app.key(key) for key in ("b", " ", "b", "x")] == [True, True, True, False]
    assert host.attribute("data-total") == "3"


def test_odds_are_optional_and_remembered():
    app, host = open_app("#/daily?date=2026-01-01")
    assert "% to clear" not in host.text()
    app.press("odds")
    app, host = open_app("#/daily?date=2026-01-01", host.storage)
    app.act("throw")
    host.wait(1000)
    assert len(re.findall(r"\d+% to clear", host.text())) == 2
    assert "if you bank" in host.announced[-1]


def test_play_again_keeps_the_result_and_is_marked_in_the_ranking():
    app, host = open_app("#/daily")
    first = finish(app, host)
    app.press("enter", " ")
    assert "Type a name" in host.text()
    app.press("enter", "Mnia")
    app.press("name", "Mina")
    app.press("rename")
    app.press("again")
    app, host = open_app("#/daily", host.storage)
    assert (host.attribute("data-total"), host.actions()) == ("0", ["throw"])
    app.open(f"#/daily/result?date={TODAY}")
    assert host.attribute("data-total") == str(first)
    app.press("again")
    second = finish(app, host, best(TODAY).richest.actions)
    app.press("enter", "Jun")
    app.press("share")
    assert host.shared[-1].endswith(f"\nReplay\nhttps://example.org/yut/#/daily?date={TODAY}")
    app.press("run", "0")
    assert host.attribute("data-total") == str(first)
    app.open("#/daily/ranking?span=all")
    assert re.search(
        rf"1 Jun Replay \S+ \S+ {second} 2 Mina First try \S+ \S+ {first} This", host.text()
    )
    app.press("firsts")
    assert "Jun" not in host.text()
    assert status(app)[:2] == (f"Today: {second} · 1-day streak", False)


@pytest.mark.parametrize(
    ("date", "said"),
    [
        ("2026-01-01", "every throw could score 417"),
        ("2028-02-29", "No way of playing could clear this day"),
    ],
)
def test_the_best_line_shows_only_on_request(date, said):
    app, host = open_app(f"#/daily?date={date}", now=datetime(2028, 3, 1, tzinfo=UTC))
    finish(app, host)
    assert said in host.text()
    assert "daily-row" not in host.page
    app.press("line", "richest")
    assert f"The way to {best(date).richest.total}" in host.text()


def test_a_challenge_ranks_a_true_score_and_hides_the_throws_until_the_day_is_done(challenge):
    app, host = open_app(challenge)
    app.open(challenge)
    assert f"Beat <b>할머니</b>'s {best(TODAY).richest.total}" in host.text()
    assert "<b>할머니" not in host.page
    app.open("#/daily/ranking")
    assert host.text().count("할머니") == 1
    assert not any(art in dialog_of_first_entry(app, host) for art in ANIMALS.values())
    app.open("#/daily")
    finish(app, host)
    assert "<b>할머니</b> is ahead by" in host.text()
    assert any(art in dialog_of_first_entry(app, host) for art in ANIMALS.values())
    app.press("withdraw", next(line for line in entry_lines(host) if " cf@" in line))
    assert "할머니" not in host.text()


def test_a_challenge_cut_anywhere_says_so_and_leaves_a_game(challenge):
    for end in range(len("#/daily?try"), len(challenge)):
        app, host = open_app(challenge[:end])
        assert app.notices, challenge[:end]
        assert (host.actions(), host.storage.items) == (["throw"], {})


def test_a_challenge_from_tomorrow_plays_and_leaves_today_alone():
    link = challenge_from("Jun", NOON + timedelta(days=1))
    app, host = open_app("#/daily")
    app.act("throw")
    saved = host.storage.items[RUN]
    app.open(link)
    assert (host.title, app.notices) == ("Daily 2026-12-26", [])
    finish(app, host)
    assert host.storage.items[RUN] == saved
    assert status(app)[:2] == ("Stage 1", True)


@pytest.mark.parametrize(
    ("date", "why"),
    [
        ("2026-12-27", "has not come yet"),
        ("2026-02-30", "has no day"),
        ("2026-12-2", "may be cut off"),
        ("%3Cb%3Ex", "“<b>x” is not a date"),
        ("", "is not a date"),
    ],
)
def test_a_wrong_date_gives_a_reason_and_todays_game(date, why):
    _, host = open_app(f"#/daily?date={date}")
    assert why in host.text()
    assert (host.title, host.actions()) == (f"Daily {TODAY}", ["throw"])


def test_two_tabs_never_overwrite_each_other():
    app, host = open_app("#/daily?date=2026-01-01")
    other, other_host = open_app("#/daily?date=2026-01-01", host.storage)
    app.act("throw")
    app.act("bank")
    saved = dict(host.storage.items)
    other.act("throw")
    assert host.storage.items == saved
    assert "another tab" in other_host.text()
    assert other_host.attribute("data-total") == "3"
    total = finish(other, other_host)
    app.refresh()
    assert (host.attribute("data-total"), host.actions()) == (str(total), [])
    assert len(run_log(app).results()) == 1


@pytest.mark.parametrize("storage", [{"denied": True}, {"room": 0}])
def test_without_storage_the_whole_game_still_plays(storage):
    app, host = open_app("#/daily", FakeStorage(**storage))
    app.act("throw")
    assert "Not saved" in host.text()
    total = finish(app, host)
    app.press("enter", "Mina")
    assert f"/8 {total}" in host.text()
    app.press("again")
    assert finish(app, host) == total
    assert len(run_log(app).results()) == 2


def test_a_result_that_did_not_fit_is_recovered_when_there_is_room():
    app, host = open_app("#/daily", FakeStorage(room=160))
    total = finish(app, host)
    assert RESULTS not in host.storage.items
    host.storage.room = None
    app, host = open_app("#/daily", host.storage)
    assert [result.figures.total for result in run_log(app).results()] == [total]


def sample():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def test_the_first_formats_still_load():
    storage = sample()["storage"]
    assert {key.split(":")[1] for key in storage} == {
        save_kind.name for save_kind in (*SAVE_KINDS, PLAYER)
    }
    app, host = open_app("#/daily", FakeStorage(storage))
    assert (app.notices, host.attribute("data-total")) == ([], "0")
    assert "to clear" in host.text()
    app.open(sample()["link"])
    app.open("#/daily/ranking?span=all")
    assert names(app) == ["Mina", "할머니"]
    assert re.search("1 할머니 .* 417 2 Mina .* 5 This", host.text())
    assert status(app).line.endswith("2-day streak")


@pytest.mark.parametrize(
    "damage", ["{", '{"v":1,"data":{"date":"2026-12-25","code":"1ffffff"}}', '{"v":1,"data":7}']
)
def test_a_damaged_run_gives_way_and_results_stay(damage):
    storage = FakeStorage({**sample()["storage"], RUN: damage})
    app, host = open_app("#/daily", storage)
    assert "damaged save was set aside" in host.text()
    assert (host.attribute("data-total"), host.actions()) == ("0", ["throw"])
    assert damage in storage.items.values()
    assert len(run_log(app).results()) == 2


def test_a_newer_save_is_left_untouched():
    newer = dict.fromkeys((RUN, RESULTS), '{"v":99,"data":"?"}')
    app, host = open_app("#/daily", FakeStorage(newer))
    assert "newer version" in host.text()
    finish(app, host)
    assert "Share result" in host.text()
    assert host.storage.items == newer


@seeded
@given(st.data())
def test_no_damage_to_a_save_stops_a_screen_or_loses_a_result(data):
    stored = sample()["storage"]
    key = data.draw(st.sampled_from(sorted(stored)))
    at, text = data.draw(st.integers(0, len(stored[key]))), stored[key]
    stored[key] = text[:at] + data.draw(st.text('09a d-"\\[', max_size=2)) + text[at + 1 :]
    app, host = open_app("#/daily/history", FakeStorage(stored))
    for route in ("#/daily/ranking?span=all", "#/daily/result?date=2026-12-24", "#/daily"):
        app.open(route)
        assert "Daily" in host.title
    finish(app, host)
    kept = "".join(host.storage.items.values())
    codes = re.findall("[0-9a-f]{7,}", stored[RESULTS])
    assert codes
    assert all(code in kept for code in codes)


@seeded
@given(st.dictionaries(st.sampled_from(["try", "date", "by", "run"]), st.text(max_size=12)))
def test_no_link_leaves_the_player_without_a_game(query):
    _, host = open_app("#/daily?" + "&".join(f"{key}={value}" for key, value in query.items()))
    assert host.actions() == ["throw"]


def test_ten_years_fit_and_the_home_line_reads_only_as_far_as_the_streak():
    stored = ten_years(NOON.date())
    assert sum(map(len, stored.values())) < 300_000
    app, host = open_app("#/daily/history", FakeStorage(stored))
    assert "Streak 3653 Longest streak 3653 Days played 3653" in host.text()
    assert host.page.count("daily/result") == 14
    app, host = open_app("#/daily", FakeStorage(stored), now=NOON + timedelta(days=2))
    asked, get = [], host.storage.get
    host.storage.get = lambda key: asked.append(key) or get(key)
    assert status(app)[:2] == ("", False)
    assert {key for key in asked if "results" in key} == {RESULTS}

"""Midnight, other dates, and which days count for the streak."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.shared.calendar.players import (
    LATE,
    NOON,
    TODAY,
    challenge_from,
    finish,
    link_named,
    run_log,
)
from yut.features.daily.status import status

DAY = timedelta(days=1)
TOMORROW = "2026-12-26"


def test_an_untouched_tab_moves_to_the_new_day():
    _, host = open_app("#/daily", now=LATE)
    host.wait(91_000)
    assert host.title == "Daily 2026-12-26"


def test_a_device_that_slept_through_midnight_throws_the_new_days_sticks():
    app, host = open_app("#/daily", now=LATE)
    host.time += timedelta(hours=8)
    app.act("throw")
    assert list(host.storage.items) == ["yutnori:daily-run:2026-12-26"]


def test_a_run_open_over_midnight_counts_for_its_own_date():
    app, host = open_app("#/daily", now=LATE)
    app.act("throw")
    host.wait(91_000)
    assert f"still counts for {TODAY}" in host.text()
    finish(app, host)
    assert "Streak 1 day" in host.text()
    assert "Play today's throws" in host.text()


def test_on_loading_yesterdays_run_gives_way():
    app, host = open_app("#/daily")
    app.act("throw")
    app, host = open_app("#/daily", host.storage, now=NOON + timedelta(days=1))
    assert (host.title, host.actions()) == ("Daily 2026-12-26", ["throw"])


def test_a_wait_of_an_hour_or_more_has_its_hours():
    app, host = open_app("#/daily", now=LATE - timedelta(hours=1))
    finish(app, host)
    assert "in 1 h 2 min" in host.text()


def test_the_end_screen_counts_down_and_notices_the_new_day():
    app, host = open_app("#/daily", now=LATE)
    finish(app, host)
    assert "in 2 min" in host.text()
    host.wait(30_000)
    assert "in 1 min" in host.text()
    host.wait(60_000)
    assert "Play today's throws" in host.text()


def test_the_date_is_the_devices_own():
    moment = datetime(2026, 12, 25, 20, tzinfo=UTC)
    zones = (timezone(timedelta(hours=hours)) for hours in (9, -8))
    titles = [open_app("#/daily", now=moment.astimezone(zone))[1].title for zone in zones]
    assert titles == ["Daily 2026-12-26", "Daily 2026-12-25"]


def test_a_streak_survives_a_clock_set_back_and_a_missed_day_cannot_be_made_up():
    storage = FakeStorage()

    def on(day, route="#/daily"):
        return open_app(route, storage, now=NOON + timedelta(days=day))

    for day in (5, 6, 7, 8):
        finish(*on(day))
    assert run_log(on(5)[0]).streak("2026-12-30") == 4
    assert on(0, "#/daily?date=2027-01-02")[0].notices == []
    finish(*on(10, "#/daily?date=2027-01-03"))
    app, host = on(10, "#/daily/history")
    assert "Streak 0 Longest streak 4 Days played 5" in host.text()
    app.press("play", "2026-01-01")
    assert (host.route, host.actions()) == ("#/daily?date=2026-01-01", ["throw"])


def past_midnight():
    """A run begun at 23:58, in a page that has stayed open."""
    app, host = open_app("#/daily", now=LATE)
    app.act("throw")
    host.wait(91_000)
    return app, host


@pytest.mark.parametrize("back", ["the arrow", "the browser", "Home"])
def test_a_run_begun_before_midnight_outlasts_a_look_at_the_ranking(back):
    app, host = past_midnight()
    app.go(link_named(host, "Ranking and history"))
    if back == "Home":
        app.go("#/")
        app.go(link_named(host, f"Continue Daily {TODAY}"))
    else:
        app.go(link_named(host, "Back") if back == "the arrow" else "#/daily")
    assert (host.title, sorted(host.actions())) == (f"Daily {TODAY}", ["bank", "throw"])
    finish(app, host)
    assert "Streak 1 day" in host.text()
    app.go(link_named(host, "Play today's throws"))
    assert (host.title, host.actions()) == (f"Daily {TOMORROW}", ["throw"])


def test_the_new_day_can_be_played_before_the_old_one_is_finished():
    app, host = past_midnight()
    app.go(status(app).route)
    assert host.title == f"Daily {TOMORROW}"
    finish(app, host)
    app.go(dict(status(app).others)[TODAY])
    finish(app, host)
    assert "Streak 2 days" in host.text()


@pytest.mark.parametrize(("wait", "longest"), [(0, 1), (23.9, 1), (24, 0)])
def test_after_a_reload_a_run_counts_until_the_end_of_the_next_day(wait, longest):
    _, host = past_midnight()
    app, host = open_app("#/daily", host.storage, now=host.time + timedelta(hours=wait))
    assert ("Yesterday's game waits on Home" in host.text()) == bool(longest)
    app.go("#/daily/history")
    assert f"Under way {TODAY}" in host.text()
    app.go(dict(status(app).others)[TODAY])
    assert "bank" in host.actions()
    finish(app, host)
    app.go("#/daily/history")
    assert f"Streak {longest} Longest streak {longest}" in host.text()


def test_a_page_left_open_does_not_keep_a_day_for_longer():
    app, host = past_midnight()
    app.act("throw")
    host.time += DAY
    finish(app, host)
    app.go("#/daily/history")
    assert "Longest streak 0" in host.text()


def test_a_run_first_thrown_after_midnight_was_not_begun_on_its_date():
    app, host = open_app(f"#/daily?date={TODAY}", now=LATE)
    host.wait(91_000)
    finish(app, host)
    assert "Streak 0 days" in host.text()


def test_tomorrows_challenge_from_further_east_counts_for_tomorrow():
    link, storage = challenge_from("Jun", NOON + DAY), FakeStorage()
    finish(*open_app("#/daily", storage))
    app, host = open_app(link, storage)
    app.act("throw")
    assert status(app).others == ((TOMORROW, f"#/daily?date={TOMORROW}"),)
    finish(app, host)
    app, host = open_app("#/daily", storage, now=NOON + 2 * DAY)
    finish(app, host)
    assert "Streak 3 days" in host.text()


@pytest.mark.parametrize(
    ("route", "before", "later"),
    [
        ("#/", "Today: 4 · 1-day streak", "1-day streak"),
        ("#/daily/ranking", "Mina", "No runs here yet"),
        ("#/daily/history", "Streak 1", "Streak 1"),
        ("#/daily/result", "in 2 min", "Ready now"),
    ],
)
def test_every_screen_follows_the_clock(route, before, later):
    app, host = open_app("#/daily", now=LATE)
    finish(app, host)
    app.press("enter", "Mina")
    app.go(route)
    assert before in host.text()
    host.wait(91_000)
    assert later in host.text()
    assert "Today: 4" not in host.text()
    host.time += DAY
    host.wait()
    assert not any(kept in host.text() for kept in ("1-day streak", "Streak 1"))

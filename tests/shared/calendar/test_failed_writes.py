"""Whichever write of a step fails, a reload finds the day as it was before, or as it was after."""

from tests.failing_writes import after_each_failure
from tests.fake_host import open_app
from tests.shared.calendar.players import TODAY, challenge_from, finish, names, run_log
from yut.features.today.model.score import TODAY as TODAYS_TABLE
from yut.features.today.model.score import TodayScore
from yut.shared.calendar.model.finishes import Finish, Origin
from yut.shared.calendar.model.ranking import Ranking


def test_a_daily_run_becomes_one_result():
    app, host = open_app("#/daily")
    app.act("throw")

    def play_on(storage):
        finish(*open_app("#/daily", storage))

    for storage in after_each_failure(host.storage.items, play_on):
        app, host = open_app("#/daily", storage)
        assert run_log(app).saved(TODAY) or run_log(app).results()
        finish(app, host)
        assert [(r.figures.total, r.first_try) for r in run_log(app).results()] == [(4, True)]
        assert run_log(app).streak(TODAY) == 1


def test_a_renamed_entry_has_one_name_or_the_other():
    app, host = open_app(challenge_from("Jun"))
    finish(app, host)
    app.press("enter", "Mnia")

    def rename(storage):
        app, _host = open_app("#/daily", storage)
        app.press("name", "Mina")
        app.press("rename")

    for storage in after_each_failure(host.storage.items, rename):
        assert names(open_app("#/", storage)[0]) in (["Jun", "Mina"], ["Jun", "Mnia"])


def test_scoring_a_challenge_leaves_the_rival_as_it_was():
    def ranking(storage=None):
        return Ranking(run_log(open_app("#/", storage)[0], TODAYS_TABLE))

    old, new = (
        Finish(TODAY, Origin.WAITING, True, TodayScore(0, 0, 0), "abcdef", by) for by in "AB"
    )
    _app, host = open_app("#/")
    for challenge in (old, new):
        ranking(host.storage).accept(challenge)

    def settle(storage):
        ranking(storage).settle(old, TodayScore(50, 9, 1))

    settled = ranking(host.storage)
    for storage in after_each_failure(host.storage.items, settle):
        assert ranking(storage).rival(TODAY).name == "B"
    settle(host.storage)
    assert (settled.rival(TODAY).name, [each.name for each in settled.entries()]) == ("B", ["A"])


def test_a_finished_table_is_scored_once():
    date, code = "2026-10-27", "102d11211211210112040c8e6"

    def todays(storage):
        return run_log(open_app("#/", storage)[0], TODAYS_TABLE)

    def score(storage):
        todays(storage).finish(date, code, TodayScore(47, 9, 1))

    _app, host = open_app("#/")
    todays(host.storage).save(date, code, date, over=True)
    for storage in after_each_failure(host.storage.items, score):
        assert todays(storage).streak(date) == 1
        score(storage)
        assert [(r.code, r.first_try) for r in todays(storage).results()] == [(code, True)]
        assert todays(storage).saved(date) is None

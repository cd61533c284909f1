"""Whichever write of a step fails, a reload finds the day as it was before, or as it was after."""

from tests.days.players import TODAY, challenge_from, diary, finish, names
from tests.failing_writes import after_each_failure
from tests.fake_host import open_app
from yut.play.days.finishes import Finish, Origin
from yut.play.days.ranking import Ranking
from yut.play.today.marks import TODAY as TODAYS_TABLE
from yut.play.today.marks import Marks


def test_a_daily_run_becomes_one_result():
    app, host = open_app("#/daily")
    app.act("throw")

    def play_on(storage):
        finish(*open_app("#/daily", storage))

    for storage in after_each_failure(host.storage.items, play_on):
        app, host = open_app("#/daily", storage)
        assert diary(app).saved(TODAY) or diary(app).results()
        finish(app, host)
        assert [(r.figures.total, r.first_try) for r in diary(app).results()] == [(4, True)]
        assert diary(app).streak(TODAY) == 1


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
        return Ranking(diary(open_app("#/", storage)[0], TODAYS_TABLE))

    old, new = (Finish(TODAY, Origin.WAITING, True, Marks(0, 0, 0), "abcdef", by) for by in "AB")
    _app, host = open_app("#/")
    for challenge in (old, new):
        ranking(host.storage).accept(challenge)

    def settle(storage):
        ranking(storage).settle(old, Marks(50, 9, 1))

    settled = ranking(host.storage)
    for storage in after_each_failure(host.storage.items, settle):
        assert ranking(storage).rival(TODAY).name == "B"
    settle(host.storage)
    assert (settled.rival(TODAY).name, [each.name for each in settled.entries()]) == ("B", ["A"])


def test_a_finished_table_is_scored_once():
    date, code = "2026-10-27", "102d11211211210112040c8e6"

    def todays(storage):
        return diary(open_app("#/", storage)[0], TODAYS_TABLE)

    def score(storage):
        todays(storage).finish(date, code, Marks(47, 9, 1))

    _app, host = open_app("#/")
    todays(host.storage).save(date, code, date, over=True)
    for storage in after_each_failure(host.storage.items, score):
        assert todays(storage).streak(date) == 1
        score(storage)
        assert [(r.code, r.first_try) for r in todays(storage).results()] == [(code, True)]
        assert todays(storage).saved(date) is None

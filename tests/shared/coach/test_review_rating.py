"""One verdict, the score of a game, the rank, and what is kept of them."""

import json
from datetime import date

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.fake_host import FakeStorage, open_app
from tests.past_games import SAMPLE, SAMPLE_KEY, keep, played_out
from tools import ROOT
from tools.bench import rating, reasons
from yut import Game, analyse, choose
from yut.core.slices import finish
from yut.features.study.model.drills import DRILLS, Try, with_tries
from yut.features.study.model.mistakes import ANSWERS_SEEN
from yut.features.study.model.past_games import past_games, summary
from yut.features.study.model.puzzles import ATTEMPTS, Attempt
from yut.features.study.model.standing import standing
from yut.play.archive import OUTCOMES
from yut.play.seats import ELSEWHERE, Seat
from yut.shared.coach.model.analysis import luck_of, review, score_of
from yut.shared.coach.model.rating import rank_of
from yut.shared.coach.model.reports import REPORTS, Report
from yut.shared.coach.model.themes import Theme
from yut.shared.coach.views.rating import luck_name, rank_name


def test_a_long_review_weighs_each_decision_as_a_hint_does():
    game = played_out(("random",) * 3, "verdict")
    seen = finish(review(game))
    assert len(seen.decisions) > 43
    for at in list(seen.decisions)[::8]:
        reviewed = {str(action): each for action, each in seen.decisions[at].chances.items()}
        assert reviewed == analyse(game.branch(at))


def test_the_score_of_a_game():
    game = played_out(("random", "sage"), "points")
    seen = finish(review(game))
    losses = {at: made.loss for at, made in seen.decisions_of(0).items()}
    assert seen.score(0).per_decision == pytest.approx(100 * sum(losses.values()) / len(losses))
    assert finish(score_of(game, 0)) == seen.score(0)
    assert losses[seen.costliest(0)] == max(losses.values())
    assert (seen.score(1).given_up, seen.score(1).rank, seen.costliest(1)) == (0, 9, None)
    account = seen.account(0)
    assert account.start + finish(luck_of(game))[0] + account.skill == pytest.approx(account.end)


@pytest.mark.parametrize(
    ("figure", "name"),
    [
        (0, "9 dan"),
        (0.59, "1 dan"),
        (0.7, "1 geup"),
        (1.54, "7 geup"),
        (3.15, "18 geup"),
        (50, "18 geup"),
    ],
)
def test_ranks(figure, name):
    assert rank_name(rank_of(figure)) == name


def test_the_docs_show_what_the_benchmarks_measured():
    ranks, checks = (json.loads(each.RESULTS.read_text("utf-8")) for each in (rating, reasons))
    for text in (rating.summary(ranks), reasons.summary(checks)):
        assert text in (ROOT / "docs/code/coach.md").read_text("utf-8")


def test_luck_over_many_games_must_be_larger_to_be_named():
    assert [luck_name(-1.21), luck_name(-1.21, 9), luck_name(-1.21, 100)] == [
        "Very unlucky",
        "Unlucky",
        "Even luck",
    ]


def graded(app, n, given_up, members=(), **outcome):
    """A game of 50 decisions, whose moves are no longer kept."""
    key = keep(app.store, Game.load(SAMPLE["record"]), (Seat(members=members), Seat("uncle")), n)
    app.store.update(OUTCOMES, key, lambda old: old._replace(moves=None, **outcome))
    costs = (Theme.CORNER, given_up * 25), (Theme.STACK, given_up * 75)
    app.store.put(REPORTS, key, Report("", 0, 0, 0, (), frozenset(), 50, given_up * 100, costs))


def test_the_rank_rests_on_the_latest_unaided_games_and_shows_its_trend():
    app, host = open_app()
    for n in range(9):
        graded(app, n, 120 if n < 5 else 30)
    graded(app, 9, 0, helped=True)
    graded(app, 10, 0, from_position=True)
    graded(app, 11, 0, ("a", "b"))
    now = standing(past_games(app.store))
    assert (now.recent[:2], now.earlier[:2]) == ((120, 200), (480, 200))
    app.open("#/statistics")
    for words in ("1 dan Up from 13 geup", "0.60 points", "200 decisions of your latest 4 games"):
        assert words in host.text()
    assert "Level with Grandma. Where the points went Stacking 75% Practise" in host.text()
    app.open("#/practice")
    assert "Stacking Level 4 · costs you most" in host.text()


def test_a_game_from_a_position_is_no_win_over_sage():
    app, host = open_app()
    game = Game(seed="x", position="28,h/w,w mo")
    game.play("mo:28-h")
    keep(app.store, game, (Seat(), Seat("sage")))
    assert summary(past_games(app.store)).played == 0
    app.open("#/statistics")
    assert ("from a position" in host.text(), "Rivals" in host.text()) == (True, False)


def test_a_report_from_before_the_rating_opens_and_is_graded_again_if_it_can_be():
    app, host = open_app("#/statistics", FakeStorage(SAMPLE["storage"]))
    app.store.update(REPORTS, SAMPLE_KEY, lambda old: old._replace(mended={(old.check, 37)}))
    assert "55% Accuracy" in host.text()
    assert "after 40 more decisions" in host.text()
    app.press("grade")
    host.wait()
    report = app.store.get(REPORTS, SAMPLE_KEY)
    assert (report.mended, "Accuracy" in host.text()) == ({(report.check, 37)}, False)
    assert sum(cost for _, cost in report.costs) == pytest.approx(report.given_up, abs=100)
    assert f"after {40 - report.decisions} more decisions" in host.text()


@pytest.mark.parametrize(
    "options",
    [
        {"pond": 3, "foal": 2, "again": 7, "leap": 4},
        {"chance": "by-turn"},
        {"back_enters": "19"},
        None,
    ],
    ids=["squares", "by-turn", "back-enters", "real-sticks"],
)
def test_any_kind_of_game_can_be_reviewed_step_by_step_and_tried_again(options):
    game = Game(seed="any", horses=3, **(options or {}))
    falls = iter(["gae", "back", "yut", "do", "geol", "mo", "gae"] * 40)
    while game.winner is None:
        entered = options is None and game.actions() == ["throw"]
        game.play(f"throw:{next(falls)}" if entered else choose(game, "cousin"))
    app, host = open_app()
    route = f"#/review?game={keep(app.store, game, (Seat(), Seat(ELSEWHERE, 'Mina')))}"
    app.open(f"{route}&at=0")
    host.wait()
    seen = app.screen.story.seen
    for _ in game.history:
        app.key("ArrowRight")
    assert (app.screen.at, app.notices) == (len(game.history), [])
    assert summary(past_games(app.store)).score.decisions == len(seen.decisions_of(0))
    at, made = list(seen.decisions.items())[-1]
    app.open(f"{route}&try={at}")
    host.wait()
    assert app.screen.chances == made.chances
    app.act(str(made.best))
    assert "That's the one!" in host.text()


small = st.integers(0, 3)
checks = st.sampled_from("ab")
old_reports = st.builds(
    Report,
    checks,
    st.just(0),
    small,
    small,
    st.tuples(small),
    st.frozensets(st.tuples(checks, small)),
    decisions=st.none(),
    given_up=st.just(0),
    costs=st.just(()),
)
costs = st.tuples(st.tuples(st.sampled_from(Theme), st.integers(1, 3)))
reports = old_reports | st.builds(
    lambda old, n, costs: old._replace(decisions=n, given_up=n, costs=costs),
    old_reports,
    small,
    costs,
)
attempts = st.builds(
    Attempt,
    st.sampled_from(["2,5,w,w/1,w,w,w geol", "2,w,w,w/w,w,w,w do"]),
    small,
    st.booleans(),
    st.booleans(),
)
tries = st.lists(
    st.builds(Try, small, st.integers(1, 3), st.integers(1, 5), st.booleans()), max_size=4
)
SAVES = [
    (
        REPORTS,
        reports,
        lambda report: {*report.mended, report.decisions is None or "rated"} - {True},
    ),
    (ATTEMPTS, attempts, lambda attempt: {"solved"} if attempt.solved else set()),
    (DRILLS, tries.map(lambda each: with_tries((), each)), set),
    (ANSWERS_SEEN, st.dates(date(2026, 1, 1), date(2026, 1, 9)), lambda day: set(range(day.day))),
]


@pytest.mark.parametrize(
    ("save_kind", "saves", "kept"), SAVES, ids=[each[0].name for each in SAVES]
)
@settings(max_examples=40, phases=[Phase.generate], derandomize=True, deadline=None)
@given(data=st.data())
def test_a_merge_is_the_same_in_any_order_and_loses_nothing(save_kind, saves, kept, data):
    a, b, c = (data.draw(saves) for _ in range(3))
    merge, both = save_kind.merge, save_kind.merge(a, b)
    assert both == merge(b, a) == merge(both, a) == merge(both, b)
    assert merge(both, c) == merge(a, merge(b, c))
    assert kept(both) >= kept(a) | kept(b)
    assert save_kind.read(json.loads(json.dumps(save_kind.write(both)))) == both

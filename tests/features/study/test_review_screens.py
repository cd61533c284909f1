"""The review and statistics, on a host without a browser."""

import json
import re

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.past_games import SAMPLE, SAMPLE_KEY, keep, open_with_sample, played_out
from yut import Game
from yut.ai.sage import weights
from yut.features.study.model.past_games import by_rival, past_games, periods, summary
from yut.play.archive import OUTCOMES
from yut.play.replay import encode
from yut.play.seats import Seat
from yut.shared.coach.model.analysis import Account
from yut.shared.coach.model.rating import Accuracy
from yut.shared.coach.model.reports import REPORTS, Report, own_side
from yut.shared.coach.views.words import verdict

REVIEW = f"#/review?game={SAMPLE_KEY}"


def worst(app):
    decisions = app.screen.story.seen.decisions_of(0)
    at = max(decisions, key=lambda at: decisions[at].loss)
    return at, decisions[at]


def test_a_review_from_its_progress_to_trying_a_move_again():
    app, host = open_with_sample(REVIEW)
    assert "<progress" in host.page
    host.wait()
    assert "Grandma wins!" in host.text()
    rows = re.findall(r'scope="row">[^<]*</th><td>([^<]*)</td><td>([^<]*)<', host.page)
    for column in zip(*rows[:5], strict=True):
        *parts, result = (int(cell.strip("%").replace("\N{MINUS SIGN}", "-")) for cell in column)
        assert sum(parts) == result
    assert host.actions() == []

    at, made = worst(app)
    app.press("jump", str(at))
    assert "Better was" in host.text()
    assert f"It gave up {100 * made.loss:.1f} points" in host.announced[-1]
    assert host.page.count('stroke-dasharray="1 3"') == 1
    assert f"try={at}" in host.page

    app.open(f"{REVIEW}&try={at}")
    host.wait()
    assert sorted(host.actions()) == sorted(map(str, made.chances))
    app.act(str(made.played))
    assert ("It gave up" in host.text(), host.actions()) == (True, [])
    app.press("again")
    app.act(str(made.best))
    assert "That's the one!" in host.text()
    app.press("onward")
    assert (app.screen.at, "Better was" in host.text()) == (at, True)


def test_a_game_can_be_stepped_through_before_it_is_graded():
    app, host = open_with_sample(REVIEW)
    assert "Grandma wins!" in host.text()
    for at in range(app.screen.story.end):
        app.press("step", str(at))
        assert ("%" in host.text(), "Chance to win:" in host.page) == (False, False)
        assert ("The only move" in host.text(), "Not graded" in host.text()) == (False, False)
    app.press("key-moment")
    app.press("step", "0")
    assert ("You threw Geol" in host.text(), "<progress" in host.page) == (True, True)
    host.wait()
    assert (app.screen.at, "%" in host.text(), "<progress" in host.page) == (0, True, False)


@pytest.mark.parametrize("rules", ["augments", "yoot"])
def test_every_step_can_be_shown_and_the_key_moments_come_round(rules):
    app, host = open_app()
    game = played_out(("cousin", "cousin"), "steps", rules)
    app.open(f"#/review?game={keep(app.store, game)}&at=0")
    host.wait()
    app.key("ArrowLeft")
    for at in range(len(game.history) + 1):
        assert (app.screen.at, app.notices) == (at, [])
        app.key("ArrowRight")
    stops = []
    while len(game.history) not in stops:
        app.press("key-moment")
        stops.append(app.screen.at)
    assert stops == sorted(set(stops))
    assert set(app.screen.story.seen.turning_points()) < set(stops)


def test_a_shared_link_opens_on_another_device_and_stores_nothing():
    app, host = open_with_sample(REVIEW)
    host.wait()
    app.press("share")
    _, friend = open_app(host.shared[0].removeprefix(host.address()))
    friend.wait()
    assert "Red 0% Grandma 100%" in friend.text()
    assert friend.storage.items == {}


def test_a_replay_names_its_player_in_the_language_of_the_moment(translated):
    app, host = open_app(f"#/replay?g={SAMPLE['replay']}")
    host.wait()
    app.preferences.change(language="ko")
    app.refresh()
    assert ("빨강" in host.text(), "Red" in host.text()) == (True, False)


def test_the_review_keeps_its_place_in_the_address():
    app, host = open_with_sample(REVIEW)
    host.wait()
    app.press("jump", "29")
    assert host.route == f"{REVIEW}&at=29"
    for step in range(30, 38):
        app.press("step", str(step))
    app.press("side", "1")
    assert host.route == f"{REVIEW}&at=29"
    host.wait(400)
    _, reloaded = open_app(host.route, host.storage)
    reloaded.wait()
    assert (host.route, reloaded.text()) == (f"{REVIEW}&at=37&side=1", host.text())


def test_a_long_replay_is_read_between_frames():
    game = Game(seed="long")
    for _ in range(2000):
        game.play("throw:nak")
    app, host = open_app()
    code = encode(game, (Seat(), Seat()))
    app.open(f"#/replay?g={code}")
    assert ("<progress" in host.page, hasattr(app.screen, "source")) == (True, False)
    app.open("#/review")
    app.press("paste", game.record().replace("throw:nak\nend", "gae:w-2\nend"))
    assert "<progress" in host.page
    host.wait()
    assert "Line 2005 of the record" in host.text()


def test_names_stay_text():
    app, host = open_app()
    key = keep(app.store, played_out(horses=2), (Seat(name="<img src=x>"), Seat("uncle")))
    for route in (f"#/review?game={key}", "#/statistics"):
        app.open(route)
        host.wait()
        assert "<img" not in host.page
    app.open(f"#/review?game={key}")
    assert "<img src=x>" in host.text()


def test_a_record_opens_from_a_file_from_pasted_text_and_from_a_pasted_link():
    app, host = open_app("#/review")
    host.file = SAMPLE["record"].replace("\n", "\r\n").encode("utf-16")
    link = f"Look! https://example.org/#/replay?g={SAMPLE['replay']} 봐봐\n[Dad] 잘했다"
    for control, value in (("choose-file", ""), ("paste", SAMPLE["record"]), ("paste", link)):
        app.open("#/review")
        app.press(control, value)
        host.wait()
        assert host.route.startswith("#/replay?g=1")
        app.press("save-record")
        app.press("save-file")
        assert host.downloads.pop("yut-replay.txt") == SAMPLE["record"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello <b>", "not a game record"),
        (SAMPLE["record"][:200], "cut off"),
        (Game(seed="a").record(), "Nothing has been played"),
    ],
    ids=["words", "cut", "unplayed"],
)
def test_bad_pasted_text_is_explained_and_kept(text, message):
    app, host = open_app("#/review")
    app.press("paste", text)
    assert message in host.text()
    assert " ".join(text.split()) in host.text()


def test_a_huge_file_is_refused():
    app, host = open_app("#/review")
    host.file = bytes(1_000_001)
    app.press("choose-file")
    assert "over 1 MB" in host.text()


@pytest.mark.parametrize(
    ("route", "message"),
    [
        ("#/review?game=nothing", "not on this device"),
        ("#/replay", "cut off"),
        (f"#/replay?g={SAMPLE['replay'][:-9]}", "cut off"),
        ("#/replay?g=1%3Cb%3E", "damaged"),
        (f"{REVIEW}&at=-3&try=²", "Grandma wins!"),
        (f"{REVIEW}&try=0", "throw"),
    ],
    ids=["unknown", "empty", "cut", "damaged", "no-step", "no-choice"],
)
def test_bad_links(route, message):
    _, host = open_with_sample(route)
    host.wait()
    assert message in host.text()


@pytest.mark.parametrize("route", [REVIEW, "#/practice/puzzle", "#/position"])
def test_without_weights_the_coach_says_so_and_can_try_again(route, monkeypatch):
    monkeypatch.setattr(weights, "_loaded", {})
    app, host = open_with_sample("#/")
    host.online = False
    app.open(route)
    host.wait()
    assert host.text().count("Sage and the coach are unavailable") == 1
    host.online = True
    app.press("retry")
    host.wait()
    assert "unavailable" not in host.text()
    assert "<progress" not in host.page


@pytest.mark.parametrize(
    ("luck", "choices", "words"),
    [
        (0.8, -0.3, "decided it: the winner"),
        (0.5, 0.0, "little between"),
        (0.4, 0.1, "Mostly the sticks"),
        (0.22, 0.28, "more than the sticks did"),
        (0.1, 0.4, "The luck was even"),
        (-0.2, 0.7, "The luck was even"),
        (-0.3, 0.8, "against the luck"),
        (0.03, 0.0, "began ahead"),
    ],
)
def test_the_verdict_follows_the_winners_account(luck, choices, words):
    assert words in verdict(Account(0.5, luck, -0.3, choices + 0.3, 1))


def test_only_a_game_with_people_on_one_side_is_the_players_own():
    you, sage = Seat(), Seat("sage")
    assert own_side((sage, you), 2) == 1
    assert own_side((you, sage, you, sage), 2) == 0
    assert own_side((you, you), 2) is own_side((sage, sage), 2) is None


def test_stored_samples_still_load():
    app, _ = open_app(storage=FakeStorage(SAMPLE["storage"]))
    (past,) = past_games(app.store)
    stored = json.loads(SAMPLE["storage"][f"yutnori:report:{SAMPLE_KEY}"])["data"]
    assert (past.report[1:3], past.won) == ((stored["sound"], stored["mattered"]), False)
    assert app.notices == []


def test_statistics_grade_the_games_that_were_never_reviewed():
    app, host = open_app("#/statistics")
    assert "Finish a board game" in host.text()
    games = [played_out(("cousin", "cousin"), n, horses=2) for n in range(7)]
    for n, game in enumerate(games):
        keep(app.store, game, (Seat(), Seat() if n == 6 else Seat("uncle")), n)
    app.refresh()
    wins = sum(game.winner == 0 for game in games[:6])
    assert f"Games 6 Won {wins / 6:.0%}" in host.text()
    assert "Grade 6 more games" in host.text()
    app.press("grade")
    app.press("stop-grading")
    host.wait()
    assert app.store.keys(REPORTS) == []
    app.press("grade")
    host.wait()
    assert ("Grade " in host.text(), len(app.store.keys(REPORTS))) == (False, 6)
    assert "As a table" in host.text()

    # A game that was taken back and ended another way is graded afresh.
    keep(app.store, games[1], (Seat(), Seat("uncle")), 0)
    app.refresh()
    assert "Grade 1 more game" in host.text()


def test_a_thousand_games_are_totalled_and_listed_a_few_at_a_time():
    app, host = open_app()
    key = keep(app.store, played_out(("grandma", "random"), horses=2))
    outcome = host.storage.items[f"yutnori:outcome:{key}"]
    for n in range(999):
        host.storage.items[f"yutnori:outcome:{n:011d}-old"] = outcome
    check = app.store.get(OUTCOMES, key).moves.check
    app.store.put(REPORTS, "00000000000-old", Report(check, 3, 4, -2500))
    app.store.put(REPORTS, "00000000001-old", Report(check, 5, 6, 500))
    games = past_games(app.store)
    assert summary(games) == by_rival(games)["grandma"] == (1000, 1000, 2, Accuracy(), -0.2)
    assert {len(period) for period in periods(games, 12)} == {83, 84}
    app.open("#/statistics")
    assert ("<progress" in host.page, "You win!" in host.text()) == (True, False)
    host.wait()
    assert (host.text().count("You win!"), host.page.count("#/review?game=")) == (20, 20)
    app.press("more")
    assert host.text().count("You win!") == 60
    app.store.update(OUTCOMES, key, lambda old: old._replace(moves=None))
    app.open(f"#/review?game={key}")
    assert "result, but no moves" in host.text()

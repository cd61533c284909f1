"""The daily puzzle, past mistakes and the set-up board, on a host without a browser."""

from datetime import timedelta
from hashlib import sha256

import pytest

from tests.fake_host import FakeStorage, open_app
from tests.past_games import SAMPLE, SAMPLE_KEY, open_with_sample
from yut import analyse
from yut.app.links import write_route
from yut.core.slices import finish
from yut.features.study.model.mistakes import open_mistakes
from yut.features.study.model.puzzles import (
    ATTEMPTS,
    Attempt,
    candidates,
    find_puzzle,
    puzzle_game,
    streak,
)
from yut.shared.board.views.move_words import say
from yut.shared.coach.model.grades import ranked
from yut.shared.coach.model.reports import REPORTS


def answers(app):
    return [str(action) for action in ranked(app.screen.chances)]


def test_each_day_has_its_own_puzzle_with_one_clear_answer():
    days = [f"2027-03-{day:02}" for day in range(1, 9)]
    positions = [finish(find_puzzle(day)) for day in days]
    assert len(set(positions)) == len(days)
    assert finish(find_puzzle(days[0])) == positions[0]
    for position in positions:
        best, second, _third, *_ = sorted(analyse(puzzle_game(position)).values(), reverse=True)
        assert best - second >= 0.03


def test_puzzles_are_found_in_the_same_games_as_in_every_release():
    seen = (each for n in range(30) for each in candidates(f"puzzle:2027-01-01:{n}", 2))
    assert sha256("\n".join(seen).encode()).hexdigest().startswith("f217f985790ce105")


def test_solving_the_puzzle_on_two_days():
    app, host = open_app("#/practice/puzzle")
    host.wait()
    best, wrong, *_ = answers(app)
    assert "★" not in host.text()
    app.act(wrong)
    assert ("It gave up" in host.announced[-1], host.actions()) == (True, [])
    app.press("again")
    app.act(best)
    assert " ".join(host.announced[-2:]).count("That's the one!") == 1
    quiz = app.screen
    other = say(quiz.roster, quiz.question.game.state, ranked(quiz.chances)[1], in_full=False)
    assert f"Compared with {other}" in host.text()
    app.press("onward")
    assert "Solved. A new puzzle comes tomorrow. 1-day streak" in host.text()

    host.time += timedelta(days=1)
    app.open("#/practice/puzzle")
    host.wait()
    app.act(answers(app)[0])
    app.press("reveal")
    app.act(answers(app)[-1])
    app.open("#/practice")
    assert "Solved at the first try. A new puzzle comes tomorrow. 2-day streak" in host.text()
    assert [streak(app.store, day) for day in ("2026-12-27", "2026-12-28")] == [2, 0]


def test_looking_at_the_answer_is_not_solving_even_after_a_reload():
    app, host = open_app("#/practice/puzzle")
    host.wait()
    app.press("reveal")
    assert f"{max(app.screen.chances.values()):.1%}" in host.text()
    for _ in range(2):
        app.act(answers(app)[0])
        assert "That's the one!" not in host.text()
        app, host = open_app("#/practice/puzzle", host.storage)
        host.wait()
    app.open("#/practice")
    assert ("You looked at the answer." in host.text(), "streak" in host.text()) == (True, False)


def test_a_stored_puzzle_stays_the_days_puzzle():
    app, host = open_app("#/practice/puzzle", FakeStorage(SAMPLE["storage"]))
    host.wait()
    position = host.attribute("data-position")
    assert position in SAMPLE["storage"]["yutnori:puzzle:2026-12-25"]
    assert app.store.get(ATTEMPTS, "2026-12-25") == Attempt(position, 1, True)


def test_a_mistake_comes_back_until_it_is_put_right_at_the_first_try():
    app, host = open_with_sample("#/practice")
    assert "has yet to look" in host.text()
    app.press("grade")
    host.wait()
    first, *rest = open_mistakes(app.store)
    assert f"{1 + len(rest)} positions from your games" in host.text()

    app.open("#/practice/mistakes")
    host.wait()
    app.act(answers(app)[-1])
    app.press("again")
    app.act(answers(app)[0])
    for _ in rest:
        app.press("onward")
        host.wait()
        best, second, *_ = sorted(app.screen.chances.values(), reverse=True)
        assert best - second > 0.025
        app.act(answers(app)[0])
    app.press("onward")
    assert "1 position comes back tomorrow" in host.text()
    host.wait(24 * 3600 * 1000)
    assert "1 position from your games" in host.text()

    app.open(f"#/review?game={SAMPLE_KEY}")
    host.wait()
    assert open_mistakes(app.store) == [first]


def test_a_mistake_whose_answer_was_shown_is_not_put_right_that_day():
    app, host = open_app("#/practice/mistakes", FakeStorage(SAMPLE["storage"]))
    host.wait()
    before, position = open_mistakes(app.store), host.attribute("data-position")
    app.press("reveal")
    app.act(answers(app)[0])
    app, host = open_app("#/practice/mistakes", host.storage)
    host.wait()
    assert host.attribute("data-position") != position
    assert open_mistakes(app.store) == before


def test_mistakes_that_point_nowhere_are_passed_over():
    app, host = open_app(storage=FakeStorage(SAMPLE["storage"]))
    app.store.update(REPORTS, SAMPLE_KEY, lambda old: old._replace(mistakes=(-1, 0, 9999)))
    app.open("#/practice/mistakes")
    assert (host.title, app.notices) == ("Practice", [])


def set_up(*presses, route="#/position"):
    app, host = open_app(route)
    for press in presses:
        app.press(*press.split("=", 1))
    host.wait()
    return app, host


@pytest.mark.parametrize(
    ("presses", "position"),
    [
        ("station=5 station=5 brush=1 station=3", "5,5,w,w/3,w,w,w -"),
        ("station=5 brush=1 station=5", "w,w,w,w/5,w,w,w -"),
        ("station=65 brush=1 station=65 station=65", "w,w,w,h/w,w,h,h -"),
        ("station=65 station=65 station=65 station=65", "w,w,w,w/w,w,w,w -"),
        ("station=1 station=2 station=2 station=2 station=2", "1,w,w,w/w,w,w,w -"),
        ("station=1 station=2 brush=off station=1", "2,w,w,w/w,w,w,w -"),
        ("result=yut result=gae result=do result=gae drop=do", "w,w,w,w/w,w,w,w gae,gae,yut"),
        ("sides=3 brush=2 station=9 rules=nyout", "w,w,w/w,w,w/9,w,w -"),
        ("sides=3 brush=2 station=9 rules=augments rules=family", "w,w,w,w/w,w,w,w/9,w,w,w -"),
        ("station=0 result=back rules=yoot rules=family", "0,w,w,w/w,w,w,w back"),
        ("sides=3 station=4 brush=1 station=6 turn=1", "6,w,w,w/w,w,w,w/4,w,w,w -"),
        ("station=0 station=4 result=back rules=yoot sides=3", "4,w,w/w,w,w/w,w,w -"),
        ("sides=4 brush=3 station=9 sides=2 station=8", "8,w,w,w/w,w,w,w -"),
        ("station=1 station=2 station=3 station=65 station=65", "1,2,3,w/w,w,w,w -"),
        ("rules=augments station=3", "3,w,w,w/w,w,w,w -"),
    ],
)
def test_setting_up_by_taps_and_opening_the_address_again(presses, position):
    app, host = set_up("clear", *presses.split())
    assert (host.attribute("data-position"), app.notices) == (position, [])
    assert "Sage says" in host.text()
    again, _ = set_up(route=host.route)
    assert again.screen.draft.picture == app.screen.draft.picture


def test_the_answer_ranks_every_move_and_the_game_can_be_played_on():
    app, host = set_up("type= 19,H,h,h / 0,h,h,h 개,빽도")
    assert host.announced[-1].startswith("Best is Gae: ")
    assert "to home. It wins the game." in host.announced[-1]
    assert host.text().index("100.0%") < host.text().index("Back-do: from")
    app.press("show", "back:19-18")
    assert 'stroke-dasharray="1 3"' in host.page
    app.open("#/play?" + host.page.split('href="#/play?')[1].split('"')[0].replace("&amp;", "&"))
    assert sorted(host.actions()) == ["back:19-18", "gae:19-h"]


@pytest.mark.parametrize(
    ("rules", "position", "came", "moves"),
    [
        ("family", "22,h/w,w back", "22:26", {"back:22-26"}),
        ("family", "15,h/w,w back", "15:24", {"back:15-24"}),
        ("family", "0,h/w,w back", "0:28", {"back:0-28"}),
        ("family", "0,h/w,w back", "0:1", {"back:0-h"}),
        ("family", "0,h/w,w back", "0:7", {"back:0-19"}),
        ("nyout", "22,h,h,h/w,w,w,w do", "22:23", {"do:22-27", "do:22-21"}),
        ("nyout", "23,h,h,h/w,w,w,w gae", "23:24", {"gae:23-21"}),
        ("nyout", "20,h,h,h/w,w,w,w gae", "20:21", {"gae:20-6"}),
    ],
)
def test_which_way_a_horse_came(rules, position, came, moves):
    route = write_route("position", rules=rules, position=position)
    app, host = set_up(f"came={came}", route=route)
    again, _ = set_up(route=host.route)
    for each in (app, again):
        assert set(map(str, each.screen.answer.moves)) == moves
    assert "came from" in host.text()


def test_a_link_of_the_ways_as_they_were_first_written():
    _, host = set_up("turn=0", route="#/position?position=0,22/w,w back&came=22:26,0:1")
    assert "position=0%3C1,22%3C26" in host.route


@pytest.mark.parametrize(
    ("rules", "horses", "colour", "moves"),
    [
        ("family", "16<24,22<26,h,h/3,w,w,w back", "Blue", ["back:16-15", "back:22-26"]),
        ("yoot", "7,h,h,h/3,w,w,w do", "White", ["do:7-8"]),
    ],
)
def test_play_from_here_keeps_the_ways_and_the_colours(rules, horses, colour, moves):
    app, host = set_up(route=write_route("position", rules=rules, position=horses, turn=1))
    picture = app.screen.draft.picture
    assert "&lt;" not in host.page.split('data-position="')[1].split('"')[0]
    app.open("#/play?" + host.page.split('href="#/play?')[1].split('"')[0])
    game, roster = app.screen.game, app.screen.roster
    assert (game.full_position, sorted(host.actions())) == (horses, moves)
    assert [side.stacks for side in game.state.sides] == [side.stacks for side in picture.sides]
    assert (roster.is_you(game.player), roster.colour_name(game.turn)) == (True, colour)


def test_the_way_is_not_asked_where_it_changes_nothing():
    _, host = set_up(route="#/position?rules=yoot&position=15,22,w,w/3,w,w,w do")
    assert "came from" not in host.text()


def test_squares_on_the_set_up_board():
    app, host = set_up(route="#/position?position=7,w/w,w gae&pond=9&catch_throws=no")
    assert "It keeps out of the pond." in host.announced[-1]
    app.press("station", "9")
    assert app.notices == ["No horse stops there under these rules."]
    app.press("rules", "yoot")
    app.press("rules", "family")
    host.wait()
    assert ("pond=9" in host.route, "catch_throws=no" in host.route) == (True, True)


def test_a_hand_that_cannot_be_used():
    assert "the turn passes" in set_up("clear", "result=back")[1].text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5,w,w,w/5,w,w,w do", "Rivals share station 5"),
        ("40,w,w,w/w,w,w,w do", "has a horse on “40”"),
        ("1,w,w,w/w,w do", "Every side needs 4 horses"),
        ("h,h,h,h/w,w,w,w -", "already won"),
        ("1,w,w,w/w,w,w,w " + "mo," * 6 + "do", "at most 6 results"),
        ("<b>", "“<b>” is not a position"),
    ],
)
def test_an_impossible_position_says_what_is_wrong_and_nothing_is_lost(text, message):
    _, typed = set_up("station=1", f"type={text}")
    assert message in typed.text()
    assert typed.attribute("value") == text
    assert typed.attribute("data-position") == "1,2,4,7/9,13,w,w gae"
    assert message in set_up(route=write_route("position", position=text))[1].text()


def test_a_fifth_horse_is_refused():
    app, _ = open_app("#/position")
    app.press("station", "1")
    app.press("station", "3")
    assert app.notices == ["That side has no horse left to place. Take one off first."]

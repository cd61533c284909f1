"""Seen before played, below the browser: what each beat draws, and how an animation ends."""

import random
import re

import pytest

from tests.fake_host import open_app
from yut.play.game import Game
from yut.race import events as ev
from yut.race.turn import legal
from yut.shared.board.views.beats import Toss, beats
from yut.ui.animation import PART, Animation, Gesture
from yut.ui.sounds import INSTRUMENTS, SOUNDS
from yut.ui.tumble import on_a_knife_edge, tumble

SQUARES = {"pond": 4, "foal": 3, "again": 7, "leap": 2, "nak": True, "back_enters": "19"}
CATCH = "#/play?seed=t1&seats=you,you&position=3,w,w,w/4,5,6,w -"
GAMES = [("family", SQUARES), ("augments", {}), ("yoot", {}), ("nyout", {"dice": True})]


def watch(route, **settings):
    app, host = open_app("#/", reduced_motion=False)
    app.preferences.change(auto_move=False, **settings)
    app.open(route)
    return app, host


def in_view(host):
    """The page without what only scripts can see."""
    return re.sub('<div id="ahead".*?</div>', "", host.page)


def test_the_screen_trails_the_game_and_scripts_do_not():
    app, host = watch(CATCH)
    app.act("throw")
    game = app.screen.game
    assert (host.attribute("data-position"), sorted(host.actions())) == (
        game.position,
        sorted(game.actions()),
    )
    assert "data-action" not in in_view(host)
    assert not re.search("Catch|threw|1 step", host.text())
    host.wait()
    assert re.search("Catch", host.text())
    app.act("do:3-4")
    assert 'id="horse-1-4-0"' in host.page
    assert not re.search("aught|Another throw|data-action", in_view(host))
    host.wait()
    assert 'id="horse-1-4-0"' not in host.page
    assert "Caught!" in host.text()


@pytest.mark.parametrize("key", [" ", "e", "u", "ArrowLeft"])
def test_a_key_during_an_animation_only_finishes_it(key):
    app, host = watch(CATCH)
    app.act("throw")
    assert app.key(key)
    assert (len(app.screen.game.history), app.animator.running) == (1, False)
    assert "data-action" in in_view(host)


def test_the_end_card_waits_for_the_last_horse():
    app, host = watch("#/play?seats=you,you&position=19,h,h,h/w,w,w,w gae")
    app.act("gae:19-h")
    assert not re.search("wins|Rematch", host.text())
    host.wait()
    assert "Red wins!" in host.text()


@pytest.mark.parametrize(
    ("settings", "left"),
    [
        ({}, (True, True, True)),
        ({"sound": False}, (False, False, True)),
        ({"voice": False}, (True, False, True)),
        ({"vibration": False}, (True, True, False)),
    ],
)
def test_sound_voice_and_vibration_can_each_be_switched_off(settings, left):
    app, host = watch(CATCH, **settings)
    app.act("throw")
    host.wait()
    kinds = ("sounds", "speeches", "buzzes")
    assert (
        tuple(any(getattr(animation, kind) for animation in host.animator) for kind in kinds)
        == left
    )


def test_with_reduced_motion_nothing_moves_and_the_result_is_still_called():
    app, host = open_app("#/play?seed=t17&seats=you,you", reduced_motion=True)
    app.act("throw")
    [animation] = host.animator
    [banner] = animation.motions
    assert not any("transform" in frame for frame in banner.frames)
    assert ([speech.words for speech in animation.speeches], animation.sounds[0].name) == (
        ["윷이야!"],
        "again",
    )
    assert "Another throw!" in host.text()


@pytest.mark.parametrize(("rules", "options"), GAMES)
def test_the_beats_of_any_action_end_with_the_horses_where_the_rules_put_them(rules, options):
    whim, met = random.Random(rules), set()
    for seed in range(4):
        game = Game(rules, seed=seed, **options)
        while game.winner is None:
            game.play(whim.choice(game.actions()))
            told = beats(game.history[-1], Toss(len(game.history)))
            last = told[-1][0].state
            assert [s.places() for s in last.sides] == [s.places() for s in game.state.sides]
            assert all(animation.ms > 0 for _moment, animation in told[:-1])
            assert {sound.name for _moment, animation in told for sound in animation.sounds} <= set(
                SOUNDS
            )
            met |= {e.square for e in game.history[-1].events if isinstance(e, ev.Landed)}
    assert met == set(options) & {"pond", "foal", "again", "leap"}


@pytest.mark.parametrize(("rules", "options"), GAMES[:2])
def test_a_whole_game_moves_only_what_is_drawn_and_redraws_only_parts(rules, options):
    query = "".join(f"&{k}={'yes' if v is True else v}" for k, v in options.items())
    app, host = watch(f"#/play?rules={rules}&seed=1&seats=you,you{query}")
    whim, perform, skeletons = random.Random(1), host.perform, set()

    def checked(animation, pace):
        skeletons.add(tuple(host.page.split(PART)[::2]))
        for motion in animation.motions:
            if named := re.match(r"#((shout|ghost|ripple)[\w-]+)", motion.selector):
                assert f'id="{named[1]}"' in host.page
        perform(animation, pace)

    host.perform = checked
    while actions := legal(app.screen.game.state):
        app.act(str(whim.choice(actions)))
        host.wait(10_000)
    assert len(skeletons) == 1


def test_a_teeter_and_a_gesture_give_nothing_away():
    def flight(fallen, gesture):
        tumble(animation := Animation(), fallen, 5, gesture)
        return (
            animation.ms,
            animation.sounds,
            [m for m in animation.motions if " .stick-3 ." not in m.selector],
        )

    for first in ((True, True, True), (True, False, False), (False, True, False)):
        gentle, wild = (flight((*first, True), Gesture(power, 1)) for power in (0.2, 1))
        assert gentle != wild == flight((*first, False), Gesture(1, 1))
        assert any(sound.name == "teeter" for sound in wild[1]) == on_a_knife_edge(first)


def test_a_face_that_is_turned_away_has_keyframes_only_as_it_goes_and_comes():
    tumble(animation := Animation(), (True, True, True, False))
    for motion in animation.motions:
        away = "".join("-" if "X(0.00)" in frame["transform"] else "o" for frame in motion.frames)
        assert "---" not in away
        assert ("--" in away) == motion.selector.endswith((".cuts", ".flat"))


def test_every_sound_is_played_on_an_instrument_and_every_instrument_is_played():
    assert {strike.instrument for sound in SOUNDS.values() for strike in sound} == set(INSTRUMENTS)


def test_a_move_says_its_true_steps_and_whom_it_catches():
    app, host = open_app("#/play?rules=augments&seed=s1&seats=you,you")
    app.act("pick:head-start")
    app.act("throw:do")
    assert re.search(r"<b>Do<sub>\+2</sub>", host.page)
    app, host = open_app("#/play?seats=you,you&position=3,3,w,w/4,w,w,w do")
    [victims] = re.findall('Catch<span class="riders">(.*?)</span>', host.page)
    assert victims == app.screen.roster.piece(1)


def test_p_shows_the_position_and_numbers_the_stations_that_it_names():
    app, host = open_app("#/play?seats=you,you&position=3,w,w,w/23,w,w,w -")
    app.key("p")
    assert re.findall("place-number[^>]*>(\\d+)", host.page) == ["3", "23"]
    assert "one on station 23" in host.text()
    app.key("Escape")
    assert "station 23" not in host.text()

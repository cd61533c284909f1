from collections import Counter

import pytest
from sage_games import PARITY, SETUPS, odd_states, states

import yut
from tools.solver.graded import TUNING
from yut.ai import sage
from yut.ai.sage.coverage import quick_plays
from yut.ai.sage.model import WON
from yut.ai.sage.network import Network
from yut.ai.sage.quick import QuickGame
from yut.ai.sage.search import PAUSE_EVERY
from yut.ai.sage.spots import move_table_of
from yut.ai.sage.weights import network_for
from yut.core.slices import finish
from yut.race.actions import Fall, Throw
from yut.race.turn import apply, legal
from yut.shared.coach.model.grades import grade_of

LONG_HANDS = [
    ("family", "2,7,11,20/4,9,13,23 back,do,gae,geol,yut,mo"),
    ("family", "2,7,11,20,w/4,9,w,w,w/13,23,w,w,w/3,8,12,21,w back,do,gae,geol,yut,mo"),
    ("augments", "2,7,11,20/4,9,13,23 back,do,gae,geol,yut,mo"),
    ("yoot", "2,2,7,w/4,9,13,23 do,gae,geol,yut,yut,mo"),
    ("nyout", "5,5,10,15/4,9,13,23 do,gae,geol,yut,yut,mo"),
]


def at(position, rules="family", **options):
    return yut.Game(rules, seed="a", position=position, **options)


@pytest.mark.parametrize("setup", PARITY)
def test_the_quick_game_moves_as_the_engine_does(setup):
    rules = odd_states(setup)[0].rules
    if not quick_plays(rules):
        pytest.skip("the engine itself moves these rules")
    game = QuickGame(rules, network_for(rules))

    def settled(position):
        """The engine drops a hand that cannot be used at once; the quick game a step later."""
        _, _, hand, owed = position
        if owed == WON:
            return "won"
        stuck = not owed and not any(game._moves(position[0][0], result) for result in hand)
        return game.choices(position)[0] if stuck else position

    for state in odd_states(setup):
        position = game.enter(state)
        if state.owed:
            actions = [Fall(result) for _, result in move_table_of(rules).falls]
            quick = [after for _, after in game.falls(position)]
            assert sum(chance for chance, _ in game.falls(position)) == pytest.approx(1)
        else:
            actions, quick = legal(state), game.choices(position)
        engines = [game.enter(apply(state, action)[0]) for action in actions]
        assert Counter(map(settled, quick)) == Counter(map(settled, engines)), state


@pytest.mark.parametrize("setup", SETUPS)
def test_every_action_and_side_gets_a_chance(setup):
    gaps = []
    for state in states(setup, 1)[::4]:
        appraised = finish(sage.appraise(state, 30))
        assert list(appraised) == legal(state)
        assert all(0 <= chance <= 1 for chance in appraised.values())
        chances = finish(sage.chances(state))
        assert len(chances) == len(state.sides)
        assert sum(chances) == pytest.approx(1)
        gaps.append(abs(chances[state.turn] - max(appraised.values())))
    assert sum(gaps) / len(gaps) < 0.01


@pytest.mark.parametrize("setup", SETUPS)
def test_the_sides_start_about_level(setup):
    state = states(setup, 1)[0]
    assert finish(sage.chances(state)) == pytest.approx(
        [1 / len(state.sides)] * len(state.sides), abs=0.06
    )


@pytest.mark.parametrize("setup", SETUPS)
def test_a_horse_home_favours_its_side_in_every_seat(setup):
    state = states(setup, 1)[0]
    level = finish(sage.chances(state, 0))
    for seat, side in enumerate(state.sides):
        sides = list(state.sides)
        sides[seat] = side._replace(waiting=side.waiting - 1, home=1)
        ahead = finish(sage.chances(state._replace(sides=tuple(sides)), 0))
        assert ahead[seat] > level[seat] + 0.03, seat


def test_it_agrees_with_the_solved_game():
    cases = TUNING.read(every=25)
    lost = off = 0
    for state, true in cases:
        seen = {str(move): chance for move, chance in finish(sage.appraise(state)).items()}
        lost += max(true.values()) - true[max(seen, key=seen.get)]
        off += sum(abs(seen[move] - true[move]) for move in true) / len(true)
    assert 100 * lost / len(cases) <= 0.06
    assert 100 * off / len(cases) <= 1


@pytest.mark.parametrize(
    ("position", "catch", "solved"),
    [("3,w/2,w gae,yut,yut", "gae:w-2", 0.8302), ("w,w/3,w geol,yut,mo", "geol:w-3", 0.892)],
)
def test_it_sees_the_worth_of_catching_first_and_keeping_the_hand(position, catch, solved):
    seen = yut.analyse(at(position))
    assert max(seen, key=seen.get) == catch
    assert seen[catch] == pytest.approx(solved, abs=0.06)


def test_a_short_hand_in_the_usual_game_keeps_the_chances_that_todays_scores_come_from():
    seen = yut.analyse(at("3,w,w,w/2,9,w,w gae,yut"))
    assert seen == pytest.approx(
        {"gae:3-5": 0.4738238, "gae:w-2": 0.5847093, "yut:3-7": 0.558671, "yut:w-4": 0.5379966},
        abs=1e-6,
    )


@pytest.mark.parametrize(
    ("rules", "position", "move"),
    [
        ("family", "w,w,w,w/2,4,5,5 gae,yut,mo", "mo:w-5"),
        ("family", "0,22,w,w/4,w,w,w/21,w,w,w/8,w,w,w geol,yut,yut,yut", "geol:22-0"),
        ("yoot", "1,w,w,w/5,5,22,22 gae,yut,yut,mo", "mo:w-5"),
    ],
)
def test_a_long_hands_sound_move_is_graded_so(rules, position, move):
    """A search ten times as long finds no better move. The first guesses find it 3 points worse."""
    seen = yut.analyse(at(position, rules))
    assert grade_of(max(seen.values()) - seen[move]).sound


def test_a_finished_game_is_certain():
    game = at("0,h,h,h/3,w,w,w do")
    assert yut.analyse(game) == {"do:0-h": 1.0}
    game.play("do:0-h")
    assert finish(sage.appraise(game.state)) == {}
    assert finish(sage.chances(game.state)) == (1.0, 0.0)


def test_it_finds_the_order_that_wins():
    seen = yut.analyse(at("6,h,h,h/0,h,h,h geol,yut,yut"))
    assert seen["yut:6-10"] == 1
    assert seen["geol:6-9"] < 0.5


def test_the_smallest_budget_still_sees_a_catch_with_the_whole_hand():
    state = at("3,7,w,w/16,16,16,h yut,mo", shortcuts="optional").state
    assert finish(sage.chances(state, 0))[0] > 0.35


def test_a_throw_ahead_is_counted_exactly():
    # Geol or more goes home, and gae catches and then cannot miss. After do, the rival wins.
    game = at("27,h,h,h/0,h,h,h -", back_do=False)
    assert finish(sage.appraise(game.state))[Throw()] == pytest.approx(12 / 16, abs=0.005)


def test_a_draft_has_chances_before_its_offer_is_drawn():
    state = yut.Game("augments", seed="a").state._replace(offer=())
    assert finish(sage.appraise(state)) == {}
    assert finish(sage.chances(state)) == pytest.approx((0.5, 0.5), abs=0.05)


def test_answers_do_not_depend_on_other_searches():
    first, second = (at(position, rules).state for rules, position in LONG_HANDS[:2])
    alone = finish(sage.appraise(first))
    search, dropped = sage.appraise(first), sage.appraise(second)
    next(search), next(dropped)
    dropped.close()
    finish(sage.appraise(at("3,7,w,w/5,9,w,w gae,yut").state))
    assert finish(search) == alone


@pytest.mark.parametrize(("rules", "position"), LONG_HANDS)
def test_a_long_hand_is_bounded_and_pauses(rules, position, monkeypatch):
    guesses, real = [0], Network.chances

    def counted(*given):
        guesses[-1] += 1
        return real(*given)

    monkeypatch.setattr(Network, "chances", counted)
    for _ in sage.appraise(at(position, rules).state):
        guesses.append(0)
    assert max(guesses) <= PAUSE_EVERY
    assert sum(guesses) <= 4 * sage.DEFAULT

import pytest

from tests.reachable import leads_to_the_seed
from tools.bench import relatives_styles as styles
from yut import Daily, Game, IllegalAction, YutError, choose
from yut.ai.judgement import judge, reach
from yut.ai.relatives import RELATIVES, TEMPERAMENTS, decide
from yut.ai.sage import appraise
from yut.play import computer
from yut.play.match import play_out
from yut.race.state import Held

NOBODY = "w,w,w,w"
STEADY = ["auntie", "uncle", "grandma", "grandpa"]


def choices(name, position, rules="family"):
    return {choose(Game(rules, seed=seed, position=position), name) for seed in range(20)}


@pytest.mark.parametrize("name", STEADY)
@pytest.mark.parametrize(
    ("position", "choice"),
    [
        ("11,w,w,w/13,w,w,w gae", "gae:11-13"),
        (f"3,11,w,w/{NOBODY} gae", "gae:3-5"),
        ("18,h,h,h/17,w,w,w back,mo", "mo:18-h"),
        # The do must come first, for the horse to stop on the corner and then reach the centre.
        (f"4,h,h,h/{NOBODY} do,geol", "do:4-5"),
    ],
)
def test_the_steady_relatives_see_the_obvious(name, position, choice):
    assert choices(name, position) == {choice}


def test_cousin_often_chooses_at_random():
    assert choices("cousin", "11,w,w,w/13,w,w,w gae") == {"gae:11-13", "gae:w-2"}


def test_grandma_sees_a_risk_that_auntie_is_blind_to():
    position = "3,16,w,w/14,w,w,w geol"
    assert choices("grandma", position) == {"geol:16-19"}
    assert choices("auntie", position) == {"geol:w-3"}


def test_the_grandparents_value_a_stack_and_auntie_does_not():
    position = "2,3,w,w/19,h,h,h do"
    assert choices("grandma", position) == choices("grandpa", position) == {"do:2-3"}
    assert choices("auntie", position) == {"do:w-1"}


@pytest.fixture(scope="module")
def states():
    return styles.positions("test", 24)


def test_each_differs_from_every_other(states):
    assert min(styles.differences(states).values()) >= styles.TARGET


@pytest.mark.parametrize(
    ("habit", "pick", "name"),
    [
        ("catches", max, "uncle"),
        ("stacks", min, "uncle"),
        ("stacks", max, "grandpa"),
        ("flees", max, "grandma"),
    ],
)
def test_each_has_the_habit_that_the_pages_tell_of(states, habit, pick, name):
    shares = styles.habit(habit, states)
    assert pick(shares, key=shares.get) == name


def test_auntie_brings_out_a_new_horse_where_uncle_runs_on():
    position = f"11,w,w,w/{NOBODY} gae"
    assert choices("auntie", position) == {"gae:w-2"}
    assert choices("uncle", position) == {"gae:11-13"}


def test_uncle_moves_up_behind_a_rival():
    assert choices("uncle", "6,16,h,h/11,h,h,h geol") == {"geol:6-9"}
    assert choices("uncle", "6,16,h,h/w,h,h,h geol") == {"geol:16-19"}


@pytest.mark.parametrize("name", STEADY)
def test_nothing_is_worth_more_than_winning(name):
    state = Game(corners=6, position=f"29,h,h,h/{NOBODY} back,gae,mo,mo,mo,mo").state
    won = state._replace(winner=0)
    worths = [judge(each, 0, RELATIVES[name], reach(state.rules)) for each in (state, won)]
    assert worths[0] < worths[1]


def holding(augment, position):
    state = Game("augments", position=position).state
    side = state.mover._replace(augments=(Held(augment, 1),))
    return state._replace(sides=(side, state.sides[1]))


@pytest.mark.parametrize("name", STEADY)
@pytest.mark.parametrize(
    ("augment", "position", "choice"),
    [
        ("one-gust", "11,w,w,w/14,w,w,w do", "one-gust:do"),
        ("one-gust", "11,w,w,w/12,w,w,w do", "do:11-12"),
        ("second-look", f"13,h,h,h/{NOBODY} back", "second-look:back"),
        ("twin-entry", f"{NOBODY}/{NOBODY} mo", "mo:w-5x2"),
    ],
)
def test_an_optional_action_is_taken_when_it_pays(name, augment, position, choice):
    assert str(decide(holding(augment, position), RELATIVES[name], 0)) == choice


@pytest.mark.parametrize("name", TEMPERAMENTS)
def test_nothing_that_a_player_is_given_leads_to_the_seed(name, monkeypatch):
    given = []
    monkeypatch.setattr(computer, "decide", lambda *args: given.append(args) or decide(*args))
    game = play_out(Game("augments", seed="secret"), [name, name])
    assert leads_to_the_seed(game)
    assert len(given) > 10
    assert not leads_to_the_seed(given)


def test_nor_does_anything_that_sage_is_given(monkeypatch):
    given = []
    monkeypatch.setattr(computer, "appraise", lambda *args: given.append(args) or appraise(*args))
    choose(Game(seed="secret", position="11,w,h,h/13,w,h,h gae"), "sage")
    assert len(given) == 1
    assert not leads_to_the_seed(given)


def test_asking_changes_nothing_and_the_answer_is_always_the_same():
    game = Game(seed="same")
    while game.winner is None:
        before, choice = game.record(), choose(game, "cousin")
        assert game.record() == before
        if len(game.history) % 10 == 0:
            assert choose(Game.load(before), " Cousin ") == choice
        game.play(choice)


def test_bad_questions():
    with pytest.raises(YutError, match=r"called “granny”\. Choose from: random, cousin"):
        choose(Game(), "granny")
    with pytest.raises(IllegalAction, match="game is over"):
        choose(Game(position=f"h,h,h,h/{NOBODY} -"), "grandma")
    with pytest.raises(YutError, match="need a board game"):
        choose(Daily("2026-01-01"), "grandma")


@pytest.mark.parametrize("name", STEADY)
@pytest.mark.parametrize(
    ("position", "options", "usual", "choice"),
    [
        (f"3,w,w,w/{NOBODY} mo", {"leap": 8}, "mo:w-5", "mo:3-8"),
        (f"12,w,w,w/{NOBODY} mo", {"foal": 17}, "mo:w-5", "mo:12-17"),
        (f"12,16,h,h/{NOBODY} do", {"pond": 13}, None, "do:16-17"),
        (f"12,16,h,h/{NOBODY} do", {"pond": 17}, None, "do:12-13"),
        (f"12,16,h,h/{NOBODY} do", {"again": 13}, None, "do:12-13"),
        (f"12,16,h,h/{NOBODY} do", {"again": 17}, None, "do:16-17"),
        ("w,w,w,w/19,w,w,w back,do", {"back_enters": 19}, "do:w-1", "back:w-19"),
    ],
)
def test_they_and_sage_see_the_squares(name, position, options, usual, choice):
    for player in (name, "sage"):
        assert choose(Game(seed="a", position=position, **options), player) == choice
    assert usual is None or choices(name, position) == {usual}


def test_grandma_sees_a_rival_coming_by_the_leap():
    position = "3,22,h,h/7,h,h,h gae"
    assert reach(Game(leap=9).rules)[7][22] == 6 / 16
    assert 9 not in reach(Game(pond=9).rules)[7]
    assert choose(Game(seed="a", position=position, leap=9), "grandma") == "gae:22-28"
    assert choose(Game(seed="a", position=position), "grandma") == "gae:3-5"


def test_grandma_sees_that_a_back_do_may_enter_behind_her():
    def worth(rival, **options):
        state = Game(position=f"19,w,w,w/{rival} gae", **options).state
        return judge(state, 0, RELATIVES["grandma"], reach(state.rules))

    assert worth(NOBODY, back_enters=19) < worth(NOBODY)
    assert worth("7,w,w,w", back_enters=19) == worth("7,w,w,w")

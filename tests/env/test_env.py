import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

import yut
from examples import learner
from tests.race.test_boards import KITE
from tools import ROOT
from tools.build.python import _package_files
from yut.env import Encoding, aec, env, gym_env
from yut.race.rules import RULE_SETS, Rules
from yut.race.turn import legal

# PettingZoo knows that a dictionary with a mask is right only for its own games, by their names.
pytestmark = pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",
)
GAMES = [
    {},
    {"corners": 5, "mark": "seoul", "shortcuts": "optional", "sides": 3, "horses": 2},
    {"corners": 6, "mark": "busan", "nak": True, "pond": 9, "foal": 3, "leap": 7, "horses": 3},
    {"corners": 6, "shortcuts": "optional", "finish": "exact", "back_enters": 19, "horses": 2},
    {"rules": "augments"},
    {"rules": "yoot", "players": 4},
    {"rules": "nyout", "dice": True},
]


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_both_libraries_pass_it(options):
    api_test(env(**options), num_cycles=300)
    seed_test(lambda: env(**options), num_cycles=30)
    check_env(gymnasium.make("Yut-v0", opponent="auntie", **options).unwrapped)


def test_it_renders(capsys):
    render_test(env)
    table = env(corners=5, position="33,33,w/w,w,w gae", render_mode="ansi")
    assert "A2" in table.render()
    capsys.readouterr()
    env(render_mode="human").reset()
    assert "waiting: 4" in capsys.readouterr().out


@pytest.mark.parametrize("options", [*GAMES, {"rules": "kite"}], ids=str)
def test_every_action_has_one_number_and_the_game_is_the_engines(options, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "kite", Rules("kite", track=KITE, shortcuts="optional"))
    table, dice = env(**options), random.Random(1)
    for seed in range(6):
        table.reset(seed)
        twin, rewards = yut.Game(seed=seed, **options), {}
        for agent in table.agent_iter():
            seen, rewards[agent], ended, _cut_short, _info = table.last()
            numbers = list(seen["action_mask"].nonzero()[0])
            assert (seen["observation"] <= table.encoding.highs).all()
            assert len(numbers) == len(twin.actions())
            if not ended:
                assert agent == f"player_{twin.player}"
                for each in legal(twin.state):
                    name = table.encoding._name(each)
                    assert table.legal[table.encoding.actions.index(name)] == str(each)
                twin.play(table.legal[number := dice.choice(numbers)])
            table.step(None if ended else number)
        assert table.game.record() == twin.record()
        sides = [n % twin.rules.sides for n in range(twin.rules.players)]
        assert rewards == {f"player_{n}": 2 * (at == twin.winner) - 1 for n, at in enumerate(sides)}


def named(game, side):
    encoding = Encoding(game.rules)
    seen = zip(encoding.features, encoding.observe(game.state, side), strict=True)
    return {name: value for name, value in seen if value}


def test_an_observation_is_from_the_observers_side():
    game = yut.Game(position="22<26,22,w,h/3,w,w,w gae,gae,mo")
    assert named(game, 1) == {
        "side0.3": 1,
        "side0.waiting": 3,
        "side1.22": 2,
        "side1.waiting": 1,
        "side1.home": 1,
        "side1.to_act": 1,
        "hand.gae": 2,
        "hand.mo": 1,
        "came.22<26": 1,
    }


def test_augments_are_observed():
    game = yut.Game("augments", seed="a")
    offer = game.state.offer
    assert {f"offer.{augment}" for augment in offer} <= named(game, 0).keys()
    game.play(f"pick:{offer[0]}")
    seen = named(game, game.turn)
    assert (seen[f"side0.holds.{offer[0]}"], seen["side0.turns"], seen["side1.cushions"]) == (
        1,
        1,
        1,
    )


def test_each_reset_is_a_new_game_that_follows_from_the_seed():
    table, seeds = env(), []
    for seed in (7, None, None, 7, None):
        table.reset(seed)
        seeds.append(table.game.seed)
    assert seeds == ["7", "7-1", "7-2", "7", "7-1"]
    assert env().game.seed != env().game.seed


def test_a_masked_action_is_refused_and_changes_nothing():
    table = env()
    for action in (5, -1, 9999, None):
        with pytest.raises(yut.IllegalAction, match=r"Legal: 0 \(throw\)"):
            table.step(action)
    assert table.game.history == []


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: env("chess"), "no rules called"),
        (lambda: env(corners=5, pond=40), "“40”"),
        (lambda: env(render_mode="rgb_array"), "render_mode"),
        (lambda: env(position="h,h/w,w -"), "already won"),
        (lambda: gym_env(opponent="nobody"), "“nobody”"),
        (lambda: gym_env(seat=2), "from 0 to 1"),
        (lambda: gym_env(position="0,h/w,w do").reset(seed=1), "before the learner had a choice"),
    ],
)
def test_bad_arguments_are_named(make, words):
    with pytest.raises(ValueError, match=words):
        make()


def test_an_endless_game_is_truncated(monkeypatch):
    monkeypatch.setattr(aec, "MOST_ACTIONS", 3)
    table = env()
    for _ in range(3):
        table.step(next(iter(table.legal)))
    assert table.last()[1:4] == (0, False, True)


@pytest.mark.parametrize("opponent", ["grandma", "sage", lambda view: view.actions()[0]])
def test_the_learner_is_asked_only_its_own_choices(opponent):
    solo = gym_env(opponent=opponent, horses=2)
    for seed in range(3):
        _seen, info = solo.reset(seed=seed)
        ended = False
        while not ended:
            assert solo.game.player == solo.seat
            assert solo.action_masks().sum() == len(solo.game.actions()) > 1
            _seen, reward, ended, _cut_short, info = solo.step(info["action_mask"].argmax())
        assert reward == (1 if solo.game.winner == solo.seat else -1)


def test_the_learner_loses_by_a_masked_action():
    solo = gym_env()
    solo.reset(seed=1)
    _seen, reward, ended, _cut_short, info = solo.step(np.int64(0))
    assert (reward, ended, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        solo.step(np.int64(0))


def test_the_example_learns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("learner.npy", learner.train(100))
    assert yut.match(learner.choose, "random", games=60).low > 0.5


def test_none_of_it_reaches_the_page_and_without_the_extra_it_says_what_to_install():
    assert [name for name in _package_files() if name.startswith("env")] == []
    code = "import yut; yut.Game(); yut.env"
    ran = subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True)
    assert b'yut.env needs gymnasium. From a checkout, run: pip install ".[env]"' in ran.stderr

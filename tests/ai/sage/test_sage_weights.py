import gzip
import random
import zlib
from array import array
from math import exp
from operator import mul
from pathlib import Path

import pytest
from sage_games import SETUPS, states

import yut
from tools import ROOT
from tools.train.pack import pack
from tools.train.recipes import RECIPES
from yut.ai import sage
from yut.ai.sage import features, weights
from yut.ai.sage.features import Layout
from yut.ai.sage.network import FIRST_UNIT, NARROW, Network, lanes
from yut.core.slices import finish
from yut.race.rules import FAMILY, YOOT

PACKAGE = Path(yut.__file__).parent
DUEL = "ai/weights/duel.bin"


@pytest.fixture(autouse=True)
def nothing_loaded(monkeypatch):
    monkeypatch.setattr(weights, "_loaded", {})


def test_the_committed_files_fit_their_budget():
    files = sorted((PACKAGE / "ai/weights").iterdir())
    assert [file.stem for file in files] == sorted(RECIPES) == sorted(weights.NETWORKS)
    sizes = {file.stem: len(gzip.compress(file.read_bytes())) for file in files}
    big = sizes.pop("big-duel") + sizes.pop("big-house")
    assert sum(sizes.values()) <= 400_000
    assert big <= 270_000


@pytest.mark.parametrize("setup", SETUPS)
def test_a_page_can_fetch_what_is_needed(setup, monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "_PACKAGE", tmp_path)
    state = states(setup, 1)[0]
    with pytest.raises(yut.YutError, match="unavailable") as refusal:
        finish(sage.chances(state))
    assert refusal.value.code == "no-weights"
    (path,) = sage.weights_needed(state.rules)
    sage.install_weights(path, (PACKAGE / path).read_bytes())
    assert sage.weights_needed(state.rules) == []
    assert sum(finish(sage.chances(state))) == pytest.approx(1)


def test_only_what_is_needed_is_read():
    finish(sage.chances(states("family", 1)[0]))
    assert sage.weights_needed(FAMILY) == []
    assert sage.weights_needed(YOOT) == ["ai/weights/yoot.bin"]


def repacked(change):
    return lambda data: zlib.compress(change(zlib.decompress(data)))


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1],
    "added to": lambda data: data + b"\n",
    "a flipped bit": lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
    "an error page": lambda data: b"<!doctype html><title>404</title>",
    "another network": lambda data: (PACKAGE / "ai/weights/augments.bin").read_bytes(),
    "a newer version": repacked(lambda data: data[:4] + b"\x03" + data[5:]),
    "too few weights": repacked(lambda data: data[:-2]),
    "no head": repacked(lambda data: data[:3]),
    "an unknown feature": repacked(lambda data: data.replace(b"stacks", b"stocks", 1)),
    "huge": repacked(lambda data: data + bytes(1 << 22)),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_refused(damage):
    with pytest.raises(yut.YutError, match=r"duel\.bin is damaged") as refusal:
        sage.install_weights(DUEL, DAMAGE[damage]((PACKAGE / DUEL).read_bytes()))
    assert refusal.value.code == "bad-weights"
    assert sage.weights_needed(FAMILY) == [DUEL]


def test_an_unknown_file_is_refused():
    with pytest.raises(yut.YutError, match="no file called"):
        sage.install_weights("ai/weights/chess.bin", (PACKAGE / DUEL).read_bytes())


def test_packed_integers_compute_what_floats_do():
    whims, width, rows = random.Random(1), 8, Layout(4, 29).rows
    first, second, (bias,), third = layers = [
        [[whims.uniform(-0.6, 0.6) for _ in range(across)] for _ in range(down)]
        for down, across in ((rows, width), (width, NARROW), (1, NARROW), (4, NARROW))
    ]
    floats = array("f", [weight for layer in layers for row in layer for weight in row])
    sage.install_weights("ai/weights/yoot.bin", pack("yoot", width, 1, floats.tobytes()))
    network = weights.network_for(YOOT)
    for sides in (2, 3, 4):
        seen = whims.sample(range(rows), 30)
        wide = [max(0, sum(first[row][i] for row in seen)) for i in range(width)]
        narrow = [
            max(0, bias[j] + sum(wide[i] * second[i][j] for i in range(width)))
            for j in range(NARROW)
        ]
        odds = [exp(sum(map(mul, narrow, row))) for row in third[:sides]]
        assert network.chances(sum(network.first[row] for row in seen), sides) == pytest.approx(
            [each / sum(odds) for each in odds], abs=0.002
        )


@pytest.mark.parametrize("setup", SETUPS)
def test_no_unit_comes_near_the_end_of_its_lane(setup, monkeypatch):
    """A lane holds -64 to 64, and a sum beyond that would spill into the next."""
    sums, real = [], Network.chances
    monkeypatch.setattr(Network, "chances", lambda *given: sums.append(given[1]) or real(*given))
    for state in states(setup):
        finish(sage.chances(state, 0))
    width = RECIPES[weights.name_for(state.rules)].width
    middles = lanes([1 << 15] * width, 16)
    units = array("H", b"".join((each + middles).to_bytes(2 * width, "little") for each in sums))
    assert -48 < (min(units) - (1 << 15)) / FIRST_UNIT < (max(units) - (1 << 15)) / FIRST_UNIT < 48


RELEASED = (ROOT / "tests/samples/weights-1-augments.bin").read_bytes()


def opening_draft():
    game = yut.Game("augments", seed="a", position="3,9,w,w/5,5,w,h -")
    return {str(pick): chance for pick, chance in finish(sage.appraise(game.state)).items()}


def test_a_file_of_version_1_gives_the_chances_that_it_always_gave():
    assert zlib.decompress(RELEASED)[:6] == b"SAGE\x01\x00"
    sage.install_weights("ai/weights/augments.bin", RELEASED)
    assert opening_draft() == pytest.approx(
        {"pick:no-backing": 0.4302353, "pick:do-echo": 0.4811792, "pick:mo-bonus": 0.4477656},
        abs=1e-6,
    )


@pytest.mark.parametrize("released", [False, True])
def test_a_new_feature_harms_no_file(released, monkeypatch):
    def seen():
        weights._loaded.clear()
        if released:
            sage.install_weights("ai/weights/augments.bin", RELEASED)
        return opening_draft(), [finish(sage.chances(states(name, 1)[20])) for name in SETUPS]

    before, rows = seen(), Layout(2, 29).rows
    monkeypatch.setattr(features, "HOLDINGS", ("long-dog", *features.HOLDINGS))
    monkeypatch.setitem(features.FLAGS, "new=yes", lambda rules: True)
    assert Layout(2, 29).rows == rows + 3
    assert seen() == before


def test_the_committed_files_have_learned_all_that_they_are_said_to():
    def named(network):
        data = zlib.decompress((PACKAGE / weights.path_of(network)).read_bytes())
        return [set(line.decode().split(",")) for line in data[20:].split(b"\n")[:2]]

    assert named("augments")[1] >= set(features.HOLDINGS) - {"soft-mat"}
    of_big_boards = {"corners=5", "corners=6", "mark=seoul", "mark=busan"}
    assert named("house")[0] == {*features.FLAGS, *features.SQUARES} - of_big_boards
    assert named("big-house")[0] == {*features.FLAGS, *features.SQUARES}
    assert named("big-duel")[0] >= of_big_boards

"""The trainer plays its own turns and makes its own inputs, in C++. They must be Sage's."""

import subprocess
from functools import cache
from pathlib import Path

import pytest
from sage_games import PARITY, odd_states

import yut
from tools.compiler import compile_cpp
from tools.routes import RouteTable
from tools.train.pack import pack, unpack
from tools.train.recipes import Recipe, file_of, train
from tools.train.tables import constants, table_for
from yut.ai import sage
from yut.ai.sage import weights
from yut.ai.sage.exact import ExactGame, holdings_of
from yut.ai.sage.features import HOLDINGS
from yut.ai.sage.inputs import Encoder
from yut.ai.sage.network import NARROW, Network
from yut.ai.sage.quick import QuickGame
from yut.ai.sage.spots import move_table_of
from yut.core.slices import finish
from yut.race.actions import Fall
from yut.race.board import HOME, WAIT
from yut.race.turn import apply, legal

DASH = 128


def state_numbers(state, routes):
    if state.winner is not None:
        return (-1,)
    numbers = [state.turn, state.owed, *map(state.hand.count, routes.results)]
    for index, side in enumerate(state.sides):
        spots = [WAIT] * side.waiting
        for at, horses, trail, dash in side.stacks:
            spots += [routes.number(routes.move_table.spot(at, trail)) + DASH * dash] * horses
        numbers += sorted(spots + [HOME] * (5 - len(spots)))
        if state.rules.drafts:
            *holdings, _ = holdings_of(side, index == state.turn, state.draft is not None)
            numbers += [min(side.turns, 12), sum(1 << HOLDINGS.index(each) for each in holdings)]
        else:
            numbers += [0, 0]
    return tuple(numbers)


def rows_seen(state, shape):
    """With a byte of its own for each row, the sum of the rows counts them."""
    count, roles = shape.layout.rows, shape.roles
    blank = [0] * NARROW
    network = Network([1 << 8 * row for row in range(count)], [blank], blank, [blank] * roles)
    if state.rules.drafts:
        game = ExactGame(state.rules, network)
        teams = game.teams(game.enter(state))
    else:
        teams = QuickGame(state.rules, network).enter(state)[0]
    total = Encoder(move_table_of(state.rules), network).look(teams, state.owed)
    return [row for row, times in enumerate(total.to_bytes(count, "little")) for _ in range(times)]


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    source, folder = Path(__file__).with_name("probe.cpp"), tmp_path_factory.mktemp("probe")

    @cache
    def compiled(**given):
        return compile_cpp(source, folder / str([*given.values()]), ("-O0",), **given)

    return compiled


def as_named(state, routes):
    """The trainer knows a horse's way only as closely as a position can say it."""

    def named(stack):
        spot = routes.spots[routes.number(routes.move_table.spot(stack.at, stack.trail))]
        return stack._replace(trail=spot.trail)

    sides = (side._replace(stacks=tuple(map(named, side.stacks))) for side in state.sides)
    return state._replace(sides=tuple(sides))


def test_the_trainer_sees_and_moves_as_python_does(probe):
    for setup in PARITY:
        sample = odd_states(setup, 12 if setup == "augments" else 2)[::3]
        rules = sample[0].rules
        if not sage.trained_for(rules):
            continue
        shape, routes = weights.NETWORKS[weights.name_for(rules)], RouteTable(move_table_of(rules))
        sample = [as_named(state, routes) for state in sample]
        lines = [" ".join(map(str, state_numbers(state, routes))) for state in sample]
        given = "\n".join([table_for(rules, shape), *lines])
        told = subprocess.check_output([probe(**constants(shape))], input=given, text=True)
        for index, (state, line) in enumerate(zip(sample, told.splitlines(), strict=True)):
            rows, onward = line.split(";")
            if index % 3 == 0:
                assert sorted(map(int, rows.split())) == rows_seen(state, shape), (setup, state)
            if state.draft is None:
                trainers = {tuple(map(int, each.split())) for each in onward.split(",")[:-1]}
                assert_leads_to(state, trainers, routes)


def assert_leads_to(state, trainers, routes):
    falls = [Fall(result) for _, result in routes.move_table.falls]
    engines = set()
    for action in falls if state.owed else legal(state):
        after, events = apply(state, action)
        # The trainer loses a hand one step later.
        if any(type(event).__name__ == "HandLost" for event in events):
            return
        engines.add(state_numbers(after, routes))
    assert trainers == engines, state


def test_a_network_for_a_bigger_board_begins_as_its_parent(monkeypatch):
    floats = unpack("duel", file_of("duel").read_bytes(), "big-duel")
    monkeypatch.setattr(weights, "_loaded", {})
    sage.install_weights("ai/weights/big-duel.bin", pack("big-duel", 128, 1, floats))
    square, hexagon = (
        finish(sage.chances(yut.Game(position=position, corners=corners).state, 0))[0]
        for position, corners in (("10,23,h,h/17,27,h,h -", 4), ("20,39,h,h/27,41,h,h -", 6))
    )
    assert hexagon == pytest.approx(square, abs=1e-9)


def test_a_little_training_learns_who_is_ahead(monkeypatch):
    monkeypatch.setattr(weights, "_loaded", {})
    learned = train("duel", Recipe(80_000, rate=0.01), seed=1)
    sage.install_weights("ai/weights/duel.bin", learned)
    ahead, behind = (
        finish(sage.chances(yut.Game(seed="a", position=position).state, 0))[0]
        for position in ("8,h,h,h/w,w,w,w do", "w,w,w,w/8,h,h,h do")
    )
    assert ahead > 0.55 > 0.45 > behind

"""The trainer has its own rules and inputs, in C++. They must be those that Sage plays by."""

import subprocess
from pathlib import Path

import pytest
from sage_games import PARITY, odd_states

import yut
from tools.compiler import compile_cpp
from tools.train.recipes import Recipe, train
from yut.ai import sage
from yut.ai.sage import weights
from yut.ai.sage.exact import ExactGame, holdings_of
from yut.ai.sage.features import HOLDINGS, SQUARES, Layout
from yut.ai.sage.inputs import Encoder
from yut.ai.sage.network import NARROW, Network
from yut.ai.sage.quick import QuickGame
from yut.ai.sage.spots import move_table_of
from yut.core.slices import finish
from yut.core.sticks import Result
from yut.race.actions import Fall, Move
from yut.race.turn import apply, legal

BY_LAST_STEP = {(28, 0): 31, (0,): 32, (24, 15): 33, (26, 22): 34}
BY_LAST_STEP |= {(15, 24): 35, (24, 23): 36, (23, 22): 37, (22, 21): 38, (21, 20): 39}


def rules_numbers(rules):
    return [
        rules.sides,
        {"0": 32, "waiting": 29, "home": 30}[rules.back_from_1],
        ("pass", "touch", "exact").index(rules.finish),
        rules.riders or 0,
        {"home": 30, "1": 1, "19": 19}[rules.back_from_0],
        {"no": -1, "1": 1, "19": 19}[rules.back_enters],
        *(getattr(rules, square) or -1 for square in SQUARES),
        *(rules.back_do, rules.stop_on_0, rules.shortcuts == "optional"),
        *(15 in rules.shortcut_stations, rules.catch_throws),
        rules.catch_throws and rules.yut_catch_throws,
        *(rules.sticks == "wooden", rules.nak, bool(rules.drafts)),
    ]


def state_numbers(state):
    if state.winner is not None:
        return (-1,)
    numbers = [state.turn, state.owed, *map(state.hand.count, Result)]
    for index, side in enumerate(state.sides):
        spots = [29] * side.waiting
        for at, horses, trail, dash in side.stacks:
            spots += [BY_LAST_STEP.get((*trail[-1:], at), at) + 64 * dash] * horses
        numbers += sorted(spots + [30] * (5 - len(spots)))
        if state.rules.drafts:
            *holdings, _ = holdings_of(side, index == state.turn, state.draft is not None)
            numbers += [min(side.turns, 12), sum(1 << HOLDINGS.index(each) for each in holdings)]
        else:
            numbers += [0, 0]
    return tuple(numbers)


def rows_seen(state, roles):
    """With a byte of its own for each row, the sum of the rows counts them."""
    count = Layout(roles).rows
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
def probes(tmp_path_factory):
    source, folder = Path(__file__).with_name("probe.cpp"), tmp_path_factory.mktemp("probe")
    return {n: compile_cpp(source, folder / str(n), ("-O0",), ROLES=n) for n in (2, 4)}


def test_the_trainer_sees_and_moves_as_python_does(probes):
    for setup in PARITY:
        sample = odd_states(setup, 12 if setup == "augments" else 2)[::3]
        rules = sample[0].rules
        if not sage.trained_for(rules):
            continue
        roles = weights.NETWORKS[weights.name_for(rules)]
        lines = [
            " ".join(str(int(n)) for n in (*rules_numbers(rules), *state_numbers(state)))
            for state in sample
        ]
        told = subprocess.check_output([probes[roles]], input="\n".join(lines), text=True)
        for index, (state, line) in enumerate(zip(sample, told.splitlines(), strict=True)):
            rows, onward = line.split(";")
            if index % 3 == 0:
                assert sorted(map(int, rows.split())) == rows_seen(state, roles), (setup, state)
            if state.draft is None:
                trainers = {tuple(map(int, each.split())) for each in onward.split(",")[:-1]}
                assert_leads_to(state, trainers)


def assert_leads_to(state, trainers):
    falls = [Fall(result) for _, result in move_table_of(state.rules).falls]
    engines = set()
    for action in falls if state.owed else legal(state):
        after, events = apply(state, action)
        # The trainer loses a hand one step later, and forgets a trail beyond its last step.
        forgotten = isinstance(action, Move) and action.result < 0 and action.to in (15, 22)
        if forgotten or any(type(event).__name__ == "HandLost" for event in events):
            return
        engines.add(state_numbers(after))
    assert trainers == engines, state


def test_a_little_training_learns_who_is_ahead(monkeypatch):
    monkeypatch.setattr(weights, "_loaded", {})
    learned = train("duel", Recipe(60_000, rate=0.01), seed=1)
    sage.install_weights("ai/weights/duel.bin", learned)
    ahead, behind = (
        finish(sage.chances(yut.Game(seed="a", position=position).state, 0))[0]
        for position in ("8,h,h,h/w,w,w,w do", "w,w,w,w/8,h,h,h do")
    )
    assert ahead > 0.55 > 0.45 > behind

"""One harness for every rule set, seating and house rule."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from yut import Game, choose
from yut.ai.relatives import RELATIVES
from yut.race.options import CHOICES, make_rules, values_of
from yut.race.rules import RULE_SETS
from yut.race.squares import SQUARES

LONGEST_GAME = 5000
SEATINGS = [(rules.name, seating[0]) for rules in RULE_SETS.values() for seating in rules.seatings]


def squares_apart(options):
    stations = [options[square] for square in SQUARES if options.get(square)]
    return len(stations) == len(set(stations))


def check(game):
    stations = [stack.at for side in game.state.sides for stack in side.stacks]
    assert len(stations) == len(set(stations))
    for side in game.state.sides:
        assert len(side.places()) == game.rules.horses
        assert min(side.waiting, side.home, *(stack.horses - 1 for stack in side.stacks)) >= 0
    assert bool(game.actions()) == (game.winner is None)


def act(game, chance):
    """Mostly a random action. Now and then real sticks, an undo, or a relative's choice."""
    actions, roll = game.actions(), chance.random()
    if roll < 0.02 and game.history:
        game.undo(chance.randint(1, min(3, len(game.history))))
    elif roll < 0.1 and actions == ["throw"]:
        game.play(f"throw:{chance.choice(['nak', 'do', 'gae', 'geol', 'yut', 'mo'])}")
    elif roll < 0.2:
        choice = choose(game, chance.choice(list(RELATIVES)))
        assert choice in actions
        game.play(choice)
    else:
        game.play(chance.choice(actions))


def check_round_trip(game):
    loaded = Game.load(game.record())
    assert (loaded.state, loaded.history, loaded.marks) == (game.state, game.history, game.marks)
    assert (loaded.record(), loaded.player) == (game.record(), game.player)


@pytest.mark.parametrize(("rules", "players"), SEATINGS)
@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(data=st.data(), seed=st.text(max_size=12), luck=st.integers(0, 2**32))
def test_any_game(rules, players, data, seed, luck):
    names = RULE_SETS[rules].options
    board = (
        {"corners": data.draw(st.sampled_from(CHOICES["corners"]))} if "corners" in names else {}
    )
    on_it = make_rules(rules, board)
    house = {name: st.sampled_from(values_of(on_it, name)) for name in names}
    options = data.draw(st.fixed_dictionaries(house).filter(squares_apart)) | board
    game, chance = Game(rules, players=players, seed=seed, **options), random.Random(luck)
    pause = chance.randrange(40)
    for count in range(LONGEST_GAME):
        check(game)
        if game.winner is not None:
            break
        if count == pause:
            check_round_trip(game)
            pictured = Game(rules, players=players, position=game.position, **options)
            assert sorted(pictured.state.sides[0].places()) == game.state.mover.places()
        act(game, chance)
    assert game.state.mover.home == game.rules.horses
    assert game.winner == game.turn
    check_round_trip(game)

"""Games and states for the tests of Sage."""

import random
from functools import cache

import yut

SETUPS = {
    "family": ("family", {}),
    "no back-do": ("family", {"back_do": False}),
    "three sides": ("family", {"sides": 3}),
    "four sides": ("family", {"sides": 4, "horses": 5}),
    "exact": ("family", {"horses": 5, "finish": "exact", "nak": True, "back_from_1": "waiting"}),
    "touch": ("family", {"horses": 2, "finish": "touch", "sticks": "wooden", "sides": 3}),
    "optional": (
        "family",
        {"shortcuts": "optional", "yut_catch_throws": False, "back_from_1": "home"},
    ),
    "augments": ("augments", {}),
    "yoot": ("yoot", {}),
    "yoot for three": ("yoot", {"players": 3}),
    "nyout": ("nyout", {}),
    "nyout for four": ("nyout", {"sides": 4}),
}


def finish(search):
    while True:
        try:
            next(search)
        except StopIteration as done:
            return done.value


@cache
def states(setup, games=2):
    """Every state before the end of some games played at random."""
    name, options = SETUPS[setup]
    found = []
    for seed in range(games):
        game, whims = yut.Game(name, seed=seed, **options), random.Random(seed)
        while game.winner is None:
            found.append(game.state)
            game.play(whims.choice(game.actions()))
    return found

"""Playing at the table, on a fake host."""

import random

from tests.fake_host import open_app
from yut.app.links import write_route


def sit(position=None, rules="family", seats="you,you", storage=None, seed="abc", **options):
    route = write_route("play", rules=rules, seed=seed, seats=seats, position=position, **options)
    return open_app(route, storage)


def play_out(app, host, seed=0, most=5000):
    """Take the people's turns at random until the game is won, or for so many actions."""
    choice = random.Random(seed).choice
    for _ in range(most):
        host.wait()
        if app.screen.game.winner is not None:
            break
        app.act(choice(host.actions()))

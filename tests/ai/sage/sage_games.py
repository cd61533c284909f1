"""Games and states for the tests of Sage. A new rule set or house rule joins them by itself."""

import random
from functools import cache
from itertools import product

import yut
from yut.core.sticks import MARKED
from yut.race.actions import Fall
from yut.race.board import BOARDS
from yut.race.odds import fall_odds
from yut.race.options import CHOICES
from yut.race.rules import RULE_SETS
from yut.race.squares import SQUARES


def _seatings():
    for name, rules in RULE_SETS.items():
        for players, sides, _ in rules.seatings:
            label = name if players == rules.players else f"{name} for {players}"
            if players == sides:
                yield label, (name, {"players": players})


def _each_value():
    """Each house rule by itself. A square is tried where a back-do can put a horse."""
    for name, rules in RULE_SETS.items():
        short = {"horses": 2} if "horses" in rules.options else {}
        for option in rules.options:
            for value in (1, 19) if option in SQUARES else CHOICES[option]:
                beside = {"back_enters": value, "back_from_0": value} if option in SQUARES else {}
                if value != getattr(rules, option):
                    yield f"{name} {option}={value}", (name, {**short, **beside, option: value})


def _mixes(count, **other):
    for name, rules in RULE_SETS.items():
        for n in range(count if len(rules.options) > 1 else 0):
            whims = random.Random(n)
            house = {option: whims.choice(CHOICES[option]) for option in rules.options}
            # Boards and marks have mixes of their own.
            house |= {option: getattr(rules, option) for option in ("corners", "mark")} | other
            stations = whims.sample(BOARDS[house["corners"]].plain, len(SQUARES))
            house |= {key: at for key, at in zip(SQUARES, stations, strict=True) if key in house}
            players = rules.seatings[n % len(rules.seatings)][0]
            yield (
                " ".join(map(str, (name, *other.values(), "mix", n))),
                (name, {"players": players, **house}),
            )


def _boards_and_marks():
    for corners, mark in product(BOARDS, MARKED):
        yield (
            f"{corners} corners, {mark}",
            ("family", {"corners": corners, "mark": mark, "horses": 3}),
        )


_OTHERS = [*_mixes(1, corners=5, mark="seoul"), *_mixes(1, corners=6)]
SETUPS = dict([*_seatings(), *_mixes(3), *_OTHERS, ("six corners", ("family", {"corners": 6}))])
# For the tests that hold a second copy of the rules to the engine.
PARITY = dict([*_seatings(), *_each_value(), *_mixes(6), *_boards_and_marks(), *SETUPS.items()])
PARITY |= dict([*_mixes(4, corners=5), *_mixes(3, corners=6, mark="busan")])


def _played(setup, games, even):
    name, options = PARITY[setup]
    found = []
    for seed in range(games):
        game, whims = yut.Game(name, seed=seed, **options), random.Random(seed)
        falls = [str(Fall(result)) for result in fall_odds(game.rules)]
        while game.winner is None:
            found.append(game.state)
            actions = game.actions()
            game.play(whims.choice(falls if even and actions == ["throw"] else actions))
    return found


@cache
def states(setup, games=2):
    """Every state before the end of some games played at random."""
    return _played(setup, games, even=False)


@cache
def odd_states(setup, games=2):
    """The same, with every fall as likely as any other, so that back-do's rules come up."""
    return _played(setup, games, even=True)

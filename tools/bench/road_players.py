"""Players of the road, for its benchmark and its tests."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from yut.core.sticks import Result
from yut.features.road.model.charms import SOUP
from yut.features.road.model.houses import House, HouseGame
from yut.features.road.model.run import Run
from yut.features.road.model.sticks import PLAYER, Four, odds, steps_a_turn
from yut.features.road.model.storage import WON
from yut.play.computer import choose

# The buyer's opinion of each charm, in points of a game's chance to win. Most were measured on the
# tuning seeds, and the rest are estimates.
WORTH: dict[str, float] = json.loads(Path(__file__).with_name("road_worth.json").read_text("utf-8"))
# In the same points: a coin, a step more each turn, and a charm of the same build.
_COIN, _STEP, _KINDRED = 1.0, 22.0, 1.5
_FAVOURED = 12.0
_THROWS_FOR = {"back": (Result.BACK,), "small": (Result.DO,), "big": (Result.YUT, Result.MO)}

Chooser = Callable[[Run], str]


def play_game(game: HouseGame, house: House, mover: str) -> bool:
    seats = house.seats
    while game.winner is None:
        game.play(choose(game, mover if game.turn == PLAYER else seats[game.turn].who))
    return game.winner == PLAYER


def play_run(run: Run, mover: str, chooser: Chooser) -> Run:
    """`mover` is the computer player that makes the moves, and `chooser` does all the rest."""
    while not run.over:
        if run.game and run.house:
            play_game(run.game, run.house, mover)
            run.play("next")
        else:
            run.play(chooser(run))
    return run


def any_choice(seed: str) -> Chooser:
    chance = Random(seed)
    return lambda run: chance.choice(run.actions())


def careless(seed: str) -> Chooser:
    """Any house, and any purchase until it happens to leave. It never sells or takes back."""
    chance = Random(seed)

    def chooser(run: Run) -> str:
        kept = [a for a in run.actions() if not a.startswith(("sell", "undo", "restock"))]
        ware = chance.choice(list(dict.fromkeys(":".join(a.split(":")[:2]) for a in kept)))
        return chance.choice([a for a in kept if f"{a}:".startswith(f"{ware}:")])

    return chooser


@dataclass
class Sensible:
    """It buys what is worth most over its price, and takes the house that risks least."""

    # The build that it goes for, if it has made up its mind, and charms that it never trades.
    build: str = ""
    fixed: tuple[str, ...] = ()
    offered: Counter[str] = field(default_factory=Counter)
    chosen: Counter[str] = field(default_factory=Counter)
    _stall: object = None

    def __call__(self, run: Run) -> str:
        if run.phase == "houses":
            return self._treat(run) or self._house(run)
        if (stall := (run.terms, run.results, run.wares)) != self._stall:
            self._stall = stall
            self.offered.update(run.wares)
        if run.phase == "gift":
            action = f"take:{max(run.wares, key=lambda name: self._worth(run, name))}"
        else:
            action = self._trade(run)
        if action.startswith(("take", "buy")):
            self.chosen[action.split(":")[1]] += 1
        return action

    def _house(self, run: Run) -> str:
        def risk(house: House) -> float:
            held = sum(WORTH.get(name, 0) for name in house.charms)
            table = 15 * (house.rule.rules.sides - 2) - 15 * (house.host == "cousin")
            reward = house.coins + (run.price(house.treat) if house.treat else 0)
            return held + table - reward * _COIN * self._left(run)

        return f"visit:{run.houses.index(min(run.houses, key=risk)) + 1}"

    def _treat(self, run: Run) -> str:
        needed = run.at_last_house or run.bag.lanterns == 1 or len(run.bag.treats) > 1
        usable = (action for action in run.actions() if action.startswith("use:"))
        return next((action for action in usable if needed or action == f"use:{SOUP}"), "")

    def _left(self, run: Run) -> float:
        """The share of the run that coins can still help."""
        return (run.edition.visits - run.visit) / (run.edition.visits - 2)

    def _worth(self, run: Run, name: str) -> float:
        charms = run.edition.charms
        charm, others = charms[name], [charms[n] for n in run.bag.charms if n != name]
        worth = WORTH[name]
        if charm.pays or charm.interest:
            worth *= self._left(run)
        elif name == "age-cake":
            worth *= (run.results.count(WON) + 2) / 6
        elif charm.grows:
            worth *= 0.5 + (run.uses(charm) or 0) / (5 if charm.augment.strides else 1) / 2
        elif name == "drum":
            helpers = (c.augment for c in others)
            worth += 8 * any(a.strides or a.diverts or a.enters for a in helpers)
        kindred = sum(other.build == charm.build != "any" for other in others)
        return worth + _KINDRED * kindred + _FAVOURED * (charm.build == self.build)

    def _sticks(self, run: Run, four: Four) -> float:
        builds = [run.edition.charms[name].build for name in run.bag.charms]
        wanted = (odds(four)[result] for build in builds for result in _THROWS_FOR.get(build, ()))
        return _STEP * steps_a_turn(four) + 50 * sum(wanted)

    def _trade(self, run: Run) -> str:
        bag, edition, actions = run.bag, run.edition, run.actions()
        hoards = sum(edition.charms[name].build == "miser" for name in bag.charms)
        hoards -= "strainer" in bag.charms
        coin = _COIN * min(1.0, 0.2 + self._left(run)) * min(1.0, 15 / max(bag.coins, 1))
        coin += 0.5 * hoards
        gains = {"leave": 0.0}
        for action in actions:
            verb, ware, *place = f"{action}:".split(":")
            if verb != "buy" or ware in self.fixed:
                continue
            if ware in edition.sticks:
                four = run.with_stick(ware, int(place[0]) - 1)
                worth = self._sticks(run, four) - self._sticks(run, bag.sticks)
            elif ware in edition.treats:
                worth = 14.0 if ware == SOUP else 3.0
            else:
                worth = self._worth(run, ware)
            gains[action] = worth - coin * run.price(ware)
        if len(bag.charms) == edition.most_charms:
            spare = (name for name in bag.charms if name not in self.fixed)
            worst = min(spare, key=lambda name: self._worth(run, name))
            for ware in run.wares:
                if ware in edition.charms and ware not in (*bag.sold_out, *self.fixed):
                    cost = run.price(ware) - run.resale(worst)
                    gain = self._worth(run, ware) - self._worth(run, worst) - coin * cost
                    if cost <= bag.coins and gain > gains.get(f"sell:{worst}", 0):
                        gains[f"sell:{worst}"] = gain
        best = max(gains, key=gains.__getitem__)
        rich = bag.coins >= run.restock_price + 7 and run.restock_price < 4
        return "restock" if best == "leave" and rich and (not hoards or self.build) else best

"""The houses that a seed offers, and the game at one of them."""

from collections.abc import Iterable
from typing import NamedTuple

from yut.core.chance import draw, draw_below
from yut.features.road.model.edition import Edition, Finale, HouseRule, Year
from yut.features.road.model.sticks import OwnSticks
from yut.play.draws import Opening
from yut.play.game import Game
from yut.play.seats import Seat
from yut.race.state import Held, State
from yut.race.turn import new_side, resume


class House(NamedTuple):
    host: str
    rule: HouseRule
    # The host's charms, and last its quirk.
    charms: tuple[str, ...]
    coins: int = 0
    treat: str = ""

    @property
    def seats(self) -> tuple[Seat, ...]:
        guest = Seat("auntie" if self.host == "cousin" else "cousin")
        return (Seat(), Seat(self.host), guest)[: self.rule.rules.sides]


def shuffled(names: Iterable[str], seed: str, stream: str, n: int) -> list[str]:
    """Leaving one out moves no other, so two players of a seed meet much the same things."""
    return sorted(names, key=lambda name: draw(seed, f"{stream}:{name}", n))


def finale_of(edition: Edition, seed: str) -> Finale:
    return edition.finales[draw_below(seed, "finale", 1, len(edition.finales))]


def last_house(edition: Edition, year: Year, seed: str) -> House:
    _name, host, rule, charms = finale_of(edition, seed)
    held = charms if year.full_finale else charms[:-1]
    return House(host, rule, (*held, edition.quirks[host].id))


def houses_at(edition: Edition, year: Year, seed: str, visit: int) -> tuple[House, ...]:
    """The first is the easiest. The second adds a treat, and the last a charm and coins."""
    if visit == edition.visits:
        return (last_house(edition, year, seed),)
    hosts = shuffled(edition.hosts[visit - 1], seed, "host", visit)[:3]
    rules = shuffled(edition.rules, seed, "rule", visit)
    lent = iter(shuffled(edition.lent, seed, "lent", visit))
    houses = []
    for door, (host, name) in enumerate(zip(hosts, rules, strict=False)):
        rule, bold = edition.rules[name], door == len(hosts) - 1
        count = edition.host_charms[visit - 1] + year.more_charms + bold
        charms = (*(next(lent) for _ in range(count)), edition.quirks[host].id)
        coins = edition.purse + rule.coins + edition.danger_money * bold
        treat = shuffled(edition.treats, seed, "present", visit)[0] if door and not bold else ""
        houses.append(House(host, rule, charms, coins - 2 * bool(treat), treat))
    return tuple(houses)


class HouseGame(Game):
    """A game whose sides begin with charms. Only its run can replay it, so it has no record."""

    def __init__(
        self, house: House, held: tuple[tuple[Held, ...], ...], chance: OwnSticks, first: int
    ) -> None:
        rules = house.rule.rules
        self.chance, self.opening, self.handicap, self._picture = chance, Opening(first), (), None
        sides = tuple(new_side(rules)._replace(augments=each) for each in (*held, ()))
        self._start(resume(State(rules, sides[: rules.sides], first)))

    def choices(self) -> list[str]:
        return [str(played.action) for played in self.history]

    def record(self) -> str:
        """Enough for the table to tell one moment of it from another."""
        return " ".join(self.choices())

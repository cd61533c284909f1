"""All that decides how a run goes. A run names its edition, so a released one never changes.

To rebalance, add an edition beside it, and give each altered charm a new id.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from yut.core.i18n import N_
from yut.features.road.model.charms import CHARMS, QUIRKS, TREATS, Charm
from yut.features.road.model.sticks import STICKS, Stick
from yut.race.augments import UNDRAFTED
from yut.race.board import HEXAGON, PENTAGON
from yut.race.rules import FAMILY, NYOUT, Rules


class HouseRule(NamedTuple):
    id: str
    name: str
    line: str
    rules: Rules
    # What it adds to the house's purse.
    coins: int = 0


class Finale(NamedTuple):
    name: str
    host: str
    rule: HouseRule
    # The last is held only in the harder years.
    charms: tuple[str, ...]


class Kit(NamedTuple):
    id: str
    name: str
    coins: int
    # The finished runs that unlock it.
    runs: int = 0
    # With none, the run begins with a choice of three.
    charms: tuple[str, ...] = ()
    treats: tuple[str, ...] = ()
    stick: str = ""


class Year(NamedTuple):
    # What it adds to the year before.
    line: str
    lanterns: int = 3
    dearer: int = 0
    host_starts: bool = False
    full_finale: bool = False
    # Charms that every host but the last holds besides.
    more_charms: int = 0


@dataclass(frozen=True)
class Edition:
    charms: Mapping[str, Charm]
    treats: Mapping[str, Charm]
    sticks: Mapping[str, Stick]
    quirks: Mapping[str, Charm]
    rules: Mapping[str, HouseRule]
    finales: tuple[Finale, ...]
    kits: Mapping[str, Kit]
    years: tuple[Year, ...]
    # For each visit but the last: who may be its host, and the charms held at its easiest house.
    hosts: tuple[tuple[str, ...], ...]
    host_charms: tuple[int, ...]
    # Those that a host may hold. None asks for a choice, or can keep a horse from an exact finish.
    lent: tuple[str, ...]
    most_charms: int = 5
    most_treats: int = 2
    # A house's purse, and what each charm beyond the easiest house's adds.
    purse: int = 4
    danger_money: int = 4
    # What a loss pays.
    consolation: int = 3
    # A coin for every so many steps of lead, and the most that a lead or interest pays.
    lead_steps: int = 6
    most_for_lead: int = 2
    most_interest: int = 8
    # The first restocking at a market. Each costs a coin more than the last.
    restock: int = 1

    @property
    def visits(self) -> int:
        return len(self.hosts) + 1

    def charm(self, name: str) -> Charm:
        """A charm, a treat or a quirk."""
        found = self.charms.get(name) or self.treats.get(name)
        return found or next(quirk for quirk in self.quirks.values() if quirk.id == name)


def _rule(
    name: str, title: str, line: str, coins: int = 0, base: Rules = FAMILY, **house: Any
) -> HouseRule:
    fields: dict[str, Any] = {"horses": 2, "who_starts": "first-seat", "undrafted": True, **house}
    return HouseRule(name, title, line, replace(base, differences=(line,), **fields), coins)


# fmt: off
_RULES = (
    _rule("plain", N_("The usual way"), N_("Two horses each, and no surprises.")),
    _rule("pond", N_("Thin ice"), N_("A pond lies on the first shortcut."), pond=21),
    _rule("foal", N_("The foal"), N_("Stop on the third station, and a waiting horse joins you."),
          foal=3),
    _rule("again", N_("Warm floor"), N_("Stop on the second station, and throw again."), again=2),
    _rule("leap", N_("Stepping stones"), N_("Stop on the fourth station, and leap to the centre."),
          leap=4),
    _rule("pentagon", N_("Five corners"), N_("A board with five corners."), 1, track=PENTAGON),
    _rule("hexagon", N_("Six corners"), N_("A board with six corners."), 1, track=HEXAGON),
    _rule("seoul", N_("To Seoul"), N_("In place of Back-do, a new horse flies to the centre."),
          mark="seoul"),
    _rule("busan", N_("To Busan"),
          N_("In place of Back-do, a new horse flies to the first corner."), mark="busan"),
    _rule("exact", N_("Yoot's finish"), N_("Going home takes the exact throw."), 1, finish="exact"),
    _rule("cross", N_("Nyout's cross"),
          N_("You choose your way. There is no Back-do, and a catch earns no throw."), base=NYOUT),
    _rule("nak", N_("A small mat"), N_("One throw in 20 leaves the mat and is wasted."), nak=True),
    _rule("guest", N_("A guest"), N_("Three at the table, and only the first home wins."), 3,
          players=3, sides=3),
    _rule("three", N_("A long evening"), N_("Three horses each."), 1, horses=3),
)

_THREE = _RULES[-1]
_BRIDGES = _rule("bridges", N_("Five corners"),
                 N_("Three horses each, on a board with five corners."),
                 horses=3, track=PENTAGON)
_FEAST = _rule("feast", N_("Warm floor"),
               N_("Three horses each. Stop on the second station, and throw again."),
               horses=3, again=2)

_FINALES = (
    Finale(N_("The great tug-of-war"), "grandpa", _THREE,
           ("five-grains", "village-guardian", "seesaw", "lucky-pig", "luck-wrap", "magpie",
            "tug-rope")),
    Finale(N_("The burning of the moon house"), "uncle", _THREE,
           ("moon-house", "new-clothes", "nuts", "mallet", "ox-ring", "moon-viewing", "magpie")),
    Finale(N_("The twelve bridges"), "grandma", _BRIDGES,
           ("bridge", "reel", "kite", "gong", "drum", "almanac", "moon-viewing")),
    Finale(N_("The feast of nine greens"), "auntie", _FEAST,
           ("nine-greens", "lucky-pig", "shuttlecock", "heat-seller", "drum", "fire-can",
            "moon-house")),
)

_KITS = (
    Kit("bow", N_("A deep bow"), 4),
    Kit("hunter", N_("The hunter"), 4, 1, ("nuts",), ("taffy",)),
    Kit("runner", N_("The corner runner"), 4, 2, ("bridge",), ("honey-cake",)),
    Kit("carrier", N_("The carrier"), 2, 3, ("seesaw",)),
    Kit("backward", N_("The backward walker"), 3, 4, ("straw-shoes",), stick="inked"),
    Kit("miser", N_("The miser"), 12, 5, ("coin-string",)),
)
# fmt: on


def _years(first: Year, *harder: tuple[str, dict[str, Any]]) -> tuple[Year, ...]:
    years = [first]
    for line, change in harder:
        years.append(years[-1]._replace(line=line, **change))
    return tuple(years)


_YEARS = _years(
    Year(N_("The road as it is.")),
    (N_("Everything at the market costs 2 coins more."), {"dearer": 2}),
    (N_("The last house holds one more charm."), {"full_finale": True}),
    (N_("Every host throws first."), {"host_starts": True}),
    (N_("Every host on the way holds one more charm."), {"more_charms": 1}),
    (N_("You set out with only two lanterns."), {"lanterns": 2}),
)

_YOUNG, _GROWN = ("cousin", "auntie", "uncle"), ("auntie", "uncle", "grandma", "grandpa")

FIRST = Edition(
    charms={charm.id: charm for charm in CHARMS},
    treats={treat.id: treat for treat in TREATS},
    sticks={stick.id: stick for stick in STICKS},
    quirks=QUIRKS,
    rules={rule.id: rule for rule in _RULES},
    finales=_FINALES,
    kits={kit.id: kit for kit in _KITS},
    years=_YEARS,
    hosts=(_YOUNG[:2], _YOUNG, _YOUNG, *[_GROWN] * 4),
    host_charms=(0, 0, 1, 2, 3, 3, 4),
    lent=(
        *("sieve", "straw-shoes", "tug-rope", "five-grains", "village-guardian", "luck-wrap"),
        *("fire-can", "nuts", "thorn-branch", "heat-seller", "bridge", "kite", "reel", "gong"),
        *("lucky-pig", "shaggy-dog", "shuttlecock", "moon-house", "mallet", "magpie"),
        *("moon-viewing", "almanac"),
    ),
)

EDITIONS = {1: FIRST}
LATEST = max(EDITIONS)

UNDRAFTED.update(
    (charm.id, charm.augment)
    for edition in EDITIONS.values()
    for kind in (edition.charms, edition.treats, edition.quirks)
    for charm in kind.values()
)

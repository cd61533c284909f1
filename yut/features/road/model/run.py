"""A run over time. It is its terms and its choices, and it plays without a screen."""

from collections.abc import Generator, Iterable, Iterator
from typing import Literal, NamedTuple

from yut.core.errors import IllegalAction, quote
from yut.core.i18n import N_
from yut.features.road.model.charms import PERSIMMON, SOUP, Charm
from yut.features.road.model.earnings import Earning, feats, from_charms
from yut.features.road.model.edition import EDITIONS, LATEST
from yut.features.road.model.houses import House, HouseGame, houses_at, last_house, shuffled
from yut.features.road.model.sticks import PLAIN_FOUR, PLAYER, Four, OwnSticks, places_for
from yut.features.road.model.storage import LOST, WON
from yut.play.game import SLICE
from yut.race.state import Held

Phase = Literal["gift", "houses", "game", "market", "won", "lost"]

_ON_SALE = 3


class Terms(NamedTuple):
    seed: str
    year: int = 1
    kit: str = "bow"
    edition: int = LATEST


class Bag(NamedTuple):
    """What the player carries, and what is left on the stall."""

    coins: int
    lanterns: int
    charms: tuple[str, ...] = ()
    treats: tuple[str, ...] = ()
    sticks: Four = PLAIN_FOUR
    # Treats that have been used for the next game.
    eaten: tuple[str, ...] = ()
    sold_out: tuple[str, ...] = ()


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    index = names.index(name)
    return names[:index] + names[index + 1 :]


class Run:
    def __init__(self, terms: Terms) -> None:
        self.terms, self.edition = terms, EDITIONS[terms.edition]
        self.year, kit = self.edition.years[terms.year - 1], self.edition.kits[terms.kit]
        sticks = (*PLAIN_FOUR[:3], self.edition.sticks[kit.stick]) if kit.stick else PLAIN_FOUR
        self.bag = Bag(kit.coins, self.year.lanterns, kit.charms, kit.treats, sticks)
        self.last_house = last_house(self.edition, self.year, terms.seed)
        self.visit = 1
        # WON or LOST for each game.
        self.results = ""
        self.houses: tuple[House, ...] = ()
        self.house: House | None = None
        self.game: HouseGame | None = None
        # What is offered as the gift, or at the market.
        self.wares: tuple[str, ...] = ()
        self.found = {*kit.charms, *kit.treats, kit.stick} - {""}
        self._choices: list[str] = []
        # For undo.
        self._bags_before: list[Bag] = []
        self._restocked = 0
        self.phase: Phase = "gift"
        if kit.charms:
            self._offer_houses()
        else:
            self._offer(self._gifts())

    @classmethod
    def replaying(cls, terms: Terms, choices: Iterable[str]) -> Generator[None, None, "Run"]:
        run = cls(terms)
        for count, choice in enumerate(choices, 1):
            run.play(choice)
            if count % SLICE == 0:
                yield
        return run

    @property
    def choices(self) -> list[str]:
        """Every action so far. The hosts' are among them, so relatives may change how they play."""
        return self._choices + (self.game.choices() if self.game else [])

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost")

    @property
    def at_last_house(self) -> bool:
        return self.visit == self.edition.visits

    # Prices.

    def price(self, ware: str) -> int:
        listed = self.edition.sticks.get(ware) or self.edition.charm(ware)
        return listed.price + self.year.dearer

    def resale(self, charm: str) -> int:
        return self.edition.charms[charm].price // 2

    @property
    def restock_price(self) -> int:
        return self.edition.restock + self._restocked

    def has_room(self, ware: str) -> bool:
        edition, bag = self.edition, self.bag
        if ware in edition.charms:
            return len(bag.charms) < edition.most_charms
        return ware not in edition.treats or len(bag.treats) < edition.most_treats

    def uses(self, charm: Charm) -> int | None:
        """In a game that began now."""
        if charm.grows:
            return charm.grows(self.bag.coins, self.results.count(WON))
        return charm.augment.uses

    # Choices.

    def actions(self) -> list[str]:
        undo = ["undo"] * bool(self._bags_before)
        if self.game:
            return self.game.actions() or ["next"]
        if self.phase == "gift":
            return [f"take:{charm}" for charm in self.wares]
        if self.phase == "houses":
            doors = [f"visit:{door}" for door in range(1, len(self.houses) + 1)]
            treats = (t for t in dict.fromkeys(self.bag.treats) if t not in self.bag.eaten)
            return [*doors, *(f"use:{treat}" for treat in treats), *undo]
        return ["leave", *self._trades(), *undo] if self.phase == "market" else []

    def _trades(self) -> Iterator[str]:
        bag, sticks = self.bag, self.edition.sticks
        for ware in self.wares:
            if ware in bag.sold_out or self.price(ware) > bag.coins or not self.has_room(ware):
                continue
            if ware in sticks:
                yield from (f"buy:{ware}:{place + 1}" for place in places_for(sticks[ware]))
            else:
                yield f"buy:{ware}"
        yield from (f"sell:{charm}" for charm in bag.charms)
        if self.restock_price <= bag.coins:
            yield "restock"

    def play(self, action: str) -> None:
        if self.game and self.game.winner is None:
            self.game.play(action)
            return
        if action not in (actions := self.actions()):
            raise IllegalAction(
                "illegal-action",
                N_("{action} is not legal now. Legal: {legal}."),
                action=quote(action),
                legal=", ".join(actions),
            )
        self._choices = [*self.choices, action]
        verb, _, what = action.partition(":")
        if verb in ("buy", "sell", "use"):
            self._bags_before.append(self.bag)
            self.bag = {"buy": self._bought, "sell": self._sold, "use": self._used}[verb](what)
        elif verb == "undo":
            self.bag = self._bags_before.pop()
        else:
            self._bags_before = []
            self._go_on(verb, what)

    def _go_on(self, verb: str, what: str) -> None:
        if verb == "take":
            self.bag = self.bag._replace(charms=(what,))
            self._offer_houses()
        elif verb == "visit":
            self.phase, self.house = "game", self.houses[int(what) - 1]
            self.game = self.game_at(self.house)
        elif verb == "next":
            self._end_game()
        elif verb == "restock":
            self.bag = self.bag._replace(coins=self.bag.coins - self.restock_price)
            self._restocked += 1
            self._stock_stall()
        else:
            self._offer_houses()

    def with_stick(self, stick: str, place: int) -> Four:
        four = self.bag.sticks
        return (*four[:place], self.edition.sticks[stick], *four[place + 1 :])

    def _bought(self, what: str) -> Bag:
        ware, _, place = what.partition(":")
        bag = self.bag
        bag = bag._replace(coins=bag.coins - self.price(ware), sold_out=(*bag.sold_out, ware))
        if place:
            return bag._replace(sticks=self.with_stick(ware, int(place) - 1))
        if ware in self.edition.treats:
            return bag._replace(treats=(*bag.treats, ware))
        return bag._replace(charms=(*bag.charms, ware))

    def _sold(self, charm: str) -> Bag:
        bag = self.bag
        return bag._replace(
            coins=bag.coins + self.resale(charm), charms=_without(bag.charms, charm)
        )

    def _used(self, treat: str) -> Bag:
        bag = self.bag._replace(treats=_without(self.bag.treats, treat))
        if treat == SOUP:
            return bag._replace(lanterns=bag.lanterns + 1)
        return bag._replace(eaten=(*bag.eaten, treat))

    # What is offered.

    def _offer(self, wares: Iterable[str]) -> None:
        self.wares = tuple(wares)
        self.found.update(self.wares)
        self.bag = self.bag._replace(sold_out=())

    def _gifts(self) -> list[str]:
        """Of three different builds, and none that needs another charm to be of use."""
        charms = self.edition.charms
        order = shuffled(self.edition.lent, self.terms.seed, "gift", 1)
        return list({charms[name].build: name for name in order}.values())[:_ON_SALE]

    def _stock_stall(self) -> None:
        """The last charm goes with one that is held, so that a build can come together."""
        edition, bag = self.edition, self.bag

        def order(names: Iterable[str]) -> list[str]:
            stream = f"market:{len(self.results)}"
            return shuffled(names, self.terms.seed, stream, self._restocked + 1)

        charms = order(name for name in edition.charms if name not in bag.charms)
        builds = {edition.charms[name].build for name in bag.charms} - {"any"}
        first, rest = charms[: _ON_SALE - 1], charms[_ON_SALE - 1 :]
        kindred = next((name for name in rest if edition.charms[name].build in builds), rest[0])
        # One of each, since four sticks that always agree would throw for ever.
        sticks = order(name for name, stick in edition.sticks.items() if stick not in bag.sticks)
        self._offer((*first, kindred, order(edition.treats)[0], sticks[0]))

    def _offer_houses(self) -> None:
        self.phase, self.wares = "houses", ()
        self.houses = houses_at(self.edition, self.year, self.terms.seed, self.visit)
        lent = (name for house in (*self.houses, self.last_house) for name in house.charms)
        self.found.update(name for name in lent if name in self.edition.charms)

    # A game.

    def hosts_charms(self, house: House) -> tuple[str, ...]:
        return house.charms[PERSIMMON in self.bag.eaten :]

    def game_at(self, house: House) -> HouseGame:
        own = (*self.bag.charms, *(treat for treat in self.bag.eaten if treat != PERSIMMON))
        held = tuple(
            tuple(Held(name, self.uses(self.edition.charm(name))) for name in names)
            for names in (own, self.hosts_charms(house))
        )
        chance = OwnSticks(f"{self.terms.seed}:{len(self.results) + 1}", self.bag.sticks)
        host_starts = self.year.host_starts or house == self.last_house
        return HouseGame(house, held, chance, int(host_starts))

    def ends_here(self) -> bool:
        """Whether the finished game at the table is the run's last."""
        won = self.game is not None and self.game.winner == PLAYER
        return self.at_last_house if won else self.bag.lanterns == 1 and not self.has_soup

    @property
    def has_soup(self) -> bool:
        """A bowl that is still in the bag is eaten as the last lantern goes out."""
        return SOUP in self.bag.treats

    def earnings(self) -> list[Earning]:
        """What the finished game at the table pays."""
        game, house, edition = self.game, self.house, self.edition
        assert game and house
        if self.ends_here():
            return []
        if game.winner == PLAYER:
            lead = min(game.state.lead(PLAYER) // edition.lead_steps, edition.most_for_lead)
            first = [Earning("win", house.coins), Earning("lead", lead)]
        else:
            first = [Earning("comfort", edition.consolation)]
        charms = [edition.charms[name] for name in self.bag.charms]
        every = *first, *feats(game), *from_charms(edition, game, charms, self.bag.coins)
        return [earning for earning in every if earning.coins]

    def _end_game(self) -> None:
        assert self.game and self.house
        won, over, bag = self.game.winner == PLAYER, self.ends_here(), self.bag
        present = (self.house.treat,) if won and self.house.treat else ()
        self.found.update(present)
        self.bag = bag._replace(
            coins=bag.coins + sum(earning.coins for earning in self.earnings()),
            lanterns=bag.lanterns - (not won),
            treats=bag.treats + present,
            eaten=(),
        )
        if not self.bag.lanterns and not over:
            self.bag = self._used(SOUP)
        self.results += WON if won else LOST
        self.game = self.house = None
        if over:
            self.phase = "won" if won else "lost"
            return
        self.visit = min(self.visit + 1, self.edition.visits)
        self.phase, self._restocked = "market", 0
        self._stock_stall()

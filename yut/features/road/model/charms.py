"""The charms, the treats and the hosts' quirks. In a game, each is an augment."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.race.augments import A_THROW, on_moving, on_own, on_throwing
from yut.race.board import HOME, WAIT
from yut.race.events import Caught, Event, Moved, Thrown
from yut.race.hooks import Augment, Gift
from yut.race.state import State

BACK, DO, GAE, GEOL, YUT, MO = map(Result, (-1, 1, 2, 3, 4, 5))

Build = Literal["back", "stack", "hunt", "corner", "small", "big", "miser", "any"]

_NO_DRAFT = -1
_TWO_THROWS = Gift(throws=2)
_AGAIN, _TWICE_AGAIN = N_("Another throw!"), N_("Two more throws!")
_A_STEP = N_("One step further")


@dataclass(frozen=True)
class Charm:
    augment: Augment
    build: Build = "any"
    price: int = 0
    # Coins for each time that it fires.
    pays: int = 0
    # After a game it pays a coin for every so many that are held.
    interest: int = 0
    # Its uses in a game, if they follow from the coins held and the games won as it begins.
    grows: Callable[[int, int], int] | None = None

    @property
    def id(self) -> str:
        return self.augment.id


def _seesaw(event: Event, side: int) -> Gift | None:
    if isinstance(event, Moved) and event.side == side and event.move.start == WAIT:
        return Gift(result=event.move.result) if event.move.result in (DO, GAE) else None
    return None


def _sold_heat(event: Event, side: int) -> Gift | None:
    return Gift(throws_next_turn=2) if isinstance(event, Caught) and event.victim == side else None


def _magpie(event: Event, side: int) -> Gift | None:
    news = isinstance(event, Thrown) and event.side != side and event.result in (YUT, MO)
    return Gift(throws_next_turn=1) if news else None


def _almanac(result: Result, state: State) -> Result | None:
    return YUT if result in (DO, BACK) and state.lead(state.turn) < 0 else None


def _turning(changes: Mapping[Result, Result]) -> dict[Result, Gift]:
    return {old: Gift(result=new) for old, new in changes.items()}


def _charm(
    build: Build, price: int, name: str, title: str, effect: str, note: str = "", **hooks: Any
) -> Charm:
    own = {key: hooks.pop(key) for key in ("pays", "interest", "grows") if key in hooks}
    return Charm(Augment(name, _NO_DRAFT, title, effect, note=note, **hooks), build, price, **own)


# fmt: off
CHARMS = (
    _charm("back", 5, "night-goblin", N_("Night Goblin"),
           N_("You may turn a Do or Gae into a Back-do."),
           uses=3, swaps=_turning({DO: BACK, GAE: BACK})),
    _charm("back", 5, "sieve", N_("Sieve"),
           N_("Throwing Back-do also gives you a Mo and another throw."), N_("A Mo to spend"),
           reacts=on_throwing(Gift(throws=1, result=MO), BACK), uses=3),
    _charm("back", 5, "straw-shoes", N_("Straw Shoes"),
           N_("A step back earns two throws."), _TWICE_AGAIN,
           uses=3, reacts=on_moving(_TWO_THROWS, lambda moved: moved.move.result is BACK)),
    _charm("back", 4, "straw-doll", N_("Straw Doll"),
           N_("Throwing Do also gives you a Back-do."), N_("A Back-do to spend"),
           uses=1, reacts=on_throwing(Gift(result=BACK), DO)),

    _charm("stack", 6, "baby-sling", N_("Baby Sling"),
           N_("Two waiting horses may enter together as one stack."),
           uses=1, enters=2),
    _charm("stack", 5, "tug-rope", N_("Tug-of-war Rope"),
           N_("A stack moves two extra steps."), N_("Two steps further"),
           strides=lambda result, stack: 2 * (stack.horses > 1)),
    _charm("stack", 9, "five-grains", N_("Five-grain Rice"),
           N_("Stacking earns two throws."), _TWICE_AGAIN,
           uses=1, reacts=on_moving(_TWO_THROWS, lambda moved: moved.joined)),
    _charm("stack", 4, "village-guardian", N_("Village Guardian"),
           N_("Rivals may not land on your stacks."),
           guards=lambda stack: stack.horses > 1),
    _charm("stack", 4, "seesaw", N_("Seesaw"),
           N_("Entering a horse with Do or Gae gives you that result again."), N_("The same again"),
           uses=2, reacts=_seesaw),
    _charm("stack", 4, "luck-wrap", N_("Luck Wrap"),
           N_("Moving a stack gives you a Gae."), N_("A Gae to spend"),
           uses=2, reacts=on_moving(Gift(result=GAE), lambda moved: moved.move.horses > 1)),

    _charm("hunt", 5, "fire-can", N_("Fire Can"),
           N_("A catch earns one more throw."), _AGAIN,
           reacts=on_own(Caught, A_THROW)),
    _charm("hunt", 5, "nuts", N_("Bureom Nuts"),
           N_("A catch gives you a Geol."), N_("A Geol to spend"),
           reacts=on_own(Caught, Gift(result=GEOL))),
    _charm("hunt", 8, "falcon", N_("Falcon"),
           N_("You may make a result one step shorter."),
           uses=3, swaps=_turning({GAE: DO, GEOL: GAE, YUT: GEOL, MO: YUT})),
    _charm("hunt", 6, "pitch-pot", N_("Pitch-pot"),
           N_("You may turn a Gae, Geol or Yut into a Do and another throw."),
           uses=2, swaps=dict.fromkeys((GAE, GEOL, YUT), Gift(throws=1, result=DO))),
    _charm("hunt", 4, "thorn-branch", N_("Thorn Branch"),
           N_("Rivals may not land on your horses on the first four stations."),
           guards=lambda stack: 0 < stack.at < 5),
    _charm("hunt", 8, "heat-seller", N_("Buy My Heat"),
           N_("When you are caught, your next turn has two extra throws."), N_("Payback next turn"),
           uses=1, reacts=_sold_heat),
    _charm("hunt", 6, "tiger", N_("Tiger Painting"),
           N_("A catch pays 6 coins."), N_("6 coins"),
           uses=2, pays=6, reacts=on_own(Caught, Gift())),

    _charm("corner", 10, "bridge", N_("Bridge Walk"),
           N_("Stopping on a corner earns another throw."), _AGAIN,
           uses=2, reacts=on_moving(A_THROW, lambda moved: moved.on_corner)),
    _charm("corner", 6, "kite", N_("Shield Kite"),
           N_("Stopping on a corner gives you a Gae."), N_("A Gae to spend"),
           uses=3, reacts=on_moving(Gift(result=GAE), lambda moved: moved.on_corner)),
    _charm("corner", 5, "reel", N_("Kite Reel"),
           N_("A move that would stop just short of the first or second corner reaches it."),
           _A_STEP, diverts={4: 5, 9: 10}),
    _charm("corner", 4, "gong", N_("Little Gong"),
           N_("Leaving the first or second corner gives you a Geol."), N_("A Geol to spend"),
           uses=2, reacts=on_moving(Gift(result=GEOL), lambda moved: moved.move.start in (5, 10))),
    _charm("corner", 4, "bird-pole", N_("Bird Pole"),
           N_("Rivals may not land on your horses from the first corner onward."),
           guards=lambda stack: not 0 < stack.at < 5),
    _charm("corner", 6, "top", N_("Spinning Top"),
           N_("You may make a result one step longer."),
           uses=2, swaps=_turning({DO: GAE, GAE: GEOL, GEOL: YUT, YUT: MO})),

    _charm("small", 10, "lucky-pig", N_("Lucky Pig"),
           N_("Throwing Do earns another throw."), _AGAIN,
           uses=2, reacts=on_throwing(A_THROW, DO)),
    _charm("small", 3, "shaggy-dog", N_("Shaggy Dog"),
           N_("Gae moves one extra step."), _A_STEP,
           strides=lambda result, stack: result is GAE),
    _charm("small", 3, "ear-wine", N_("Ear-sharpening Wine"),
           N_("You may give up a Back-do, Do or Gae and throw again."),
           uses=3, swaps=dict.fromkeys((BACK, DO, GAE), A_THROW)),
    _charm("small", 7, "nine-greens", N_("Nine Greens"),
           N_("Do moves four extra steps."), N_("Four steps further"),
           uses=2, strides=lambda result, stack: 4 * (result is DO)),
    _charm("small", 7, "shuttlecock", N_("Jegi"),
           N_("Throwing Gae also gives you a Do."), N_("A Do to spend"),
           uses=2, reacts=on_throwing(Gift(result=DO), GAE)),

    _charm("big", 9, "moon-house", N_("Moon House"),
           N_("Throwing Yut or Mo earns one more throw."), _AGAIN,
           uses=3, reacts=on_throwing(A_THROW, YUT, MO)),
    _charm("big", 11, "ox-ring", N_("Ox Ring"),
           N_("Geol counts as Yut."), N_("It counts as Yut"),
           uses=2, reads=lambda result, state: YUT if result is GEOL else None),
    _charm("big", 6, "mallet", N_("Rice Mallet"),
           N_("Throwing Yut or Mo also gives you a Gae."), N_("A Gae to spend"),
           reacts=on_throwing(Gift(result=GAE), YUT, MO)),
    _charm("big", 6, "new-clothes", N_("New Clothes"),
           N_("Your first throw counts as Mo."), N_("It counts as Mo"),
           uses=1, reads=lambda result, state: MO),

    _charm("miser", 6, "pouch", N_("Silk Pouch"),
           N_("After each game, it pays a coin for every 3 that you hold, up to 8."),
           interest=3),
    _charm("miser", 9, "coin-string", N_("String of Coins"),
           N_("Your first throws each earn another: one for every 10 coins that you hold."),
           _AGAIN, grows=lambda coins, wins: coins // 10, reacts=on_own(Thrown, A_THROW)),
    _charm("miser", 5, "grain-pole", N_("Grain Pole"),
           N_("Your first moves go two extra steps: one move for every 3 coins that you hold."),
           N_("Two steps further"),
           grows=lambda coins, wins: coins // 3, strides=lambda result, stack: 2),
    _charm("miser", 6, "strainer", N_("Luck Strainer"),
           N_("Throwing Geol pays 3 coins."), N_("3 coins"),
           uses=3, pays=3, reacts=on_throwing(Gift(), GEOL)),

    _charm("any", 9, "magpie", N_("Magpie"),
           N_("When a rival throws Yut or Mo, your next turn has an extra throw."),
           N_("A throw next turn"), reacts=_magpie),
    _charm("any", 3, "drum", N_("Hourglass Drum"),
           N_("A move that another charm has lengthened or doubled earns another throw."), _AGAIN,
           uses=2, reacts=on_moving(A_THROW, lambda moved: moved.move.helped)),
    _charm("any", 8, "age-cake", N_("Age Cakes"),
           N_("Your first throws each earn another: one for every 3 games that you have won."),
           _AGAIN, grows=lambda coins, wins: wins // 3, reacts=on_own(Thrown, A_THROW)),
    _charm("any", 5, "moon-viewing", N_("Moon Viewing"),
           N_("Bringing a horse home earns two throws."), _TWICE_AGAIN,
           reacts=on_moving(_TWO_THROWS, lambda moved: moved.move.to == HOME)),
    _charm("any", 8, "almanac", N_("Almanac"),
           N_("While you are behind, Do and Back-do count as Yut."), N_("It counts as Yut"),
           uses=2, reads=_almanac),
)

# The run itself gives these two their effect.
SOUP, PERSIMMON = "rice-cake-soup", "persimmon"

TREATS = (
    _charm("any", 10, SOUP, N_("Rice-cake Soup"), N_("Lights one more lantern.")),
    _charm("any", 4, PERSIMMON, N_("Dried Persimmon"),
           N_("The next host plays without the first charm shown.")),
    _charm("any", 3, "rice-punch", N_("Rice Punch"),
           N_("In the next game, your first throw earns two more."), _TWICE_AGAIN,
           uses=1, reacts=on_own(Thrown, _TWO_THROWS)),
    _charm("any", 3, "honey-cake", N_("Honey Cake"),
           N_("In the next game, your first throw also gives you a Mo."), N_("A Mo to spend"),
           uses=1, reacts=on_own(Thrown, Gift(result=MO))),
    _charm("any", 3, "taffy", N_("Taffy"),
           N_("In the next game, you may three times give up a result and throw again."),
           uses=3, swaps=dict.fromkeys((BACK, DO, GAE, GEOL, YUT, MO), A_THROW)),
    _charm("any", 5, "cinnamon-punch", N_("Cinnamon Punch"),
           N_("In the next game, rivals may not land on your horses."),
           guards=lambda stack: True),
)

QUIRKS = {
    "cousin": _charm("any", 0, "one-more-go", N_("One More Go!"),
                     N_("Throwing Do or Back-do earns another throw."), _AGAIN,
                     uses=1, reacts=on_throwing(A_THROW, DO, BACK)),
    "auntie": _charm("any", 0, "open-door", N_("In You Come"),
                     N_("An entering horse moves one extra step."), _A_STEP,
                     uses=2, strides=lambda result, stack: stack.at == WAIT),
    "uncle": _charm("any", 0, "gotcha", N_("Gotcha!"),
                    N_("A catch earns one more throw."), _AGAIN,
                    uses=1, reacts=on_own(Caught, A_THROW)),
    "grandma": _charm("any", 0, "back-lanes", N_("Back Lanes"),
                      N_("Stopping on a corner earns another throw."), _AGAIN,
                      uses=1, reacts=on_moving(A_THROW, lambda moved: moved.on_corner)),
    "grandpa": _charm("any", 0, "broad-back", N_("Broad Back"),
                      N_("A stack moves one extra step."), _A_STEP,
                      strides=lambda result, stack: stack.horses > 1),
}
# fmt: on

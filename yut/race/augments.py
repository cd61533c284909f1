"""The augments, each one definition over the hooks of `yut.race.hooks`."""

from collections.abc import Callable

from yut.core.i18n import N_
from yut.core.sticks import Result
from yut.race.board import HOME, START, WAIT
from yut.race.events import Caught, Event, Moved, Picked, Thrown
from yut.race.hooks import Augment, Gift, Slot
from yut.race.state import Held, Side, State

Reaction = Callable[[Event, int], Gift | None]

A_THROW = Gift(throws=1)


def on_own(kind: type[Event], gift: Gift) -> Reaction:
    return lambda event, side: gift if isinstance(event, kind) and event.side == side else None


def on_throwing(gift: Gift, *results: Result) -> Reaction:
    def reacts(event: Event, side: int) -> Gift | None:
        thrown = isinstance(event, Thrown) and event.side == side and event.result in results
        return gift if thrown else None

    return reacts


def on_moving(gift: Gift, when: Callable[[Moved], object]) -> Reaction:
    def reacts(event: Event, side: int) -> Gift | None:
        moved = isinstance(event, Moved) and event.side == side and when(event)
        return gift if moved else None

    return reacts


def _payback(event: Event, side: int) -> Gift | None:
    return Gift(throws_next_turn=1) if isinstance(event, Caught) and event.victim == side else None


def _piggyback(event: Event, side: int) -> Gift | None:
    if isinstance(event, Moved) and event.side == side and event.joined:
        return Gift(dash_at=event.move.to)
    return None


def _comeback(result: Result, state: State) -> Result | None:
    behind = any(rival.home > state.mover.home for rival in state.rivals(state.turn))
    return {Result.DO: Result.GAE, Result.BACK: Result.DO}.get(result) if behind else None


_ALL = (
    Augment(
        "head-start",
        Slot.OPENING,
        N_("Head Start"),
        N_("An entering horse moves one extra step."),
        strides=lambda result, stack: stack.at == WAIT,
    ),
    Augment(
        "twin-entry",
        Slot.OPENING,
        N_("Twin Entry"),
        N_("Once, two waiting horses may enter together as one stack."),
        uses=1,
        enters=2,
    ),
    Augment(
        "do-echo",
        Slot.OPENING,
        N_("Do Echo"),
        N_("Your first Do earns another throw."),
        uses=1,
        reacts=on_throwing(A_THROW, Result.DO),
    ),
    Augment(
        "no-backing",
        Slot.OPENING,
        N_("No Backing"),
        N_("Back-do counts as Do."),
        reads=lambda result, state: Result.DO if result == Result.BACK else None,
    ),
    Augment(
        "walk-together",
        Slot.OPENING,
        N_("Walk Together"),
        N_("A stack of two or more moves one extra step forward."),
        strides=lambda result, stack: stack.horses >= 2,
    ),
    Augment(
        "mo-bonus",
        Slot.OPENING,
        N_("Mo Bonus"),
        N_("Your first Mo also puts a Do in your hand."),
        uses=1,
        reacts=on_throwing(Gift(result=Result.DO), Result.MO),
    ),
    Augment(
        "soft-mat",
        Slot.MIDDLE,
        N_("Soft Mat"),
        N_("One more cushion: a caught horse falls back only to the first station."),
        uses=1,
        reacts=on_own(Picked, Gift(cushions=1)),
        unspent=lambda side: side.cushions > 0,
    ),
    Augment(
        "payback-throw",
        Slot.MIDDLE,
        N_("Payback Throw"),
        N_("The next time you are caught, your next turn has an extra throw."),
        uses=1,
        reacts=_payback,
        unspent=lambda side: side.saved_throws > 0,
    ),
    Augment(
        "piggyback-dash",
        Slot.MIDDLE,
        N_("Piggyback Dash"),
        N_("After you stack, that stack's next forward move has one extra step."),
        strides=lambda result, stack: stack.dash,
        reacts=_piggyback,
    ),
    Augment(
        "second-look",
        Slot.MIDDLE,
        N_("Second Look"),
        N_("Twice, you may give up a Do or Back-do and throw again."),
        uses=2,
        swaps={Result.BACK: A_THROW, Result.DO: A_THROW},
    ),
    Augment(
        "corner-cheer",
        Slot.MIDDLE,
        N_("Corner Cheer"),
        N_("Your first move that ends on a corner earns another throw."),
        uses=1,
        reacts=on_moving(A_THROW, lambda moved: moved.on_corner),
    ),
    Augment(
        "double-hunt",
        Slot.MIDDLE,
        N_("Double Hunt"),
        N_("Your first catch earns two throws instead of one."),
        uses=1,
        reacts=on_own(Caught, A_THROW),
    ),
    Augment(
        "low-threshold",
        Slot.FINALE,
        N_("Low Threshold"),
        N_("A forward move that would stop on the last station goes home."),
        diverts={START: HOME},
    ),
    Augment(
        "one-gust",
        Slot.FINALE,
        N_("One Gust"),
        N_("Once, you may turn a Do or Gae into a Geol."),
        uses=1,
        swaps={Result.DO: Gift(result=Result.GEOL), Result.GAE: Gift(result=Result.GEOL)},
    ),
    Augment(
        "finish-cheer",
        Slot.FINALE,
        N_("Finish Cheer"),
        N_("Your first two moves that bring horses home each earn another throw."),
        uses=2,
        reacts=on_moving(A_THROW, lambda moved: moved.move.to == HOME),
    ),
    Augment(
        "iron-stack",
        Slot.FINALE,
        N_("Iron Stack"),
        N_("Rivals may not land on your stack of three or more."),
        guards=lambda stack: stack.horses >= 3,
    ),
    Augment(
        "comeback-wind",
        Slot.FINALE,
        N_("Comeback Wind"),
        N_("While you have fewer horses home, Do counts as Gae and Back-do as Do."),
        reads=_comeback,
    ),
    Augment(
        "yut-leap",
        Slot.FINALE,
        N_("Yut Leap"),
        N_("Yut is worth five steps."),
        strides=lambda result, stack: result == Result.YUT,
    ),
)

AUGMENTS = {augment.id: augment for augment in _ALL}
# Those that a side is given before its game begins. No draft offers them and no record names them.
UNDRAFTED: dict[str, Augment] = {}


def augment_of(name: str) -> Augment:
    return AUGMENTS.get(name) or UNDRAFTED[name]


def in_slot(slot: int) -> list[str]:
    return [augment.id for augment in AUGMENTS.values() if augment.slot == slot]


def as_shown(side: Side) -> list[Held]:
    """The side's augments, with a gift that is still unspent counted as a use left."""

    def shown(held: Held) -> Held:
        unspent = augment_of(held.augment).unspent
        return Held(held.augment, 1) if held.uses == 0 and unspent and unspent(side) else held

    return [shown(held) for held in side.augments]


def in_force(side: Side) -> list[Augment]:
    """The side's augments that have uses left, in the order picked."""
    if not side.augments:
        return []
    # `augment_of`, without the call: this runs at every event.
    return [AUGMENTS.get(name) or UNDRAFTED[name] for name, uses in side.augments if uses != 0]

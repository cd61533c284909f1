"""The turn: what is legal, and `apply`, which gives the next state and what happened."""

from yut.core.sticks import Result
from yut.race import events as ev
from yut.race.actions import Action, Chance, Choice, Fall, Move, Offer, Pass, Pick, Swap, Throw
from yut.race.augments import AUGMENTS, augment_of, in_force
from yut.race.board import FIRST, WAIT
from yut.race.hooks import Gift
from yut.race.horses import carry, give_dash, land, lift, set_down
from yut.race.moves import barred, moves, survey
from yut.race.rules import Rules
from yut.race.squares import Landing
from yut.race.state import Held, Side, Stack, State, Truce

Step = tuple[State, tuple[ev.Event, ...]]

_TRUCE_AT = 2
_THROW = Throw()


def new_side(rules: Rules) -> Side:
    return Side((), rules.horses, cushions=rules.cushions)


def start(rules: Rules, first: int = 0, handicap: tuple[int, ...] = ()) -> State:
    """A game about to begin, with every horse waiting but those that a handicap has home."""
    homes = handicap or (0,) * rules.sides
    sides = tuple(new_side(rules)._replace(waiting=rules.horses - n, home=n) for n in homes)
    return resume(State(rules, sides, first))


def resume(picture: State) -> State:
    """A game that begins as pictured. With a hand, no throw is owed and there is no draft."""
    if picture.winner is not None:
        return picture
    play = _Play(picture)
    play.begin_turn(picture.turn)
    if picture.hand:
        play.hand, play.owed, play.draft = list(picture.hand), 0, None
    return play.settle()[0]


def legal(state: State) -> list[Action]:
    """Every legal action. Empty once the game is won, or while a draft awaits its `Offer`."""
    if state.winner is not None:
        return []
    if state.draft is not None:
        return [Pick(augment) for augment in state.offer]
    if state.owed:
        return [_THROW]
    found, swaps = moves(state), _swaps(state)
    return [*found, *swaps] if found else [*swaps, Pass()]


def apply(state: State, action: Choice | Chance) -> Step:
    """Play one of `legal(state)`, or the `Fall` or `Offer` that the state awaits."""
    if isinstance(action, Offer):
        return state._replace(offer=action.augments), ()
    play = _Play(state)
    match action:
        case Move():
            play.move(action)
        case Fall():
            play.fall(action, state)
        case Pick():
            play.pick(action.augment)
        case Swap():
            play.swap(action)
        case Pass():
            play.end_turn()
    return play.settle()


def _swaps(state: State) -> list[Swap]:
    return [
        Swap(augment.id, result)
        for augment in in_force(state.mover)
        for result in augment.swaps
        if result in state.hand
    ]


def _can_spend(state: State) -> bool:
    if state.hand[-1] > 0 and not state.rules.bars_moves:
        return True
    for move in survey(state):
        if isinstance(move, Move):
            return True
    return bool(_swaps(state))


class _Play:
    """A working copy of a state, for the length of one action."""

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self.sides = list(state.sides)
        self.turn = state.turn
        self.hand = list(state.hand)
        self.owed = state.owed
        self.draft = state.draft
        self.winner = state.winner
        self.events: list[ev.Event] = []

    def freeze(self) -> State:
        hand, sides = tuple(sorted(self.hand)), tuple(self.sides)
        return State(self.rules, sides, self.turn, hand, self.owed, self.draft, (), self.winner)

    def settle(self) -> Step:
        state = self.freeze()
        if self.winner is None and not self.owed and not (self.hand and _can_spend(state)):
            self.end_turn()
            state = self.freeze()
        return state, tuple(self.events)

    def begin_turn(self, turn: int) -> None:
        side, drafts = self.sides[turn], self.rules.drafts
        self.turn, self.hand, self.owed = turn, [], 1 + side.saved_throws
        self.sides[turn] = side = side._replace(turns=side.turns + 1, saved_throws=0)
        self.draft = drafts.index(side.turns) if side.turns in drafts else None
        for index, other in enumerate(self.sides):
            if other.truce is Truce.ACTIVE:
                self.sides[index] = other._replace(truce=Truce.SPENT)
            elif other.truce is Truce.PENDING and index != turn:
                self.sides[index] = other._replace(truce=Truce.ACTIVE)
        self.events.append(ev.TurnBegan(turn))

    def end_turn(self) -> None:
        if self.hand:
            state = self.freeze()
            reasons = dict.fromkeys(why for _, why in barred(state))
            self.events.append(ev.HandLost(self.turn, state.hand, tuple(reasons)))
        self.begin_turn((self.turn + 1) % len(self.sides))

    def fall(self, fall: Fall, state: State) -> None:
        self.owed -= 1
        if fall.result is None:
            self.events.append(ev.Thrown(self.turn, fall, None))
            return
        result, reader = counts_as(fall.result, state)
        self.hand.append(result)
        self.happen(ev.Thrown(self.turn, fall, result))
        if reader:
            self.fire(self.turn, reader)
        if result.throws_again:
            self.owed += 1
            self.events.append(ev.ThrowEarned(self.turn, "result"))

    def move(self, move: Move) -> None:
        side, track, to = self.sides[self.turn], self.rules.track, move.to
        there = side.stack_at(to)
        self.hand.remove(move.result)
        self.sides[self.turn] = side = carry(track, side, move)
        for augment in move.helped:
            self.fire(self.turn, augment)
        moved = ev.Moved(self.turn, move, there.horses if there else 0, to in track.corners)
        if side.home == self.rules.horses:
            self.winner, self.hand = self.turn, []
            self.events += [moved, ev.Won(self.turn)]
            return
        self.happen(moved)
        self.catch_on(to, move.result)
        if landing := self.rules.landings.get(to):
            self.land(landing, move, move.horses + moved.joined)

    def land(self, landing: Landing, move: Move, horses: int) -> None:
        to = self.rules.rests_on(move.to)
        before = self.sides[self.turn]
        self.sides[self.turn] = side = land(self.rules.track, before, move.to, landing)
        if side != before or landing.throws:
            joined = stack.horses - horses if (stack := side.stack_at(to)) else 0
            self.happen(ev.Landed(self.turn, landing.square, move.to, to, horses, joined))
        self.catch_on(to, move.result)
        for _ in range(landing.throws):
            self.owed += 1
            self.events.append(ev.ThrowEarned(self.turn, "square"))

    def catch_on(self, at: int, result: Result) -> None:
        for victim, rival in enumerate(self.sides):
            if victim != self.turn and (stack := rival.stack_at(at)):
                self.catch(victim, stack, result)

    def catch(self, victim: int, stack: Stack, result: Result) -> None:
        rules = self.rules
        side = set_down(lift(self.sides[victim], stack.at, stack.horses), Stack(WAIT, stack.horses))
        self.sides[victim] = side._replace(caught=side.caught + stack.horses)
        self.happen(ev.Caught(self.turn, victim, stack.at, stack.horses))
        if self.sides[victim].cushions:
            self.cushion(victim)
        side = self.sides[victim]
        if rules.truce and side.truce is Truce.UNUSED and side.caught >= _TRUCE_AT:
            self.sides[victim] = side._replace(truce=Truce.PENDING)
            self.events.append(ev.TruceEarned(victim))
        if rules.catch_throws and (rules.yut_catch_throws or not result.throws_again):
            self.owed += 1
            self.events.append(ev.ThrowEarned(self.turn, "catch"))

    def cushion(self, victim: int) -> None:
        side = self.sides[victim]
        saved = not any(other.stack_at(FIRST) for i, other in enumerate(self.sides) if i != victim)
        if saved:
            side = set_down(lift(side, WAIT, 1), Stack(FIRST, 1))
        self.sides[victim] = side._replace(cushions=side.cushions - 1)
        self.events.append(ev.Cushioned(victim, saved))

    def pick(self, augment: str) -> None:
        side = self.sides[self.turn]
        held = Held(augment, AUGMENTS[augment].uses)
        self.sides[self.turn] = side._replace(augments=(*side.augments, held))
        self.draft = None
        self.happen(ev.Picked(self.turn, augment))

    def swap(self, swap: Swap) -> None:
        self.hand.remove(swap.result)
        self.fire(self.turn, swap.augment)
        self.give(self.turn, augment_of(swap.augment).swaps[swap.result])

    def happen(self, event: ev.Event) -> None:
        """Note an event, and let every side's augments react to it."""
        self.events.append(event)
        for index, side in enumerate(self.sides):
            for augment in in_force(side) if side.augments else ():
                if augment.reacts and (gift := augment.reacts(event, index)):
                    self.fire(index, augment.id)
                    self.give(index, gift)

    def fire(self, index: int, augment: str) -> None:
        side = self.sides[index]
        augments = tuple(
            Held(augment, held.uses - 1) if held.augment == augment and held.uses else held
            for held in side.augments
        )
        self.sides[index] = side._replace(augments=augments)
        self.events.append(ev.Fired(index, augment))

    def give(self, index: int, gift: Gift) -> None:
        side = self.sides[index]
        if gift.dash_at is not None:
            side = give_dash(side, gift.dash_at)
        self.sides[index] = side._replace(
            cushions=side.cushions + gift.cushions,
            saved_throws=side.saved_throws + gift.throws_next_turn,
        )
        if gift.result:
            self.hand.append(gift.result)
        if gift.throws:
            self.owed += gift.throws
            self.events.append(ev.ThrowEarned(index, "augment"))


def counts_as(result: Result, state: State) -> tuple[Result, str | None]:
    """A result is read once, by the first augment that changes it."""
    for augment in in_force(state.mover):
        if augment.reads and (changed := augment.reads(result, state)):
            return changed, augment.id
    return result, None

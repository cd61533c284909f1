"""An action's events as beats: what the table shows at each, and the animation over it."""

from typing import NamedTuple, assert_never

from yut.core.sticks import Result
from yut.play.game import Played
from yut.race import events as ev
from yut.race.board import HOME, WAIT
from yut.race.horses import lift, set_down
from yut.race.state import Side, Stack
from yut.shared.board.views import motions
from yut.shared.board.views.geometry import points
from yut.shared.board.views.scene import Midway, Runners
from yut.ui import fanfare
from yut.ui.animation import Animation, Gesture
from yut.ui.sounds import louder
from yut.ui.sticks import sticks_showing, tumble

_READING_MS = 380
_NEWS_MS = 700

Beat = tuple[Midway, Animation]


class Toss(NamedTuple):
    """How to show a throw, if the action is one."""

    # Its number in the game, and the yut and mo in a row that end with it.
    n: int
    chain: int = 0
    gesture: Gesture | None = None
    # Whether sticks fly even for an entered result, and whether the last may keep us waiting.
    always: bool = False
    teeters: bool = True


def beats(played: Played, toss: Toss) -> list[Beat]:
    """The last beat's show is for the state after the action."""
    telling = _Telling(played, toss)
    for event in played.events:
        telling.tell(event)
        telling.index += 1
    return telling.beats


class _Telling:
    def __init__(self, played: Played, toss: Toss) -> None:
        self.state, self.toss = played.before, toss
        self.at = points(self.state.rules)
        self.index = 0
        self.beats: list[Beat] = [(Midway(self.state, 0), Animation())]

    def beat(self, runners: Runners | None = None, seen: bool = True) -> Animation:
        """Draw the state as it now is. A beat that has taken no time gives way to this one."""
        animation = Animation() if self.beats[-1][1].ms else self.beats.pop()[1]
        self.beats.append((Midway(self.state, self.index + seen, runners), animation))
        return animation

    def change(self, index: int, side: Side) -> None:
        sides = self.state.sides
        self.state = self.state._replace(sides=(*sides[:index], side, *sides[index + 1 :]))

    def shout(self, animation: Animation, hold: float, glum: bool = False) -> None:
        fanfare.stamp(animation, f"#shout-{self.index}", max(hold + 200, fanfare.SHOUT_MS), glum)
        animation.wait(hold)

    def tell(self, event: ev.Event) -> None:
        match event:
            case ev.Thrown():
                self.throw(event)
            case ev.Moved():
                self.move(event)
            case ev.Landed():
                self.land(event)
            case ev.Caught():
                self.catch(event)
            case ev.Fired(side=side, augment=augment) | ev.Picked(side=side, augment=augment):
                animation = self.beat()
                animation.pulse(f"#augment-{side}-{augment}", 600)
                animation.sound("charm")
                self.shout(animation, _NEWS_MS)
            case ev.Cushioned(side=side, saved=True):
                self.change(side, set_down(lift(self.state.sides[side], WAIT, 1), Stack(1, 1)))
                animation = self.beat()
                animation.pop(f".horse[id^=horse-{side}-1-]")
                self.shout(animation, _NEWS_MS)
            case ev.TruceEarned():
                self.shout(self.beat(), _NEWS_MS)
            case ev.HandLost():
                self.shout(self.beat(), _NEWS_MS + 300, glum=True)
            case ev.TurnBegan() | ev.Won():
                self.beat()
            case ev.Cushioned() | ev.ThrowEarned():
                pass
            case _:
                assert_never(event)

    def throw(self, event: ev.Thrown) -> None:
        fall, result, toss = event.fall, event.result, self.toss
        fallen = fall.sticks or (toss.always and fall.result and sticks_showing(fall.result))
        if fallen:
            flight = self.beat(seen=False)
            tumble(flight, fallen, toss.n, toss.gesture, toss.teeters, bool(fall.dice))
        if result:
            self.state = self.state._replace(hand=tuple(sorted((*self.state.hand, result))))
        animation = self.beat()
        fanfare.landed(animation, fall.result, toss.chain)
        animation.pop("#hand .new")
        if fall.result is None or fall.result is Result.BACK:
            animation.shake("#mat", 4)
            self.shout(animation, _NEWS_MS, glum=True)
        elif fall.result.throws_again:
            animation.shake("#stage", 2 + 2 * min(toss.chain, 3))
            self.shout(animation, _NEWS_MS + 100 * min(toss.chain, 3))
        elif fall.result.flies:
            self.shout(animation, _NEWS_MS)
        else:
            animation.wait(_READING_MS)

    def run(self, side: int, start: int, runners: Runners) -> Animation:
        """Lift horses off a station for the length of a beat."""
        self.change(side, lift(self.state.sides[side], start, runners.horses))
        animation = self.beat(runners, seen=False)
        self.change(side, set_down(self.state.sides[side], Stack(runners.to, runners.horses)))
        return animation

    def move(self, event: ev.Moved) -> None:
        move, hand = event.move, list(self.state.hand)
        hand.remove(move.result)
        self.state = self.state._replace(hand=tuple(hand))
        animation = self.run(event.side, move.start, Runners(move.horses, move.to))
        if move.result.flies and move.start == WAIT:
            motions.leap(animation, self.at[WAIT], self.at[move.to])
            animation.sound("leap", -animation.ms)
        else:
            motions.hop(animation, [self.at[place] for place in (move.start, *move.path)])
        self.arrive(event.side, move.to, move.horses, event.joined)

    def arrive(self, side: int, at: int, horses: int, joined: int) -> None:
        animation = self.beat()
        if at == HOME:
            motions.bow(animation, f".ghost-{self.index}")
            animation.pulse(f"#home-{side}, #finish > *", 500)
            animation.sound(louder("home", horses))
            animation.say("났다!", 0.8)
            animation.buzz(*(40, 50) * (horses + 1))
            fanfare.confetti(animation, horses)
            self.shout(animation, 560 + 140 * horses)
        elif joined:
            motions.squash(animation, f".horse[id^=horse-{side}-{at}-]", 3)
            motions.ripple(animation, f"#ripple-{self.index}", horses + joined - 1)
            animation.sound(louder("stack", horses + joined - 1))
            animation.say("업었다!", 0.5)
            animation.buzz(*(25, 45) * (horses + joined))
            self.shout(animation, 300 + 130 * (horses + joined))
        else:
            motions.squash(animation, f".horse[id^=horse-{side}-{at}-]")

    def land(self, event: ev.Landed) -> None:
        side, at, to = event.side, event.at, event.to
        if to not in (at, WAIT):
            animation = self.run(side, at, Runners(event.horses, to))
            motions.leap(animation, self.at[at], self.at[to])
            animation.sound("leap", -animation.ms)
        elif to == WAIT:
            self.change(side, _sent_back(self.state.sides[side], at, event.horses))
        elif event.joined:
            foals = event.joined
            self.change(side, set_down(lift(self.state.sides[side], WAIT, foals), Stack(at, foals)))
        animation = self.beat()
        motions.ripple(animation, f"#ripple-{self.index}", 2)
        if to == WAIT:
            motions.sink(animation, f".ghost-{self.index}")
            animation.sound("splash")
            animation.say("퐁당!", -0.6)
            animation.buzz(160)
        else:
            motions.squash(animation, f".horse[id^=horse-{side}-{to}-]", 3)
            animation.sound("stack-2" if event.joined else "again")
            animation.buzz(35, 45, 35)
        self.shout(animation, _NEWS_MS + 100, glum=to == WAIT)

    def catch(self, event: ev.Caught) -> None:
        horses = event.horses
        self.change(event.victim, _sent_back(self.state.sides[event.victim], event.at, horses))
        animation = self.beat()
        for rider in range(horses):
            motions.knock(animation, f"#ghost-{self.index}-{rider}", self.at[event.at], rider)
        motions.ripple(animation, f"#ripple-{self.index}", horses + 1)
        animation.shake("#stage", 5 + 4 * horses, 300 + 70 * horses)
        animation.pulse(f"#waiting-{event.victim}", 600)
        animation.sound(louder("catch", horses))
        animation.say("잡았다!", 1)
        animation.buzz(90 + 50 * horses, *(50, 60) * (horses - 1))
        if horses > 1:
            fanfare.confetti(animation, horses)
        self.shout(animation, 620 + 160 * horses)


def _sent_back(side: Side, at: int, horses: int) -> Side:
    return set_down(lift(side, at, horses), Stack(WAIT, horses))

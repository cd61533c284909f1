"""An action's events as a few scenes, so that no number moves before the sticks have landed."""

from dataclasses import dataclass, replace
from typing import assert_never

from yut.core.sticks import Result, Sticks
from yut.daily.rules import STAGES, Banked, Cleared, Collapsed, Ended, Event, Stacked, State, Threw
from yut.ui import fanfare
from yut.ui.animation import Animation, Frame, Gesture
from yut.ui.sticks import AT_REST, sticks_showing
from yut.ui.tumble import TUMBLE_MS, tumble

# Sticks this big would fly off the screen, so the view draws back while they are in the air.
_DRAW_BACK: list[Frame] = [
    {"transform": "none", "easing": "ease-out"},
    {"transform": "translateY(28%) scale(.56)", "easing": "ease-in"},
    {"transform": "none"},
]
_SPILL: list[Frame] = [
    {"transform": "none", "opacity": 1, "easing": "ease-out"},
    {"transform": "translateY(-45%) rotate(-15deg)", "opacity": 1, "offset": 0.3},
    {},
]
# A charm drops in, spinning.
_GRANTED: list[Frame] = [
    {"opacity": 0, "transform": "translateY(-120%) rotate(-200deg) scale(2)", "easing": "ease-in"},
    {"opacity": 1, "transform": "translateY(0%) rotate(8deg) scale(1.25)", "offset": 0.6},
    {"opacity": 1, "transform": "translateY(0%) rotate(0deg) scale(1)"},
]
_WON_MS = 1500


@dataclass(frozen=True, slots=True)
class DailyScene:
    """What the mat shows. It trails the run by a moment."""

    state: State
    sticks: Sticks = AT_REST
    throw: int = 0
    """Counts throws, so that the sticks lie differently after each."""
    call: Result | None = None
    news: Banked | Collapsed | Cleared | None = None
    spilled: tuple[Result, ...] = ()
    """The row that a Baekdo has just wiped."""
    chain: int = 0
    """How many yut and mo in a row have just landed."""


Beat = tuple[DailyScene, Animation]


def at_rest(state: State) -> DailyScene:
    """A run just opened, with its latest throw still on the mat."""
    if not state.row:
        return DailyScene(state)
    return DailyScene(state, sticks_showing(state.row[-1]), len(state.row), call=state.row[-1])


def beats(scene: DailyScene, events: list[Event], after: State, gesture: Gesture) -> list[Beat]:
    """From the scene before an action to the one after, each with the animation that follows it."""
    told: list[Beat] = []
    for event in events:
        match event:
            case Threw():
                told += _throw(scene, event, gesture)
            case Stacked():
                told[-1] = replace(scene, state=after), told[-1][1]
            case Collapsed():
                told[-1] = _collapse(told[-1], event, after)
            case Banked():
                told.append(_bank(scene, event, after))
            case Cleared():
                told.append(_clear(scene, event, after))
            case Ended():
                told[-1][1].wait(700)
                told.append((scene, Animation()))
            case _:
                assert_never(event)
        scene = told[-1][0]
    return told


def finale(won: bool) -> Animation:
    animation = Animation()
    (fanfare.win if won else fanfare.loss)(animation)
    animation.pop(".daily-verdict > .art", 420)
    for n in range(1, STAGES + 1):
        animation.wait(70)
        animation.pop(f".daily-verdict .daily-trail li:nth-child({n})")
    animation.pop(".daily-score", 360)
    return animation


def _throw(scene: DailyScene, threw: Threw, gesture: Gesture) -> list[Beat]:
    result, toss, landing = threw.result, Animation(), Animation()
    flying = DailyScene(scene.state, threw.sticks, scene.throw + 1)
    toss.move("#sticks", _DRAW_BACK, TUMBLE_MS * 0.8)
    # A teeter is worth its time only with something to lose.
    tumble(toss, threw.sticks, flying.throw, gesture, teeter=scene.state.stacked > 0)
    stacked, row = scene.state.stacked + result, (*scene.state.row, result)
    chain = scene.chain + 1 if result.throws_again else 0
    state = replace(scene.state, stacked=stacked, row=row)
    fanfare.landed(landing, result, chain)
    if result is not Result.BACK:
        landing.pop(".daily-row li:last-child")
        landing.pulse(".daily-stake b")
    if chain:
        fanfare.stamp(landing, "#shout")
        landing.shake(".daily-mat", 2 + 2 * min(chain, 3))
        landing.wait(fanfare.SHOUT_MS * 0.8)
    return [(flying, toss), (replace(flying, state=state, call=result, chain=chain), landing)]


def _collapse(landed: Beat, collapsed: Collapsed, after: State) -> Beat:
    scene, animation = landed
    fanfare.stamp(animation, "#shout", glum=True)
    animation.shake(".daily-mat", 9, 380)
    animation.move(".daily-row li", _SPILL, 600)
    animation.pulse(".daily-turns")
    animation.wait(600)
    return replace(scene, state=after, news=collapsed, spilled=scene.state.row), animation


def _bank(scene: DailyScene, banked: Banked, after: State) -> Beat:
    before, animation = scene.state, Animation()
    animation.sound("bank")
    animation.pop(".daily-news")
    animation.pulse(".daily-total b")
    animation.pulse(".daily-progress b")
    animation.wait(560)
    if after.cleared != before.cleared:
        # The gauge fills before the stage is seen to be cleared.
        filled = before.stage_score + banked.steps + banked.bonus
        after = replace(before, stacked=0, row=(), stage_score=filled, total=after.total)
    return DailyScene(after, scene.sticks, scene.throw, news=banked), animation


def _clear(scene: DailyScene, cleared: Cleared, after: State) -> Beat:
    """Each stage cleared sends a wave along all those before it, and the last throws everything."""
    animation = Animation()
    fanfare.cleared(animation)
    animation.pop(".daily-news", 380)
    animation.move(".daily-news .art", _GRANTED, 700)
    for n in range(1, cleared.stage + 1):
        animation.pulse(f".daily-trail li:nth-child({n})")
        animation.wait(70)
    animation.pulse(".daily-charms")
    if after.won:
        fanfare.confetti(animation, 3)
        animation.shake(".daily-mat", 6)
        animation.wait(_WON_MS - animation.ms)
    return replace(scene, state=after, news=cleared), animation

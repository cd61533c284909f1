"""Which moves the results in hand allow, and which the rules bar."""

from collections.abc import Iterator
from typing import NamedTuple

from yut.core.sticks import Result
from yut.race.actions import Action, Move
from yut.race.augments import in_force
from yut.race.board import FIRST, HOME, START, WAIT, Path
from yut.race.hooks import Augment
from yut.race.rules import Rules
from yut.race.state import Stack, State, Truce

_ENTERING = Stack(WAIT, 1)
_NAMED = {"0": START, "1": FIRST, "waiting": WAIT, "home": HOME}


class Barred(NamedTuple):
    """A move that may not be made: `why` is overshoot, stop-on-0, truce or an augment's id."""

    move: Move
    why: str


def _named(rules: Rules, place: str) -> int:
    """In an option, "19" is the station before START on any board."""
    return rules.track.ring[-2] if place == "19" else _NAMED[place]


def marked_entry(rules: Rules) -> int | None:
    """The station on which the marked stick alone enters a horse, if it ever does."""
    if rules.marked.flies:
        return rules.track.centre if rules.marked is Result.SEOUL else rules.track.corners[0]
    return _named(rules, rules.back_enters) if rules.backs and rules.back_enters != "no" else None


def _back(rules: Rules, stack: Stack) -> int:
    if stack.trail:
        return stack.trail[-1]
    to = _named(rules, rules.back_from_0 if stack.at == START else rules.back_from_1)
    return HOME if to == START and rules.finish == "touch" else to


def forward_paths(rules: Rules, stack: Stack, steps: int) -> tuple[Path, ...]:
    """Each way that a stack can go so many steps."""
    track, before = rules.track, stack.before
    forks = stack.at in track.shortcuts
    path = track.walk(before, stack.at, steps, forks)
    if forks and rules.shortcuts == "optional":
        onward = track.walk(before, stack.at, steps, False)
        if onward[-1] != path[-1]:
            return path, onward
    return (path,)


def _forward(
    rules: Rules, augments: list[Augment], result: Result, stack: Stack
) -> Iterator[Move | Barred]:
    steps = result.steps
    strode: tuple[str, ...] = ()
    for augment in augments:
        if augment.strides and (extra := augment.strides(result, stack)):
            steps += extra
            strode += (augment.id,)
    for path in forward_paths(rules, stack, steps):
        # An augment's extra steps never overshoot, or they could keep a horse from home for ever.
        overshoots = rules.finish == "exact" and len(path) < result.steps
        helped = strode
        for augment in augments:
            if path[-1] in augment.diverts:
                path = (*path[:-1], augment.diverts[path[-1]])
                helped += (augment.id,)
        if path[-1] == START and rules.finish == "touch":
            path += (HOME,)
        move = Move(result, stack.at, path, stack.horses, False, helped)
        if overshoots:
            yield Barred(move, "overshoot")
        elif path[-1] == START and not rules.stop_on_0:
            yield Barred(move, "stop-on-0")
        else:
            yield move


def _marked(rules: Rules, result: Result, stack: Stack, on_board: bool) -> list[Move]:
    """A back-do's move, or the entry of 서울 or 부산."""
    if stack.at != WAIT:
        return (
            [] if result.flies else [Move(result, stack.at, (_back(rules, stack),), stack.horses)]
        )
    to = marked_entry(rules) if result.flies or (not on_board and rules.backs) else None
    return [] if to is None else [Move(result, WAIT, (to,))]


def _guarded(state: State) -> dict[int, str]:
    """The stations where the mover may not land, each with the reason."""
    guarded: dict[int, str] = {}
    if not state.rules.guards_horses:
        return guarded
    for rival in state.rivals(state.turn):
        for augment in in_force(rival):
            if augment.guards:
                guarded |= {s.at: augment.id for s in rival.stacks if augment.guards(s)}
        if rival.truce is Truce.ACTIVE:
            guarded |= {stack.at: "truce" for stack in rival.stacks}
    for at, landing in state.rules.landings.items():
        if landing.sends_to in guarded:
            guarded[at] = guarded[landing.sends_to]
    return guarded


def _with_each_count(state: State, augments: list[Augment], move: Move) -> Iterator[Move]:
    riders = state.rules.riders
    if riders is None:
        yield move
    else:
        most = min(move.horses, riders)
        for horses in range(most, 0, -1):
            yield Move(move.result, move.start, move.path, horses, horses < most, move.helped)
    if move.start == WAIT:
        for augment in augments:
            if 0 < augment.enters <= state.mover.waiting:
                helped = (*move.helped, augment.id)
                yield move._replace(horses=augment.enters, counted=True, helped=helped)


def survey(state: State) -> Iterator[Move | Barred]:
    """Every way to spend each result in hand, allowed or not."""
    rules, side = state.rules, state.mover
    augments = in_force(side)
    guarded = _guarded(state)
    movers = (*side.stacks, _ENTERING) if side.waiting else side.stacks
    for result in dict.fromkeys(state.hand):
        for stack in movers:
            found: Iterator[Move | Barred] | list[Move]
            if result > 0 or (result.flies and not side.waiting):
                found = _forward(rules, augments, result, stack)
            else:
                found = _marked(rules, result, stack, bool(side.stacks))
            for move in found:
                if isinstance(move, Barred):
                    yield move
                elif guarded and move.to in guarded:
                    yield Barred(move, guarded[move.to])
                elif rules.riders is None and not augments:
                    yield move
                else:
                    yield from _with_each_count(state, augments, move)


def moves(state: State) -> list[Move]:
    return [move for move in survey(state) if isinstance(move, Move)]


def wins(state: State, action: Action) -> bool:
    """Whether an action brings the mover's last horses home."""
    going_home = action.horses if isinstance(action, Move) and action.to == HOME else 0
    return state.mover.home + going_home == state.rules.horses


def barred(state: State) -> list[Barred]:
    return [move for move in survey(state) if isinstance(move, Barred)]

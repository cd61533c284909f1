"""The board in play: the horses, the yard and the gate, and what an animation sets moving."""

from collections.abc import Iterator
from functools import lru_cache

from yut.core.i18n import _, language
from yut.race import events as ev
from yut.race.actions import Move
from yut.race.augments import in_force
from yut.race.board import HOME, WAIT
from yut.race.position import write_position
from yut.race.state import Side, Stack, State
from yut.shared.board.views.geometry import Layout, layout_of, points
from yut.shared.board.views.paper import ground, marks, paper
from yut.shared.board.views.reach import crowding
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.spots import paths, standing_at, targets
from yut.shared.board.views.words import read_board
from yut.ui.animation import part
from yut.ui.art.squares import GATE
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import picture

_RIDER_RISE = 2.1


def _shielded(side: Side, stack: Stack) -> bool:
    guards = (augment.guards for augment in in_force(side))
    return side.truce.shields or any(guard(stack) for guard in guards if guard)


def _horses(scene: Scene) -> Iterator[Html]:
    state, roster = scene.state, scene.roster
    chosen = scene.cursor.start if isinstance(scene.cursor, Move) else None
    for index, side in enumerate(state.sides):
        art = roster.piece(index)
        for stack in side.stacks:
            for rider in range(stack.horses):
                top = rider == stack.horses - 1
                yield el(
                    "span.horse",
                    art,
                    top and rider > 0 and el("b.count", f"×{stack.horses}"),
                    top and stack.dash and el("b.dash", "+1"),
                    id=f"horse-{index}-{stack.at}-{rider}",
                    classes=flags(
                        chosen=index == state.turn and stack.at == chosen,
                        shielded=not rider and _shielded(side, stack),
                    ),
                    style=standing_at(scene, stack.at, rider * _RIDER_RISE),
                )


def _runners(scene: Scene) -> Iterator[Html]:
    if scene.moment and (runners := scene.moment.runners):
        art = scene.roster.piece(scene.state.turn)
        for rider in range(runners.horses):
            style = standing_at(scene, runners.to, rider * _RIDER_RISE)
            yield el("span.horse.runner", art, id=f"runner-{runners.to}-{rider}", style=style)


def _traces(scene: Scene) -> Iterator[Html]:
    """Horses that have just left the board, and the rings of a landing: unseen but in motion."""
    for index, event in enumerate(scene.seen):
        if isinstance(event, ev.Caught):
            side, at, gone, ring = event.victim, event.at, event.horses, "blow"
        elif isinstance(event, ev.Landed):
            sunk = event.to == WAIT
            at, ring = (event.at, "splash") if sunk else (event.to, "gain")
            side, gone = event.side, event.horses * sunk
        elif isinstance(event, ev.Moved) and (event.joined or event.move.to == HOME):
            side, at, ring = event.side, event.move.to, "gain"
            gone = event.move.horses * (at == HOME)
        else:
            continue
        yield el(f"i.ripple.{ring}", id=f"ripple-{index}", style=standing_at(scene, at))
        for rider in range(gone):
            yield el(
                f"span.horse.ghost.ghost-{index}",
                scene.roster.piece(side),
                id=f"ghost-{index}-{rider}",
                style=standing_at(scene, at, rider * _RIDER_RISE),
            )


def _yards(scene: Scene) -> Iterator[Html]:
    """Where the mover's horses wait, and where they come home."""
    state, roster = scene.state, scene.roster
    side, entering = state.mover, any(move.start == WAIT for move in scene.moves)
    chosen = isinstance(scene.cursor, Move) and scene.cursor.start == WAIT
    yield el(
        "span.yard",
        el("span.herd", [roster.piece(state.turn)] * side.waiting),
        el("small", _("New horse") if entering else _("Waiting")),
        id="waiting",
        classes=flags(open=entering, chosen=chosen, empty=not side.waiting),
        style=standing_at(scene, WAIT),
    )
    finish = el("small", _("Finish")), picture(GATE)
    yield el("span.yard", finish, id="finish", style=standing_at(scene, HOME))


def _notes(scene: Scene) -> Iterator[Html]:
    for station, risk in scene.advice.risks.items():
        look = flags(high=risk >= 0.3)
        yield el("span.risk", f"{risk:.0%}", style=standing_at(scene, station), classes=look)
    for station, name in scene.named.items():
        if station in scene.state.rules.track.stations:
            look = flags(left=points(scene.state.rules)[station][0] > 80)
            yield el("span.place-number", name, style=standing_at(scene, station), classes=look)


@lru_cache(maxsize=4)
def _still(layout: Layout, squares: tuple[tuple[int, str], ...], tasks: tuple[int, ...]) -> Html:
    art = el("g.ground", ground(layout)), paper(layout), marks(layout, dict(squares), tasks)
    return part(el("svg.board-paper", art, id="paper", viewBox="0 0 100 100", aria_hidden=True))


@lru_cache(maxsize=4)
def _read(roster: Roster, state: State, _language: str) -> str:
    return read_board(roster, state)


def board(scene: Scene) -> Html:
    state, rules = scene.state, scene.state.rules
    layout = layout_of(rules)
    squares = tuple((at, landing.square) for at, landing in rules.landings.items())
    settled = scene.played.before if scene.moment and scene.played else state
    whole = el(
        "div.layer",
        id="board",
        role="img",
        aria_label=_read(scene.roster, settled, language()),
        data_position=scene.position or write_position(state),
    )
    layers: dict[str, Child] = {
        "yards": _yards(scene),
        "horses": _horses(scene),
        "traces": (_runners(scene), _traces(scene)),
        "targets": (paths(scene), targets(scene), _notes(scene)),
    }
    return el(
        "div.board",
        _still(layout, squares, tuple(scene.tasks)),
        part(whole),
        (part(el("div.layer", drawn, id=name, aria_hidden=True)) for name, drawn in layers.items()),
        data_board=rules.board,
        classes=crowding(layout),
        style=f"--scale:{layout.scale}",
    )

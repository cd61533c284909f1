"""What can be played, drawn on the board: each move's path, and the places to tap."""

from collections.abc import Iterator

from yut.core.sticks import Result
from yut.race.actions import Move
from yut.race.board import WAIT
from yut.shared.board.views.geometry import layout_of, line_through, way
from yut.shared.board.views.offer import sign, sign_of
from yut.shared.board.views.reach import reach
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.steps import figure_from
from yut.ui.art.squares import square_art
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import icon, picture

_MOST_PATHS = 5


def standing_at(scene: Scene, place: int, rise: float = 0) -> str:
    """The style that puts something on a place."""
    layout = layout_of(scene.state.rules)
    x, y = layout.at[place]
    return f"left:{x}%;top:{y - rise * layout.scale:.1f}%"


def _in_view(scene: Scene) -> list[Move]:
    return [move for move in scene.moves if scene.horse in (None, move.start)]


def paths(scene: Scene) -> Html:
    layout, moves, cursor = layout_of(scene.state.rules), _in_view(scene), scene.cursor
    shown = list(scene.asking) or (moves if len(moves) <= _MOST_PATHS else [])
    if isinstance(cursor, Move) and not scene.asking:
        shown = [*(move for move in shown if move != cursor), cursor]

    def lines(move: Move) -> Iterator[Html]:
        chosen = flags(chosen=move == cursor or scene.asking)
        look = chosen or sign_of(scene, move)
        yield el("path", d=line_through(way(layout, move.start, move.path)), classes=look)
        landed = scene.previews[move].landed
        if look and landed and landed.to != landed.at:
            yield el("path.onward", d=line_through(way(layout, landed.at, [landed.to])))

    return el("svg.paths", map(lines, shown), viewBox="0 0 100 100", id="paths")


def _live(scene: Scene) -> Iterator[int]:
    """The places that have a target."""
    yield from (move.to for move in _in_view(scene))
    yield from (move.start for move in scene.moves)
    yield from (move.to for move, _why in scene.barred)


def _target(scene: Scene, place: int, *content: Child, classes: str) -> Html:
    """Somewhere to tap. The list of moves does the same for keyboards and screen readers."""
    return el(
        "span.target",
        content,
        id=f"place-{place}",
        classes=classes,
        style=standing_at(scene, place) + reach(layout_of(scene.state.rules), place, _live(scene)),
        data_do="place",
        data_value=place,
        data_once=True,
    )


def _spot_name(scene: Scene, move: Move) -> str:
    """In most languages Back-do's name is too long for a station, and its step stands for it."""
    name = scene.roster.result_name(move.result)
    too_long = move.result is Result.BACK and len(name) > 2
    return figure_from(scene.state, move.result, move.start) if too_long else name


def _spot(scene: Scene, place: int, moves: list[Move]) -> Html:
    seen, state = scene.previews[moves[0]], scene.state
    names = " ".join(dict.fromkeys(_spot_name(scene, move) for move in moves))
    if seen.catches:
        badge = el("i.badge", icon("swords"))
    elif seen.landed:
        badge = el("i.badge.square", picture(square_art(seen.landed.square)))
    else:
        badge = el("i.badge", icon("layers")) if seen.joins else Html()
    taken = any(side.stack_at(place) for side in state.sides)
    look = flags(
        catch=seen.catches,
        loss=seen.landed and seen.landed.to == WAIT,
        covered=taken or place >= WAIT or place in state.rules.landings or place in scene.tasks,
        chosen=scene.cursor in moves,
    )
    width = sum(1 if letter.isascii() else 2 for letter in names)
    label = el("b", names, classes=flags(latin=names.isascii(), long=width > 4))
    if name := sign_of(scene, moves[0]):
        label, look = sign(name), f"{look} {name}"
    return _target(scene, place, el("i.glow"), label, badge, classes=f"spot {look}")


def targets(scene: Scene) -> Iterator[Html]:
    landings: dict[int, list[Move]] = {}
    for move in _in_view(scene):
        landings.setdefault(move.to, []).append(move)
    starts = {move.start for move in scene.moves} - landings.keys()
    closed = {move.to for move, _why in scene.barred} - landings.keys() - starts
    for place in sorted(closed):
        yield _target(scene, place, el("i.badge", icon("ban")), classes="closed")
    for place in sorted(starts):
        signs = (sign_of(scene, move) for move in scene.moves if move.start == place != WAIT)
        yield _target(scene, place, classes=" ".join(filter(None, ("start", *signs))))
    for place, arriving in sorted(landings.items()):
        yield _spot(scene, place, arriving)

"""The list of moves: a button for each, with a sketch of its way."""

from functools import cache

from yut.core.i18n import _, format_number, join_sentences
from yut.race.actions import Action, Move, Pass, Swap
from yut.race.augments import augment_of
from yut.race.board import WAIT
from yut.shared.board.views.geometry import Layout, layout_of, line_through, way
from yut.shared.board.views.move_words import tag_among
from yut.shared.board.views.offer import offered
from yut.shared.board.views.paper import ruled
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.steps import figure_from
from yut.shared.board.views.words import describe
from yut.ui.art.augments import augment_art
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.widgets import icon, picture, unseen


@cache
def _sketch(layout: Layout, start: int, path: tuple[int, ...]) -> Html:
    """A thumbnail of the board with one move on it."""
    x, y = layout.at[path[-1]]
    return el(
        "svg.sketch",
        el("path.ways", d=ruled(layout, layout.links)),
        el("path.way", d=line_through(way(layout, start, path))),
        el("circle", cx=x, cy=y, r=12),
        viewBox="-6 -6 112 112",
        aria_hidden=True,
    )


def _horses(scene: Scene, side: int, horses: int) -> Html:
    return el("span.riders", [scene.roster.piece(side)] * horses)


def _counts(scene: Scene, move: Move) -> bool:
    return move.counted or (scene.roster.rules.riders is not None and move.horses > 1)


def _wide(scene: Scene, action: Action) -> bool:
    """Whether its button has more to show than a sketch and a short name."""
    if isinstance(action, Move) and _counts(scene, action):
        return True
    return isinstance(action, Move | Swap) and len(scene.roster.result_name(action.result)) > 4


def _move_lines(scene: Scene, move: Move) -> tuple[Child, Child]:
    seen, rules = scene.previews[move], scene.roster.rules
    figure = figure_from(scene.state, move.result, move.start)
    first = (
        _sketch(layout_of(rules), move.start, move.path),
        el("b", scene.roster.result_name(move.result), el("sub", figure)),
        _counts(scene, move) and _horses(scene, scene.state.turn, move.horses),
    )
    tag = tag_among(scene.state, move, scene.previews)
    if seen.victim is not None:
        return first, (tag, _horses(scene, seen.victim, seen.catches))
    return first, tag


def _swap_lines(roster: Roster, swap: Swap) -> tuple[Child, Child]:
    """The augment's picture and what it gives, since its name is too long for a button."""
    given_up = el("b", roster.result_name(swap.result))
    gift = augment_of(swap.augment).swaps[swap.result]
    gives = (
        "→ ",
        gift.result and roster.result_name(gift.result),
        gift.throws > 0 and icon("refresh-cw"),
    )
    return (picture(augment_art(swap.augment), "sketch"), given_up), gives


def move_face(scene: Scene, action: Action) -> Html:
    """What a move's button shows."""
    roster, chance = scene.roster, scene.advice.chances.get(action)
    first: Child
    if isinstance(action, Move):
        first, tag = _move_lines(scene, action)
    elif isinstance(action, Swap):
        first, tag = _swap_lines(roster, action)
    else:
        first, tag = icon("skip-forward"), _("Pass")
    below = el("small", tag) if chance is None else el("small.chance", format_number(chance, ".1%"))
    shown = el("span", first), below
    spoken = describe(
        roster, action, scene.previews.get(action) if isinstance(action, Move) else None
    )
    if chance is not None:
        spoken = join_sentences(
            spoken, _("Chance to win: {each}", each=format_number(chance, ".1%"))
        )
    return join(el("span.face", shown, aria_hidden=True), unseen(spoken))


def say_tag(scene: Scene, action: Action) -> Child:
    word = scene.says.get(str(action))
    return word and el("span.say-tag", word)


def _offer(scene: Scene) -> Child:
    """The moves that the helper passed over keep their controls, unseen, for scripts."""

    def control(index: int, action: Action) -> Html:
        layout = layout_of(scene.state.rules)
        sketch = isinstance(action, Move) and _sketch(layout, action.start, action.path)
        content, look = offered(scene, action, sketch)
        does = {"data_action": str(action), "data_say": scene.says.get(str(action))}
        named = {"type": "button", "id": f"offer-{index}", "data_focus": index == 0}
        return el("li", el("button", say_tag(scene, action), content, **named, **does, **look))

    rest = (
        el("button", type="button", data_action=text, data_say=scene.says.get(text))
        for text in (str(action) for action in scene.actions if action not in scene.offer)
    )
    pictures = (control(index, action) for index, action in enumerate(scene.offer))
    return el("ul.offer", pictures, aria_label=_("Your moves"), id="offer"), el(
        "div", rest, hidden=True
    )


def moves(scene: Scene) -> Child:
    if scene.offer:
        return _offer(scene)
    spendable = [action for action in scene.actions if isinstance(action, Move | Swap | Pass)]
    items = (
        el(
            "button.move",
            say_tag(scene, action),
            move_face(scene, action),
            type="button",
            id=f"move-{index}",
            data_action=str(action),
            data_say=scene.says.get(str(action)),
            classes=flags(
                chosen=action == scene.cursor,
                best=action == scene.advice.best,
                special=not isinstance(action, Move) or (action.start == WAIT and action.counted),
            ),
        )
        for index, action in enumerate(spendable)
    )
    listed = (el("li", item) for item in items)
    wide = any(_wide(scene, action) for action in spendable)
    look = flags(wide=wide, many_words=scene.says and len(spendable) >= 4)
    return bool(spendable) and el(
        "ul.moves", listed, aria_label=_("Your moves"), id="moves", classes=look
    )

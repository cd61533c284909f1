"""The table lying flat: the board in the middle, and each side at an edge, turned toward it."""

from collections.abc import Iterator

from yut.shared.board.model.edges import Edge, opposite
from yut.shared.board.views.cards import draft, question
from yut.shared.board.views.controls import controls
from yut.shared.board.views.in_play import board
from yut.shared.board.views.mover import brocade, painted, token
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.shouts import shouts
from yut.shared.board.views.sides import each_side, win_bar
from yut.ui.animation import part
from yut.ui.fanfare import burst
from yut.ui.html import Child, Html, el


def _at(edge: Edge, facing: Edge, *content: Child, **attributes: object) -> Html:
    turned = el("div.facing", el("div", content), data_facing=facing)
    return el("div.table-edge", turned, data_edge=edge, **attributes)


def _idle_mat(scene: Scene, side: int) -> Html:
    roster = scene.roster
    alone = len(roster.players_on(side)) == 1
    face = token(roster, side) if alone else el("span.token", roster.piece(side))
    cloth = el("div.cloth", brocade(side), face, style=painted(roster, side))
    return el("div.idle-mat", cloth)


def _edges(scene: Scene) -> Iterator[Html]:
    """The mover's edge has the controls, so no other can throw."""
    for index, (edge, side) in enumerate(zip(scene.edges, each_side(scene), strict=True)):
        mat = controls(scene) if index == scene.state.turn else _idle_mat(scene, index)
        yield _at(edge, edge, side, mat, id=f"edge-{index}")


def flat_table(scene: Scene, head: Html) -> Html:
    reader = scene.reader
    cards = bool(scene.advice.bar) and win_bar(scene), draft(scene), question(scene), scene.card
    over = el(
        "div.table-part",
        el("div.turned", cards, data_facing=reader),
        el("div.turned", el("div.shouts", shouts(scene), id="shouts"), data_facing=scene.onlooker),
        id="overlays",
    )
    # Across the board, where it covers nothing that the reader needs.
    banner = scene.banner and _at(
        opposite(reader), reader, el("div.banner", scene.banner, id="banner"), classes="sign"
    )
    return el(
        "main.table.lying",
        head,
        _edges(scene),
        part(el("div.table-part", banner, id="notes")),
        el("div.stage", el("div.frame", board(scene), part(over), burst()), id="stage"),
        tabindex=-1,
        data_waiting=True,
        data_sides=len(scene.edges),
        data_facing=reader,
    )

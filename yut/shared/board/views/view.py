"""The table, put together from parts that are each redrawn by themselves."""

from yut.shared.board.views.cards import draft, question
from yut.shared.board.views.controls import controls
from yut.shared.board.views.flat import flat_table
from yut.shared.board.views.in_play import board
from yut.shared.board.views.mat import flicks
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.shouts import shouts
from yut.shared.board.views.sides import sides
from yut.ui.animation import part
from yut.ui.fanfare import burst
from yut.ui.html import Html, el, flags
from yut.ui.widgets import top_bar


def table(scene: Scene) -> Html:
    title = scene.roster.piece(scene.state.turn), el("span", scene.title)
    bar = top_bar(title, scene.tools, back=scene.back)
    look = flags(decided=scene.state.winner is not None and not scene.moment)
    head = part(el("div.table-part", bar, id="head", classes=look))
    if scene.edges:
        return flat_table(scene, head)
    banner = scene.banner and el("div.banner", scene.banner, id="banner")
    over = el(
        "div.table-part",
        flicks(scene),
        draft(scene),
        question(scene),
        scene.card,
        el("div.shouts", shouts(scene), id="shouts"),
        id="overlays",
    )
    return el(
        "main.table",
        head,
        sides(scene),
        part(el("div.table-part", banner, id="notes")),
        el("div.stage", el("div.frame", board(scene), part(over), burst()), id="stage"),
        controls(scene),
        classes=flags(judged=scene.judged),
        tabindex=-1,
        data_waiting=True,
    )

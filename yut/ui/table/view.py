"""The table, put together."""

from yut.ui.html import Html, el
from yut.ui.table.board import board
from yut.ui.table.cards import draft, question, shouts
from yut.ui.table.controls import controls
from yut.ui.table.scene import Scene
from yut.ui.table.sides import sides
from yut.ui.widgets import top_bar


def table(scene: Scene) -> Html:
    title = scene.cast.piece(scene.state.turn), el("span", scene.title)
    stage = el(
        "div.frame",
        board(scene),
        draft(scene),
        question(scene),
        scene.card,
        el("div.shouts", shouts(scene), id="shouts"),
    )
    return el(
        "main.table",
        top_bar(title, scene.tools, back=scene.back),
        sides(scene),
        scene.banner and el("div.banner", scene.banner, id="banner"),
        el("div.stage", stage, id="stage", data_rests=True),
        controls(scene),
        tabindex=-1,
        data_waiting=True,
    )

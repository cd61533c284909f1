"""What the lesson adds to the table."""

from yut.core.i18n import _
from yut.features.lesson.model import STEPS
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.end_card import end_card
from yut.shared.board.views.scene import Scene
from yut.ui.art.emblems import EMBLEMS
from yut.ui.html import el
from yut.ui.widgets import icon, link, picture, reading_page, settings_button


def add_lesson(scene: Scene, step: int, waiting: bool, then: str) -> None:
    """`step` counts the steps done; `waiting` is for Grandma's answer; `then` follows it all."""
    scene.back = then or scene.back
    scene.tools = el("span.progress", f"{step}/{len(STEPS)}"), settings_button()
    if step == len(STEPS):
        says = _("That is the whole game. A full one has four horses a side.")
        rules = link(icon("book-open"), _("The full rules"), href=reading_page("family"))
        family = link(icon("users"), _("Start a family game"), href="#/new?rules=family")
        scene.card = end_card(scene.roster, scene.state, buttons=(rules, family))
        scene.main = main_button(
            _("Back to the game") if then else _("Play Cousin"), data_do="onward"
        )
    else:
        says = _("Now it is Grandma's turn.") if waiting else _(STEPS[step].says)
    scene.banner = picture(EMBLEMS["lesson"]), el("span", says)

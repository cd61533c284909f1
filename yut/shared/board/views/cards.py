"""What lies over the board: the draft, and a choice of moves."""

from yut.core.i18n import _, format_number
from yut.race.actions import Pick
from yut.race.augments import AUGMENTS
from yut.shared.board.model.edges import nearness
from yut.shared.board.views.geometry import points
from yut.shared.board.views.moves import move_face, say_tag
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.words import augment_name, draft_heading
from yut.ui.art.augments import augment_art
from yut.ui.html import Html, el, flags, join
from yut.ui.widgets import icon, icon_button, picture


def draft(scene: Scene) -> Html:
    picks = [action for action in scene.actions if isinstance(action, Pick)]
    if not picks or scene.state.draft is None:
        return join()
    emblem = (icon("sunrise"), icon("sun"), icon("moon-star"))[scene.state.draft]
    best, chances = scene.advice.best, scene.advice.chances
    cards = (
        el(
            "button.augment-card",
            say_tag(scene, pick),
            picture(augment_art(pick.augment)),
            el(
                "b",
                augment_name(pick.augment),
                pick in chances and " · " + format_number(chances[pick], ".1%"),
            ),
            el("span", _(AUGMENTS[pick.augment].effect)),
            type="button",
            id=f"pick-{index}",
            data_action=str(pick),
            data_say=scene.says.get(str(pick)),
            data_focus=index == 0,
            classes=flags(best=pick == best, passed_over=best and pick != best),
        )
        for index, pick in enumerate(picks)
    )
    title = el("h2", emblem, draft_heading(scene.state.draft))
    return el("section.draft", title, cards, id="draft", hidden=scene.peeking)


def question(scene: Scene) -> Html:
    """Several moves reach the spot that was tapped. It opens away from the finger."""
    if not scene.asking:
        return join()
    options = (
        el("button.move", move_face(scene, move), type="button", data_do="answer", data_value=move)
        for move in scene.asking
    )
    alike = len({(move.result, move.start) for move in scene.asking}) == 1
    low = nearness(points(scene.state.rules)[scene.asking[0].to], scene.reader) < 50
    return el(
        "section.question",
        el("h2", _("How many ride?") if alike else _("Which move?")),
        icon_button(icon("x"), _("Cancel"), "cancel"),
        el("div", options),
        id="question",
        classes=flags(low=low),
    )

"""The helper's offer: a big picture for each good move, the sun's and the moon's."""

from yut.core.i18n import _
from yut.race.actions import Action, Move, Swap, Throw
from yut.race.board import WAIT
from yut.shared.board.views.deeds import deed_picture
from yut.shared.board.views.move_words import say, tag_among
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.steps import steps_from
from yut.shared.board.views.words import augment_name, describe
from yut.ui.art.animals import ANIMALS
from yut.ui.art.augments import augment_art
from yut.ui.art.small_sticks import small_sticks
from yut.ui.html import Child, Html, el
from yut.ui.sticks import AT_REST
from yut.ui.widgets import icon, picture, unseen

_SIGNS = ("sun", "moon")


def sign_of(scene: Scene, action: Action) -> str:
    """What ties an offered move's picture to its way on the board. Empty for any other move."""
    return _SIGNS[scene.offer.index(action)] if action in scene.offer else ""


def sign(name: str) -> Html:
    return el("i.offer-sign", icon("sun") if name == "sun" else icon("moon"))


def _face(scene: Scene, action: Action) -> tuple[Html, str, Child]:
    """Its picture, its word, and the result that it spends."""
    if isinstance(action, Move):
        seen, steps = scene.previews[action], steps_from(scene.state, action.result, action.start)
        dots = 0 if action.result.flies and action.start == WAIT else max(steps, 0)
        spent = picture(ANIMALS[action.result]), el("span.dots", [el("i")] * dots)
        art = deed_picture(scene.roster, scene.state.turn, action, seen)
        shown = {move: scene.previews[move] for move in scene.moves}
        return art, tag_among(scene.state, action, shown), spent
    if isinstance(action, Swap):
        spent = picture(ANIMALS[action.result]), icon("refresh-cw")
        return picture(augment_art(action.augment), "deed"), augment_name(action.augment), spent
    return el("span.deed", icon("skip-forward")), _("Pass"), None


def main_picture(scene: Scene) -> Child:
    """For the main button of someone who has the helper: the sticks, or what the move does."""
    if not scene.helped or scene.cursor is None:
        return None
    return (
        small_sticks(AT_REST) if isinstance(scene.cursor, Throw) else _face(scene, scene.cursor)[0]
    )


def offered(scene: Scene, action: Action, sketch: Child) -> tuple[Child, dict[str, object]]:
    """What an offered move's button holds, and its attributes. The sketch tells twins apart."""
    art, word, spent = _face(scene, action)
    name, roster = sign_of(scene, action), scene.roster
    seen = scene.previews[action] if isinstance(action, Move) else None
    shown = el("span.spent", sign(name), spent), art, el("span.word", sketch, el("small", word))
    content = el("span.face", shown, aria_hidden=True), unseen(describe(roster, action, seen))
    return content, {"classes": name, "title": say(roster, scene.state, action)}

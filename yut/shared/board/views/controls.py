"""Under the board: the mat, the commentary, the list of moves and the main button."""

from yut.core.i18n import _, join_sentences, ngettext, punctuate
from yut.race.actions import Move, Pick, Swap, Throw
from yut.race.board import WAIT
from yut.shared.board.views.mat import mat
from yut.shared.board.views.move_words import move_tag
from yut.shared.board.views.mover import painted, token
from yut.shared.board.views.moves import moves
from yut.shared.board.views.offer import main_picture
from yut.shared.board.views.pad import pad, pad_question
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.words import augment_name, describe, read_hand
from yut.ui.animation import ahead, part
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, icon, unseen


def _entering(scene: Scene) -> bool:
    return scene.real_sticks and isinstance(scene.cursor, Throw)


def _commentary(scene: Scene) -> Html:
    said: Child = None
    told = scene.commentary
    if _entering(scene):
        asked = read_hand(scene.roster, scene.state) or pad_question(scene.roster.rules)
        owed = scene.state.owed
        throws = ngettext("{n} throw to make.", "{n} throws to make.", owed) if owed > 1 else ""
        told = join_sentences(told, throws, asked)
    if scene.talk:
        speaker, line = scene.talk
        said = el(
            "p.talk",
            scene.roster.face(speaker),
            unseen(punctuate("{}:", scene.roster.name(speaker))),
            el("q", _(line)),
        )
    # The keys for real sticks take the place of the mat and the button, which had the face.
    face = _entering(scene) and token(scene.roster, scene.player)
    return el("div.commentary", el("p.told", face, told), said, id="commentary")


def main_button(*label: Child, **attributes: object) -> Html:
    fixed = {"type": "button", "id": "main", "data_focus": True, "data_once": True}
    return el("button.button.big", *label, **{"classes": "primary", **fixed, **attributes})


def _movers_button(scene: Scene, *label: Child, look: str = "primary", **does: object) -> Html:
    roster = scene.roster
    paint = painted(roster, scene.state.turn)
    shown = main_picture(scene) or token(roster, scene.player), el("span", label)
    return main_button(shown, classes=f"{look} painted", style=paint, **does)


def _main(scene: Scene) -> Child:
    cursor = scene.cursor
    if scene.main or scene.offer:
        return scene.main
    if isinstance(cursor, Throw):
        return _movers_button(
            scene, _("Roll") if scene.roster.rules.dice else _("Throw"), data_action="throw"
        )
    if isinstance(cursor, Pick):
        label = _("See the cards") if scene.peeking else _("See the board")
        return button(label, do="peek", id="main", classes="big quiet")
    if cursor is None:
        do = "skip" if scene.moment else "hurry"
        return _movers_button(scene, icon("fast-forward"), _("Skip"), look="quiet", data_do=do)
    if isinstance(cursor, Move):
        seen, tags = scene.previews[cursor], (_("Catch"), _("Ride"), _("Finish"))
        tag = move_tag(scene.state.rules, cursor, seen)
        label = tag if tag in tags else _("New horse") if cursor.start == WAIT else _("Move")
        detail = describe(scene.roster, cursor, seen)
    else:
        label = augment_name(cursor.augment) if isinstance(cursor, Swap) else _("Pass")
        detail = describe(scene.roster, cursor)
    return _movers_button(scene, label, unseen(detail), data_do="confirm")


def controls(scene: Scene) -> Html:
    entering = _entering(scene)
    buttons = el(
        "div.table-buttons",
        _commentary(scene),
        moves(scene),
        pad(scene.roster, scene.state, scene.says) if entering else _main(scene),
        scene.reading and el("p.read-out", scene.reading, aria_hidden=True),
        scene.moment and ahead(scene.ahead, scene.says),
        id="buttons",
        classes=flags(
            entering=entering, choosing=scene.actions and not isinstance(scene.cursor, Throw | Pick)
        ),
    )
    return el("div.controls", el("div.control-grid", mat(scene), part(buttons)), id="controls")

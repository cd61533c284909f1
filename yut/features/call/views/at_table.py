"""What a call adds to the table: whether to speak or listen, the words to tap, and the check."""

from collections.abc import Sequence

from yut.core.i18n import _, join_sentences, punctuate
from yut.features.call.model.transcript import Check, Prompt
from yut.features.call.views.words import check_pictures, read_check, speaker
from yut.race.actions import Action, Move, Pick, Swap
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.move_words import tag_among
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.words import augment_name
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, icon, link

# So many words fit in one row, with their meanings.
_IN_A_ROW = 3


def check_button(check: Check) -> Html:
    label = _("Compare boards: {pictures}", pictures=read_check(check))
    return el(
        "button.check-button",
        check_pictures(check),
        type="button",
        id="check",
        data_do="check",
        data_check="-".join(check),
        aria_label=label,
        title=label,
    )


def _score(scene: Scene) -> Html:
    """A cue covers the sides, so it carries how many horses each has home."""
    roster, homes = scene.roster, list(enumerate(side.home for side in scene.state.sides))
    lines = (punctuate("{}: {}", roster.side_name(side), _("{n} home.", n=n)) for side, n in homes)
    told = join_sentences(*lines)
    each = (el("span", roster.piece(side), n) for side, n in homes)
    return el("span.cue-score", icon("house"), each, role="img", aria_label=told, title=told)


def say_cue(scene: Scene, words: Sequence[str]) -> Html:
    """The turn's earlier words stay in view, for a mover who taps faster than they speak."""
    *earlier, word = words
    return el(
        "p.cue.speaking",
        icon("speech"),
        el("span", _("Say aloud"), bool(earlier) and el("small", f"{earlier[-1]} →")),
        el("b", word, id="say"),
        _score(scene),
    )


def listen_line(roster: Roster, prompt: Prompt) -> str:
    name = speaker(roster, prompt)
    if prompt.throwing:
        return _("Tap the throw that {name} calls out.", name=name)
    return _("Tap the word that {name} says.", name=name)


def listen_cue(scene: Scene, prompt: Prompt, own_word: str) -> Html:
    reminder = own_word and el("small", _("Your word: {word}", word=own_word))
    line = el("span", listen_line(scene.roster, prompt), reminder)
    return el("p.cue.listening", icon("ear"), line, _score(scene))


def _meaning(scene: Scene, action: Action | None) -> str:
    if isinstance(action, Move):
        tag = tag_among(scene.state, action, scene.previews)
        return f"{scene.roster.result_name(action.result)} · {tag}"
    return augment_name(action.augment) if isinstance(action, Pick | Swap) else ""


def listen(scene: Scene) -> None:
    """The words take the place of the moves, so that nobody takes them for their own turn."""
    actions, many = {str(action): action for action in scene.actions}, len(scene.says) > _IN_A_ROW
    buttons = [
        el(
            "button.button",
            el("b", word),
            not many and el("small", _meaning(scene, actions.get(action))),
            type="button",
            id=f"word-{index}",
            data_action=action,
            data_say=word,
        )
        for index, (action, word) in enumerate(scene.says.items())
    ]
    look = flags(many=many, pairs=any(" " in word for word in scene.says.values()))
    words = el("div.heard", buttons, role="group", aria_label=_("Words"), id="heard", classes=look)
    scene.main = words, main_button(_("Not here?"), data_do="check", classes="quiet")
    scene.actions, scene.barred, scene.previews, scene.named = (), (), {}, {}
    scene.cursor, scene.commentary, scene.talk = None, "", None


def menu() -> Child:
    return (
        button(icon("git-compare-arrows"), _("Compare boards"), do="check"),
        button(icon("send"), _("Send the game"), do="sending"),
        button(icon("armchair"), _("Who plays here"), do="seats"),
        link(icon("users"), _("New game"), href="#/call"),
    )

"""What a game by link adds to the table, and the controls that it shares with the lobby."""

from yut.core.i18n import _
from yut.play.apart.copies import Copy
from yut.ui.apart import words
from yut.ui.board.controls import main_button
from yut.ui.board.scene import Scene
from yut.ui.board.words import whose_turn
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, icon


def next_button(copy: Copy, link: str, sends: str) -> Html:
    """The main button of a device that is not to play."""
    if copy.step == "send":
        return main_button(icon("send"), sends, data_do="send", data_link=link)
    if copy.step == "over":
        return main_button(_("Rematch"), data_do="invite-again")
    if copy.step == "watch":
        name = words.name_of(copy.game, copy.game.awaited or 0)
        return main_button(el("span", _("I am {name}", name=name)), data_do="my-seat")
    return main_button(icon("send"), _("Send again"), data_do="send", classes="quiet")


def other_ways() -> Child:
    return (
        button(icon("copy"), _("Copy"), do="copy-link"),
        button(icon("qr-code"), _("QR code"), do="qr"),
    )


def _ended_early(copy: Copy) -> Html:
    game = copy.game
    told = el("p", " ".join(words.resigned(game)))
    won = len(game.playing) == 1
    buttons = any(game.picks) and el(
        "div.end-buttons",
        won and button(icon("share-2"), _("Share"), do="share-game", classes="share"),
        button(icon("chart-line"), _("Review"), do="review"),
    )
    return el("section.over", el("h2", words.ending(game)), told, buttons, id="resigned")


def add_next_step(scene: Scene, copy: Copy, link: str) -> None:
    """Once all that has arrived has been shown."""
    game, step = copy.game, copy.step
    said = game.remark in words.REMARKS and game.picks and not copy.draft
    remark = (game.chance.legs[-1].player, words.REMARKS[game.remark]) if said else None
    scene.talk = remark or scene.talk
    if step == "play":
        if scene.player == copy.player:
            scene.title = _("Your turn")
        return
    if step == "send" or not game.over:
        scene.main = next_button(copy, link, _("Send"))
        scene.commentary = words.standing(copy)
        scene.talk = remark
    if step == "send":
        own = game.chance.legs[-1].player == copy.player and copy.player in game.playing
        adding = own and button(icon("message-circle"), _("Remark"), do="remarks")
        scene.banner = el("div.sending", adding, other_ways())
    if game.awaited is not None:
        scene.title = whose_turn(scene.roster, scene.state, game.awaited)
    elif game.winner is None:
        scene.title, scene.card = words.ending(game), _ended_early(copy)
        scene.main = next_button(copy, link, _("Send"))


def add_overtaken(scene: Scene) -> None:
    scene.commentary, scene.talk = _("This game has gone on in another tab."), None
    scene.main = main_button(_("Continue"), data_do="reopen")


def remove_button() -> Html:
    return button(icon("trash-2"), _("Remove this game"), do="remove")


def menu(copy: Copy) -> Child:
    game = copy.game
    seated = copy.player in game.playing and not copy.taking
    return (
        # Until its first leg is done, the host's last link is of no use to anyone.
        bool(game.picks)
        and (
            button(icon("send"), _("Send the last link again"), do="send"),
            button(icon("qr-code"), _("QR code"), do="qr"),
            seated and not game.over and button(icon("flag"), _("Resign"), do="resign"),
        ),
        bool(copy.aside) and button(icon("git-fork"), _("The other version"), do="other-way"),
        remove_button(),
    )

"""What a game by link adds to the table, and the controls that it shares with the lobby."""

from yut.core.i18n import _, join_sentences
from yut.features.by_link.model.local_game import LocalGame
from yut.features.by_link.views import words
from yut.shared.board.views.controls import main_button
from yut.shared.board.views.scene import Scene
from yut.shared.board.views.words import whose_turn
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, icon


def next_button(local: LocalGame, link: str, sends: str) -> Html:
    """The main button of a device that is not to play."""
    if local.step == "send":
        return main_button(icon("send"), sends, data_do="send", data_link=link)
    if local.player is None and local.game.awaited is None:
        return main_button(el("span", _("I am in this game")), data_do="my-seat")
    if local.step == "over":
        return main_button(_("Rematch"), data_do="invite-again")
    if local.step == "watch":
        name = words.name_of(local.shown, local.game.awaited or 0)
        return main_button(el("span", _("I am {name}", name=name)), data_do="my-seat")
    return main_button(icon("send"), _("Send again"), data_do="send", classes="quiet")


def other_ways() -> Child:
    return (
        button(icon("copy"), _("Copy"), do="copy-link"),
        button(icon("qr-code"), _("QR code"), do="qr"),
    )


def other_seat_button() -> Html:
    return button(_("I am another player"), do="other-seat")


def no_need_button() -> Html:
    return button(icon("check"), _("No need"), do="sent")


def carry_button() -> Html:
    return button(icon("smartphone"), _("Continue on another phone or browser"), do="carry-seat")


def _ended_early(local: LocalGame) -> Html:
    game = local.shown
    told = el("p", join_sentences(*words.resigned(game)))
    won = len(game.playing) == 1
    buttons = any(game.picks) and el(
        "div.end-buttons",
        won and button(icon("share-2"), _("Share"), do="share-game", classes="share"),
        button(icon("chart-line"), _("Review"), do="review"),
        button(icon("scale"), _("Fair throws?"), do="fairness"),
    )
    return el("section.over", el("h2", words.ending(game)), told, buttons, id="resigned")


def add_next_step(scene: Scene, local: LocalGame, link: str) -> None:
    """Once all that has arrived has been shown."""
    game, step = local.shown, local.step
    said = game.remark in words.REMARKS and game.picks and not local.draft
    remark = (game.chance.legs[-1].player, words.REMARKS[game.remark]) if said else None
    scene.talk = remark or scene.talk
    if step == "play":
        if scene.player == local.player:
            scene.title = _("Your turn")
        return
    if step == "send" or not game.over or local.player is None:
        scene.main = next_button(local, link, _("Send"))
        scene.commentary = words.standing(local)
        scene.talk = remark
    if step == "send":
        own = game.chance.legs[-1].player == local.player and local.player in game.playing
        adding = own and button(icon("message-circle"), _("Remark"), do="remarks")
        scene.banner = el("div.sending", no_need_button() if local.again else adding, other_ways())
    elif step == "watch":
        scene.banner = el("div.sending", other_seat_button())
    if game.awaited is not None:
        scene.title = whose_turn(scene.roster, scene.state, game.awaited)
    elif game.winner is None:
        scene.title, scene.card = words.ending(game), _ended_early(local)
        if game.winning_side is not None:
            scene.state = scene.state._replace(turn=game.winning_side)
            scene.player = game.playing[0]
        scene.main = next_button(local, link, _("Send"))


def add_overtaken(scene: Scene) -> None:
    scene.commentary, scene.talk = _("This game has gone on in another tab."), None
    scene.main = main_button(_("Continue"), data_do="reopen")


def remove_button() -> Html:
    return button(icon("trash-2"), _("Remove this game"), do="remove")


def menu(local: LocalGame) -> Child:
    game = local.game
    seated = local.player in game.playing and not local.taking
    return (
        # Until its first leg is done, the host's last link is of no use to anyone.
        bool(game.picks)
        and (
            button(icon("send"), _("Send the last link again"), do="send"),
            button(icon("qr-code"), _("QR code"), do="qr"),
            seated and not game.over and button(icon("flag"), _("Resign"), do="resign"),
        ),
        button(icon("pencil"), _("Names"), do="names"),
        seated and not game.over and carry_button(),
        bool(local.seat_taken) and button(icon("armchair"), _("Take back my seat"), do="not-me"),
        bool(local.aside) and button(icon("git-fork"), _("The other version"), do="other-way"),
        remove_button(),
    )

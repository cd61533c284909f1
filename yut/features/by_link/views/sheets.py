"""The dialogs of a game by link."""

from yut.core.chance import check_command, draw
from yut.core.i18n import _, ngettext
from yut.features.by_link.model.local_game import LocalGame, SeatTaken
from yut.features.by_link.model.protocol import Fork, LinkGame
from yut.features.by_link.views.words import REMARKS, name_of
from yut.play.draws import Draw
from yut.play.reveals import Reveals
from yut.shared.board.views.roster import Roster
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, icon, link, sheet


def qr_sheet(code: Html) -> Html:
    return sheet(
        _("QR code"),
        code,
        el("p.note", _("For someone in the same room: let them point their camera at it.")),
        button(icon("check"), _("They have it"), do="sent", classes="primary"),
    )


def paste_sheet() -> Html:
    steps = (
        _("Go back to the chat."),
        _("Press and hold where you type a message, and choose Paste."),
        _("Send it."),
    )
    return sheet(
        _("The link is copied"),
        el("ol.steps", (el("li", step) for step in steps)),
        button(icon("check"), _("I have sent it"), do="sent", classes="primary"),
    )


def remarks_sheet(chosen: str) -> Html:
    labels = {**{name: _(text) for name, text in REMARKS.items()}, "": _("No remark")}
    options = (
        button(label, do="remark", value=name, aria_pressed=name == chosen)
        for name, label in labels.items()
    )
    return sheet(_("Add a remark"), el("div.remarks", options))


def _way(control: Html, note: str) -> Html:
    return el("div.stack", control, el("p.note", note))


def ways_sheet(game: LinkGame, way_out: str) -> Html:
    """For a player whose seat's secret is in another browser."""
    name = name_of(game, game.awaited or 0)
    return sheet(
        _("I am in this game already") if game.free else _("Are you {name}?", name=name),
        el("p", _("Your seat is kept in the browser where you last played, and this is another.")),
        bool(way_out)
        and _way(
            link(icon("external-link"), _("Open in my browser"), href=way_out, classes="primary"),
            _("Best if you played there before."),
        ),
        _way(
            button(icon("copy"), _("Copy the link"), do="copy-address"),
            _("Open the game where you played before, and paste it under Play by link."),
        ),
        el("p.note", _("Or open every answer here. The host can then play here from now on."))
        if game.free
        else _way(
            button(icon("armchair"), _("Play here from now on"), do="take-seat"),
            _("The seat moves to this browser, and the other players are told."),
        ),
    )


def _confirm(title: str, text: str, do: str) -> Html:
    keep = button(_("Cancel"), do="close", autofocus=True)
    agree = button(title, do=do, value="yes", classes="primary")
    return sheet(title, el("p", text), el("div.row", keep, agree))


def resign_sheet(others_go_on: bool) -> Html:
    return _confirm(
        _("Resign"),
        _("The computer takes your seat, and the others play on. You send one last link to say so.")
        if others_go_on
        else _("The game ends, and you lose it. You send one last link to say so."),
        "resign",
    )


def remove_sheet(harmless: bool) -> Html:
    return _confirm(
        _("Remove this game"),
        _("It leaves the list. Any of its links will bring it back.")
        if harmless
        else _("It leaves this device, with your seat's secret. The other players are not told."),
        "remove",
    )


def fork_sheet(local: LocalGame, fork: Fork) -> Html:
    if isinstance(fork, SeatTaken):
        return sheet(
            _("Was that you?"),
            el("p", _("In this link, your turn was played from another browser.")),
            el("p.note", _("If that was not you, someone took your seat. Your game is unchanged.")),
            el(
                "div.row",
                button(_("No, keep my game"), do="close", autofocus=True),
                button(_("Yes, that was me"), do="follow", classes="primary"),
            ),
            stays=True,
        )
    player, n = local.game.chance.legs[fork.leg].player, fork.leg + 1
    cause = (
        _(
            "This link rewrites your own turn {n}."
            " Unless you played that turn again in another browser, someone has altered it.",
            n=n,
        )
        if player == local.player
        else _(
            "This link has another turn {n} than the one that you had from {name}."
            " It was played twice, or altered afterwards.",
            n=n,
            name=name_of(local.game, player),
        )
    )
    return sheet(
        _("Two versions of this game"),
        el("p", cause),
        el("p.note", _("Your game is unchanged. Agree in the chat which version counts.")),
        button(_("Keep my version"), do="close", classes="primary", autofocus=True),
        button(icon("send"), _("Send my version"), do="send"),
        button(_("Change to the other version"), do="follow"),
        stays=True,
    )


def proof(roster: Roster, chance: Reveals, drawn: Draw) -> Child:
    """`drawn` is the game's first throw."""
    seals = (
        el(
            "li",
            el("b", roster.name(player)),
            " ",
            el("code", commitment[:8]),
            " ",
            ngettext("{n} reveal checked.", "{n} reveals checked.", len(reveals)),
            n > 0 and f" {_('The seat moved here, so one turn was drawn without it.')}",
        )
        for player in chance.people
        for n, (commitment, *reveals) in enumerate(chance.chains(player))
    )
    return (
        el("h3", _("Why nobody could fix the sticks")),
        el(
            "p",
            _(
                "Before the first throw, each player's device sealed a long list of secret numbers."
                " Every turn mixes the player's next number with all that came before it,"
                " and the link then reveals that number."
                " So nobody could know another's throws, or choose their own."
            ),
        ),
        el("ul.plain", seals),
        el("h3", _("Check a throw yourself")),
        el("code.command", check_command(*drawn)),
        el(
            "p.note",
            _(
                "That is the first throw. It begins {start}: a stick is flat when its byte is below"
                " hex {limit}. “yut verify” checks every throw and reveal in the saved record.",
                start=draw(*drawn)[:4].hex(" "),
                limit=f"{roster.rules.flat_limit:x}",
            ),
        ),
    )

"""The dialogs of a game by link."""

from collections.abc import Mapping

from yut.core.chance import check_command, draw
from yut.core.i18n import _, join_sentences, ngettext
from yut.core.names import LONGEST_NAME
from yut.features.by_link.model.local_game import BrokenSeal, LocalGame, SeatTaken
from yut.features.by_link.model.protocol import Fork, LinkGame
from yut.features.by_link.views.words import REMARKS, first_version, name_of
from yut.play.draws import Draw
from yut.play.reveals import Reveals
from yut.shared.board.views.roster import Roster
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, icon, link, sheet, text_field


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


def _open_in_browser(way_out: str, note: str) -> Child:
    control = link(icon("external-link"), _("Open in my browser"), href=way_out, classes="primary")
    return bool(way_out) and _way(control, note)


def _last_way(game: LinkGame) -> Html:
    """For the player who is awaited, and whose secret is lost."""
    if not game.seat_can_move:
        return _way(
            button(icon("plus"), _("Make a new invitation"), do="invite-again"),
            _("If that browser is gone. Nothing has been played yet, so nothing is lost."),
        )
    if not (cost := game.chance.cost_of_moving(game.awaited or 0)):
        return _way(
            button(icon("armchair"), _("Play here from now on"), do="take-seat"),
            _("The seat moves to this browser, and the other players are told."),
        )
    label = ngettext("Lose this turn, and play here", "Lose {n} turns, and play here", cost)
    return _way(
        button(icon("armchair"), label, do="take-seat"),
        _(
            "Only if that browser is gone. The other players are told."
            " Without that cost, anyone could throw twice and keep the better."
        ),
    )


def ways_sheet(game: LinkGame, way_out: str, to_play: bool) -> Html:
    """For a player whose seat's secret is in another browser."""
    player = game.awaited if to_play else None
    return sheet(
        _("I am in this game already")
        if player is None
        else _("Are you {name}?", name=name_of(game, player)),
        el("p", _("Your seat is kept in the browser where you last played, and this is another.")),
        _open_in_browser(way_out, _("Best if you played there before.")),
        _way(
            button(icon("copy"), _("Copy the link"), do="copy-address"),
            _("Open the game where you played before, and paste it under Far apart."),
        ),
        not game.over
        and el(
            "p.note",
            _(
                "To play here too, open the game there and choose"
                " “Continue on another phone or browser”. That costs nothing."
            ),
        ),
        player is not None and _last_way(game),
    )


def carry_sheet(way_out: str) -> Html:
    return sheet(
        _("Continue on another phone or browser"),
        el("p", _("A private link takes your seat there. You can then play in either place.")),
        _open_in_browser(way_out, _("Your seat goes with you.")),
        _way(
            button(icon("lock"), _("Copy my private link"), do="carry-seat", value="copy"),
            _("Send it only to yourself. Whoever has it can see your throws and play for you."),
        ),
        button(icon("qr-code"), _("QR code"), do="carry-seat", value="qr"),
    )


def private_qr_sheet(code: Html) -> Html:
    note = _("Point your other phone's camera at it. Show it to nobody else.")
    return sheet(_("QR code"), code, el("p.note", note))


def names_sheet(local: LocalGame, typed: Mapping[int, str]) -> Html:
    def field(player: int) -> Html:
        label = _("Your name") if player == local.player else name_of(local.game, player)
        named = {"id": f"name-{player}", "data_value": player, "maxlength": LONGEST_NAME}
        return el(
            "label.field", el("span.label", label), text_field("rename", typed[player], **named)
        )

    return sheet(
        _("Names"),
        map(field, typed),
        el("p.note", _("Your own name goes into your links. The others stay on this device.")),
        button(_("Done"), do="close", classes="primary"),
    )


def _confirm(title: str, text: str, do: str) -> Html:
    keep = button(_("Cancel"), do="close", autofocus=True)
    agree = button(title, do=do, value="yes", classes="primary")
    return sheet(title, el("p", text), el("div.row", keep, agree))


def resign_sheet(local: LocalGame) -> Html:
    if not local.game.may_resign(local.player or 0):
        wait = _("Your seat has just moved. You can resign once the others have taken a turn.")
        return sheet(_("Resign"), el("p", wait))
    return _confirm(
        _("Resign"),
        _("The computer takes your seat, and the others play on. You send one last link to say so.")
        if len(local.game.playing) > 2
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


def _fork_cause(local: LocalGame, other: LinkGame, fork: Fork) -> str:
    n = fork.leg + 1
    if isinstance(fork, BrokenSeal):
        return _(
            "You played turn {n} in another browser, and this link does not match its seal."
            " Someone has altered that turn, or one before it.",
            n=n,
        )
    here, there = local.game.chance.legs[fork.leg], other.chance.legs[fork.leg]
    name = name_of(local.shown, here.player)
    if here.moves and not there.moves:
        return _(
            "In your version, the seat of {name} moved to another browser in turn {n}."
            " In this link, the browser that had the seat played that turn itself.",
            n=n,
            name=name,
        )
    if here.player == local.player:
        return _(
            "This link rewrites your own turn {n}."
            " Unless you played that turn again in another browser, someone has altered it.",
            n=n,
        )
    return _(
        "This link has another turn {n} than the one that you had from {name}."
        " It was played twice, or altered afterwards.",
        n=n,
        name=name,
    )


def fork_sheet(local: LocalGame, other: LinkGame, fork: Fork) -> Html:
    if isinstance(fork, SeatTaken):
        return sheet(
            _("Was that you?"),
            el("p", _("Your seat was moved to another browser in turn {n}.", n=fork.leg + 1)),
            el("p.note", _("If that was not you, play that turn here, and send it to the others.")),
            el(
                "div.row",
                button(_("No, it was not"), do="contradict"),
                button(_("Yes, that was me"), do="follow", classes="primary"),
            ),
            stays=True,
        )
    return sheet(
        _("Two versions of this game"),
        el("p", _fork_cause(local, other, fork)),
        el("p.note", _("Your game is unchanged. Agree in the chat which version counts.")),
        button(_("Keep my version"), do="close", classes="primary", autofocus=True),
        button(icon("send"), _("Send my version"), do="send"),
        button(_("Change to the other version"), do="follow"),
        stays=True,
    )


def proof(roster: Roster, chance: Reveals, drawn: Draw) -> Child:
    """`drawn` is the game's first throw."""
    first = chance.version == 1
    moved = (
        _("The seat moved here, so one turn was drawn without it.")
        if first
        else _("The seat moved here, and lost that turn.")
    )
    seals = (
        el(
            "li",
            el("b", roster.name(player)),
            " ",
            el("code", commitment[:8]),
            " ",
            join_sentences(
                ngettext("{n} reveal checked.", "{n} reveals checked.", len(reveals)),
                moved if n else "",
            ),
        )
        for player in chance.people
        for n, (commitment, *reveals) in enumerate(chance.chains(player))
    )
    return (
        el("h3", _("How the throws were drawn")),
        el(
            "p",
            _(
                "Before the first throw, each player's device sealed a long list of secret numbers."
                " Every turn mixes the player's next number with all that came before it,"
                " and the link then reveals that number."
                " So nobody could know another's throws, or change the numbers behind their own."
            ),
        ),
        first and el("p", first_version()),
        el("ul.plain", seals),
        el("h3", _("What this cannot show")),
        el(
            "p",
            _(
                "A player can look ahead within their own turn, ask Sage, or give up a bad turn by"
                " moving their seat."
                " Links are not signed, so who sent what is for the chat to show."
            ),
        ),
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

"""The dialogs of a call: comparing boards, and putting them right."""

from yut.core.i18n import _, join_list, join_sentences, ngettext
from yut.features.call.model.invitation import players_here
from yut.features.call.model.transcript import Said, Transcript
from yut.features.call.views.words import check_pictures, neutral, speaker, word_of
from yut.shared.board.views.roster import Roster
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.views.sheets import other_games
from yut.ui.html import Html, el
from yut.ui.widgets import button, icon, sheet, switch

_WORDS_SHOWN = 6


def _row(roster: Roster, said: Said) -> Html:
    return el(
        "li",
        el("span", said.prompt.said + 1),
        el("span", speaker(roster, said.prompt)),
        el("b", word_of(roster, said)),
        check_pictures(said.check),
    )


def check_sheet(roster: Roster, transcript: Transcript, saved: SavedGame) -> Html:
    latest = transcript.said[: -_WORDS_SHOWN - 1 : -1]
    here = join_list(map(neutral(roster).name, players_here(roster.seats)))
    return sheet(
        _("Compare boards"),
        check_pictures(transcript.check, named=True),
        el(
            "p",
            _(
                "The same pictures mean the same game. If they differ, read out your last words:"
                " one of you has missed a word, or should take one back."
            ),
        ),
        bool(latest) and el("ol.transcript", (_row(roster, said) for said in latest)),
        el(
            "div.row",
            bool(latest) and button(icon("undo-2"), _("Take a word back"), do="undo"),
            button(icon("send"), _("Send the game"), do="sending"),
        ),
        button(icon("armchair"), _("Playing here: {name}", name=here), do="seats"),
        other_games(saved),
    )


def ways_to_send(link: str, label: str) -> Html:
    return el(
        "div.stack",
        button(icon("send"), label, do="send", data_link=link, classes="primary"),
        el(
            "div.row",
            button(icon("copy"), _("Copy"), do="copy-link"),
            button(icon("qr-code"), _("QR code"), do="qr"),
        ),
    )


def sending_sheet(link: str) -> Html:
    return sheet(
        _("Send the game"),
        el("p", _("Whoever opens this link gets the game as it stands on this device.")),
        ways_to_send(link, _("Send the link")),
    )


def qr_sheet(code: Html) -> Html:
    note = _("Hold it up to the camera, or let them scan it in the room.")
    return sheet(_("QR code"), code, el("p.note", note))


def seats_sheet(roster: Roster) -> Html:
    switches = (
        switch(neutral(roster).name(player), "seat", seat.person, player)
        for player, seat in enumerate(roster.seats)
        if not seat.computer
    )
    note = _("Several people can share a device. Each seat should be played on just one.")
    return sheet(_("Who plays here"), switches, el("p.note", note))


def other_game_sheet(dropped: int) -> Html:
    return sheet(
        _("Change to the link's game?"),
        el(
            "p",
            join_sentences(
                ngettext(
                    "The link lacks the last word that was played on this device.",
                    "The link lacks the last {n} words that were played on this device.",
                    dropped,
                ),
                _("If it was sent just now to put your board right, change to it."),
            ),
        ),
        el(
            "div.row",
            button(_("Keep mine"), do="close", autofocus=True),
            button(_("Use the link's"), do="follow", classes="primary"),
        ),
    )

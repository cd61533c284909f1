"""Before a call's game: its set-up, its invitation, and choosing a seat."""

from collections.abc import Mapping
from datetime import date

from yut.core.i18n import _, join_list
from yut.features.call.model.invitation import Invitation
from yut.features.call.views.sheets import ways_to_send
from yut.features.call.views.words import neutral
from yut.race.options import make_rules
from yut.race.rules import Rules
from yut.shared.board.views.roster import Roster
from yut.shared.table.model.saved_game import SavedGame, second_begun
from yut.shared.table.views.setup import about_rule_set, horse_counts, rule_set_tabs
from yut.ui.art.emblems import EMBLEMS
from yut.ui.house_rules import unusual_rules
from yut.ui.html import Child, Html, el, flags
from yut.ui.rule_sets import emblem, short_title
from yut.ui.widgets import (
    button,
    card,
    choices,
    door,
    facts,
    icon,
    icon_button,
    link,
    page,
    picture,
)


def _how() -> Html:
    steps = (
        (icon("hand"), _("Throw on your own screen. The others' throws play by themselves.")),
        (icon("speech"), _("When you choose a move, say its word aloud.")),
        (icon("ear"), _("When you hear a word, tap it.")),
    )
    return el("ul.call-steps", (el("li", sign, el("span", step)) for sign, step in steps))


def _listed(key: str, saved: SavedGame) -> Html:
    roster = Roster(make_rules(saved.rules, {"players": len(saved.seats)}), saved.seats)
    names = join_list(map(roster.name, range(len(saved.seats))))
    name = short_title(roster.rules), el("span.continue", _("Continue"))
    begun = date.fromtimestamp(second_begun(saved.id)).isoformat()
    remove = icon_button(
        icon("trash-2"), _("Remove this game"), "remove", data_value=key, id=f"remove-{key}"
    )
    return el("li", door(picture(emblem(roster.rules)), name, names, saved.link, begun), remove)


def setup_page(rules: Rules, players: Child, house: Child, calls: Mapping[str, SavedGame]) -> Html:
    invite = button(_("Make the invitation"), do="start", classes="primary big")
    return page(
        _("On a call"),
        el("ul.calls", (_listed(key, saved) for key, saved in calls.items()))
        if calls
        else el(
            "p.call-about",
            picture(EMBLEMS["call"]),
            _("Play while you talk, each on your own device. One link is all you send."),
        ),
        card(
            None,
            rule_set_tabs(rules.name),
            el("p.note", about_rule_set(rules)),
            horse_counts(rules),
        ),
        players,
        house,
        el("div.row.start-row", invite),
        classes="setup",
    )


def _roster(invitation: Invitation) -> Roster:
    return neutral(Roster(invitation.game.rules, invitation.seats))


def _terms(invitation: Invitation) -> Html:
    roster, rules = _roster(invitation), invitation.game.rules
    names = join_list(map(roster.name, range(rules.players)))
    terms = (_("Game"), short_title(rules)), (_("Who is playing?"), names), *unusual_rules(rules)
    return card(None, facts(terms))


def invite_page(invitation: Invitation, host: int, address: str) -> Html:
    roster = _roster(invitation)
    people = {str(player): roster.name(player) for player in invitation.people}
    return page(
        _("On a call"),
        card(
            _("Invite the others"),
            choices(_("Your seat"), "host", people, str(host)),
            ways_to_send(address, _("Send the invitation")),
            el("p.note", _("Make the call in any app, on the loudspeaker, and come back here.")),
        ),
        card(None, _how()),
        _terms(invitation),
        el("div.row.start-row", button(_("Start"), do="sit", value=host, classes="big")),
        back="#/call",
        classes="on-call",
    )


def join_page(invitation: Invitation, host: int | None, lesson: str) -> Html:
    roster = _roster(invitation)

    def seat(player: int) -> Html:
        note = _("Sent this link") if player == host else join_list(roster.members(player))
        return button(
            roster.face(player),
            el("span", roster.name(player), note and el("small", note)),
            do="sit",
            value=player,
            classes=flags(big=player != host),
        )

    seats = sorted(invitation.people, key=lambda player: player == host)
    return page(
        _("Yut on a call"),
        card(_("Which one are you?"), el("div.stack.call-seats", map(seat, seats))),
        card(None, _how()),
        _terms(invitation),
        link(icon("graduation-cap"), _("New to yut? Learn it first"), href=lesson),
        classes="on-call",
    )

"""The list of games by link, the set-up of one, and its invitation."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import get_args

from yut.core.i18n import _, space_after
from yut.core.names import LONGEST_NAME
from yut.features.by_link.model.length import links_expected
from yut.features.by_link.model.local_game import LocalGame, Step
from yut.features.by_link.views import words
from yut.features.by_link.views.at_table import (
    carry_button,
    next_button,
    no_need_button,
    other_seat_button,
    other_ways,
    remove_button,
)
from yut.play.computer import PLAYERS
from yut.play.reveals import FREE
from yut.play.seats import ELSEWHERE, Seat
from yut.race.rules import Rules
from yut.shared.board.views.roster import Roster
from yut.shared.table.views.setup import about_rule_set, horse_counts, rule_set_tabs, seat_counts
from yut.ui.art.emblems import EMBLEMS, THROW
from yut.ui.house_rules import unusual_rules
from yut.ui.html import Child, Html, el, flags
from yut.ui.paste import link_field
from yut.ui.relatives import computer_name
from yut.ui.rule_sets import emblem, short_title
from yut.ui.widgets import button, card, door, facts, icon, link, page, picture, text_field


def _sticks() -> Html:
    return el("svg.apart-throw", Html(THROW), viewBox="0 0 128 64", aria_hidden=True)


def _how() -> Html:
    steps = (
        _("Throw four sticks, and race your horses round the board."),
        _("After your turn, send the link back in the chat."),
        _("When a link comes, tap it: it is your turn again."),
    )
    return el("ol.steps", (el("li", step) for step in steps))


def _listed(local: LocalGame) -> Html:
    game = local.game
    turn = f" · {_('Turn {n}', n=len(game.picks))}" if game.picks else ""
    begun = f"{date.fromtimestamp(game.began)} · {short_title(game.rules)}{turn}"
    art, route = picture(emblem(game.rules)), f"#/apart?game={game.id}"
    look = flags(due=local.step in ("play", "send"))
    rivals, standing = words.rivals(local), words.standing(local)
    return el("li", door(art, rivals, standing, route, begun, classes=look))


def _way(emblem_name: str, title: str, about: str, route: str) -> Html:
    return el("li", door(picture(EMBLEMS[emblem_name]), title, about, route))


def _ways(on_call: bool) -> Html:
    call = _("One invitation. Then everyone plays at once, and says their moves aloud.")
    chat = _("Take a turn, and send it as a link. Answer whenever you like.")
    return el(
        "ul.games",
        on_call and _way("call", _("Now, on a call"), call, "#/call"),
        _way("apart", _("Over days, by chat"), chat, "#/apart/new"),
    )


def games_page(copies: Iterable[LocalGame], refused: str, pasted: str, on_call: bool) -> Html:
    listed = sorted(copies, key=lambda c: (get_args(Step).index(c.step), -c.game.began))
    return page(
        _("Far apart"),
        bool(refused)
        and card(
            _("That link did not open"),
            el("p", refused, role="alert"),
            bool(listed) and el("p.note", _("Your saved games are as you left them.")),
            classes="refused",
        ),
        bool(listed) and el("ul.link-games", map(_listed, listed)),
        el("h2", _("Invite someone") if listed else _("Play with someone far away")),
        _ways(on_call),
        card(None, link_field(pasted)),
        bool(listed)
        and el("p.note", _("Each game's secret stays in this browser, and in your backups.")),
        classes="apart",
    )


def _who(roster: Roster, player: int) -> Html:
    labels = {ELSEWHERE: _("A friend, by link"), **{who: computer_name(who) for who in PLAYERS}}
    options = (
        el("option", label, value=who, selected=who == roster.seats[player].who)
        for who, label in labels.items()
    )
    chooser = el(
        "select",
        options,
        id=f"who-{player}",
        data_input="who",
        data_value=player,
        aria_label=_("Who plays seat {n}", n=player + 1),
    )
    return el("li", roster.face(player), chooser if player else el("b", _("You")))


def setup_page(rules: Rules, seats: Sequence[Seat], house: Child) -> Html:
    invite = button(_("Make the invitation"), do="start", classes="primary big")
    roster = Roster(rules, tuple(seats))
    return page(
        _("A new game by link"),
        card(None, rule_set_tabs(rules.name), el("p.note", about_rule_set(rules))),
        card(
            _("Who is playing?"),
            seat_counts(rules),
            el("ol.link-seats", (_who(roster, player) for player in range(rules.players))),
            horse_counts(rules),
            el("p", words.length(links_expected(rules, seats)), aria_live="polite"),
        ),
        house,
        el("div.row.start-row", invite),
        back="#/apart",
        classes="apart setup",
    )


def _seats(local: LocalGame) -> Html:
    game, roster = local.game, words.roster_of(local.game)
    rows = (
        el(
            "li",
            roster.face(player),
            el("i", _("A free seat")) if commitment == FREE else el("b", roster.name(player)),
            player == local.player and el("small", _("You")),
        )
        for player, commitment in enumerate(game.chance.commitments)
    )
    return el("ol.link-seats", rows)


def _terms(local: LocalGame) -> Html:
    rules = local.game.rules
    return card(
        _("Who is playing?"),
        _seats(local),
        facts([(_("Game"), short_title(rules)), *unusual_rules(rules)]),
        el("p.note", words.length(links_expected(rules, local.game.seats))),
        local.game.chance.version == 1 and el("p.note", words.first_version()),
    )


def _greeting(local: LocalGame) -> tuple[str, Child]:
    game, host = local.game, local.game.seats[0].name
    if local.step == "watch":
        title = _("Waiting for answers") if game.free else _("Every seat is taken")
        return title, el("p", words.standing(local))
    if local.step == "wait":
        then = _("When a link comes in the chat, tap it. You can close this page until then.")
        return _("Now wait for a link"), (el("p", words.standing(local)), el("p", then))
    if local.again:
        return _("Send again"), (el("p", words.standing(local)), no_need_button())
    if local.player == 0:
        about = _("Send this link in a chat. The game begins when you open the answer.")
        return _("Ask for a rematch") if local.follows else _("Invite someone"), el("p", about)
    if local.follows:
        title = _("{name} wants a rematch", name=host) if host else _("Another game?")
        return title, el("p", _("Send your answer back in the same chat."))
    title = _("{name} invites you to play yut", name=host) if host else _("You are invited to yut")
    first = _("First, send your answer back in the same chat. There is nothing to install.")
    free = game.free > 0 and space_after(first) + words.free_seats(game)
    return title, (_how(), el("p", el("b", first), free))


def carried_page(name: str) -> Html:
    warning = _(
        "This private link holds a seat's secret. Go on only if you made it yourself:"
        " whoever else has it can see your throws and play for you."
    )
    answers = (
        button(_("Cancel"), do="bring-seat", value="no"),
        button(_("Continue here"), do="bring-seat", value="yes", classes="primary"),
    )
    question = _("Play here as {name}?", name=name)
    return page(
        _("Play by link"),
        card(question, _sticks(), el("p", warning), el("div.row", answers), classes="invitation"),
        back="#/apart",
        classes="apart",
    )


def lobby_page(local: LocalGame, address: str, typed: str, lesson: str) -> Html:
    title, about = _greeting(local)
    guest = local.player != 0
    name = el(
        "label.field",
        el("span.label", _("Your name, if you like")),
        text_field("name", typed, maxlength=LONGEST_NAME, autocomplete="nickname"),
    )
    sends = _("Send my answer") if guest else _("Send the invitation")
    return page(
        _("Play by link"),
        card(title, _sticks(), about, local.unsent and name, classes="invitation"),
        guest
        and not local.follows
        and link(icon("graduation-cap"), _("New to yut? Learn it first"), href=lesson),
        guest and local.unheard and button(_("I am in this game already"), do="my-seat"),
        local.step == "watch" and not local.game.free and other_seat_button(),
        el("div.row", other_ways())
        if local.player is not None
        else local.game.free > 0 and button(_("Take a free seat"), do="take-seat"),
        _terms(local),
        local.key and carry_button(),
        remove_button(),
        el("div.row.start-row", next_button(local, address, sends)),
        back="#/apart",
        classes="apart",
    )

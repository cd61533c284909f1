"""Setting up a board game: the rules, who plays, and the house rules."""

from collections.abc import Mapping

from yut.ai.sage import trained_for
from yut.core.i18n import N_, _, join_list, join_sentences, space_after
from yut.core.names import LONGEST_NAME
from yut.play.house_rules import spelled
from yut.play.named_rules import NamedRules
from yut.play.seats import COLOURS
from yut.race.rules import RULE_SETS, Rules
from yut.race.turn import start
from yut.shared.board.views.diagram import diagram
from yut.shared.board.views.pieces import PAINTS
from yut.shared.board.views.roster import Roster
from yut.shared.family.views import face_button
from yut.shared.table.addresses import game_route
from yut.shared.table.model.setup import Setup
from yut.shared.table.views.small_hands import small_hands_button
from yut.ui.art.faces import FACES
from yut.ui.house_rules import unusual_rules
from yut.ui.html import Child, Html, el
from yut.ui.relatives import computer_name, playing_style
from yut.ui.rule_sets import differences, reading, short_title, title
from yut.ui.widgets import (
    button,
    card,
    choices,
    facts,
    icon,
    link,
    page,
    picture,
    reading_page,
    switch,
    text_field,
)

_TEMPERS = {
    "cousin": N_("easy"),
    "auntie": N_("medium"),
    "uncle": N_("medium"),
    "grandma": N_("strong"),
    "grandpa": N_("strong"),
    "sage": N_("almost perfect"),
}


def _typed(
    do: str, player: int, label: str, hint: str, drafts: Mapping[str, str], saved: str
) -> Html:
    return text_field(
        do,
        drafts.get(f"{do}:{player}", saved),
        id=f"{do}-{player}",
        data_value=player,
        placeholder=hint,
        aria_label=label,
        maxlength=LONGEST_NAME if do == "name" else 1000,
    )


def _rival(who: str) -> str:
    temper = f" · {_(_TEMPERS[who])}" if who in _TEMPERS else ""
    return computer_name(who) + temper


def rival_faces(do: str, key: str, chosen: str) -> Html:
    """The computer's relatives. The handler gets one, after `key:` if there is a key."""
    buttons = (
        el(
            "button",
            picture(art),
            type="button",
            id=f"{do}-{key}-{who}",
            data_do=do,
            data_value=f"{key}:{who}" if key else who,
            aria_label=_rival(who),
            title=_rival(who),
            aria_pressed=who == chosen,
        )
        for who, art in FACES.items()
    )
    group = el("div.seat-faces", buttons, role="group", aria_label=_("Computer"))
    about = el("p.rival-name", el("b", _rival(chosen)), el("span.note", playing_style(chosen)))
    return el("div.field", group, about)


def _colour(roster: Roster, player: int) -> Html:
    each = (
        el("option", _(PAINTS[colour].name), value=colour, selected=colour == roster.paints[player])
        for colour in COLOURS
    )
    label = _("Bead colour for seat {n}", n=player + 1)
    return el(
        "select",
        each,
        id=f"colour-{player}",
        data_input="colour",
        data_value=player,
        aria_label=label,
    )


def _seat(roster: Roster, player: int, drafts: Mapping[str, str], teams: bool) -> Html:
    seat, rules, n = roster.seats[player], roster.rules, player + 1
    head: list[Child] = [roster.piece(player % rules.sides)]
    if seat.person:
        hint = _("Team name") if teams else _("Name")
        head.append(bool(seat.faces) and face_button(seat, "face", player))
        head.append(_typed("name", player, _("Name for seat {n}", n=n), hint, drafts, seat.name))
    else:
        head.append(el("b", computer_name(seat.who)))
    more: list[Child] = [rules.board == "round" and _colour(roster, player)]
    if seat.person and teams:
        label, hint = _("Members of team {n}", n=n), _("Members: A, B, C")
        more.append(_typed("members", player, label, hint, drafts, join_list(seat.members)))
    real = _("Real dice") if rules.dice else _("Real sticks")
    note = _("Throw your own, and tap what they show.")
    return el(
        "li.seat",
        el("div.seat-head", head),
        more,
        switch(_("The computer plays this seat"), "computer", seat.computer, player),
        seat.computer and rival_faces("who", str(player), seat.who),
        seat.person and switch(real, "real-sticks", seat.real_sticks, player, note),
        seat.person and small_hands_button(seat, player, rules),
        id=f"seat-{player}",
        style=f"--paint:{PAINTS[roster.paints[player % rules.sides]].face}",
    )


def seat_counts(rules: Rules) -> Child:
    """The choice of how many play, where there is one."""
    counts = {
        str(players): str(players) if players == sides else _("{n} in pairs", n=players)
        for players, sides, _horses in rules.seatings
    }
    pairs = any(players > sides for players, sides, _horses in rules.seatings)
    label = _("Seats") if pairs else _("How many sides")
    return len(counts) > 1 and choices(label, "players", counts, str(rules.players))


def players_card(setup: Setup, drafts: Mapping[str, str], family: Child = None) -> Html:
    rules, roster = setup.rules, Roster(setup.rules, setup.seats)
    untrained = any(seat.who == "sage" for seat in setup.seats) and not trained_for(rules)
    return card(
        _("Who is playing?"),
        family,
        seat_counts(rules),
        switch(
            _("Teams"),
            "teams",
            setup.teams,
            note=_("Several people share a side and throw in turn."),
        ),
        el("ol.seats", (_seat(roster, n, drafts, setup.teams) for n in range(rules.players))),
        rules.players > rules.sides
        and el("p.note", _("Partners sit opposite, share their counters and take turns.")),
        untrained
        and el("p.note", _("Sage has not practised these rules, so it may play less well.")),
    )


def rule_set_tabs(chosen: str) -> Html:
    names = {name: short_title(rules) for name, rules in RULE_SETS.items()}
    return choices(_("Game"), "rules", names, chosen)


def about_rule_set(rules: Rules) -> str:
    usual = _("The New Year game, as Korean families play it.")
    return join_sentences(*differences(rules)) or usual


def horse_counts(rules: Rules) -> Child:
    """For a screen that has a `HouseEditor`."""
    counts, chosen = {str(n): str(n) for n in range(2, 6)}, str(rules.horses)
    choice = choices(_("Horses a side"), "house-option", counts, chosen, "horses")
    return "horses" in rules.options and choice


def sent_rules(sent: NamedRules) -> Html:
    """House rules that came by link, where they differ from the usual ones."""
    rules = sent.rules
    return card(
        sent.name or _("House rules"),
        el("p.note", _("These rules came with the link. Press Start to play by them.")),
        bool(rules.landings or "corners" in spelled(rules))
        and diagram(start(rules, 0), description=_("The board"), horses=False),
        facts(unusual_rules(rules)) if spelled(rules) else el("p", _("As most families play")),
        bool(sent.name) and button(icon("bookmark"), _("Keep"), do="house-keep"),
        classes="sent-rules",
    )


def setup_page(rules: Rules, news: Child, players: Child, house: Child, under_way: bool) -> Html:
    about = about_rule_set(rules)
    how = el("a", _("How to play"), href=reading_page(reading(rules)))
    return page(
        title(rules),
        news,
        card(
            None,
            rule_set_tabs(rules.name),
            el("p.note", about, space_after(about), how),
        ),
        players,
        house,
        el(
            "div.row.start-row",
            under_way and link(_("Continue"), href=game_route(rules.name), classes="big"),
            button(_("Start"), do="start", classes="primary big"),
        ),
        classes="setup",
    )

"""“How many of you?”, with everyone's face, and a family that came by link."""

from yut.core.bidi import isolate
from yut.core.i18n import _, ngettext
from yut.features.registry import has_route
from yut.features.together.addresses import HOW_MANY, OPTIONS, TABLE
from yut.race.rules import FAMILY
from yut.shared.board.views.pieces import PAINTS
from yut.shared.board.views.roster import Roster
from yut.shared.family.model import MOST_PLAYING, Family
from yut.shared.family.views import called, face_button, seats_of
from yut.shared.table.model.saved_game import SavedGame
from yut.shared.table.views.sheets import other_games
from yut.ui.art.emblems import EMBLEMS
from yut.ui.art.people import PEOPLE
from yut.ui.house_rules import unusual_rules
from yut.ui.html import Child, Html, el, flags
from yut.ui.rule_sets import title
from yut.ui.widgets import button, card, door, facts, icon, link, page, picture, unseen

MOST_KEYS = 8


def _key(label: Child, name: str | None, pressed: bool | None, **attributes: object) -> Html:
    return el("button", label, type="button", aria_label=name, aria_pressed=pressed, **attributes)


def _counts(count: int) -> Html:
    # A key's name must hold the number that it shows as a word of its own, which “2명” does not.
    keys = (
        _key(n, None, n == count, data_do="count", data_value=n) for n in range(2, MOST_KEYS + 1)
    )
    over = count > MOST_KEYS
    after = ngettext("{n} person", "{n} people", min(max(count, MOST_KEYS) + 1, MOST_PLAYING))
    more = _key(
        (over and count, count < MOST_PLAYING and icon("plus")),
        f"{count} → {after}" if over else after,
        None,
        classes=flags(chosen=over),
        data_do="one-more",
    )
    return el("div.counts", keys, more, role="group", aria_label=_("How many of you?"))


def _sides(family: Family, live: bool) -> Html:
    roster = Roster(family.table_rules(), seats_of(family))

    def person(n: int) -> Html:
        each = family.people[n]
        # Alone and unnamed, someone is known at the table by their colour.
        shown = each.name or (called(each) if len(family.teams) > family.sides else "")
        name = shown and el("span", isolate(shown))
        if live:
            return face_button(each, "face", n, name)
        return el("span.face-button", picture(PEOPLE[each.faces[0]]), name)

    def side(n: int) -> Html:
        rival = n == family.sides and el(
            "span.face-button", roster.face(n), el("span", roster.name(n))
        )
        return el(
            "li",
            el("span.colour", roster.piece(n), unseen(roster.colour_name(n))),
            rival or map(person, family.team(n)),
            style=f"--paint:{PAINTS[roster.paints[n]].face}",
        )

    teams = flags(teams=len(family.teams) > family.sides)
    return el("ol.company-sides", map(side, range(len(roster.seats))), classes=teams)


def _chosen(family: Family) -> str:
    """What is not as usual, so that nobody is surprised by it."""
    rules, changes = family.table_rules(), len(family.options(family.game))
    parts = (
        rules.name != FAMILY.name and title(rules),
        changes and ngettext("{n} house rule", "{n} house rules", changes),
        any(person.real_sticks for person in family.playing) and _("Real sticks"),
        any(person.helper or person.handicap for person in family.playing) and _("For small hands"),
    )
    return " · ".join(part for part in parts if isinstance(part, str))


def _start(family: Family, under_way: bool) -> Html:
    if under_way:
        resume = link(_("Continue"), href=TABLE, classes="primary big")
        return el("div.row.start-row", resume, button(_("New game"), do="start", classes="big"))
    rules = family.table_rules()
    if rules.who_starts != "first-seat" or rules.drafts or seats_of(family)[0].real_sticks:
        main = button(_("Start"), do="start", classes="primary big")
    else:
        main = el("button.button.primary.big", _("Throw"), type="button", data_action="throw")
    return el("div.row.start-row", main)


def _other_ways() -> Child:
    ways = (
        ("party", "party", _("Party"), _("Teams, a bracket and forfeits, for a whole evening.")),
        ("party?contest", "tables", _("Yut contest"), _("Many mats, a draw and a scoreboard.")),
        ("sticks", "sticks", _("Just the sticks"), _("You have a board. Throw here.")),
        ("print", "yoot", _("Print a board"), _("With horses and a rule card.")),
    )
    doors = [
        el("li", door(picture(EMBLEMS[emblem]), name, line, f"#/{route}"))
        for route, emblem, name, line in ways
        if has_route(route.partition("?")[0])
    ]
    return bool(doors) and el("ul.games", doors, aria_label=_("Other ways to play together"))


def how_many_page(family: Family, saved: SavedGame | None) -> Html:
    count, under_way = len(family.teams), bool(saved and saved.under_way)
    options = el(
        "a.switch",
        el("span", _("Names, teams and rules"), count > 0 and el("small", _chosen(family))),
        icon("chevron-right"),
        href=OPTIONS,
    )
    company = (
        (_sides(family, live=True), el("p.note", _("Tap a face to change it.")), options)
        if count
        else el("div.crowd", map(picture, [*PEOPLE.values()][:12]))
    )
    return page(
        _("Together"),
        card(_("How many of you?"), _counts(count), company, classes="how-many"),
        other_games(saved),
        _start(family, under_way)
        if count
        else under_way and link(_("Continue"), href=TABLE, classes="primary big"),
        _other_ways(),
        classes="together",
    )


def sent_page(sent: Family, replaces: bool) -> Html:
    rules = sent.rules(sent.game)
    own = unusual_rules(rules)
    kept = _("The names on this device stay, sitting out, and its house rules stay on the list.")
    return page(
        _("Together"),
        card(
            _("A family came with the link"),
            _sides(sent, live=False),
            rules.name != FAMILY.name and el("p", title(rules)),
            bool(own) and facts(own),
            replaces and el("p.note", kept),
            classes="how-many sent-rules",
        ),
        el(
            "div.row.start-row",
            link(_("Not now"), href=HOW_MANY, classes="big"),
            button(_("That's us"), do="accept", classes="primary big"),
        ),
    )

"""The home screen. The build draws it too, so that it shows before Python is up."""

from collections.abc import Mapping

from yut.core.i18n import N_, _, pgettext
from yut.features.registry import ROUTE_MODULES
from yut.race.rules import FAMILY, RULE_SETS
from yut.shared.table.addresses import game_route
from yut.ui import rule_sets
from yut.ui.art.emblems import EMBLEMS, THROW
from yut.ui.html import Child, Html, el, flags
from yut.ui.status import Status
from yut.ui.widgets import button, icon, link, picture, reading_page

QUICK_GAME = "#/play?seats=you,auntie"
NEW_FAMILY_GAME = "#/new?rules=family"


_CARDS = {
    "daily": (N_("Daily"), N_("Two minutes of nerve. The same throws for everyone today.")),
    "today": (N_("Today's table"), N_("One game against Grandma. Your moves are scored.")),
    "party": (N_("Party"), N_("Teams, a bracket and forfeits, for a whole evening.")),
    "apart": (N_("Play by link"), N_("Far apart? Take a turn, and send it in your chat.")),
    "sticks": (N_("Just the sticks"), N_("You have a board. Throw here.")),
    "tables": (N_("Seven tables"), N_("Beat the relatives, from Cousin to Seollal night.")),
}


def game_name(game: str) -> str:
    return rule_sets.title(RULE_SETS[game]) if game in RULE_SETS else _(_CARDS[game][0])


def _has(route: str) -> bool:
    """Whether the feature behind a route is in this build."""
    word = route.removeprefix("#/")
    return ("*" if word in (*RULE_SETS, "play", "tables") else word) in ROUTE_MODULES


def _card(game: str, statuses: Mapping[str, Status]) -> Html:
    status, rules = statuses.get(game, Status()), RULE_SETS.get(game)
    if game == FAMILY.name:
        # The big button resumes the family game, so its card always sets up a new one.
        status = Status(route=NEW_FAMILY_GAME)
    mark = el("span.continue", _("Continue")) if status.under_way else None
    words = el(
        "span.words",
        el("b", game_name(game), mark),
        el("span", rule_sets.blurb(rules) if rules else _(_CARDS[game][1])),
        status.line and el("small", status.line),
    )
    art = picture(rule_sets.emblem(rules) if rules else EMBLEMS[game])
    card = el("a.game", art, words, href=status.route or game_route(game), data_game=game)
    others = (link(_("Continue {date}", date=date), href=route) for date, route in status.others)
    return el("li", card, others)


def _cards(statuses: Mapping[str, Status], *games: str) -> Html:
    games = tuple(game for game in games if _has(game_route(game)))
    tiles = flags(tiles=len(games) % 2 == 0)
    return el("ul.games", (_card(game, statuses) for game in games), classes=tiles)


def _lead(under_way: bool, newcomer: bool) -> Html:
    """One tap to a game of yut."""
    play = link(
        el("b", _("Continue the game") if under_way else _("Play yut")),
        el("small", _("Where you left it") if under_way else _("You against Auntie")),
        href=game_route(FAMILY.name) if under_way else QUICK_GAME,
        classes="primary",
        id="play",
    )
    lesson = el(
        "a.lesson",
        el("b", _("New to Yut?")),
        " ",
        _("Learn it in two minutes."),
        href="#/lesson",
        classes=flags(offered=newcomer),
    )
    return el(
        "div.lead",
        el("svg.throw", Html(THROW), viewBox="0 0 128 64", aria_hidden=True),
        _has("#/play") and play,
        _has("#/lesson") and lesson,
    )


def _older(statuses: Mapping[str, Status]) -> Html:
    games = [name for name in RULE_SETS if name != FAMILY.name]
    waiting = any(statuses.get(game, Status()).under_way for game in games)
    summary = el(
        "summary",
        el("span", _("Other rules, old and new")),
        waiting and el("span.continue", _("Continue")),
        icon("chevron-down"),
    )
    return el("details.older", summary, _cards(statuses, *games), id="older")


def _more() -> Html:
    def to(route: str, sign: Html, name: str) -> Child:
        return _has(route) and link(sign, name, href=route)

    return el(
        "nav.more",
        to("#/practice", icon("puzzle"), _("Practice")),
        to("#/position", icon("message-circle-question-mark"), _("Ask Sage")),
        to("#/statistics", icon("chart-line"), _("Statistics")),
        link(icon("book-open"), _("Rules and tips"), href=reading_page("index")),
        to("#/print", icon("printer"), _("Print a board")),
        to("#/backup", icon("archive"), _("Back up")),
        aria_label=_("More"),
    )


def home(
    statuses: Mapping[str, Status],
    tools: Child = None,
    newcomer: bool = False,
    takes_links: bool = False,
) -> Html:
    title = el(
        "h1", el("span", "윷놀이", lang="ko"), el("small", "Yut Nori", lang="en"), tabindex=-1
    )
    front = el(
        "header",
        title,
        el("p", _("Korea's New Year game of four sticks")),
        tools,
        _lead(statuses.get(FAMILY.name, Status()).under_way, newcomer),
    )
    return el(
        "main.home",
        front,
        el(
            "div.shelves",
            el("section", el("h2", pgettext("home", "Today")), _cards(statuses, "daily", "today")),
            el(
                "section",
                el("h2", _("Play together")),
                _cards(statuses, "party", "apart", FAMILY.name, "sticks"),
                takes_links and button(icon("clipboard-paste"), _("Open a link"), do="open-link"),
            ),
            el("section", el("h2", _("Get good")), _cards(statuses, "tables")),
            _more(),
            _older(statuses),
            el("p.offline-note", icon("check"), _("Ready to play offline")),
        ),
    )


def first_paint() -> Html:
    return home({})

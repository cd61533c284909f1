"""The home screen. The build draws it too, so that it shows before Python is up."""

from collections.abc import Mapping

from yut.core.i18n import N_, _, language, pgettext
from yut.features.registry import has_route
from yut.race.rules import FAMILY, RULE_SETS
from yut.shared.table.addresses import game_route
from yut.ui import rule_sets
from yut.ui.art.emblems import EMBLEMS, THROW
from yut.ui.art.faces import FACES
from yut.ui.art.people import PEOPLE
from yut.ui.html import Child, Html, el, flags
from yut.ui.status import Status
from yut.ui.widgets import button, door, icon, link, page, picture, reading_page

QUICK_GAME = "#/play?seats=you,auntie"

Statuses = Mapping[str, Status]

# Besides the rule sets, each game that a status can be about.
_NAMES = {
    "together": N_("Together"),
    "daily": N_("Daily"),
    "today": N_("Today's table"),
    "puzzle": N_("Today's puzzle"),
    "tables": N_("Seven tables"),
    "road": N_("Road to the moon"),
    "party": N_("Party"),
    "apart": N_("Play by link"),
    "call": N_("On a call"),
    "sticks": N_("Just the sticks"),
}
_LINES = {
    "daily": N_("Two minutes of nerve."),
    "today": N_("One game, and your grade."),
    "puzzle": N_("Find the best move."),
    "tables": N_("Beat the relatives, from Cousin to Seollal night."),
    "road": N_("Eight houses, three lanterns, and charms that combine."),
}


def game_name(game: str) -> str:
    return rule_sets.title(RULE_SETS[game]) if game in RULE_SETS else _(_NAMES[game])


def _route(game: str) -> str:
    return "#/practice/puzzle" if game == "puzzle" else game_route(game)


def _has(game: str) -> bool:
    """Whether the feature behind a game is in this build."""
    return has_route("*" if game in (*RULE_SETS, "tables") else _route(game).split("/")[1])


def _emblem(game: str) -> Html:
    if game in RULE_SETS:
        return picture(rule_sets.emblem(RULE_SETS[game]))
    borrowed = {"puzzle": EMBLEMS["practice"], "together": PEOPLE["pigtails"]}
    return picture(EMBLEMS.get(game) or borrowed.get(game, EMBLEMS["family"]))


def _game(game: str, statuses: Statuses) -> Html:
    status = statuses.get(game, Status())
    line = rule_sets.blurb(RULE_SETS[game]) if game in RULE_SETS else _(_LINES[game])
    href = status.route or _route(game)
    return el("li", door(_emblem(game), game_name(game), line, href, status.line, data_game=game))


def _section(heading: str, name: str, games: list[str], statuses: Statuses, *more: Child) -> Child:
    cards = [_game(game, statuses) for game in games if _has(game)]
    return bool(cards) and el("section", el("h2", heading), el(f"ul.games.{name}", cards), more)


def _answer(name: str, art: Child, label: str, line: str, href: str) -> Html:
    faces = el("span.huddle", art)
    return link(faces, el("b", label), el("small", line), href=href, id=name, classes="primary")


def _who(statuses: Statuses, newcomer: bool) -> Html:
    """The one question, and its answers."""
    auntie = picture(FACES["auntie"])
    alone = (
        _answer("play", auntie, _("Continue"), _("Where you left it"), game_route(FAMILY.name))
        if statuses.get(FAMILY.name, Status()).under_way
        else _answer("play", auntie, pgettext("home", "Play"), _("You against Auntie"), QUICK_GAME)
    )
    family = [picture(PEOPLE[face]) for face in ("flat-cap", "flower", "pigtails")]
    together = _answer("together", family, _("Together"), _("Round one screen"), "#/together")
    # A call is offered on the page of games by link, unless there is no such page.
    apart = next((f"#/{word}" for word in ("apart", "call") if has_route(word)), "")
    learn = flags(lesson=True, offered=newcomer)
    return el(
        "nav.who",
        el("h2", _("Who is playing?"), id="who"),
        el("div.answers", _has(FAMILY.name) and alone, _has("together") and together),
        el(
            "div.answers",
            apart and link(picture(EMBLEMS["apart"]), _("Far apart"), href=apart),
            link(picture(EMBLEMS["lesson"]), _("Learn"), href="#/learn", classes=learn),
        ),
        aria_labelledby="who",
    )


def _under_way(statuses: Statuses) -> Child:
    """The family game is not among them: Play continues it."""

    def chip(game: str, label: str, route: str) -> Html:
        named = _("Continue {game}", game=label)
        return el("li", link(_emblem(game), el("span", label), href=route, aria_label=named))

    chips = []
    for game, status in statuses.items():
        if status.under_way and game != FAMILY.name:
            chips.append(chip(game, game_name(game), status.route or _route(game)))
    for game, status in statuses.items():
        chips += [chip(game, f"{game_name(game)} {day}", route) for day, route in status.others]
    return bool(chips) and el("section", el("h2", _("Continue")), el("ul.under-way", chips))


def home(
    statuses: Statuses, tools: Child = None, newcomer: bool = False, takes_links: bool = False
) -> Html:
    name = el("small", "Yut Nori", lang="en") if language() == "ko" else el("small", _("Yut Nori"))
    title = el("h1", el("span", "윷놀이", lang="ko"), name, tabindex=-1)
    sticks = el("svg.throw", Html(THROW), viewBox="0 0 128 64", aria_hidden=True)
    boards = ["road", "tables", *(name for name in RULE_SETS if name != FAMILY.name)]
    own = link(icon("sliders-horizontal"), _("Set up your own game"), href="#/new?rules=family")
    return el(
        "main.home",
        el("header", el("div.name", sticks, title), tools, _who(statuses, newcomer)),
        el(
            "div.shelves",
            _under_way(statuses),
            takes_links and button(icon("clipboard-paste"), _("Open a link"), do="open-link"),
            _section(pgettext("home", "Today"), "day", ["daily", "today", "puzzle"], statuses),
            _section(_("More games"), "tiles", boards, statuses, _has(FAMILY.name) and own),
            el("p.offline-note", icon("check"), _("Ready to play offline")),
        ),
    )


def first_paint() -> Html:
    return home({})


def learn_page() -> Html:
    def to(word: str, art: Html, name: str, line: str) -> Child:
        return has_route(word) and el("li", door(art, name, line, f"#/{word}"))

    rules = door(
        picture(EMBLEMS["family"]),
        _("Rules and tips"),
        _("Every game's rules, and where they come from."),
        reading_page("index"),
    )
    doors = (
        to("lesson", picture(EMBLEMS["lesson"]), _("New to Yut?"), _("Learn it in two minutes.")),
        el("li", rules),
        to(
            "practice",
            picture(FACES["sage"]),
            _("Practice"),
            _("Puzzles, your past mistakes, and Sage to ask."),
        ),
        to(
            "statistics",
            picture(EMBLEMS["today"]),
            _("Statistics"),
            _("Your rank, and every game you have finished."),
        ),
    )
    return page(_("Learn"), el("ul.games", doors), classes="learn")

"""The home screen. The build draws it too, so that it shows before Python is up."""

from collections.abc import Mapping
from typing import NamedTuple

from yut.core.i18n import N_, _
from yut.ui.art.emblems import EMBLEMS
from yut.ui.html import Child, Html, el
from yut.ui.widgets import icon, link, picture, reading_page


class Status(NamedTuple):
    """What a game's card says of the player's own progress."""

    line: str = ""
    under_way: bool = False
    # Where the card leads, if not to the game as it was left.
    route: str = ""


_GAMES = {
    "daily": (N_("Daily"), N_("Two minutes of nerve. The same throws for everyone today.")),
    "tables": (N_("Seven tables"), N_("Beat the relatives, from Cousin to Seollal night.")),
    "family": (N_("Family play"), N_("Round one phone: teams, house rules, even real sticks.")),
    "augments": (N_("Augments"), N_("A modern duel. Pick three powers as you race.")),
    "yoot": (N_("Yoot"), N_("The 1970 American box: partners and an exact finish.")),
    "nyout": (N_("Nyout"), N_("Beads on a round board, and the way is yours to choose.")),
}


def game_name(game: str) -> str:
    return _(_GAMES[game][0])


def game_route(game: str) -> str:
    return "#/play" if game == "family" else f"#/{game}"


def _game(game: str, status: Status) -> Html:
    mark = el("span.continue", _("Continue")) if status.under_way else None
    words = el(
        "span.words",
        el("b", game_name(game), mark),
        el("span", _(_GAMES[game][1])),
        status.line and el("small", status.line),
    )
    entry = el(
        "a.game",
        picture(EMBLEMS[game]),
        words,
        href=status.route or game_route(game),
        data_game=game,
    )
    return el("li", entry)


def _more() -> Html:
    return el(
        "nav.more",
        link(icon("graduation-cap"), _("Lesson"), href="#/lesson"),
        link(icon("book-open"), _("Rules and tips"), href=reading_page("index")),
        link(icon("puzzle"), _("Practice"), href="#/practice"),
        link(icon("message-circle-question-mark"), _("Ask Sage"), href="#/position"),
        link(icon("chart-line"), _("Statistics"), href="#/statistics"),
        aria_label=_("More"),
    )


def home(statuses: Mapping[str, Status], tools: Child = None, offer: Child = None) -> Html:
    title = el(
        "h1", el("span", "윷놀이", lang="ko"), el("small", "Yut Nori", lang="en"), tabindex=-1
    )
    games = (_game(game, statuses.get(game, Status())) for game in _GAMES)
    return el(
        "main.home",
        el("header", title, el("p", _("Korea's New Year game of four sticks")), tools),
        el("ul.games", games),
        offer,
        _more(),
        el("p.offline-note", icon("check"), _("Ready to play offline")),
    )


def first_paint() -> Html:
    return home({})
